"""The maps of anybody's module: boards, zones, grids, and the names of their cells."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from builder.files import limits
from builder.files.xml import Element

Point = tuple[float, float]

_SMALLEST_CELL = 4
_STOCK_GRID = re.compile(
    r"VASSAL\.build\.module\.map\.boardPicker\.board\."
    r"((Hex|Square)Grid|mapgrid\.(Hex|ObliqueHex|Square)GridNumbering)"
)


class Count(NamedTuple):
    """How a grid's columns, or its rows, are labelled."""

    offset: int
    letters: bool
    leading_zeros: int
    descending: bool

    def label(self, index: int) -> str:
        number = index + self.offset
        sign, number = "-" if number < 0 else "", abs(number)
        if self.letters:
            return sign + chr(ord("A") + number % 26) * min(number // 26 + 1, 99)
        return sign + str(number).zfill(min(self.leading_zeros, 9) + 1)


@dataclass(frozen=True)
class Numbering:
    """VASSAL's "horizontal" and "vertical" counts. On a sideways grid they label the other axis."""

    horizontal: Count
    vertical: Count
    vertical_first: bool
    separator: str
    # Whether the shifted columns count their rows from one more.
    stagger: bool
    location_format: str
    # Whether the rows slant. `stagger` then also says which way.
    oblique: bool = False

    def name(self, column: int, row: int) -> str:
        across, down = self.horizontal.label(column), self.vertical.label(row)
        location = self.separator.join((down, across) if self.vertical_first else (across, down))
        return filled(self.location_format, gridLocation=location, column=across, row=down)


class NamedCell(NamedTuple):
    name: str
    centre: Point


@dataclass(frozen=True)
class ForeignGrid:
    """As VASSAL holds it: a sideways grid is an upright one with x and y exchanged."""

    kind: Literal["hexes", "squares"]
    dx: float
    dy: float
    origin: Point
    sideways: bool
    numbering: Numbering | None
    # The module's own class for the grid or its numbering, which is read as if it were VASSAL's.
    custom_class: str | None = None

    def snapped(self, centre: Point) -> tuple[int, int]:
        """The pixel that VASSAL moves a piece to in the cell with that centre."""
        x0, y0 = self.origin
        x, y = centre[::-1] if self.sideways else centre
        column = round((x - x0) / self.dx)
        if self.kind == "squares":
            east, south = column * self.dx, round((y - y0) / self.dy) * self.dy
            return int(x0) + math.floor(east + 0.5), int(y0) + math.floor(south + 0.5)
        row = round((y - y0) / self.dy - column % 2 / 2)
        left, top = (
            int(self.dx * column + x0),
            int(self.dy * row + column % 2 * int(self.dy / 2) + y0),
        )
        return (top, left) if self.sideways else (left, top)

    def cells(self, box: tuple[float, float, float, float]) -> Iterator[NamedCell]:
        """The cells centred in the box, which must be the bounds of the grid's zone or board."""
        numbering = self.numbering
        if not numbering or min(self.dx, self.dy) < _SMALLEST_CELL:
            return
        size = (box[2] - box[0], box[3] - box[1])
        left, top, right, bottom = (box[1], box[0], box[3], box[2]) if self.sideways else box
        x0, y0 = self.origin
        columns = range(math.ceil((left - x0) / self.dx), math.floor((right - x0) / self.dx) + 1)
        rows = range(math.floor((top - y0) / self.dy), math.floor((bottom - y0) / self.dy) + 1)
        if len(columns) * len(rows) > limits.BOARD_CELLS:
            return
        for column in columns:
            shifted = self.kind == "hexes" and column % 2 == 1
            for row in rows:
                x, y = x0 + column * self.dx, y0 + (row + shifted / 2) * self.dy
                if top <= y <= bottom:
                    name = numbering.name(*self._counted(numbering, column, row, shifted, size))
                    yield NamedCell(name, (y, x) if self.sideways else (x, y))

    def _counted(
        self, numbering: Numbering, column: int, row: int, shifted: bool, size: Point
    ) -> tuple[int, int]:
        # On hexes VASSAL divides the width by a hex's height, and the height by its width.
        steps = (self.dy, self.dx) if self.kind == "hexes" else (self.dx, self.dy)
        axes = [
            (count.descending, math.floor(length / step + 0.5))
            for count, length, step in zip(
                (numbering.horizontal, numbering.vertical), size, steps, strict=True
            )
        ]
        (columns_fall, last_column), (rows_fall, last_row) = axes[::-1] if self.sideways else axes
        row += shifted and numbering.stagger
        column = last_column - column if columns_fall else column
        row = last_row - row if rows_fall else row
        if numbering.oblique:
            # Java rounds a quotient towards zero.
            row += int(column / 2) if numbering.stagger else 1 - int(column / 2)
        return column, row


@dataclass(frozen=True)
class ForeignZone:
    name: str
    outline: tuple[Point, ...]
    location_format: str
    # Its own, or its board's if it uses that.
    grid: ForeignGrid | None
    uses_board_grid: bool
    regions: tuple[NamedCell, ...]


@dataclass(frozen=True)
class ForeignBoard:
    name: str
    image: str | None
    # Given only by a board without an image.
    size: tuple[int, int]
    grid: ForeignGrid | None
    zones: tuple[ForeignZone, ...]
    # The named points of an irregular grid.
    regions: tuple[NamedCell, ...]


@dataclass(frozen=True)
class ForeignMap:
    name: str
    boards: tuple[ForeignBoard, ...]


def class_of(element: Element) -> str:
    """The Java class without its package."""
    return str(element.tag).rpartition(".")[2]


def filled(format_: str, **values: str) -> str:
    """A message format with the values for its `$names$`. Other properties are empty."""
    return re.sub(r"\$([^$]*)\$", lambda match: values.get(match[1], ""), format_)


def maps_of(root: Element) -> tuple[ForeignMap, ...]:
    """A map is whatever holds boards, since modules often have their own subclass of it."""
    return tuple(
        ForeignMap(each.get("mapName", ""), tuple(map(_board, _children(picker, "Board"))))
        for each in root.iter()
        for picker in _children(each, "BoardPicker")
    )


def _children(element: Element, *endings: str) -> list[Element]:
    return [each for each in element if class_of(each).endswith(endings)]


def _board(element: Element) -> ForeignBoard:
    holder = next(iter(_children(element, "ZonedGrid")), element)
    grid = _grid(holder)
    return ForeignBoard(
        name=element.get("name", ""),
        image=element.get("image") or None,
        size=(int(_number(element, "width", 0)), int(_number(element, "height", 0))),
        grid=grid,
        zones=tuple(_zone(each, grid) for each in _children(holder, "Zone")),
        regions=_regions(holder),
    )


def _zone(element: Element, board_grid: ForeignGrid | None) -> ForeignZone:
    corners = re.findall(r"(-?[0-9]{1,6})\s*,\s*(-?[0-9]{1,6})", element.get("path", ""))
    inherits = element.get("useParentGrid") == "true"
    return ForeignZone(
        name=element.get("name", ""),
        outline=tuple((float(x), float(y)) for x, y in corners),
        location_format=element.get("locationFormat", "$name$"),
        grid=board_grid if inherits else _grid(element),
        uses_board_grid=inherits,
        regions=_regions(element),
    )


def _regions(holder: Element) -> tuple[NamedCell, ...]:
    return tuple(
        NamedCell(each.get("name", ""), (_number(each, "originx", 0), _number(each, "originy", 0)))
        for grid in _children(holder, "RegionGrid")
        for each in _children(grid, "Region")
    )


def _grid(holder: Element) -> ForeignGrid | None:
    element = next(iter(_children(holder, "HexGrid", "SquareGrid")), None)
    if element is None:
        return None
    is_hex = class_of(element).endswith("HexGrid")
    numbering = next((each for each in element if _is_numbering(each)), None)
    tags = (str(each.tag) for each in (numbering, element) if each is not None)
    dy = _number(element, "dy", 64 if is_hex else 48)
    return ForeignGrid(
        kind="hexes" if is_hex else "squares",
        dx=_number(element, "dx", dy * math.sqrt(3) / 2 if is_hex else 48),
        dy=dy,
        origin=(
            _number(element, "x0", 0 if is_hex else 24),
            _number(element, "y0", 32 if is_hex else 24),
        ),
        sideways=is_hex and element.get("sideways") == "true",
        numbering=None if numbering is None else _numbering(numbering, is_hex=is_hex),
        custom_class=next((tag for tag in tags if not _STOCK_GRID.fullmatch(tag)), None),
    )


def _is_numbering(element: Element) -> bool:
    return "Numbering" in class_of(element) or element.get("hOff") is not None


def _numbering(element: Element, *, is_hex: bool) -> Numbering:
    horizontal, vertical = (
        Count(
            int(_number(element, f"{axis}Off", 1)),
            element.get(f"{axis}Type", "N").startswith("A"),
            int(_number(element, f"{axis}Leading", 1)),
            element.get(f"{axis}Descend") == "true",
        )
        for axis in "hv"
    )
    return Numbering(
        horizontal,
        vertical,
        vertical_first=element.get("first", "H").startswith("V"),
        separator=element.get("sep", ""),
        stagger=element.get("stagger", "true") == "true",
        location_format=element.get("locationFormat", "$gridLocation$"),
        oblique=is_hex and "Oblique" in class_of(element),
    )


def _number(element: Element, attribute: str, default: float) -> float:
    try:
        value = float(element.get(attribute, ""))
    except ValueError:
        return default
    return value if abs(value) < 1e7 else default
