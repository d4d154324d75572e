"""The limits of a set-up. They bind until the first turn begins."""

import collections
from collections.abc import Iterator

from builder.model.grid import Cell
from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.resolve.start import Placed
from builder.resolve.where import in_bounds
from builder.rules.clock import SET_UP
from builder.rules.tables import MOST_LOSSES
from builder.savegame import names
from builder.savegame.names import SET_UP_LINE
from builder.savegame.pieces import SavedCounter

CODE = "illegal-set-up"


def set_up_breaches(moment: Moment) -> Iterator[Finding]:
    if moment.step != SET_UP or moment.has_free_set_up:
        return
    present = [
        (placed, piece)
        for placed in moment.set_up.values()
        if moment.is_on(placed.option) and (piece := moment.piece(placed))
    ]
    for placed, piece in present:
        if fault := _fault(moment, placed, piece):
            message = f"{placed.name} is at {moment.place(piece)}, but {fault}"
            yield Finding(
                CODE, message, placed.rule, placed.id, SET_UP_LINE not in piece.piece.unsettled
            )
    yield from _crowding(moment, present)
    yield from _losses(present)


def _fault(moment: Moment, placed: Placed, piece: SavedCounter) -> str | None:
    where, cell, box = placed.where, moment.cell(piece), moment.atlas.box(piece.spot)
    if where.box:
        return None if box == where.box else f"starts in the box {where.box.name}"
    if where.aside:
        wanted = moment.atlas.name_of(where.aside, placed.line.offset)
        return None if moment.place(piece) == wanted else f"starts at {wanted}"
    if cell is None:
        may_wait = piece.spot.map == names.TO_DO and not placed.cell
        broken_down = box is not None and box.role == "breakdown"
        return None if may_wait or broken_down else _limit(placed)
    if where.anchors:
        hosts = _hosts(moment, placed)
        if hosts and all(moment.grid.distance(cell, host) > where.within for host in hosts):
            return _limit(placed)
    if cell == placed.cell:
        return None
    allowed = cell in where.allowed or not where.allowed
    if not (allowed and in_bounds(moment.grid, cell, placed.line.bounds)):
        return _limit(placed)
    if enemy := _enemy_too_near(moment, placed, cell):
        return f"{_limit(placed)}; {enemy.name} is at {moment.place(enemy)}"
    return None


def _limit(placed: Placed) -> str:
    where = placed.where
    return f"sets up {where.freedom}" if where.freedom else f"sets up at {where.hex or where.tray}"


def _hosts(moment: Moment, placed: Placed) -> list[Cell]:
    """The hexes of the units that it may set up with. Empty if one of them is hidden."""
    pieces = [moment.piece(moment.set_up[anchor]) for anchor in placed.where.anchors]
    cells = [cell for piece in pieces if piece and (cell := moment.cell(piece))]
    return cells if all(pieces) else []


def _enemy_too_near(moment: Moment, placed: Placed, cell: Cell) -> SavedCounter | None:
    """A side that sets up later answers for its own moves."""
    order = [moment.index.side(side) for side in moment.start.scenario.setup_order]
    later = order[order.index(placed.side) + 1 :] if placed.side in order else []
    reach = placed.line.enemy_distance or 0
    for near in moment.grid.within(cell, reach - 1) if reach else ():
        for unit in moment.stacks.get(near, ()):
            theirs = moment.set_up.get(unit.key)
            chose_later = unit.side in later and not (theirs and theirs.cell == near)
            if unit.side != placed.side and not chose_later:
                return unit
    return None


def _crowding(moment: Moment, present: list[tuple[Placed, SavedCounter]]) -> Iterator[Finding]:
    """Where at most one piece of a line goes with each unit, each needs a unit of its own."""
    lines = collections.defaultdict(list)
    for placed, piece in present:
        if placed.line.one_each and (cell := moment.cell(piece)):
            lines[id(placed.line)].append((placed, cell))
    for line in lines.values():
        hosts = _hosts(moment, line[0][0])
        reach = [
            [
                at
                for at, host in enumerate(hosts)
                if moment.grid.distance(cell, host) <= p.where.within
            ]
            for p, cell in line
        ]
        taken: dict[int, int] = {}
        for guest, (placed, cell) in enumerate(line):
            if reach[guest] and not _lodge(guest, reach, taken, set()):
                message = f"{placed.name} is at {moment.grid.name(cell)}, but {_limit(placed)}"
                yield Finding(CODE, message, placed.rule, placed.id)


def _lodge(guest: int, reach: list[list[int]], taken: dict[int, int], tried: set[int]) -> bool:
    """Finds the guest a host, by moving others on to another of theirs if need be."""
    for host in reach[guest]:
        if host not in tried:
            tried.add(host)
            if host not in taken or _lodge(taken[host], reach, taken, tried):
                taken[host] = guest
                return True
    return False


def _losses(present: list[tuple[Placed, SavedCounter]]) -> Iterator[Finding]:
    """The units of one entry may share its losses as they like."""
    entries = collections.defaultdict(list)
    for placed, piece in present:
        if placed.entry and piece.is_unit:
            entries[id(placed.entry)].append((placed, piece))
    for members in entries.values():
        due = sum(min(placed.losses, MOST_LOSSES) for placed, _ in members)
        taken = sum(piece.record.state.losses for _, piece in members)
        first = members[0][0]
        if taken < due and first.entry:
            who = first.name if len(members) == 1 else first.entry.named
            message = f"{who} has lost {taken} of the {due} steps that it starts without"
            settled = not any(SET_UP_LINE in piece.piece.unsettled for _, piece in members)
            yield Finding(CODE, message, first.rule, first.id, settled)
