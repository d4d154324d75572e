"""A large picture as a list of small ones, so that any part of it can be drawn alone."""

import functools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from builder.art.colours import Rgb
from builder.art.layout import Pixel, Rectangle
from builder.art.lettering import lettering
from builder.art.pen import Pen
from builder.model.grid import Point

_STEEP = [min(255, 7 * value) for value in range(256)]


class Stamp(NamedTuple):
    """A colour or an image, pressed through a mask."""

    left: int
    top: int
    ink: Rgb | Image.Image
    mask: Image.Image


def centred(at: Pixel, ink: Rgb | Image.Image, mask: Image.Image) -> Stamp:
    return Stamp(at[0] - mask.width // 2, at[1] - mask.height // 2, ink, mask)


def press(image: Image.Image, stamps: Iterable[Stamp], part: Rectangle) -> None:
    """Stamp the image, which shows that part of the whole."""
    x, y, right, bottom = part
    draw = ImageDraw.Draw(image)
    for left, top, ink, mask in stamps:
        width, height = mask.size
        if y - height < top < bottom and x - width < left < right:
            if isinstance(ink, tuple):
                draw.bitmap((left - x, top - y), mask, ink)
            else:
                image.paste(ink, (left - x, top - y), mask)


def stroke(points: Sequence[Point], width: float, colour: Rgb) -> Stamp:
    """A short line. Lines of one shape share a mask, wherever they lie."""
    left = math.floor(min(x for x, _ in points) - width)
    top = math.floor(min(y for _, y in points) - width)
    shape = tuple((round(x - left, 1), round(y - top, 1)) for x, y in points)
    return Stamp(left, top, colour, _stroke_mask(shape, width))


@functools.lru_cache(maxsize=2048)
def _stroke_mask(points: tuple[Point, ...], width: float) -> Image.Image:
    right, bottom = (math.ceil(max(values) + width) for values in zip(*points, strict=True))
    return Pen((right, bottom)).line(points, width).mask()


def haloed(at: Pixel, text: str, size: int, colour: Rgb, halo: Rgb) -> list[Stamp]:
    """Text that stays legible over lines."""
    letters = lettering(text, size)
    letters = letters.crop((-3, -3, letters.width + 3, letters.height + 3))
    glow = letters.filter(ImageFilter.BoxBlur(2)).point(_STEEP)
    return [centred(at, halo, glow), centred(at, colour, letters)]
