"""NATO unit symbols and size marks, as masks."""

import functools
from collections.abc import Callable

from PIL import Image

from builder.art.lettering import lettering
from builder.art.pen import Pen, arc, star
from builder.model.game import Echelon, Symbol

# The frame, in pixels of a counter of the usual size.
WIDTH, HEIGHT = 30, 20
_LINE = 1.3
_X, _Y = WIDTH / 2, HEIGHT / 2

_LETTERS: dict[Symbol, str] = {"headquarters": "HQ", "special-forces": "SF", "unknown": "?"}
# These say how a unit moves or whom it serves, and leave the middle to another part.
_MODIFIERS = {"airborne", "bicycle", "glider", "headquarters", "motorised", "mountain", "supply"}


def _engineer(pen: Pen) -> None:
    pen.line([(9, 13), (9, 7.6), (21, 7.6), (21, 13)], _LINE).line([(_X, 7.6), (_X, 13)], _LINE)


def _bridging(pen: Pen) -> None:
    pen.line([(7, 5.5), (10, 8.4), (20, 8.4), (23, 5.5)], _LINE)
    pen.line([(7, 14.5), (10, 11.6), (20, 11.6), (23, 14.5)], _LINE)


def _arrow(pen: Pen, tip: float, foot: float) -> Pen:
    pen.line([(_X - 3, tip + 3), (_X, tip), (_X + 3, tip + 3)], _LINE)
    return pen.line([(_X, tip), (_X, foot)], _LINE)


def _rocket(pen: Pen) -> None:
    for tip in (3, 6.2):
        pen.line([(_X - 4, tip + 3), (_X, tip), (_X + 4, tip + 3)], _LINE)
    pen.disc((_X, 13.5), 2.8)


def _fortress(pen: Pen) -> None:
    heights = (13, 13, 7, 7, 13, 13, 7, 7, 13, 13)
    pen.line([(5 + 4 * ((n + 1) // 2), y) for n, y in enumerate(heights)], _LINE)


def _wings(pen: Pen) -> None:
    for x in (_X - 2.6, _X + 2.6):
        pen.line(arc((x, 17.4), 2.6, 2.4, 190, 350), 1.1)


_PARTS: dict[Symbol, Callable[[Pen], object]] = {
    "airborne": _wings,
    "air-defence": lambda pen: pen.line(arc((_X, HEIGHT), _X - 1, 8, 180, 360), _LINE),
    "anti-tank": lambda pen: pen.line([(1, HEIGHT - 1), (_X, 1), (WIDTH - 1, HEIGHT - 1)], _LINE),
    "armour": lambda pen: pen.box((5, 5, 25, 15), 5, _LINE),
    "artillery": lambda pen: pen.disc((_X, _Y), 3),
    "bicycle": lambda pen: pen.loop(arc((_X, 15.8), 2, 2), 1),
    "bridging": _bridging,
    "engineer": _engineer,
    "fortress": _fortress,
    "glider": lambda pen: pen.box((11, 15.6, 19, 17)),
    "headquarters": lambda pen: pen.box((0, 0, WIDTH, 4)),
    "infantry": lambda pen: pen.line([(0, 0), (WIDTH, HEIGHT)], _LINE).line(
        [(0, HEIGHT), (WIDTH, 0)], _LINE
    ),
    "leader": lambda pen: pen.polygon(star((_X, _Y + 0.6), 7.5)),
    "machine-gun": lambda pen: _arrow(pen, 3.5, 16).line([(12, 16), (18, 16)], _LINE),
    "mortar": lambda pen: _arrow(pen, 3.5, 12).loop(arc((_X, 14.4), 2.2, 2.2), _LINE),
    "motorised": lambda pen: pen.line([(_X, 0), (_X, HEIGHT)], _LINE),
    "mountain": lambda pen: pen.polygon([(11, HEIGHT), (_X, 13.5), (19, HEIGHT)]),
    "reconnaissance": lambda pen: pen.line([(0, HEIGHT), (WIDTH, 0)], _LINE),
    "rocket": _rocket,
    "supply": lambda pen: pen.box((0, 14, WIDTH, 15.3)),
}


@functools.cache
def symbol(parts: tuple[Symbol, ...], scale: float) -> Image.Image:
    """The frame and what stands in it."""
    pen = Pen((round(WIDTH * scale), round(HEIGHT * scale)), scale)
    pen.box((0, 0, WIDTH, HEIGHT), 0, _LINE)
    for part in parts:
        # A rocket's symbol has the artillery dot already, lower down.
        if part in _PARTS and not (part == "artillery" and "rocket" in parts):
            _PARTS[part](pen)
    mask = pen.mask()
    main = [part for part in parts if part not in _MODIFIERS] or parts
    if len(main) == 1 and main[0] in _LETTERS:
        below_bar = 1.5 * scale * ("headquarters" in parts)
        letters = lettering(_LETTERS[main[0]], round((9 if below_bar else 10) * scale))
        left, top = (mask.width - letters.width) // 2, (mask.height - letters.height) / 2
        mask.paste(255, (left, round(top + below_bar)), letters)
    return mask


_MARKS: dict[Echelon, tuple[str, int]] = {
    "team": ("ring", 1),
    "squad": ("dot", 1),
    "section": ("dot", 2),
    "platoon": ("dot", 3),
    "company": ("bar", 1),
    "battalion": ("bar", 2),
    "regiment": ("bar", 3),
    "brigade": ("cross", 1),
    "division": ("cross", 2),
    "corps": ("cross", 3),
    "army": ("cross", 4),
    "army-group": ("cross", 5),
}
_MARK_HEIGHT = 5


@functools.cache
def size_mark(echelon: Echelon, scale: float) -> Image.Image:
    """The mark that stands on top of the frame."""
    pen = Pen((round(WIDTH * scale), round(_MARK_HEIGHT * scale)), scale)
    shape, count = _MARKS.get(echelon, ("", 0))
    step = {"bar": 4, "dot": 5}.get(shape, 6)
    for number in range(count):
        x = _X + (number - (count - 1) / 2) * step
        if shape == "bar":
            pen.box((x - 1, 0, x + 1, _MARK_HEIGHT))
        elif shape == "dot":
            pen.disc((x, 2.5), 1.8)
        elif shape == "cross":
            pen.line([(x - 1.8, 0.5), (x + 1.8, 4.2)], 1.2).line(
                [(x - 1.8, 4.2), (x + 1.8, 0.5)], 1.2
            )
        else:
            pen.loop(arc((x, 2.4), 1.9, 1.9), 0.9).line([(x - 3, 4.4), (x + 3, 0.4)], 0.9)
    return pen.mask()
