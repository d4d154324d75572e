"""A map's surface as a board of the pack: its record, its picture, and where a pixel lies on it."""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image

from builder.art.layout import Layout
from builder.importers.adopt.lattice import Lattice, OwnCell, lattice_of, steps_of
from builder.importers.adopt.naming import Names, name_from, some_of
from builder.importers.adopt.places import Place, Places
from builder.importers.adopt.surface import Surface, bounds
from builder.model.art import MapScan
from builder.model.boards import Axis, Board, BoardPicture, BoardPixel, Space, Zone
from builder.model.boards import Place as NamedHexes
from builder.model.grid import Cell
from builder.model.names import name_key
from builder.model.polygons import Point, contains
from builder.model.setups import Offset, Placement
from builder.model.spaces import grid_of
from builder.scan.images import png_bytes

# A little within what `Layout` will draw.
_MOST_PIXELS = 45_000_000
_LONGEST_SIDE = 18_000
_MOST_SPOTS = 20_000
# VASSAL cuts the fractions off a cell's centre, so a piece this near was snapped to it.
_SNAPPED = 2
_THINNEST_CELL = 20


class AdoptedBoard:
    """The picture keeps its pixels, unless it is too large or its cells measure fractions."""

    def __init__(
        self, id_: str, name: str, surface: Surface, spots: Sequence[Point], most: float
    ) -> None:
        """`most` is the largest scale that the picture may have."""
        self.surface = surface
        width, height = surface.size
        if spots and not any(panel.image for panel in surface.panels):
            _, _, right, bottom = bounds(spots)
            width, height = max(width, int(right) + 1), max(height, int(bottom) + 1)
        self._size = surface.size = (width, height)
        self.shrink = min(
            most, math.sqrt(_MOST_PIXELS / width / height), _LONGEST_SIDE / max(width, height)
        )
        self._scale: Point = (self.shrink, self.shrink)
        self._shift: Point = (0, 0)
        # The name of each place that is a space or a zone, by its identity.
        self._names: dict[int, str] = {}
        self._lattice = lattice_of(surface)
        self._own: dict[Cell, OwnCell] = self._lattice.cells if self._lattice else {}
        record = self._with_cells(self._lattice) if self._lattice else None
        self.places = Places(surface, self._pixel, self._lattice.stretches if self._lattice else ())
        if record:
            record = record.but(zones=tuple(self._zones(record)))
        else:
            record = self._with_spaces() if len(self.places.all) > 1 else self._gridless()
        self.record = record.but(id=id_, name=name)
        self._layout = Layout(grid_of(self.record))

    def _with_cells(self, lattice: Lattice) -> Board:
        """Pieces snap to the same pixel in every program only if cells measure whole numbers."""
        board, grid = lattice.board, grid_of(lattice.board)
        unit = 2 if grid.is_hex else 1
        dx, dy = (max(12, unit * round(step * self.shrink / unit)) for step in lattice.step)
        dy = dy if grid.is_hex else dx
        self._scale = (dx / lattice.step[0], dy / lattice.step[1])
        x, y = self._pixel(lattice.origin)
        steps = [steps_of(grid, cell) for cell in grid.cells]
        left, top, right, bottom = bounds([(x + e * dx, y + s * dy) for e, s in steps])
        first = steps_of(grid, Cell(*(min(axis) for axis in zip(*grid.cells, strict=True))))
        x, y = int(x + first[0] * dx), int(y + first[1] * dy)
        # A staggered row may end beyond the picture, which then gains a margin.
        east, south = self._shift = (max(0, -int(left), -x), max(0, -int(top), -y))
        width, height = self._pixel(self._size)
        picture = BoardPicture(
            width=max(width, int(right + east) + 1),
            height=max(height, int(bottom + south) + 1),
            x=x + int(east),
            y=y + int(south),
            dx=dx,
            dy=dy,
        )
        return board.but(picture=picture)

    def _zones(self, board: Board) -> Iterator[Zone]:
        grid, names = grid_of(board), Names(name_key)
        hexes = [self._pixel(own.snap) for own in self._own.values()]
        for place in (each for each in self.places.all if not (each.is_cells or _is_sliver(each))):
            if middle := self.places.middle(place):
                name = name_from(place.name)
                name = names.new(f"{name} (zone)" if grid.cell(name) else name, place.zone)
                self._names[id(place)] = name
                left, top, right, bottom = bounds(place.outline)
                near = (each for each in hexes if left < each[0] < right and top < each[1] < bottom)
                yield Zone(
                    **_shape(name, place, middle),
                    beneath=any(contains(place.outline, each) for each in near),
                )

    def _with_spaces(self) -> Board:
        names, spaces = Names(name_key), []
        for place in self.places.all:
            if middle := self.places.middle(place):
                name = self._names[id(place)] = names.new(name_from(place.name), place.zone)
                spaces.append(Space(**_shape(name, place, middle)))
        return self._measured(1, "pixel").but(grid="spaces", spaces=tuple(spaces))

    def named_hexes(self) -> Iterator[NamedHexes]:
        """The zones that lie over the cells and leave them their numbers."""
        for name, cells in self._lattice.named.items() if self._lattice else ():
            hexes = tuple(self._own[cell].name for cell in sorted(cells))
            yield NamedHexes(name=name, hexes=hexes, board=self.record.id)

    def _gridless(self) -> Board:
        width, height = self._pixel(self._size)
        step = 10 * math.ceil(math.sqrt(width * height / _MOST_SPOTS) / 10)
        return self._measured(step, f"{step}-pixel step")

    def _measured(self, step: int, unit: str) -> Board:
        width, height = (max(1, each) for each in self._pixel(self._size))
        return Board(
            id="",
            grid="none",
            columns=Axis(first=0, last=(width - 1) // step),
            rows=Axis(first=0, last=(height - 1) // step),
            unit=unit,
            picture=BoardPicture(width=width, height=height, dx=step, dy=step),
        )

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = (round(point[axis] * self._scale[axis] + self._shift[axis]) for axis in (0, 1))
        return x, y

    def pixel_at(self, point: Point) -> BoardPixel:
        x, y = self._pixel(point)
        return BoardPixel(x=x, y=y)

    def line_at(self, point: Point) -> Placement:
        """A set-up line for that pixel of the map."""
        layout, pixel = self._layout, self._pixel(point)
        name = self._names.get(id(self.places.at(pixel)))
        if zone := layout.grid.zone(name):
            return _line(zone.name, zone.centre, pixel)
        cell = layout.grid.cell(name) if name else self._cell_at(pixel)
        if cell is None:
            return Placement(pixel=self.pixel_at(point))
        if own := self._own.get(cell):
            is_exact = not self.is_resized and self._pixel(own.snap) == layout.centre(cell)
            is_snapped = max(abs(point[a] - own.snap[a]) for a in (0, 1)) <= _SNAPPED * (
                not is_exact
            )
            return (
                Placement(at=own.name)
                if is_snapped
                else _line(own.name, layout.centre(cell), pixel)
            )
        return _line(layout.grid.name(cell), layout.centre(cell), pixel)

    def _cell_at(self, pixel: Point) -> Cell | None:
        layout = self._layout
        if layout.kind == "spaces":
            return None
        cell = _named_cell(layout, pixel)
        if layout.kind == "none" and 0 <= pixel[0] < layout.width and 0 <= pixel[1] < layout.height:
            return Cell(min(cell.x, layout.last.x), min(cell.y, layout.last.y))
        return cell if cell in layout.grid.cells else None

    def point_at(self, pixel: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the map for one of the picture. A cell's centre gives where VASSAL snaps."""
        x, y = self._snaps.get(pixel) or (
            (pixel[axis] - self._shift[axis]) / self._scale[axis] for axis in (0, 1)
        )
        return round(x), round(y)

    @functools.cached_property
    def _snaps(self) -> dict[Point, Point]:
        places = {each.centre: each.snap for each in self.places.all if each.centre and each.snap}
        return places | {self._layout.centre(cell): own.snap for cell, own in self._own.items()}

    @property
    def precision(self) -> float:
        """How many pixels of the map `point_at` may be from the point that `line_at` was given."""
        return _SNAPPED + 1 / min(self._scale)

    @property
    def is_resized(self) -> bool:
        return self._scale != (1, 1)

    def omitted(self, *, is_map: bool) -> Iterator[str]:
        """What the board has lost. Only on the map do ranges matter."""
        where, layout = f'"{self.record.name}"', self._layout
        if self.is_resized:
            (width, height), (left, top) = self._size, self._shift
            right, bottom = self._pixel(self._size)
            yield (
                f"The size of {where}: its picture goes from {width} × {height} pixels to "
                f"{right - left} × {bottom - top}."
            )
        if layout.kind == "spaces" and is_map:
            yield f"Ranges on {where}: its places are named spaces, whose neighbours are unknown."
        grids = (zone.grid for panel in self.surface.panels for zone in panel.zones())
        if classes := [grid.custom_class for grid in grids if grid and grid.custom_class]:
            yield (
                f"The numbering of {where}, which is the module's own class {some_of(classes)}. "
                "Its cells are numbered anew, so compare their names with the map."
            )

    @property
    def has_image(self) -> bool:
        return any(panel.image for panel in self.surface.panels)

    def png(self) -> bytes:
        layout = self._layout
        left, top = self._pixel((0, 0))
        right, bottom = self._pixel(self._size)
        size = (max(1, right - left), max(1, bottom - top))
        image = self.surface.image()
        if image.size != size:
            image = image.resize(size, Image.Resampling.LANCZOS)
        if size != (layout.width, layout.height):
            image, part = Image.new("RGB", (layout.width, layout.height), "white"), image
            image.paste(part, (left, top))
        return png_bytes(image)

    def scan(self, file: str) -> MapScan:
        layout = self._layout
        cell = min(layout.grid.cells)
        (x, y), name = layout.centre(cell), layout.grid.name(cell)
        return MapScan(
            image=file, board=self.record.id, hex=name, x=x, y=y, dx=layout.dx, dy=layout.dy
        )


def _named_cell(layout: Layout, pixel: Point) -> Cell:
    """VASSAL names a point by its line and then its place in that, and rounds halves up."""
    steps, cell = (layout.dx, layout.dy), layout.origin_cell
    for axis in (1, 0) if layout.kind == "pointy-hexes" else (0, 1):
        away = math.floor((pixel[axis] - layout.centre(cell)[axis]) / steps[axis] + 0.5)
        cell = Cell(cell.x + away * (1 - axis), cell.y + away * axis)
    return cell


def _is_sliver(place: Place) -> bool:
    """Whether it is only the rim of a track's cell, which reaches a little way into its zone."""
    left, top, right, bottom = bounds(place.outline)
    is_thin = min(right - left, bottom - top) < _THINNEST_CELL
    return is_thin and place.centre is not None and not contains(place.outline, place.centre)


def _line(name: str, centre: tuple[int, int], pixel: tuple[int, int]) -> Placement:
    east, south = pixel[0] - centre[0], pixel[1] - centre[1]
    return Placement(at=name, offset=Offset(x=east, y=south) if east or south else None)


def _shape(name: str, place: Place, middle: tuple[int, int]) -> dict[str, Any]:
    outline = " ".join(f"{x},{y}" for x, y in place.outline)
    return {
        "name": name,
        "outline": outline,
        "middle": "{},{}".format(*middle),
        "loose": place.loose,
    }
