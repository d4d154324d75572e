"""The piece of cardboard that counters and markers are printed on."""

import functools

from PIL import Image, ImageChops

from builder.art.colours import INK, WHITE, Rgb
from builder.art.pen import Pen

# Counters are designed at this size, and scaled from it.
USUAL_SIZE = 60
BAND = 16
_CORNER = 5


def counter_pen(size: int) -> Pen:
    """Draws on a counter of that size, in the pixels of a usual one."""
    return Pen((size, size), size / USUAL_SIZE)


@functools.cache
def _shape(size: int) -> tuple[Image.Image, Image.Image, Image.Image]:
    """The outline, and where its edge catches light and lies in shade."""

    def inset(left: float, top: float, right: float, bottom: float) -> Image.Image:
        box = (left, top, USUAL_SIZE - right, USUAL_SIZE - bottom)
        return counter_pen(size).box(box, _CORNER - min(left, right)).mask()

    light = ImageChops.subtract(inset(1, 1, 1, 1), inset(2, 2, 1, 1), 3.2)
    edge = ImageChops.invert(inset(1, 1, 1, 1)).point(lambda value: value * 0.62)
    shade = ImageChops.subtract(inset(1, 1, 1, 1), inset(1, 1, 2, 2), 4.5)
    return inset(0, 0, 0, 0), light, ImageChops.add(edge, shade)


@functools.lru_cache(maxsize=512)
def blank(size: int, colour: Rgb) -> Image.Image:
    """With a bevel and round corners. Copy it before printing on it."""
    outline, light, shade = _shape(size)
    face = Image.new("RGB", (size, size), colour)
    face.paste(WHITE, mask=light)
    face.paste(INK, mask=shade)
    face.putalpha(outline)
    return face
