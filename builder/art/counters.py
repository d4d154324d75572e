"""The faces of counters."""

import functools
from typing import NamedTuple

from PIL import Image

from builder.art import symbols
from builder.art.blank import BAND, USUAL_SIZE, blank, counter_pen
from builder.art.colours import GOLD, INK, SLATE, WHITE, Rgb, colour_for, ink_on, mix, rgb
from builder.art.lettering import fits, lettering, write
from builder.art.pen import star
from builder.model.game import Echelon, Symbol
from builder.model.index import Counter
from builder.model.units import Formation

_FRAME_TOP = 23
_TEXT_WIDTH = 55
# The size mark tells the size as well, so a longer caption does without it.
_LONGEST_CAPTION = 15


class Face(NamedTuple):
    """All that is printed on one face."""

    designation: str
    colour: Rgb
    ink: Rgb
    stripe: Rgb
    symbol: tuple[Symbol, ...]
    echelon: Echelon
    # Factors or ratings; where the pack has none, `caption` takes their place.
    figures: str
    caption: str
    # Steps left and steps in all; zero where unknown.
    steps: tuple[int, int]
    reduced: bool
    leader: bool
    unnamed: bool


def faces_of(counter: Counter) -> list[Face]:
    """The full-strength face, then one for each loss that the factors describe."""
    unit, nation, kind = counter.unit, counter.nation, counter.type
    colour = rgb(nation.colour if nation else None)
    designation, caption = words_of(counter)
    ratings = "  ".join(f"{name} {value}" for name, value in list(unit.ratings.items())[:2])
    steps = unit.steps or 0
    return [
        Face(
            designation=designation,
            colour=colour,
            ink=rgb(nation.ink if nation else None, ink_on(colour)),
            stripe=mix(colour, INK, 0.3) if unit.generic else _stripe(counter.lineage),
            symbol=tuple(kind.symbol) if kind else ("unknown",),
            echelon=counter.size.echelon if counter.size else "none",
            figures=figures,
            caption=caption,
            steps=(max(0, steps - losses), steps),
            reduced=losses > 0,
            leader=counter.is_leader,
            unnamed=unit.unnamed,
        )
        for losses, figures in enumerate(unit.factors or [ratings])
    ]


def _stripe(lineage: tuple[Formation, ...]) -> Rgb:
    """A formation's colour, else its nearest parent's, else one chosen by its topmost parent."""
    given = next((each.colour for each in lineage if each.colour), None)
    return rgb(given, colour_for(lineage[-1].id) if lineage else SLATE)


def words_of(counter: Counter) -> tuple[str, str]:
    """The name split in two: the designation, and the type and size that end it."""
    if counter.unit.unnamed:
        return counter.unit.designation or counter.lineage[0].id, "unnamed"
    rest, ending = " ".join(counter.name.split()), []
    type_id = counter.type.id if counter.type else ""
    for part in (counter.size, counter.type):
        spellings = sorted((part.id, *part.aliases), key=len, reverse=True) if part else []
        for spelling in spellings:
            if rest.casefold().endswith(f" {spelling.casefold()}"):
                ending.append(rest[-len(spelling) :])
                rest = rest[: -len(spelling) - 1]
                break
        else:
            ending.append(part.id if part and not rest.endswith(f" {part.id} {type_id}") else "")
    caption = " ".join(reversed(ending)).strip()
    if len(caption) > _LONGEST_CAPTION:
        caption = ending[1]
    return counter.unit.designation or rest, caption


def draw_face(face: Face, size: int) -> Image.Image:
    scale = size / USUAL_SIZE
    image = _body(face._replace(designation="", stripe=WHITE), size).copy()
    image.paste(_band(face.stripe, size))
    ink, width = ink_on(face.stripe), round(_TEXT_WIDTH * scale)
    height = next((h for h in (9, 8) if fits(face.designation, round(h * scale), width)), 6)
    lines = _halves(face.designation) if height == 6 else [face.designation]
    for number, line in enumerate(lines):
        y = BAND / 2 + 0.5 + (number - (len(lines) - 1) / 2) * 7
        write(image, (size / 2, y * scale), line, round(height * scale), ink, width=width)
    return image


def _halves(text: str) -> list[str]:
    """Broken at the space or after the slash that is nearest the middle."""
    breaks = [at + 1 for at, each in enumerate(text[:-1]) if each in " /"]
    at = min(breaks, key=lambda at: abs(2 * at - len(text)), default=0)
    return [text[:at], text[at:]] if at else [text]


@functools.lru_cache(maxsize=512)
def _band(colour: Rgb, size: int) -> Image.Image:
    return blank(size, colour).crop((0, 0, size, round(BAND * size / USUAL_SIZE)))


@functools.lru_cache(maxsize=1024)
def _body(face: Face, size: int) -> Image.Image:
    """All below the stripe, which many counters have in common."""
    scale = size / USUAL_SIZE
    image = blank(size, face.colour).copy()
    if face.unnamed:
        image.paste(face.ink, mask=_hatching(size))
    if face.leader:
        image.paste(INK, mask=_star(size, 13))
        image.paste(GOLD, mask=_star(size, 10.4))
    else:
        frame = symbols.symbol(face.symbol, scale)
        mark = symbols.size_mark(face.echelon, scale)
        left, top = (size - frame.width) // 2, round(_FRAME_TOP * scale)
        field = mix(face.colour, WHITE, 0.72 if face.ink == INK else 0.84)
        image.paste(field, (left, top, left + frame.width, top + frame.height))
        image.paste(INK, (left, top), frame)
        image.paste(face.ink, (left, top - mark.height), mark)
    ink = face.ink
    if face.reduced:
        image.paste(WHITE, mask=_reduced_band(size))
        ink = INK
    height = round((11 if face.figures and len(face.figures) < 10 else 8) * scale)
    text, width = face.figures or face.caption, round((_TEXT_WIDTH - 2) * scale)
    write(image, (size / 2, 50.6 * scale), text, height, ink, width=width)
    if face.steps[1]:
        image.paste(face.ink, mask=_pips(size, *face.steps))
    return image


@functools.cache
def _star(size: int, radius: float) -> Image.Image:
    return counter_pen(size).polygon(star((30, 32), radius)).mask()


@functools.cache
def _reduced_band(size: int) -> Image.Image:
    return counter_pen(size).box((2, 44, 58, 58), 3, ink=205).mask()


@functools.cache
def _hatching(size: int) -> Image.Image:
    pen = counter_pen(size)
    for x in range(-40, 60, 8):
        pen.line([(x, 60), (x + 44, BAND)], 2.4, 38)
    pen.box((0, 0, 60, BAND), ink=0).box((0, 0, 60, 60), 0, 2, ink=0)
    return pen.mask()


@functools.cache
def _pips(size: int, left: int, steps: int) -> Image.Image:
    """A dot for each step, hollow once lost. More than ten do not fit, and give a number."""
    pen = counter_pen(size)
    if steps > 10:
        mask = pen.mask()
        scale = size / USUAL_SIZE
        number = lettering(str(left), round(8 * scale), True, round(13 * scale))
        mask.paste(number, (round(1.5 * scale), round(27 * scale)))
        return mask
    for step in range(steps):
        centre = (8 if steps <= 5 else 5.5 + 5 * (step // 5), 41 - 5 * (step % 5))
        pen.disc(centre, 2)
        if step >= left:
            pen.disc(centre, 1.2, 0)
    return pen.mask()
