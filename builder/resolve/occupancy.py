"""Which units stand in which hex, while a set-up's defaults are chosen."""

import collections
from collections.abc import Iterable

from builder.model.grid import Cell, Grid
from builder.resolve.start import Placed


def takes_room(piece: Placed) -> bool:
    """Whether it counts towards the stacking limit."""
    return piece.counter is not None and not piece.counter.is_leader


class Occupancy:
    def __init__(self, grid: Grid, pieces: Iterable[Placed]) -> None:
        self._grid = grid
        # How many counters each hex holds, leaders included.
        self.crowd: collections.Counter[Cell] = collections.Counter()
        self._stacks: collections.Counter[tuple[Cell, str]] = collections.Counter()
        # The side of each counter, by its hex.
        self._sides: dict[Cell, list[str]] = {}
        # The hex, side and distance of each unit that must keep away from the enemy.
        self._wary: list[tuple[Cell, str, int]] = []
        for piece in pieces:
            if piece.counter and piece.cell:
                self._enter(piece, piece.cell)

    def move(self, piece: Placed, cell: Cell | None) -> None:
        """From the cell that the piece has."""
        if piece.counter and piece.cell:
            self._leave(piece, piece.cell)
        if piece.counter and cell:
            self._enter(piece, cell)

    def _enter(self, piece: Placed, cell: Cell) -> None:
        self.crowd[cell] += 1
        self._stacks[cell, piece.side] += takes_room(piece)
        self._sides.setdefault(cell, []).append(piece.side)
        if piece.line.enemy_distance:
            self._wary.append((cell, piece.side, piece.line.enemy_distance))

    def _leave(self, piece: Placed, cell: Cell) -> None:
        self.crowd[cell] -= 1
        self._stacks[cell, piece.side] -= takes_room(piece)
        self._sides[cell].remove(piece.side)
        if piece.line.enemy_distance:
            self._wary.remove((cell, piece.side, piece.line.enemy_distance))

    def others(self, cell: Cell, piece: Placed) -> int:
        """How many other units of its side take room there."""
        return self._stacks[cell, piece.side] - (piece.cell == cell)

    def nearest_enemy(self, cell: Cell, piece: Placed) -> Cell | None:
        held = (each for each in self._sides if self._is_hostile(each, piece))
        return min(held, key=lambda each: self._grid.distance(cell, each), default=None)

    def faces_enemy(self, cell: Cell, piece: Placed) -> bool:
        return self._has_enemy_within(1, cell, piece)

    def keeps_distance(self, cell: Cell, piece: Placed) -> bool:
        """Whether the hex is free of the enemy, and as far from them as the piece's line asks."""
        return not self._has_enemy_within((piece.line.enemy_distance or 1) - 1, cell, piece)

    def is_clear(self, cell: Cell, piece: Placed) -> bool:
        """Whether, besides, it leaves each enemy the distance that his own line asks."""
        return self.keeps_distance(cell, piece) and not any(
            side != piece.side and self._grid.distance(cell, held) < distance
            for held, side, distance in (self._wary if piece.counter else ())
        )

    def _has_enemy_within(self, reach: int, cell: Cell, piece: Placed) -> bool:
        around: Iterable[Cell] = (cell,)
        if reach * reach > len(self._sides):
            around = (each for each in self._sides if self._grid.distance(cell, each) <= reach)
        elif reach:
            around = self._grid.within(cell, reach)
        return any(self._is_hostile(each, piece) for each in around)

    def _is_hostile(self, cell: Cell, piece: Placed) -> bool:
        return any(side != piece.side for side in self._sides.get(cell, ()))
