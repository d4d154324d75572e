"""The contact sheet: every cut face under its number, laid out like the sheet it came from."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from builder.art.lettering import font

_FACE, _CAPTION, _GAP = 84, 20, 10
_MOST_IN_A_ROW = 30


class Entry(NamedTuple):
    number: int
    x: float
    y: float
    height: float
    faces: Sequence[Image.Image]


def contact_sheet(entries: Sequence[Entry]) -> Image.Image:
    """Each back stands below its front."""
    rows = _rows(entries)
    faces = max(len(entry.faces) for entry in entries)
    across, down = _FACE + _GAP, _CAPTION + faces * (_FACE + 2) + _GAP
    size = (max(map(len, rows)) * across + _GAP, len(rows) * down + _GAP)
    sheet = Image.new("RGB", size, "#30343a")
    draw = ImageDraw.Draw(sheet)
    for row, members in enumerate(rows):
        for column, entry in enumerate(members):
            left, top = _GAP + column * across, _GAP + row * down
            draw.text((left + _FACE / 2, top), str(entry.number), "white", font(15), anchor="ma")
            for side, face in enumerate(entry.faces):
                small = ImageOps.contain(face, (_FACE, _FACE), Image.Resampling.LANCZOS)
                sheet.paste(small, (left, top + _CAPTION + side * (_FACE + 2)))
    return sheet


def _rows(entries: Sequence[Entry]) -> list[list[Entry]]:
    rows: list[list[Entry]] = []
    for entry in sorted(entries, key=lambda entry: entry.y):
        if not rows or entry.y - rows[-1][0].y > entry.height / 2:
            rows.append([])
        rows[-1].append(entry)
    return [
        sorted(row, key=lambda entry: entry.x)[start : start + _MOST_IN_A_ROW]
        for row in rows
        for start in range(0, len(row), _MOST_IN_A_ROW)
    ]
