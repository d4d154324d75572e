"""The limits of a set-up. They bind until the first turn begins."""

import collections
from collections.abc import Iterator

from builder.model.grid import Cell
from builder.module import names
from builder.module.counters import MOST_LOSSES
from builder.module.text import plain
from builder.referee.audit.findings import Finding
from builder.referee.audit.table import Table
from builder.referee.pieces import SET_UP_LINE, GamePiece
from builder.resolve.start import Placed
from builder.resolve.where import in_bounds

CODE = "illegal-set-up"


def set_up_breaches(table: Table) -> Iterator[Finding]:
    if table.step != names.SET_UP:
        return
    present = [
        (placed, piece)
        for placed in table.set_up.values()
        if table.is_on(placed.option) and (piece := table.piece(placed))
    ]
    for placed, piece in present:
        if fault := _fault(table, placed, piece):
            message = f"{placed.name} is at {table.place(piece)}, but {fault}"
            yield Finding(CODE, message, placed.rule, placed.id, SET_UP_LINE not in piece.unsettled)
    yield from _crowding(table, present)
    yield from _losses(present)


def _fault(table: Table, placed: Placed, piece: GamePiece) -> str | None:
    where, cell, box = placed.where, table.cell(piece), table.atlas.box(piece.spot)
    if where.box:
        return None if box == where.box else f"starts in the box {where.box.name}"
    if where.aside:
        wanted = table.atlas.name_of(where.aside, placed.line.offset)
        return None if table.place(piece) == wanted else f"starts at {wanted}"
    if cell is None:
        may_wait = piece.spot.map == names.TO_DO and not placed.cell
        broken_down = box is not None and box.role == "breakdown"
        return None if may_wait or broken_down else _limit(placed)
    if where.anchors:
        hosts = _hosts(table, placed)
        if hosts and all(table.grid.distance(cell, host) > where.within for host in hosts):
            return _limit(placed)
    if cell == placed.cell:
        return None
    allowed = cell in where.allowed or not where.allowed
    if not (allowed and in_bounds(table.grid, cell, placed.line.bounds)):
        return _limit(placed)
    if enemy := _enemy_too_near(table, placed, cell):
        return f"{_limit(placed)}; {enemy.name} is at {table.place(enemy)}"
    return None


def _limit(placed: Placed) -> str:
    where = placed.where
    return f"sets up {where.freedom}" if where.freedom else f"sets up at {where.hex or where.tray}"


def _hosts(table: Table, placed: Placed) -> list[Cell]:
    """The hexes of the units that it may set up with. Empty if one of them is hidden."""
    pieces = [table.piece(table.set_up[plain(anchor)]) for anchor in placed.where.anchors]
    cells = [cell for piece in pieces if piece and (cell := table.cell(piece))]
    return cells if all(pieces) else []


def _enemy_too_near(table: Table, placed: Placed, cell: Cell) -> GamePiece | None:
    """A side that sets up later answers for its own moves."""
    order = [table.index.side(side) for side in table.start.scenario.setup_order]
    later = order[order.index(placed.side) + 1 :] if placed.side in order else []
    reach = placed.line.enemy_distance or 0
    for near in table.grid.within(cell, reach - 1) if reach else ():
        for unit in table.stacks.get(near, ()):
            theirs = table.set_up.get(unit.key[1])
            chose_later = unit.side in later and not (theirs and theirs.cell == near)
            if unit.side != placed.side and not chose_later:
                return unit
    return None


def _crowding(table: Table, present: list[tuple[Placed, GamePiece]]) -> Iterator[Finding]:
    """Where at most one piece of a line goes with each unit, each needs a unit of its own."""
    lines = collections.defaultdict(list)
    for placed, piece in present:
        if placed.line.one_each and (cell := table.cell(piece)):
            lines[id(placed.line)].append((placed, cell))
    for line in lines.values():
        hosts = _hosts(table, line[0][0])
        reach = [
            [
                at
                for at, host in enumerate(hosts)
                if table.grid.distance(cell, host) <= p.where.within
            ]
            for p, cell in line
        ]
        taken: dict[int, int] = {}
        for guest, (placed, cell) in enumerate(line):
            if reach[guest] and not _lodge(guest, reach, taken, set()):
                message = f"{placed.name} is at {table.grid.name(cell)}, but {_limit(placed)}"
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


def _losses(present: list[tuple[Placed, GamePiece]]) -> Iterator[Finding]:
    """The units of one entry may share its losses as they like."""
    entries = collections.defaultdict(list)
    for placed, piece in present:
        if placed.entry and names.LOSSES in piece.variables:
            entries[id(placed.entry)].append((placed, piece))
    for members in entries.values():
        due = sum(min(placed.losses, MOST_LOSSES) for placed, _ in members)
        taken = sum(piece.number(names.LOSSES) for _, piece in members)
        first = members[0][0]
        if taken < due and first.entry:
            who = first.name if len(members) == 1 else first.entry.named
            message = f"{who} has lost {taken} of the {due} steps that it starts without"
            settled = not any(SET_UP_LINE in piece.unsettled for _, piece in members)
            yield Finding(CODE, message, first.rule, first.id, settled)
