"""Where a playthrough puts the counters that arrive in trays."""

import math

from builder.model.grid import Cell
from builder.verify.conditions import Conditions
from builder.verify.table import Table

# Without a grid, a counter dropped within so many pixels of another would join its stack.
_CLEARANCE = 100


def rear_cells(table: Table, conditions: Conditions) -> dict[str, Cell]:
    """For each side, and for pieces of none, a cell far from the enemy that meets no condition."""
    start, grid = table.start, table.start.grid
    presences = filter(None, (trigger.presence for trigger in start.triggers.values()))
    closed = set[Cell]().union(*map(conditions.reach, presences))
    closed.update(each.cell for each in start.decks if each.cell and not each.window)
    radius = math.ceil(_CLEARANCE / table.layout.pitch) if grid.board.grid == "none" else 0
    pieces = (*start.set_up, *(p for e in start.events for p in e.pieces))
    for cell in {piece.cell for piece in pieces if piece.cell and radius}:
        closed.update(grid.within(cell, radius))
    rear: dict[str, Cell] = {}
    for side in (*(side.id for side in table.index.game.sides), ""):
        own = {piece.cell for piece in start.placements if piece.side == side and piece.cell}
        enemy = {piece.cell for piece in start.placements if piece.cell} - own
        # Where the enemy starts in trays, his rear is where he will be.
        enemy = enemy or set(rear.values())
        middle = sum(complex(*cell) for cell in enemy) / max(1, len(enemy))
        free = own - closed or grid.cells - closed or grid.cells
        rear[side] = max(sorted(free), key=lambda cell: abs(complex(*cell) - middle))
        closed.update(grid.within(rear[side], radius))
    return rear
