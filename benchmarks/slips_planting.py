"""The kinds of typing slip. Each gives the line as mistyped, or None if it does not suit it."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from slips_lines import Book, Line

from builder.model.events import Event


class Slip(NamedTuple):
    kind: str
    line: Line
    # What stands in the place of the line.
    lines: list[str]
    old: str = ""
    new: str = ""


def _swapped(kind: str, line: Line, old: str, new: str) -> Slip | None:
    text, count = re.subn(
        rf"(?<=[\[ ]){re.escape(old)}(?=[],}}])", lambda _: new, line.text, count=1
    )
    return Slip(kind, line, [text], old, new) if count and new != old else None


def _wrong_digit(text: str, chance: random.Random) -> str:
    places = [at for at, each in enumerate(text) if each.isdigit()]
    if not places:
        return text
    at = chance.choice(places)
    return text[:at] + chance.choice("0123456789".replace(text[at], "")) + text[at + 1 :]


def _a_hex(line: Line, chance: random.Random) -> str:
    return line.record.at or chance.choice(line.record.hexside or [""])


def hex_digit(book: Book, line: Line, chance: random.Random) -> Slip | None:
    old = _a_hex(line, chance)
    return _swapped("wrong digit in a hex", line, old, _wrong_digit(old, chance))


def sheet(book: Book, line: Line, chance: random.Random) -> Slip | None:
    old, grid = _a_hex(line, chance), book.index.grid(line.holder.board)
    if not (found := grid.read(old)) or len(grid.sheets) < 2:
        return None
    other = chance.choice([each.id for each in grid.sheets if each is not found[0]])
    return _swapped("wrong sheet", line, old, other + old[len(found[0].id) :])


def designation_digit(book: Book, line: Line, chance: random.Random) -> Slip | None:
    old = chance.choice(
        [entry.unit or entry.formation or "" for entry in line.record.units] or [""]
    )
    return _swapped("wrong digit in a designation", line, old, _wrong_digit(old, chance))


def doubled(book: Book, line: Line, chance: random.Random) -> Slip | None:
    return Slip("doubled line", line, [line.text, line.text])


def dropped(book: Book, line: Line, chance: random.Random) -> Slip | None:
    return Slip("dropped line", line, [])


def turn(book: Book, line: Line, chance: random.Random) -> Slip | None:
    """A wrong digit in the date, or as often a wrong time of day."""
    old = line.record.turn if isinstance(line.record, Event) else None
    if not old or not (found := book.index.turn(old)):
        return None
    times = [each for each in book.index.game.calendar.times if each != found.time]
    if times and chance.random() < 0.5:
        return _swapped("wrong turn", line, old, old.replace(found.time, chance.choice(times)))
    return _swapped("wrong turn", line, old, _wrong_digit(old, chance))


KINDS: tuple[Callable[[Book, Line, random.Random], Slip | None], ...] = (
    hex_digit, sheet, designation_digit, doubled, dropped, turn,
)  # fmt: skip


def planted(book: Book, each_kind: int, seed: int) -> list[Slip]:
    """So many slips of each kind, in lines drawn without repeats, or as many as there are lines."""
    chance = random.Random(seed)
    lines = list(book.lines.values())
    slips: list[Slip] = []
    for kind in KINDS:
        made = (kind(book, line, chance) for line in chance.sample(lines, len(lines)))
        slips += [slip for slip in made if slip][:each_kind]
    return slips
