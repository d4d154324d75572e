"""The geometry of a board: hex names to cells and back, distances and outlines."""

import functools
import itertools
import math
import re
from collections.abc import Collection, Iterator, Sequence

from builder.model.boards import Area, Board, Region, Sheet, Zone
from builder.model.names import name_key, plain
from builder.model.polygons import Point, crossings
from builder.model.sheets import HEX_SLOT, Cell, Extent, Skew, axis_pattern, label_of, number_of

__all__ = ["Cell", "Extent", "Grid", "Point"]

_HEX_PITCH = math.sqrt(3) / 2
_HEX_SIDE = 1 / math.sqrt(3)
_SLANTS = {None: 0, "north-east": 1, "south-east": -1}
_AXIAL_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Grid:
    """Where sheets overlap, a cell has two names; the sheet listed first gives the usual one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.is_hex = board.grid.endswith("hexes")
        self.sheets: list[Extent] = []
        self._cells: dict[str, Cell | None] = {}
        self._tidied: dict[str, str] = {}
        self._names: dict[Cell, str] = {}
        self._runs: dict[tuple[Cell, Cell], list[Cell]] = {}
        self._regions: dict[Region, frozenset[Cell]] = {}
        self._around: dict[tuple[Cell, int], list[Cell]] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}
        for sheet in board.sheets:
            self._lay(sheet)
        if not board.sheets:
            self._lay(Sheet(id="", name=board.name))

    def _lay(self, sheet: Sheet) -> None:
        columns, rows = sheet.columns or self.board.columns, sheet.rows or self.board.rows
        label = sheet.label or sheet.id + HEX_SLOT
        extent = Extent(sheet.id, sheet.name or sheet.id, columns, rows, Cell(0, 0), label)
        extent = self._skewed(sheet, extent)
        there = sheet.join and self.read(sheet.join.same_as)
        # The first round finds the sheet's lines, on which its skew depends.
        for _ in range(2):
            if there and sheet.join and (here := self._read_on(extent, _compact(sheet.join.hex))):
                x, y = (extent.offset[axis] + there[1][axis] - here[axis] for axis in (0, 1))
                extent = self._skewed(sheet, extent._replace(offset=Cell(x, y)))
        self.sheets.append(extent)

    def _skewed(self, sheet: Sheet, extent: Extent) -> Extent:
        axis, usual = int(self.board.grid == "pointy-hexes"), int(self.is_shifted(1))
        lower = (extent.offset[axis] + (sheet.shifted == "odd")) % 2 if sheet.shifted else usual
        skew = Skew(axis, lower, int(lower != usual), _SLANTS[sheet.oblique or self.board.oblique])
        return extent._replace(skew=skew if self.is_hex and (skew.drop or skew.slant) else None)

    def read(self, name: str) -> tuple[Extent, Cell] | None:
        """The sheet and cell of a well-formed name, even one that lies off its sheet."""
        compact = _compact(name)
        found = [(sheet, cell) for sheet in self.sheets if (cell := self._read_on(sheet, compact))]
        # Where one sheet's id starts another's, a name may be well formed on both.
        if len(found) > 1:
            found.sort(key=lambda each: not each[0].holds(each[1]))
        return found[0] if found else None

    def _pattern(self, sheet: Extent) -> re.Pattern[str]:
        """A hex answers to its sheet's id as well as to its label."""
        axes = sheet.columns, sheet.rows
        separator = re.escape(_compact(self._separator))
        loose = bool(separator) or axes[0].letters != axes[1].letters
        first, second = (
            axis_pattern(axes[axis], loose=loose, signed=sheet.may_be_negative(axis))
            for axis in ((1, 0) if self.board.row_first else (0, 1))
        )
        before, after = (re.escape(_compact(part)) for part in sheet.label.split(HEX_SLOT))
        number = f"({first}){separator}({second})"
        return re.compile(f"{before}{number}{after}|{re.escape(sheet.id.upper())}{number}")

    def _read_on(self, sheet: Extent, compact: str) -> Cell | None:
        if sheet.id not in self._patterns:
            self._patterns[sheet.id] = self._pattern(sheet)
        if not (match := self._patterns[sheet.id].fullmatch(compact)):
            return None
        numbers = [number_of(part) for part in match.groups() if part]
        return sheet.cell_printed(*(reversed(numbers) if self.board.row_first else numbers))

    @property
    def _separator(self) -> str:
        return "," if self.board.grid == "none" else self.board.separator

    def cell(self, name: str) -> Cell | None:
        """The cell of that name, or None if the name is malformed or off its sheet."""
        if name not in self._cells:
            found = self.read(name)
            self._cells[name] = found[1] if found and found[0].holds(found[1]) else None
        return self._cells[name]

    def tidy(self, name: str) -> str:
        """The name as the rulebook prints it, on the same sheet. A malformed one is kept."""
        if name not in self._tidied:
            found = self.read(name)
            self._tidied[name] = self.name(found[1], found[0]) if found else name
        return self._tidied[name]

    def name(self, cell: Cell, sheet: Extent | None = None) -> str:
        if sheet is None:
            if cell not in self._names:
                self._names[cell] = self.name(cell, self.sheet_of(cell) or self.sheets[0])
            return self._names[cell]
        numbers = sheet.printed(cell)
        if self.board.grid == "none":
            parts = [str(number) for number in numbers]
        else:
            parts = [label_of(numbers[0], sheet.columns), label_of(numbers[1], sheet.rows)]
        number = self._separator.join(parts[::-1] if self.board.row_first else parts)
        return sheet.label.replace(HEX_SLOT, number)

    def zone(self, name: str | None) -> Zone | None:
        return self._zones.get(name_key(name)) if name and self.board.zones else None

    @functools.cached_property
    def _zones(self) -> dict[str, Zone]:
        zones = self.board.zones[::-1]
        aliased = {name_key(alias): zone for zone in zones for alias in zone.aliases}
        return aliased | {name_key(zone.name): zone for zone in zones}

    def sheet_of(self, cell: Cell) -> Extent | None:
        return next((sheet for sheet in self.sheets if sheet.holds(cell)), None)

    @functools.cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset().union(*self._sheet_cells)

    @functools.cached_property
    def _sheet_cells(self) -> list[frozenset[Cell]]:
        return [frozenset(sheet.cells()) for sheet in self.sheets]

    def is_shifted(self, line: int) -> bool:
        """Whether column `x` of flat hexes, or row `y` of pointy ones, is the offset kind."""
        return (line % 2 == 1) == (self.board.shifted == "odd")

    def centre(self, cell: Cell) -> Point:
        """The cell's centre, in units of the distance between two neighbours."""
        if self.board.grid == "flat-hexes":
            return cell.x * _HEX_PITCH, cell.y + 0.5 * self.is_shifted(cell.x)
        if self.board.grid == "pointy-hexes":
            return cell.x + 0.5 * self.is_shifted(cell.y), cell.y * _HEX_PITCH
        return float(cell.x), float(cell.y)

    def outline(self, cell: Cell) -> list[Point]:
        """The cell's corners, in the units of `centre`."""
        x, y = self.centre(cell)
        if not self.is_hex:
            return [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)]
        first = 0 if self.board.grid == "flat-hexes" else 30
        angles = (math.radians(first + 60 * corner) for corner in range(6))
        return [(x + _HEX_SIDE * math.cos(at), y + _HEX_SIDE * math.sin(at)) for at in angles]

    def axial(self, cell: Cell) -> tuple[int, int]:
        line, along = (cell.x, cell.y) if self.board.grid == "flat-hexes" else (cell.y, cell.x)
        return line, along - (line + (self.board.shifted == "even")) // 2

    def _from_axial(self, line: int, slant: int) -> Cell:
        along = slant + (line + (self.board.shifted == "even")) // 2
        return Cell(line, along) if self.board.grid == "flat-hexes" else Cell(along, line)

    def distance(self, one: Cell, other: Cell) -> int:
        """Steps from cell to cell, diagonals of squares included. Gridless: rounded up."""
        if self.is_hex:
            (q1, r1), (q2, r2) = self.axial(one), self.axial(other)
            return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))
        if self.board.grid == "squares":
            return max(abs(one.x - other.x), abs(one.y - other.y))
        return math.ceil(math.dist(one, other))

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The adjacent cells, on the board or not."""
        if self.is_hex:
            q, r = self.axial(cell)
            return [self._from_axial(q + dq, r + dr) for dq, dr in _AXIAL_STEPS]
        steps = (-1, 0, 1)
        return [Cell(cell.x + dx, cell.y + dy) for dx in steps for dy in steps if dx or dy]

    def within(self, cell: Cell, radius: int) -> list[Cell]:
        """The board's cells no further away than `radius`, nearest first."""
        if (cell, radius) not in self._around:
            self._around[cell, radius] = self._within(cell, radius)
        return self._around[cell, radius].copy()

    def _within(self, cell: Cell, radius: int) -> list[Cell]:
        if (2 * radius + 1) ** 2 > len(self.cells):
            around = list(self.cells)
        else:
            span = range(-radius, radius + 1)
            square = (Cell(cell.x + dx, cell.y + dy) for dx in span for dy in span)
            around = [each for each in square if each in self.cells]
        ranked = sorted((self.distance(cell, each), each) for each in around)
        return [each for distance, each in ranked if distance <= radius]

    def around(self, cells: Collection[Cell], radius: int) -> frozenset[Cell]:
        """The board's cells no further than `radius` from any of `cells`."""
        reached = set(cells)
        rim = {cell for cell in cells if not reached.issuperset(self.neighbours(cell))}
        # The shortest way between two sheets may lead off the board, though not far.
        xs, ys = zip(*self.cells, strict=True)
        columns, rows = (range(min(axis) - 1, max(axis) + 2) for axis in (xs, ys))
        if self.board.grid == "none":
            return self.cells & reached.union(_discs(rim, radius, columns, rows))
        for _ in range(radius):
            beyond = {near for cell in rim for near in self.neighbours(cell)} - reached
            rim = {cell for cell in beyond if cell.x in columns and cell.y in rows}
            reached |= rim
        return self.cells & reached

    def line(self, waypoints: Sequence[Cell]) -> list[Cell]:
        """The cells along straight runs from each waypoint to the next."""
        cells = list(waypoints[:1])
        for goal in waypoints[1:]:
            cells += self._run(cells[-1], goal)
        return list(dict.fromkeys(cells))

    def _run(self, start: Cell, goal: Cell) -> list[Cell]:
        """Neighbouring play areas share their borders, so each run is kept."""
        if (start, goal) not in self._runs:
            cells, steps = [start], self.distance(start, goal)
            for step in range(1, steps + 1):
                cells.append(self._step(cells[-1], start, goal, step / steps))
            self._runs[start, goal] = cells
        return self._runs[start, goal]

    def _step(self, here: Cell, start: Cell, goal: Cell, share: float) -> Cell:
        aim = _between(self.centre(start), self.centre(goal), share)
        gaps = {cell: math.dist(self.centre(cell), aim) for cell in (here, *self.neighbours(here))}
        least = min(gaps.values()) + 1e-6
        printed = _between(start, goal, share)
        # Two hexes are often equally near. Meant is the one on the board, and in the printed row.
        return min(
            (cell for cell, gap in gaps.items() if gap < least),
            key=lambda cell: (cell not in self.cells, math.dist(cell, printed)),
        )

    def enclosed(self, corners: Sequence[Cell]) -> frozenset[Cell]:
        """The board's cells on or inside the outline."""
        if not corners:
            return frozenset()
        points = [self.centre(corner) for corner in corners]
        rows = [corner.y for corner in corners]
        inside = set(self.line([*corners, corners[0]]))
        # Every second cell of a row lies on one straight line, whatever the grid.
        for row, column in itertools.product(range(min(rows), max(rows) + 1), (0, 1)):
            x, y = self.centre(Cell(column, row))
            step = self.centre(Cell(column + 2, row))[0] - x
            ends = [column + 2 * math.ceil((at - x) / step) for at in crossings(points, y)]
            for west, east in zip(ends[::2], ends[1::2], strict=True):
                inside.update([Cell(each, row) for each in range(west, east, 2)])
        return self.cells & inside

    def known(self, names: Sequence[str]) -> list[Cell]:
        """The cells of those names that are on the board."""
        return [cell for name in names if (cell := self.cell(name))]

    def region(self, region: Region) -> frozenset[Cell]:
        if region not in self._regions:
            self._regions[region] = self._region(region)
        return self._regions[region]

    def _region(self, region: Region) -> frozenset[Cell]:
        named = {sheet.upper() for sheet in region.sheets}
        sheets = zip(self.sheets, self._sheet_cells, strict=True) if named else ()
        given = self.enclosed(self.known(region.boundary)).union(
            *(cells for sheet, cells in sheets if sheet.id.upper() in named),
            self.cells.intersection(self.line(self.known(region.line))),
            self.known(region.hexes),
        )
        if isinstance(region, Area) and region.within:
            return self.around(given, region.within)
        return given


def _discs(centres: Collection[Cell], radius: int, columns: range, rows: range) -> Iterator[Cell]:
    """The spots of a rectangle that lie in a circle around any of the centres."""
    for y in rows:
        spans = sorted(
            (centre.x - half, centre.x + half + 1)
            for centre in centres
            if abs(centre.y - y) <= radius
            for half in [math.isqrt(radius**2 - (centre.y - y) ** 2)]
        )
        done = columns.start
        for west, east in spans:
            yield from (Cell(x, y) for x in range(max(west, done), min(east, columns.stop)))
            done = max(done, east)


def _between(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _compact(name: str) -> str:
    return plain(name).replace(" ", "").upper()
