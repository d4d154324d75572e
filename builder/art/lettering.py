"""Text as masks. Letters are drawn once, large, and set side by side before they are reduced.

That keeps small text evenly spaced, and is several times quicker than drawing each string.
Sizes are the height of a capital, in pixels.
"""

import functools
import math
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from builder.art.colours import Rgb

Align = Literal["left", "centre"]

_FONTS = Path(__file__).with_name("fonts")
_CAPITAL = 1456 / 2048
_ZOOM = 4
_TIGHTEST = 0.72
_LONGEST = 200


@functools.cache
def font(size: float, bold: bool = True) -> ImageFont.FreeTypeFont:
    """The font that ships with the program. `size` is its em, in pixels."""
    path = _FONTS / f"RobotoCondensed-{'Bold' if bold else 'Regular'}.ttf"
    with path.open("rb") as stream:
        return ImageFont.truetype(stream, size, layout_engine=ImageFont.Layout.BASIC)


def _room(size: int) -> int:
    """The space above capitals for accents, and below them for tails."""
    return size // 3 + 1


@functools.cache
def _letter(letter: str, size: int, bold: bool) -> tuple[Image.Image, float]:
    face = font(size * _ZOOM / _CAPITAL, bold)
    advance = face.getlength(letter)
    image = Image.new("L", (math.ceil(advance) + 2 * _ZOOM, (size + 2 * _room(size)) * _ZOOM))
    baseline = (size + _room(size)) * _ZOOM
    ImageDraw.Draw(image).text((_ZOOM, baseline), letter, 255, face, anchor="ls")
    return image, advance


@functools.lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = True) -> int:
    return math.ceil(sum(_letter(each, size, bold)[1] for each in _one_line(text)) / _ZOOM) + 2


def fits(text: str, size: int, width: int, bold: bool = True) -> bool:
    """Whether the text can be squeezed into the width without losing a letter."""
    return width_of(text, size, bold) * _TIGHTEST <= width


@functools.lru_cache(maxsize=4096)
def lettering(text: str, size: int, bold: bool = True, width: int | None = None) -> Image.Image:
    """A mask whose middle is that of the capitals. Past `width` it is squeezed, then cut short."""
    text = _one_line(text)
    while width and len(text) > 2 and not fits(text, size, width, bold):
        text = text[:-2].rstrip() + "…"
    natural, height = width_of(text, size, bold), size + 2 * _room(size)
    line = Image.new("L", (natural * _ZOOM, height * _ZOOM))
    pen, x = ImageDraw.Draw(line), 0.0
    for each in text:
        image, advance = _letter(each, size, bold)
        pen.bitmap((round(x), 0), image, 255)
        x += advance
    if width and natural > width:
        return line.resize((width, height), Image.Resampling.BOX)
    return line.reduce(_ZOOM)


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: Rgb,
    *,
    bold: bool = True,
    width: int | None = None,
    align: Align = "centre",
) -> None:
    """Write on an opaque part of the image, with the middle of the capitals at that height."""
    mask = lettering(text, size, bold, width)
    left = at[0] - (mask.width / 2 if align == "centre" else 0)
    image.paste(colour, (math.floor(left + 0.5), math.floor(at[1] - mask.height / 2 + 0.5)), mask)


def wrap(text: str, size: int, width: int, most: int, bold: bool = True) -> list[str]:
    """At most so many lines; the last takes all that is left."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size, bold) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _one_line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST]
