"""Zones that only set-ups use. They are not printed on the board, and go when play begins."""

import itertools
from collections.abc import Iterator, Sequence

from PIL import Image

from builder.art.areas import area_stamps
from builder.art.cells import CellShapes
from builder.art.colours import Rgb
from builder.art.layout import Layout, Rectangle
from builder.art.legends import Names
from builder.art.pen import tinted
from builder.art.stamps import Stamp
from builder.model.boards import Area

_TILE = 800


def zone_stamps(layout: Layout, zones: Sequence[tuple[Area, Rgb]]) -> list[Stamp]:
    names = Names()
    return [*area_stamps(CellShapes(layout), zones, names), *names.stamps]


def tiles_of(stamps: Sequence[Stamp]) -> Iterator[Rectangle]:
    """Squares that together cover the stamps. Large clear pictures would cost VASSAL memory."""
    corners = {
        corner
        for left, top, _, mask in stamps
        for corner in itertools.product(
            range(left // _TILE, (left + mask.width) // _TILE + 1),
            range(top // _TILE, (top + mask.height) // _TILE + 1),
        )
    }
    for x, y in sorted(corners):
        yield x * _TILE, y * _TILE, (x + 1) * _TILE, (y + 1) * _TILE


def draw_tile(stamps: Sequence[Stamp], part: Rectangle) -> Image.Image:
    x, y, right, bottom = part
    image = Image.new("RGBA", (right - x, bottom - y))
    for left, top, ink, mask in stamps:
        if (
            isinstance(ink, tuple)
            and x - mask.width < left < right
            and y - mask.height < top < bottom
        ):
            inside = (max(x - left, 0), max(y - top, 0))
            image.alpha_composite(tinted(mask, ink), (max(left - x, 0), max(top - y, 0)), inside)
    return image
