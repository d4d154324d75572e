"""Which counters the game holds, and where they may stand."""

import collections
from collections.abc import Iterator

from builder.model.grid import Cell
from builder.module import names
from builder.module.names import Kind, State
from builder.referee.audit.findings import Finding
from builder.referee.audit.table import Table
from builder.referee.pieces import GamePiece
from builder.resolve.scenario import play_area
from builder.resolve.start import Placed


def miscounted(table: Table) -> Iterator[Finding]:
    """Generic counters come and go as the players need them."""
    arriving = (placed for ways in table.arrivals.values() for _, placed in ways)
    expected = {
        placed.id: placed
        for placed in (*arriving, *table.start.placements)
        if placed.counter and not placed.counter.unit.generic
    }
    held = {unit.original for unit in table.position.of_kind(Kind.UNIT)}
    for id_, placed in expected.items():
        if id_ not in held:
            yield Finding("missing-counter", f"{placed.name} is not in the game", placed.rule, id_)
    generic = {counter.id for counter in table.index.counters if counter.unit.generic}
    copies = collections.defaultdict(list)
    for unit in table.units:
        if unit.original not in generic:
            copies[unit.original].append(unit)
    for id_, units in copies.items():
        places, name = " and ".join(map(table.place, units)), units[0].name
        if len(units) > 1:
            rule = expected[id_].rule if id_ in expected else None
            message = f"{name} is in the game {len(units)} times: at {places}"
            yield Finding("doubled-counter", message, rule, id_)
        elif id_ not in expected and units[0].spot.map == names.MAP:
            message = f"{name} is at {places}, but no set-up or arrival of this scenario has it"
            yield Finding("extra-counter", message, table.start.scenario.rule, id_, breach=False)


def out_of_bounds(table: Table) -> Iterator[Finding]:
    area, scenario = _in_play(table), table.start.scenario
    rule = (scenario.play_area and scenario.play_area.rule) or scenario.rule
    for unit in table.units:
        cell = table.cell(unit)
        if unit.spot.map == names.MAP and cell not in area and not _is_put_there(table, unit):
            message = f"{unit.name} is at {table.place(unit)}, outside the play area"
            yield Finding("outside-play-area", message, rule, unit.key[1])


def _in_play(table: Table) -> frozenset[Cell]:
    """Without what only options that are off would open."""
    start = table.start
    on = [option for option in start.options if table.is_on(option.id)]
    return play_area(table.index, start.grid, start.scenario, on)


def _lines_of(table: Table, unit: GamePiece) -> list[Placed]:
    id_ = unit.key[1]
    set_up = [table.set_up[id_]] if id_ in table.set_up else []
    return [*set_up, *(placed for _, placed in table.arrivals.get(id_, []))]


def _is_put_there(table: Table, unit: GamePiece) -> bool:
    """A unit that stands where the rulebook puts it is not its player's fault."""
    cell = table.cell(unit)
    return any(
        (cell is not None and (cell == line.cell or cell in line.where.allowed))
        or (line.where.aside and table.place(unit) == table.atlas.name_of(line.where.aside, None))
        for line in _lines_of(table, unit)
    )


def outside_their_areas(table: Table) -> Iterator[Finding]:
    for status in table.index.game.statuses:
        area = table.index.areas.get(status.area)
        cells = table.index.cells_of(area) if area else frozenset()
        for unit in table.units if area and cells else ():
            bound = names.token(status.id) in unit.statuses
            outside = unit.spot.map == names.MAP and table.cell(unit) not in cells
            if area and bound and outside and not _is_put_there(table, unit):
                limit = f"{status.name} keeps it to {area.name or area.id}"
                message = f"{unit.name} is at {table.place(unit)}, but {limit}"
                yield Finding("outside-own-area", message, status.rule, unit.key[1])


def overstacked(table: Table) -> Iterator[Finding]:
    if not (limit := table.index.game.stacking):
        return
    for cell, stack in sorted(table.stacks.items()):
        for side in sorted({unit.side for unit in stack}):
            units = [unit for unit in stack if unit.side == side]
            if len(units) > limit.units and not all(_may_crowd(table, u, cell) for u in units):
                hex_, who = table.grid.name(cell), ", ".join(unit.name for unit in units)
                message = f"{hex_} holds {len(units)} {side} units, and the limit is {limit.units}"
                yield Finding("overstacked", f"{message}: {who}", limit.rule, hex_)


def _may_crowd(table: Table, unit: GamePiece, cell: Cell) -> bool:
    """Whether the pack waives the limit for it there, or has only just put it there."""
    placed = table.set_up.get(unit.key[1])
    if placed and placed.cell == cell and (placed.line.overstack or table.step == names.SET_UP):
        return True
    return any(
        each.cell == cell and (each.line.overstack or table.state(arrival) == State.ARRIVED)
        for arrival, each in table.arrivals.get(unit.key[1], [])
    )
