"""What is printed on the counters of a generated sheet."""

from typing import get_args

from PIL import Image, ImageDraw, ImageFont

from builder.art.colours import ink_on, rgb
from builder.art.counters import Face, draw_face
from builder.art.markers import draw_marker
from builder.model.game import Echelon, Symbol

_WORDS = ["Disrupted", "Out of Supply", "Game Turn", "Fort", "VP", "Air Strike"]


def _ink(fill):
    return "white" if fill == "#3a3a3a" else "black"


def unit(page, box, fill, number, chance):
    """A number, a symbol and factors."""
    left, top, right, bottom = box
    draw, ink, scale = ImageDraw.Draw(page), _ink(fill), (bottom - top) / 150

    def at(*spots):
        origin = ((left + right) / 2 - 75 * scale, top)
        return [round(origin[n % 2] + spot * scale) for n, spot in enumerate(spots)]

    draw.text(at(75, 20), f"{number + 1}", ink, ImageFont.load_default(24 * scale), anchor="mm")
    if chance.random() < 0.15:
        draw.ellipse(at(45, 38, 105, 92), ink)
    else:
        draw.rectangle(at(38, 40, 112, 88), outline=ink, width=3)
        if chance.random() < 0.6:
            draw.line(at(38, 40, 112, 88), ink, 3)
            draw.line(at(38, 88, 112, 40), ink, 3)
    factors = "-".join(str(chance.randint(1, 12)) for _ in range(chance.randint(2, 3)))
    draw.text(at(75, 120), factors, ink, ImageFont.load_default(34 * scale), anchor="mm")


def square(page, box, fill, number, chance):
    """A square of half the counter's size in its middle, so that its quarters look alike."""
    left, top, right, bottom = box
    x, y, half = (left + right) / 2, (top + bottom) / 2, (bottom - top) / 4
    inside = _ink(fill) if chance.random() < 0.3 else None
    frame = (x - half, y - half, x + half - 1, y + half - 1)
    ImageDraw.Draw(page).rectangle(frame, inside, _ink(fill), 4)


def plain(page, box, fill, number, chance):
    pass


def drawn(page, box, fill, number, chance):
    """A unit or a marker as a module shows it, with a bevel and an outline of its own."""
    colour, size = rgb(fill), box[3] - box[1]
    if chance.random() < 0.2:
        word, symbol = chance.choice(_WORDS), chance.choice(["text", "works", "bridge", "depot"])
        _paste(page, box, draw_marker(word, word, symbol, colour, size))
        return
    steps = chance.randint(0, 4)
    face = Face(
        designation=f"{chance.choice(['I', 'II', 'A', '3'])}/{chance.randint(1, 999)}",
        colour=colour,
        ink=ink_on(colour),
        stripe=(chance.randrange(256), chance.randrange(256), chance.randrange(256)),
        symbol=(chance.choice(get_args(Symbol)),),
        echelon=chance.choice(get_args(Echelon)),
        figures="-".join(str(chance.randint(1, 12)) for _ in range(3)),
        caption="",
        steps=(steps, steps),
        reduced=chance.random() < 0.2,
        leader=chance.random() < 0.1,
        unnamed=False,
    )
    _paste(page, box, draw_face(face, size))


def pictures(files):
    """Faces that are picked from these image files."""

    def picture(page, box, fill, number, chance):
        with Image.open(chance.choice(files)) as image:
            _paste(page, box, image.convert("RGBA"))

    return picture


def _paste(page, box, face):
    face = face.resize((box[2] - box[0], box[3] - box[1]), Image.Resampling.LANCZOS)
    page.paste(face, box[:2], face)


FACES = {"unit": unit, "square": square, "plain": plain, "drawn": drawn}
