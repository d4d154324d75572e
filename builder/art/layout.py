"""Where each cell of a board lies in its picture."""

import collections
import functools
import itertools
import math
from collections.abc import Collection, Iterable, Iterator

from builder.diagnostics import Diagnostic, InputError
from builder.model.boards import BoardPicture
from builder.model.grid import Cell, Extent, Grid, Point
from builder.model.polygons import contains

Pixel = tuple[int, int]
# Left, top, right, bottom.
Rectangle = tuple[int, int, int, int]

# Pixels between the centres of neighbouring cells.
USUAL_PITCH = 80
_SMALLEST_PITCH = 12
_MOST_PIXELS = 52_000_000
_LONGEST_SIDE = 20_000
_LONGEST_TABLE = 2400
_NO_CELL = Cell(-1, -1)


class Layout:
    """A board in pixels.

    Columns are `dx` apart and rows `dy`. `origin` is the centre of `origin_cell`, which lies in a
    line of hexes that is not shifted, and neither east nor south of any cell of the board. All are
    whole numbers, as are the middles of hexsides, so no program can round them differently.
    """

    def __init__(self, grid: Grid, pitch: int = USUAL_PITCH) -> None:
        self.grid = grid
        self.kind = grid.board.grid
        corners = [cell for sheet in grid.sheets for cell in sheet_corners(sheet)]
        self.first = Cell(min(cell.x for cell in corners), min(cell.y for cell in corners))
        self.last = Cell(max(cell.x for cell in corners), max(cell.y for cell in corners))
        columns, rows = self.last.x - self.first.x, self.last.y - self.first.y
        if self.kind == "none":
            self.pitch = max(1, min(pitch, _LONGEST_TABLE // max(columns, rows, 1)))
            self.margin = pitch
        else:
            cell_area = _MOST_PIXELS / (columns + 4) / (rows + 4) / (0.875 if grid.is_hex else 1)
            largest = min(math.isqrt(int(cell_area)), _LONGEST_SIDE // (max(columns, rows) + 4))
            self.pitch = max(_SMALLEST_PITCH, min(pitch, largest) // 4 * 4)
            self.margin = self.pitch * 7 // 4
        narrow = 2 * round(self.pitch * math.sqrt(3) / 4)
        self.dx = narrow if self.kind == "flat-hexes" else self.pitch
        self.dy = narrow if self.kind == "pointy-hexes" else self.pitch
        x, y = self.first
        self.origin_cell = Cell(
            x - (self.kind == "flat-hexes" and grid.is_shifted(x)),
            y - (self.kind == "pointy-hexes" and grid.is_shifted(y)),
        )
        self.origin = (
            self.margin - (x - self.origin_cell.x) * self.dx,
            self.margin - (y - self.origin_cell.y) * self.dy,
        )
        stagger = self.pitch // 2
        self.width = 2 * self.margin + columns * self.dx + stagger * (self.kind == "pointy-hexes")
        self.height = 2 * self.margin + rows * self.dy + stagger * (self.kind == "flat-hexes")
        if grid.board.picture:
            self._keep(grid.board.picture, pitch)
        longest = max(self.width, self.height, columns * self.dx, rows * self.dy)
        if self.width * self.height > _MOST_PIXELS or longest > _LONGEST_SIDE:
            message = f"a board of {columns + 1:,} by {rows + 1:,} cells is too large to draw"
            hint = "check its columns, its rows, its picture and the joins of its sheets"
            raise InputError([Diagnostic("over-limit", message, grid.board.source, hint=hint)])

    def _keep(self, picture: BoardPicture, pitch: int) -> None:
        staggered = picture.dy if self.kind == "flat-hexes" else picture.dx
        if self.grid.is_hex and (staggered % 2 or min(picture.dx, picture.dy) < _SMALLEST_PITCH):
            message = f"hexes cannot lie {picture.dx} by {picture.dy} pixels apart"
            hint = f"dx and dy are {_SMALLEST_PITCH} or more, and even along a line of hexes"
            raise InputError([Diagnostic("bad-value", message, picture.source, hint=hint)])
        self.width, self.height = picture.width, picture.height
        self.dx, self.dy = picture.dx, picture.dy
        self.pitch = pitch if self.kind == "spaces" else max(self.dx, self.dy)
        self.margin, self.origin = self.pitch // 2, (0, 0)
        x, y = self.centre(self.first)
        self.origin = (picture.x - x, picture.y - y)

    def centre(self, cell: Cell) -> Pixel:
        x = self.origin[0] + (cell.x - self.origin_cell.x) * self.dx
        y = self.origin[1] + (cell.y - self.origin_cell.y) * self.dy
        if self.kind == "flat-hexes" and self.grid.is_shifted(cell.x):
            y += self.dy // 2
        elif self.kind == "pointy-hexes" and self.grid.is_shifted(cell.y):
            x += self.dx // 2
        return x, y

    def polygon(self, cell: Cell) -> list[Pixel]:
        """The corners of a cell or space."""
        x, y = self.centre(cell)
        if self.kind == "spaces":
            offsets = [
                ((a - cell.x) * self.dx, (b - cell.y) * self.dy) for a, b in self.grid.outline(cell)
            ]
        else:
            offsets = self.shape
        return [(round(x + east), round(y + south)) for east, south in offsets]

    def between(self, one: Cell, other: Cell) -> Pixel:
        """The middle of the side that two neighbours share."""
        (x1, y1), (x2, y2) = self.centre(one), self.centre(other)
        return (x1 + x2) // 2, (y1 + y2) // 2

    def cell_at(self, pixel: Point) -> Cell:
        """The cell whose centre is nearest, on the board or not. Not for a board of spaces."""
        guess = Cell(
            self.origin_cell.x + round((pixel[0] - self.origin[0]) / self.dx),
            self.origin_cell.y + round((pixel[1] - self.origin[1]) / self.dy),
        )
        around = [guess, *self.grid.neighbours(guess)]
        return min(around, key=lambda cell: math.dist(self.centre(cell), pixel))

    @property
    def shape(self) -> list[Point]:
        """The corners of a cell, measured from its centre, clockwise."""
        if not self.grid.is_hex:
            x, y = (self.pitch / 2,) * 2 if self.kind == "spaces" else (self.dx / 2, self.dy / 2)
            return [(-x, -y), (x, -y), (x, y), (-x, y)]
        # In eighths of a pixel, which add up exactly, so that neighbours share their corners.
        flat_topped = self.kind == "flat-hexes"
        narrow, half = (self.dx, self.dy / 2) if flat_topped else (self.dy, self.dx / 2)
        third = round(narrow * 8 / 3) / 8
        flat = [(-third, -half), (third, -half), (narrow - third, 0.0)]
        flat += [(-x, -y) for x, y in flat]
        return flat if flat_topped else [(-y, x) for x, y in flat]

    def sides(self, cell: Cell) -> Iterator[tuple[Cell, Point, Point]]:
        """Each neighbour that shares a side, and the two ends of that side, clockwise."""
        if self.kind == "spaces":
            yield from self._borders(cell)
            return
        x, y = self.centre(cell)
        for (east, south), (x1, y1), (x2, y2) in self._sides[cell.x % 2, cell.y % 2]:
            yield Cell(cell.x + east, cell.y + south), (x + x1, y + y1), (x + x2, y + y2)

    @functools.cached_property
    def _sides(self) -> dict[tuple[int, int], list[tuple[Cell, Point, Point]]]:
        """By a cell's column and row, odd or even: the step across each side, and its ends."""
        sides: dict[tuple[int, int], list[tuple[Cell, Point, Point]]] = {}
        for cell in (Cell(0, 0), Cell(0, 1), Cell(1, 0), Cell(1, 1)):
            x, y = self.centre(cell)
            for start, end in itertools.pairwise([*self.shape, self.shape[0]]):
                beyond = self.cell_at((x + start[0] + end[0], y + start[1] + end[1]))
                step = Cell(beyond.x - cell.x, beyond.y - cell.y)
                sides.setdefault(cell, []).append((step, start, end))
        return sides

    def _borders(self, cell: Cell) -> Iterator[tuple[Cell, Point, Point]]:
        """A space's sides in short pieces, since one side may run along several neighbours."""
        corners = self.polygon(cell)
        others = [(each, self.polygon(each)) for each in self.grid.neighbours(cell)]
        for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
            length = math.dist((x1, y1), (x2, y2))
            steps = math.ceil(4 * length / self.pitch)
            for step in range(steps):
                start, (x, y), end = (
                    (x1 + (x2 - x1) * share / steps, y1 + (y2 - y1) * share / steps)
                    for share in (step, step + 0.5, step + 1)
                )
                east, south = 2 * (y2 - y1) / length, 2 * (x1 - x2) / length
                probes = ((x + east, y + south), (x - east, y - south))
                beyond = (each for each, shape in others for at in probes if contains(shape, at))
                yield next(beyond, _NO_CELL), start, end

    def rim(self, cells: Collection[Cell]) -> Iterator[tuple[Cell, Cell, Point, Point]]:
        """Each side between one of `cells` and another cell: inner, outer, and the two ends."""
        if self.kind == "spaces":
            for cell in sorted(cells):
                yield from ((cell, *side) for side in self._borders(cell) if side[0] not in cells)
            return
        # A column's rows are the bits of a number, so a few shifts find all its outer sides.
        top = self.first.y - 2 - self.first.y % 2
        columns: collections.defaultdict[int, int] = collections.defaultdict(int)
        for x, y in cells:
            columns[x] |= 1 << (y - top)
        even_rows = int("01" * (self.last.y - top), 2)
        for x, odd in itertools.product(sorted(columns), (0, 1)):
            for (east, south), (x1, y1), (x2, y2) in self._sides[x % 2, odd]:
                beyond = columns.get(x + east, 0) << 1 >> (south + 1)
                edge = columns[x] & (even_rows << odd) & ~beyond
                while edge:
                    cell = Cell(x, top + edge.bit_length() - 1)
                    edge ^= 1 << (cell.y - top)
                    a, b = self.centre(cell)
                    yield cell, Cell(x + east, cell.y + south), (a + x1, b + y1), (a + x2, b + y2)

    def outlines(self, cells: Collection[Cell]) -> list[list[Pixel]]:
        """The closed outlines of some cells: clockwise, and the other way round a hole."""
        if self.kind == "spaces":
            return [self.polygon(cell) for cell in sorted(cells)]
        onward: dict[Point, list[Point]] = {}
        for _, _, start, end in self.rim(cells):
            onward.setdefault(start, []).append(end)
        loops = []
        for start, ends in onward.items():
            while ends:
                loop = [start]
                while (point := onward[loop[-1]].pop()) != start:
                    loop.append(point)
                loops.append([(round(x), round(y)) for x, y in loop])
        return loops

    def sheet_outline(self, sheet: Extent) -> list[Pixel]:
        """The outline of all of a sheet's cells, including those that another sheet shares."""
        if self.kind == "spaces":
            return [(0, 0), (self.width, 0), (self.width, self.height), (0, self.height)]
        return max(self.outlines(frozenset(sheet.cells())), key=len, default=[])

    def bounds(self, cells: Iterable[Cell], padding: int = 0) -> Rectangle:
        """The part of the picture that holds these cells; all of it if there are none."""
        centres = [
            pixel
            for cell in cells
            for pixel in (self.polygon(cell) if self.kind == "spaces" else [self.centre(cell)])
        ]
        if not centres:
            return 0, 0, self.width, self.height
        xs, ys = zip(*centres, strict=True)
        return (
            max(0, min(xs) - padding),
            max(0, min(ys) - padding),
            min(self.width, max(xs) + padding),
            min(self.height, max(ys) + padding),
        )


def sheet_corners(sheet: Extent) -> tuple[Cell, Cell]:
    """Two opposite corners of a sheet, or of the rectangle round one whose lines are dropped."""
    one = sheet.cell(sheet.columns.first, sheet.rows.first)
    other = sheet.cell(sheet.columns.last, sheet.rows.last)
    if sheet.skew and sheet.skew.drop:
        xs, ys = zip(*sheet.cells(), strict=True)
        return Cell(min(xs), min(ys)), Cell(max(xs), max(ys))
    return one, other
