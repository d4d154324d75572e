"""Which counters the game holds, and where they may stand."""

import collections
from collections.abc import Iterator

from builder.model.grid import Cell
from builder.model.rule_names import head_count_limit
from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.resolve.scenario import play_area
from builder.resolve.start import Placed
from builder.rules import units as unit_rules
from builder.rules.clock import SET_UP
from builder.rules.position import Position, Stage
from builder.savegame import names
from builder.savegame.pieces import SavedCounter


def miscounted(moment: Moment) -> Iterator[Finding]:
    """Generic counters come and go as the players need them."""
    arriving = (placed for ways in moment.arrivals.values() for _, placed in ways)
    expected = {
        placed.id: placed
        for placed in (*arriving, *moment.start.placements)
        if placed.counter and not placed.counter.unit.generic
    }
    held = {unit.record.original for unit in moment.counters if unit.is_unit}
    for id_, placed in expected.items():
        if id_ not in held:
            yield Finding("missing-counter", f"{placed.name} is not in the game", placed.rule, id_)
    generic = {counter.id for counter in moment.index.counters if counter.unit.generic}
    copies = collections.defaultdict(list)
    for unit in moment.units:
        if unit.record.original not in generic:
            copies[unit.record.original].append(unit)
    for id_, units in copies.items():
        places, name = " and ".join(map(moment.place, units)), units[0].name
        if len(units) > 1:
            rule = expected[id_].rule if id_ in expected else None
            message = f"{name} is in the game {len(units)} times: at {places}"
            yield Finding("doubled-counter", message, rule, id_)
        elif id_ not in expected and units[0].spot.map == names.MAP:
            message = f"{name} is at {places}, but no set-up or arrival of this scenario has it"
            yield Finding("extra-counter", message, moment.start.scenario.rule, id_, breach=False)


def out_of_bounds(moment: Moment) -> Iterator[Finding]:
    area, scenario = in_play(moment, moment.position), moment.start.scenario
    rule = (scenario.play_area and scenario.play_area.rule) or scenario.rule
    for unit in moment.units:
        cell = moment.cell(unit)
        if unit.spot.map == names.MAP and cell not in area and not is_put_there(moment, unit):
            message = f"{unit.name} is at {moment.place(unit)}, outside the play area"
            together = f"{{}} are at {moment.place(unit)}, outside the play area"
            yield Finding(
                "outside-play-area", message, rule, unit.key, together=together, name=unit.name
            )


def in_play(moment: Moment, position: Position) -> frozenset[Cell]:
    """Without what only options that are off would open."""
    start = moment.start
    on = [option for option in start.options if position.is_on(option.id)]
    return play_area(moment.index, start.grid, start.scenario, on)


def _lines_of(moment: Moment, unit: SavedCounter) -> list[Placed]:
    id_ = unit.key
    set_up = [moment.set_up[id_]] if id_ in moment.set_up else []
    return [*set_up, *(placed for _, placed in moment.arrivals.get(id_, []))]


def is_put_there(moment: Moment, unit: SavedCounter) -> bool:
    """A unit that stands where the rulebook puts it is not its player's fault."""
    cell = moment.cell(unit)
    return any(
        (cell is not None and (cell == line.cell or cell in line.where.allowed))
        or (line.where.aside and moment.place(unit) == moment.atlas.name_of(line.where.aside, None))
        for line in _lines_of(moment, unit)
    )


def outside_their_areas(moment: Moment) -> Iterator[Finding]:
    for unit in moment.units:
        piece = unit.record.state._replace(place=moment.atlas.place(moment.rules.board, unit.spot))
        for status in map(moment.index.statuses.get, unit_rules.broken_limits(moment.rules, piece)):
            area = moment.index.areas.get(status.area) if status else None
            if status and area and not is_put_there(moment, unit):
                limit = f"{status.name} keeps it to {area.name or area.id}"
                message = f"{unit.name} is at {moment.place(unit)}, but {limit}"
                yield Finding("outside-own-area", message, status.rule, unit.key)


def overstacked(moment: Moment) -> Iterator[Finding]:
    if not (limit := head_count_limit(moment.index.pack)):
        return
    for cell, stack in sorted(moment.stacks.items()):
        for side in sorted({unit.side for unit in stack}):
            units = [unit for unit in stack if unit.side == side]
            if len(units) > limit.units and not all(_may_crowd(moment, u, cell) for u in units):
                hex_, who = moment.grid.name(cell), ", ".join(unit.name for unit in units)
                message = f"{hex_} holds {len(units)} {side} units, and the limit is {limit.units}"
                yield Finding("overstacked", f"{message}: {who}", limit.rule, hex_)


def _may_crowd(moment: Moment, unit: SavedCounter, cell: Cell) -> bool:
    """Whether the pack waives the limit for it there, or has only just put it there."""
    placed = moment.set_up.get(unit.key)
    if placed and placed.cell == cell and (placed.line.overstack or moment.step == SET_UP):
        return True
    return any(
        each.cell == cell and (each.line.overstack or moment.stage(arrival) is Stage.ARRIVED)
        for arrival, each in moment.arrivals.get(unit.key, [])
    )
