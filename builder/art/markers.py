"""The faces of markers."""

from PIL import Image

from builder.art.blank import USUAL_SIZE, blank, counter_pen
from builder.art.colours import Rgb, ink_on, mix
from builder.art.lettering import fits, width_of, wrap, write
from builder.art.pen import Pen, arc

_TEXT_WIDTH = 52


def draw_marker(label: str, name: str, symbol: str, colour: Rgb, size: int) -> Image.Image:
    """A picture over the short label; or the label, large, over the name in full."""
    scale, ink = size / USUAL_SIZE, ink_on(colour)
    image = blank(size, colour).copy()
    pen = counter_pen(size)
    image.paste(mix(colour, ink, 0.35), mask=pen.box((3, 3, 57, 57), 3, 1).mask())

    def print_lines(text: str, height: int, middle: float, most: int, bold: bool = True) -> None:
        width, pixels = round(_TEXT_WIDTH * scale), round(height * scale)
        lines = wrap(text, pixels, round(width * 1.15), most, bold)
        for number, line in enumerate(lines):
            y = middle + (number - (len(lines) - 1) / 2) * (height + 3)
            write(image, (size / 2, y * scale), line, pixels, ink, bold=bold, width=width)

    if symbol != "text":
        image.paste(ink, mask=_picture(symbol, counter_pen(size)).mask())
        one_line = fits(label, 9, _TEXT_WIDTH - 6)
        print_lines(label, *((9, 47.5, 1) if one_line else (7, 46, 2)))
    elif width_of(label, 11) > _TEXT_WIDTH * 1.2 or name.casefold() == label.casefold():
        longest = max(label.split(), key=len)
        height = next((h for h in (13, 11, 9) if width_of(longest, h) <= _TEXT_WIDTH * 1.1), 8)
        print_lines(label, min(height, 10) if label.count(" ") > 1 else height, 30, 3)
    else:
        print_lines(label, 15 if width_of(label, 15) <= _TEXT_WIDTH else 11, 20, 1)
        print_lines(name, 7, 43, 2, bold=False)
    return image


def draw_card_back(group: str, colour: Rgb, size: tuple[int, int]) -> Image.Image:
    side = min(size)
    return draw_marker("?", group, "text", colour, side).resize(size, Image.Resampling.LANCZOS)


def _picture(symbol: str, pen: Pen) -> Pen:
    if symbol == "works":
        heights = (30, 30, 16, 16, 30, 30, 16, 16, 30, 30)
        return pen.line([(10 + 8 * ((n + 1) // 2), y) for n, y in enumerate(heights)], 3)
    if symbol == "bridge":
        pen.line([(11, 12), (18, 19), (42, 19), (49, 12)], 3)
        return pen.line([(11, 34), (18, 27), (42, 27), (49, 34)], 3)
    if symbol == "depot":
        return pen.loop(arc((30, 23), 13, 13), 2.5).polygon(arc((30, 23), 13, 13, 20, 160))
    return pen.line([(20, 10), (20, 36)], 2.5).polygon([(20, 9), (44, 17), (20, 25)])
