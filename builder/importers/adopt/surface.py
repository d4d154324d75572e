"""The boards of one map window, laid side by side as VASSAL lays them."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from builder.diagnostics import InputError
from builder.files import limits
from builder.importers.adopt.parts import Window, elements, whole
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.saved import Laid
from builder.model.polygons import Point
from builder.scan.images import on_white
from builder.vassal.foreign_boards import ForeignBoard, ForeignGrid, ForeignZone, NamedCell, filled

Box = tuple[float, float, float, float]

_PLAIN_BOARD = 500
_GUESSED_MARGIN = 100


class Panel(NamedTuple):
    """A board in its place on the map."""

    board: ForeignBoard
    corner: tuple[int, int]
    size: tuple[int, int]
    reversed: bool
    # None if it has none, or one that cannot be used.
    image: str | None

    @property
    def outline(self) -> tuple[Point, ...]:
        return rectangle((0, 0, *self.size))

    def on_map(self, point: Point) -> Point:
        x, y = (self.size[0] - point[0], self.size[1] - point[1]) if self.reversed else point
        return self.corner[0] + x, self.corner[1] + y

    def zones(self) -> Iterator[ForeignZone]:
        """In the order in which VASSAL asks them for a name. The board's own grid comes last."""
        board = self.board
        yield from (zone for zone in board.zones if len(zone.outline) > 2)
        if board.grid or board.regions:
            yield ForeignZone("", self.outline, "$gridLocation$", board.grid, True, ())

    def regions(self, zone: ForeignZone) -> Sequence[NamedCell]:
        return self.board.regions if zone.uses_board_grid else zone.regions

    def grid_box(self, zone: ForeignZone) -> Box:
        """What VASSAL counts a descending grid's cells from."""
        return bounds(self.outline if zone.uses_board_grid else zone.outline)

    def cells(self, zone: ForeignZone, grid: ForeignGrid | None) -> Iterator[NamedCell]:
        """Those centred in the zone's bounds, then those that only reach into them."""
        if grid is None:
            return
        left, top, right, bottom = self.grid_box(zone)
        reach = math.ceil(max(grid.dx, grid.dy) * 2 / 3)
        seen: set[NamedCell] = set()
        # The box moves but keeps its size, on which descending numbers depend.
        for x, y in ((0, 0), *itertools.product((-reach, reach), repeat=2)):
            fresh = [
                c for c in grid.cells((left + x, top + y, right + x, bottom + y)) if c not in seen
            ]
            seen.update(fresh)
            yield from fresh

    def locations(self) -> dict[str, Point]:
        """The points that an at-start stack can name."""
        formatted: dict[str, Point] = {}
        bare: dict[str, Point] = {}
        for zone in self.zones():
            for name, centre in (*self.regions(zone), *self.cells(zone, zone.grid)):
                formatted.setdefault(name_in(zone, name), centre)
                bare.setdefault(name, centre)
            left, top, right, bottom = bounds(zone.outline)
            bare.setdefault(zone.name, (left + (right - left) // 2, top + (bottom - top) // 2))
        return bare | formatted


class Surface:
    """Its pixels are those of the map, with the blank edge round the boards."""

    def __init__(self, window: Window, boards: Sequence[Laid], pictures: Pictures) -> None:
        self.window, self.laid, self._pictures = window, tuple(boards), pictures
        named = {board.name: board for board in reversed(window.boards)}
        own = {laid: _alone(named[laid.name], pictures) for laid in boards}
        sizes = {(laid.column, laid.row): panel.size for laid, panel in own.items()}
        turnable = {
            each.get("name", "")
            for each in elements(window.picker.element, "Board")
            if each.get("reversible") == "true"
        }
        self.panels = []
        for laid, panel in own.items():
            left = sum(w for (x, y), (w, _) in sizes.items() if y == laid.row and x < laid.column)
            top = sum(h for (x, y), (_, h) in sizes.items() if x == laid.column and y < laid.row)
            corner = (window.edge[0] + left, window.edge[1] + top)
            turned = laid.reversed and laid.name in turnable
            self.panels.append(panel._replace(corner=corner, reversed=turned))
        width, height = (
            max((each.corner[axis] + each.size[axis] for each in self.panels), default=_PLAIN_BOARD)
            + window.edge[axis]
            for axis in (0, 1)
        )
        self.size = (width, height)
        self.name = " + ".join(laid.name for laid in boards)
        # The points of those irregular grids that pull a piece to them.
        self.snapping = {
            (whole(region.get("originx")), whole(region.get("originy")))
            for grid in elements(window.picker.element, "RegionGrid")
            if grid.get("snapto", "true") == "true"
            for region in grid
        }

    def image(self) -> Image.Image:
        """It is decoded anew each time, and never kept."""
        if self.size[0] * self.size[1] > limits.IMAGE_PIXELS:
            message = f"a map of {self.size[0]:,} × {self.size[1]:,} pixels is too large"
            raise InputError.at(self._pictures.file, "over-limit", message)
        whole_ = Image.new("RGB", self.size, "white")
        for panel in self.panels:
            if panel.image and (image := self._pictures.read(panel.image)):
                image = on_white(image)
                whole_.paste(image.rotate(180) if panel.reversed else image, panel.corner)
        return whole_


def _alone(board: ForeignBoard, pictures: Pictures) -> Panel:
    """A board whose picture is lost is as large as its zones and regions need."""
    size = pictures.size(board.image) if board.image else None
    points = [corner for zone in board.zones for corner in zone.outline]
    points += [region.centre for region in board.regions]
    reach = [max((int(point[axis]) for point in points), default=0) for axis in (0, 1)]
    width, height = (
        min(99_999, given if given > 0 else max(_PLAIN_BOARD, needed + _GUESSED_MARGIN))
        for given, needed in zip(size or board.size, reach, strict=True)
    )
    return Panel(board, (0, 0), (width, height), False, board.image if size else None)


def name_in(zone: ForeignZone, cell: str) -> str:
    return filled(zone.location_format, name=zone.name, gridLocation=cell)


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def rectangle(box: Box) -> tuple[Point, ...]:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)
