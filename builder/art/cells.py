"""The masks that every cell of a board shares."""

import functools

from PIL import Image

from builder.art.colours import GRID, Rgb, mix
from builder.art.layout import Layout
from builder.art.pen import Pen
from builder.model.grid import Cell


class CellShapes:
    """Each mask has the cell's centre as its own."""

    def __init__(self, layout: Layout, pitch: int | None = None) -> None:
        self.layout = layout
        self.size = 2 * ((pitch or layout.pitch) * 3 // 5 + 3)

    def pen(self, scale: float = 1) -> Pen:
        return Pen((self.size, self.size), scale, (self.size / 2, self.size / 2))

    @functools.cached_property
    def area(self) -> Image.Image:
        """Hard-edged and a shade too large, so that neighbours leave no gap."""
        return self.pen().polygon(self.layout.shape).mask().point(lambda value: 255 * (value > 60))

    @functools.cached_property
    def outline(self) -> Image.Image:
        if self.layout.kind == "none":
            return self.pen().mask()
        return self.pen().loop(self.layout.shape, 1.5 if self.layout.grid.is_hex else 2).mask()

    def tile(self, colour: Rgb, *layers: tuple[Image.Image, Rgb]) -> Image.Image:
        """A cell of that colour with its grid lines, to be pressed through `area`."""
        image = Image.new("RGB", (self.size, self.size), colour)
        for mask, ink in (*layers, (self.outline, grid_colour(colour))):
            image.paste(ink, mask=mask)
        return image

    def repeat(self, colour: Rgb) -> Image.Image:
        """Two columns and two rows of cells, which fill the board from its upper left corner."""
        layout = self.layout
        width, height = 2 * layout.dx, 2 * layout.dy
        image, tile = Image.new("RGB", (width, height), colour), self.tile(colour)
        corner = layout.cell_at((0, 0))
        for cell in (Cell(corner.x + x, corner.y + y) for x in range(-1, 4) for y in range(-1, 4)):
            x, y = layout.centre(cell)
            image.paste(tile, (x - self.size // 2, y - self.size // 2), self.area)
        return image


def grid_colour(ground: Rgb) -> Rgb:
    return mix(ground, mix(GRID, (0, 0, 0), 0.5), 0.36)
