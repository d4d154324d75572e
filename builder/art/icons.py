"""Toolbar icons, designed on a square of 24 units: a tinted shape under dark lines."""

from collections.abc import Callable, Sequence

from PIL import Image

from builder.art.colours import Rgb
from builder.art.pen import Pen, arc, layered, star

_DARK = (48, 56, 66)
_BLUE, _GREEN, _SAND = (150, 196, 236), (110, 190, 110), (244, 208, 120)
_RED, _WHITE = (230, 96, 86), (252, 252, 248)
_LINE = 1.6

Shape = Sequence[tuple[float, float]]
Drawing = Callable[[Pen, Pen], object]


def _shape(fill: Pen, lines: Pen, points: Shape) -> Pen:
    fill.polygon(points)
    return lines.polygon(points, 0).loop(points, _LINE)


def _square(fill: Pen, lines: Pen, box: tuple[float, float, float, float]) -> Pen:
    fill.box(box, 2.5)
    return lines.box(box, 2.5, ink=0).box(box, 2.5, _LINE)


def _strokes(lines: Pen, *strokes: Shape) -> Pen:
    for stroke in strokes:
        lines.line(stroke, _LINE)
    return lines


def _lens(fill: Pen, lines: Pen) -> Pen:
    return _shape(fill, lines, arc((10, 10), 7, 7)).line([(15.5, 15.5), (21, 21)], 3)


def _die(fill: Pen, lines: Pen) -> None:
    _square(fill, lines, (2, 2, 22, 22))
    for pip in ((7.5, 7.5), (16.5, 7.5), (12, 12), (7.5, 16.5), (16.5, 16.5)):
        lines.disc(pip, 1.8)


def _pieces(fill: Pen, lines: Pen) -> None:
    _square(fill, lines, (7, 2, 22, 17))
    _square(fill, lines, (2, 7, 17, 22)).box((5, 11, 14, 18), 0, 1)
    lines.line([(5.5, 11.5), (13.5, 17.5)], 1).line([(5.5, 17.5), (13.5, 11.5)], 1)


def _windows(fill: Pen, lines: Pen) -> None:
    _square(fill, lines, (7, 2, 23, 16)).box((8, 3, 22, 6))
    _square(fill, lines, (1, 8, 17, 22)).box((2, 9, 16, 12))


def _eye(fill: Pen, lines: Pen) -> None:
    _shape(fill, lines, arc((12, 17), 11.5, 11, 208, 332) + arc((12, 7), 11.5, 11, 28, 152))
    lines.disc((12, 12), 3).line([(4, 21), (20, 3)], 2)


def _options(fill: Pen, lines: Pen) -> None:
    for x, y in ((8, 5), (16, 12), (10, 19)):
        lines.line([(2, y), (22, y)], _LINE)
        _shape(fill, lines, arc((x, y), 2.6, 2.6))


def _sides(fill: Pen, lines: Pen) -> None:
    for x, y in ((16, 6), (9, 9)):
        _shape(fill, lines, arc((x, y + 12.5), 6.5, 8, 180, 360))
        _shape(fill, lines, arc((x, y), 3.4, 3.4))


def _tracks(fill: Pen, lines: Pen) -> None:
    for x, top in ((2, 13), (9, 3), (16, 8)):
        _shape(fill, lines, [(x + 0.8, top), (x + 5.2, top), (x + 5.2, 21), (x + 0.8, 21)])


# fmt: off
ICONS: dict[str, tuple[Rgb, Drawing]] = {
    "next": (_GREEN, lambda f, p: _shape(
        f, p, [(4, 4), (16, 12), (4, 20)]).box((18, 3, 21, 21), 1)),
    "next-phase": (_GREEN, lambda f, p: _shape(f, p, [(7, 5), (18, 12), (7, 19)])),
    "back": (_SAND, lambda f, p: _shape(f, p, [(20, 4), (8, 12), (20, 20)]).box((3, 3, 6, 21), 1)),
    "die": (_WHITE, _die),
    "zoom-in": (_BLUE, lambda f, p: _strokes(
        _lens(f, p), [(7, 10), (13, 10)], [(10, 7), (10, 13)])),
    "zoom-out": (_BLUE, lambda f, p: _strokes(_lens(f, p), [(7, 10), (13, 10)])),
    "search": (_SAND, _lens),
    "pieces": (_SAND, _pieces),
    "boxes": (_SAND, lambda f, p: _strokes(
        _square(f, p, (2, 4, 22, 21)), [(3, 9.5), (21, 9.5)], [(9.5, 13.5), (14.5, 13.5)])),
    "tray": (_GREEN, lambda f, p: _strokes(
        _shape(f, p, [(3, 13), (8, 13), (9, 16), (15, 16), (16, 13), (21, 13), (21, 21), (3, 21)]),
        [(12, 2), (12, 11)], [(8, 7.5), (12, 11.5), (16, 7.5)])),
    "overview": (_GREEN, lambda f, p: _strokes(
        _shape(f, p, [(2, 6), (9, 3), (15, 6), (22, 3), (22, 18), (15, 21), (9, 18), (2, 21)]),
        [(9, 3), (9, 18)], [(15, 6), (15, 21)])),
    "hide": (_WHITE, _eye),
    "ruler": (_SAND, lambda f, p: _strokes(
        _shape(f, p, [(2, 16), (16, 2), (22, 8), (8, 22)]),
        *([(n, 18 - n), (n + 2.5, 20.5 - n)] for n in (5.5, 9, 12.5)))),
    "camera": (_BLUE, lambda f, p: _square(f, p, (1, 6, 23, 21)).box((8, 3, 16, 7), 1).loop(
        arc((12, 13.5), 3.8, 3.8), _LINE)),
    "notes": (_WHITE, lambda f, p: _strokes(
        _square(f, p, (4, 2, 20, 22)), *([(8, y), (16, y)] for y in (8, 12, 16)))),
    "tables": (_WHITE, lambda f, p: _strokes(
        _square(f, p, (2, 3, 22, 21)).box((3, 4, 21, 9)),
        [(3, 14.5), (21, 14.5)], [(9, 9), (9, 20)])),
    "tracks": (_BLUE, _tracks),
    "flag": (_RED, lambda f, p: _shape(
        f, p, [(5, 3), (21, 8.5), (5, 14)]).line([(5, 3), (5, 22)], 2)),
    "victory": (_SAND, lambda f, p: _shape(f, p, star((12, 13), 10.5))),
    "sides": (_BLUE, _sides),
    "calendar": (_WHITE, lambda f, p: _strokes(
        _square(f, p, (2, 4, 22, 22)).box((3, 5, 21, 10)).box((13, 14, 18, 18)),
        [(7, 2), (7, 5)], [(17, 2), (17, 5)])),
    "clock": (_WHITE, lambda f, p: _strokes(
        _shape(f, p, arc((12, 12), 10, 10)), [(12, 6), (12, 12), (16, 14.5)])),
    "windows": (_BLUE, _windows),
    "options": (_BLUE, _options),
}
# fmt: on


def draw_icon(name: str, size: int) -> Image.Image:
    colour, drawing = ICONS[name]
    fill, lines = Pen((size, size), size / 24), Pen((size, size), size / 24)
    drawing(fill, lines)
    return layered((fill.mask(), colour), (lines.mask(), _DARK))
