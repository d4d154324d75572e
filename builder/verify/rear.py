"""Where a playthrough puts the counters that arrive in trays."""

import math

from builder.model.grid import Cell
from builder.rules.tables import Counted, Presence
from builder.verify.engine_game import EngineGame

# Without a grid, a counter dropped within so many pixels of another would join its stack.
_CLEARANCE = 100


def reach(game: EngineGame, test: Presence) -> frozenset[int]:
    """The hexes in which a unit would show the presence now."""
    board, pieces = game.rules.board, game.position.pieces.values()
    near = {piece.place.hex for piece in pieces if piece.counter in test.counters}
    cells = [board.cells[hex_] for hex_ in near if hex_ is not None]
    return test.hexes | board.hexes(board.grid.around(cells, test.within)) if cells else test.hexes


def rear_hexes(game: EngineGame) -> dict[str, int]:
    """For each side, and for pieces of none, a cell far from the enemy that meets no condition."""
    start, grid = game.start, game.start.grid
    board, tests = game.rules.board, [each.test for each in game.rules.conditions.values()]
    reaches = [reach(game, test) for test in tests if isinstance(test, Presence)]
    counts = (bound.measure for test in tests if isinstance(test, Counted) for bound in test.bounds)
    reaches += (area.hexes for each in counts if (area := each.selector.area))
    reaches.append(frozenset(each.hex for each in game.rules.victory_hexes.values()))
    closed = {board.cells[hex_] for hexes in reaches for hex_ in hexes}
    closed.update(each.cell for each in start.decks if each.cell and not each.window)
    radius = math.ceil(_CLEARANCE / game.layout.pitch) if grid.board.grid == "none" else 0
    pieces = (*start.set_up, *(p for e in start.events for p in e.pieces))
    for cell in {piece.cell for piece in pieces if piece.cell and radius}:
        closed.update(grid.within(cell, radius))
    rear: dict[str, Cell] = {}
    for side in (*(side.id for side in game.index.game.sides), ""):
        own = {piece.cell for piece in start.placements if piece.side == side and piece.cell}
        enemy = {piece.cell for piece in start.placements if piece.cell} - own
        # Where the enemy starts in trays, his rear is where he will be.
        enemy = enemy or set(rear.values())
        middle = sum(complex(*cell) for cell in enemy) / max(1, len(enemy))
        free = own - closed or grid.cells - closed or grid.cells
        rear[side] = max(sorted(free), key=lambda cell: abs(complex(*cell) - middle))
        closed.update(grid.within(rear[side], radius))
    return {side: board.numbers[cell] for side, cell in rear.items()}
