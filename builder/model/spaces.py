"""A board of named areas, with the same interface as a grid of hexes."""

import functools
import math
from collections.abc import Sequence

from builder.model.boards import Board, Space
from builder.model.grid import Cell, Extent, Grid
from builder.model.names import name_key
from builder.model.polygons import Point, contains, depth

# The most points tried along one side of a space, in search of its middle.
_SAMPLES = 32


def grid_of(board: Board) -> Grid:
    return SpaceGrid(board) if board.grid == "spaces" else Grid(board)


class SpaceGrid(Grid):
    """A space's cell is the whole-numbered point deepest inside it, where its pieces stand."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.spaces: dict[Cell, Space] = {}
        self._named: dict[str, Cell] = {}
        for space in board.spaces:
            given = Cell(*map(int, space.middle.split(","))) if space.middle else None
            cell = given if given and given not in self.spaces else self._middle(_corners(space))
            self.spaces[cell] = space
            self._named.setdefault(name_key(space.name), cell)
        for cell, space in self.spaces.items():
            for alias in space.aliases:
                self._named.setdefault(name_key(alias), cell)
        self._adjacent: dict[Cell, set[Cell]] = {cell: set() for cell in self.spaces}
        for cell, space in self.spaces.items():
            for other in set(self.known(space.neighbours)) - {cell}:
                self._adjacent[cell].add(other)
                self._adjacent[other].add(cell)
        self._steps: dict[Cell, dict[Cell, int]] = {}

    def _middle(self, corners: Sequence[Point]) -> Cell:
        xs, ys = (_samples([corner[axis] for corner in corners]) for axis in (0, 1))
        mean = ((xs[0] + xs[-1]) / 2, (ys[0] + ys[-1]) / 2)
        best = min(
            (Cell(x, y) for x in xs for y in ys),
            key=lambda cell: (-round(depth(corners, cell), 6), math.dist(cell, mean)),
        )
        # Spaces drawn on top of each other stay apart, so that the checks can name them both.
        while best in self.spaces:
            best = Cell(best.x + 1, best.y)
        return best

    def read(self, name: str) -> tuple[Extent, Cell] | None:
        cell = self.cell(name)
        return (self.sheets[0], cell) if cell else None

    def cell(self, name: str) -> Cell | None:
        return self._named.get(name_key(name))

    def name(self, cell: Cell, sheet: Extent | None = None) -> str:
        return self.spaces[cell].name

    @functools.cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.spaces)

    def outline(self, cell: Cell) -> list[Point]:
        return _corners(self.spaces[cell])

    def at(self, point: Point) -> Cell | None:
        """The space that holds the point. Of two that overlap it is the first, as in VASSAL."""
        holders = (
            cell
            for cell, (left, top, right, bottom) in self._bounds.items()
            if left <= point[0] <= right and top <= point[1] <= bottom
            if contains(self.outline(cell), point)
        )
        return next(holders, None)

    @functools.cached_property
    def _bounds(self) -> dict[Cell, tuple[float, float, float, float]]:
        axes = {cell: tuple(zip(*self.outline(cell), strict=True)) for cell in self.spaces}
        return {cell: (min(xs), min(ys), max(xs), max(ys)) for cell, (xs, ys) in axes.items()}

    def _steps_from(self, cell: Cell) -> dict[Cell, int]:
        if cell not in self._steps:
            steps, queue = {cell: 0}, [cell]
            for here in queue:
                for there in self.neighbours(here):
                    if there not in steps:
                        steps[there] = steps[here] + 1
                        queue.append(there)
            self._steps[cell] = steps
        return self._steps[cell]

    def distance(self, one: Cell, other: Cell) -> int:
        """Steps from neighbour to neighbour. With no way between, further than any `within`."""
        return self._steps_from(one).get(other, 99999)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return sorted(self._adjacent[cell])

    def within(self, cell: Cell, radius: int) -> list[Cell]:
        ranked = sorted((steps, each) for each, steps in self._steps_from(cell).items())
        return [each for steps, each in ranked if steps <= radius]

    def line(self, waypoints: Sequence[Cell]) -> list[Cell]:
        """The spaces along a shortest way from each waypoint to the next."""
        cells = list(waypoints[:1])
        for goal in waypoints[1:]:
            steps = self._steps_from(goal)
            while steps.get(cells[-1], 0) > 1:
                cells.append(min(self.neighbours(cells[-1]), key=steps.__getitem__))
            cells.append(goal)
        return list(dict.fromkeys(cells))

    def enclosed(self, corners: Sequence[Cell]) -> frozenset[Cell]:
        ring = self.line([*corners, *corners[:1]])
        return frozenset(ring) | {cell for cell in self.cells if ring and contains(ring, cell)}


def _corners(space: Space) -> list[Point]:
    pairs = (corner.split(",") for corner in space.outline.split())
    return [(float(x), float(y)) for x, y in pairs]


def _samples(values: Sequence[float]) -> range:
    low, high = math.floor(min(values)), math.ceil(max(values))
    return range(low, high + 1, 1 + (high - low) // _SAMPLES)
