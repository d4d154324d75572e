"""The backgrounds of windows that hold pieces off the map."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from builder.art.colours import INK, PAPER, SURROUND, ink_on, mix, rgb
from builder.art.layout import Rectangle
from builder.art.lettering import wrap, write
from builder.art.pen import Pen

# The height of a frame's title bar.
TITLE_BAR = 24
_CORNER = 6


class Frame(NamedTuple):
    """A titled box on a panel."""

    title: str
    box: Rectangle
    colour: str | None = None
    note: str = ""


def draw_panel(size: tuple[int, int], frames: Sequence[Frame]) -> Image.Image:
    image = Image.new("RGB", size, SURROUND)
    for frame in frames:
        left, top, right, bottom = frame.box
        width, height, colour = right - left, bottom - top, rgb(frame.colour)
        box = Image.new("RGB", (width, height), mix(PAPER, colour, 0.1))
        box.paste(colour, (0, 0, width, TITLE_BAR))
        room = width - 16
        write(box, (8, TITLE_BAR / 2), frame.title, 10, ink_on(colour), width=room, align="left")
        lines, faint = wrap(frame.note, 9, room, 2, bold=False), mix(PAPER, INK, 0.7)
        for number, line in enumerate(lines):
            y = height - 11 - 14 * (len(lines) - 1 - number)
            write(box, (8, y), line, 9, faint, bold=False, width=room, align="left")
        image.paste(box, (left, top), _rounded(width, height))
    return image


@functools.cache
def _disc() -> Image.Image:
    return Pen((2 * _CORNER, 2 * _CORNER)).disc((_CORNER, _CORNER), _CORNER).mask()


def _rounded(width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    for x, left in ((0, 0), (_CORNER, width - _CORNER)):
        for y, top in ((0, 0), (_CORNER, height - _CORNER)):
            mask.paste(_disc().crop((x, y, x + _CORNER, y + _CORNER)), (left, top))
    return mask
