"""The masks that every cell of a board shares."""

import functools

from PIL import Image, ImageDraw

from builder.art.colours import GRID, Rgb, mix
from builder.art.layout import Layout
from builder.art.pen import Pen
from builder.art.stamps import Stamp, centred
from builder.model.grid import Cell


class CellShapes:
    """Each mask has the cell's centre as its own."""

    def __init__(self, layout: Layout, pitch: int | None = None) -> None:
        self.layout = layout
        self.size = 2 * ((pitch or layout.pitch) * 3 // 5 + 3)
        self._areas: dict[int, Image.Image] = {}

    def pen(self, scale: float = 1) -> Pen:
        return Pen((self.size, self.size), scale, (self.size / 2, self.size / 2))

    @functools.cached_property
    def area(self) -> Image.Image:
        """Hard-edged and a shade too large, so that neighbours leave no gap."""
        return self.pen().polygon(self.layout.shape).mask().point(lambda value: 255 * (value > 60))

    @functools.cached_property
    def outline(self) -> Image.Image:
        if self.layout.kind in ("none", "spaces"):
            return self.pen().mask()
        return self.pen().loop(self.layout.shape, 1.5 if self.layout.grid.is_hex else 2).mask()

    def tile(self, colour: Rgb, *layers: tuple[Image.Image, Rgb]) -> Image.Image:
        """A cell of that colour with its grid lines, to be pressed through `area`."""
        image = Image.new("RGB", (self.size, self.size), colour)
        for mask, ink in (*layers, (self.outline, grid_colour(colour))):
            image.paste(ink, mask=mask)
        return image

    def fill(self, cell: Cell, ink: Rgb | Image.Image, opacity: int = 255) -> Stamp:
        """The cell in a colour, or covered with a tile."""
        if self.layout.kind != "spaces":
            if opacity not in self._areas:
                self._areas[opacity] = self.area.point(lambda value: min(value, opacity))
            return centred(self.layout.centre(cell), ink, self._areas[opacity])
        left, top, right, bottom = self.layout.bounds([cell], 1)
        mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
        corners = [(x - left, y - top) for x, y in self.layout.polygon(cell)]
        ImageDraw.Draw(mask).polygon(corners, opacity)
        return Stamp(
            left, top, tiled(ink, mask.size) if isinstance(ink, Image.Image) else ink, mask
        )

    def repeat(self, colour: Rgb) -> Image.Image:
        """Two columns and two rows of cells, which fill the board from its upper left corner."""
        layout = self.layout
        width, height = 2 * layout.dx, 2 * layout.dy
        image, tile = Image.new("RGB", (width, height), colour), self.tile(colour)
        if layout.kind in ("none", "spaces"):
            return image
        corner = layout.cell_at((0, 0))
        for cell in (Cell(corner.x + x, corner.y + y) for x in range(-1, 4) for y in range(-1, 4)):
            x, y = layout.centre(cell)
            image.paste(tile, (x - self.size // 2, y - self.size // 2), self.area)
        return image


def tiled(tile: Image.Image, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size)
    for x in range(0, size[0], tile.width):
        for y in range(0, size[1], tile.height):
            image.paste(tile, (x, y))
    return image


def grid_colour(ground: Rgb) -> Rgb:
    return mix(ground, mix(GRID, (0, 0, 0), 0.5), 0.36)
