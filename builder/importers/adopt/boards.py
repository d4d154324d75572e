"""A map's surface as a board of the pack: its record, its picture, and where a pixel lies on it."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from builder.art.layout import Layout
from builder.importers.adopt.lattice import Lattice, lattice_of, steps_from_corner
from builder.importers.adopt.naming import Names, name_from, some_of
from builder.importers.adopt.places import Place, Places
from builder.importers.adopt.surface import Surface, bounds
from builder.model.art import MapScan
from builder.model.boards import Axis, Board, BoardPicture, BoardPixel, Space
from builder.model.grid import Cell
from builder.model.names import name_key
from builder.model.polygons import Point
from builder.model.setups import Offset, Placement
from builder.model.spaces import grid_of

# A little within what `Layout` will draw.
_MOST_PIXELS = 45_000_000
_LONGEST_SIDE = 18_000
_MOST_SPOTS = 20_000
# VASSAL cuts the fractions off a cell's centre, so a piece this near was snapped to it.
_SNAPPED = 2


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
        self._spaces: dict[int, str] = {}
        self.places = Places(surface, self.shrink)
        if lattice := lattice_of(surface):
            record = self._with_cells(lattice)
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
        steps = [steps_from_corner(grid, *grid.sheets[0].numbers(cell)) for cell in grid.cells]
        left, top, right, bottom = bounds([(x + e * dx, y + s * dy) for e, s in steps])
        # A staggered row may end beyond the picture, which then gains a margin.
        east, south = self._shift = (max(0, -int(left)), max(0, -int(top)))
        width, height = self._pixel(self._size)
        picture = BoardPicture(
            width=max(width, int(right) + east + 1),
            height=max(height, int(bottom) + south + 1),
            x=x + int(east),
            y=y + int(south),
            dx=dx,
            dy=dy,
        )
        return board.but(picture=picture)

    def _with_spaces(self) -> Board:
        names, spaces = Names(name_key), []
        for place in self.places.all:
            if middle := self.places.middle(place):
                name = self._spaces[id(place)] = names.new(name_from(place.name), place.zone)
                spaces.append(_space(name, place, middle))
        return self._measured(1, "pixel").but(grid="spaces", spaces=tuple(spaces))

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
        layout = self._layout
        x, y = self._pixel(point)
        cell = self._cell_at((x, y))
        if cell is None:
            return Placement(pixel=self.pixel_at(point))
        east, south = x - layout.centre(cell)[0], y - layout.centre(cell)[1]
        slack = _SNAPPED if layout.kind not in ("spaces", "none") and self.is_resized else 0
        offset = Offset(x=east, y=south) if max(abs(east), abs(south)) > slack else None
        return Placement(at=layout.grid.name(cell), offset=offset)

    def _cell_at(self, pixel: Point) -> Cell | None:
        layout = self._layout
        if layout.kind == "spaces":
            name = self._spaces.get(id(self.places.at(pixel)))
            return layout.grid.cell(name) if name else None
        cell = layout.cell_at(pixel)
        if layout.kind == "none" and 0 <= pixel[0] < layout.width and 0 <= pixel[1] < layout.height:
            return Cell(min(cell.x, layout.last.x), min(cell.y, layout.last.y))
        return cell if cell in layout.grid.cells else None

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
        zones = [zone for panel in self.surface.panels for zone in panel.zones()]
        if layout.kind == "spaces" and is_map:
            yield f"Ranges on {where}: its places are named spaces, whose neighbours are unknown."
        if layout.kind != "spaces" and (names := [zone.name for zone in zones if zone.name]):
            yield f"The zones of {where}, whose cells go by their numbers alone: {some_of(names)}."
        formats = {z.grid.numbering.location_format for z in zones if z.grid and z.grid.numbering}
        if layout.kind != "spaces" and (formats := formats - {"$gridLocation$"}):
            yield f"The format of the cell names on {where}: {some_of(sorted(formats))}."

    def image(self) -> Image.Image | None:
        original, layout = self.surface.image(), self._layout
        if original is None:
            return None
        left, top = self._pixel((0, 0))
        right, bottom = self._pixel(self._size)
        image = Image.new("RGB", (layout.width, layout.height), "white")
        size = (max(1, right - left), max(1, bottom - top))
        image.paste(original.resize(size, Image.Resampling.LANCZOS), (left, top))
        return image

    def scan(self, file: str) -> MapScan:
        layout = self._layout
        cell = min(layout.grid.cells)
        (x, y), name = layout.centre(cell), layout.grid.name(cell)
        return MapScan(
            image=file, board=self.record.id, hex=name, x=x, y=y, dx=layout.dx, dy=layout.dy
        )


def _space(name: str, place: Place, middle: tuple[int, int]) -> Space:
    outline = " ".join(f"{x},{y}" for x, y in place.outline)
    return Space(name=name, outline=outline, middle=f"{middle[0]},{middle[1]}", loose=place.loose)
