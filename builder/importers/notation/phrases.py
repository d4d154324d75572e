"""Finding a pack's phrases in running text, and filling their slots."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from builder.diagnostics import InputError
from builder.model.fields import source_of
from builder.model.index import Index
from builder.model.names import plain
from builder.model.notation import Notation, Phrase

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
HEX = r"[A-Z]{0,2}[0-9]{4,6}[A-Z]{0,2}"

_NUMBER = "[0-9]{1,3}|" + "|".join(_NUMBER_WORDS)
_WORDS = r"[^:;]{1,60}?"
_NAMES = ("near", "attached", "under", "except", "sheet", "side", "status", "box", "areas")
_SLOTS = {
    **dict.fromkeys(("at", "or", "along", "hex"), f"(?-i:{HEX})"),
    **dict.fromkeys(("within", "count", "min_row", "max_row"), _NUMBER),
    **dict.fromkeys(_NAMES, _WORDS),
    "place": r"(?-i:[A-Z][^\s\d:;,()]*(?: [A-Z][^\s\d:;,()]*){0,2})",
    "section": r"[0-9]+(?:\.[0-9]+)+[a-z]?",
    "any": _WORDS,
}
_SLOT = re.compile(r"\{(\w+)\}")
_LONGEST_NAME = 60

Slots = list[tuple[str, str]]


class Said(NamedTuple):
    """A phrase as found: what its slots hold, and where it ends."""

    phrase: Phrase
    slots: Slots
    end: int

    def all(self, slot: str) -> tuple[str, ...]:
        return tuple(value for name, value in self.slots if name == slot)

    def one(self, slot: str) -> str | None:
        return next(iter(self.all(slot)), None)

    def number(self, slot: str) -> int | None:
        word = self.one(slot)
        if word is None:
            return None
        return int(word) if word.isdigit() else _NUMBER_WORDS.index(word.casefold()) + 1

    def filled(self, text: str | None) -> str | None:
        """The text with each slot in it replaced, in the order found."""
        waiting = {name: list(self.all(name)) for name, _ in self.slots}
        return text and _SLOT.sub(
            lambda slot: waiting[slot[1]].pop(0) if waiting.get(slot[1]) else slot[0], text
        )


class Phrasebook:
    """A slot that names something matches only a name that the pack has."""

    def __init__(self, notation: Notation, index: Index) -> None:
        self._index = index
        self._wordings = [
            (phrase, _parts(wording)) for phrase in notation.phrases for wording in phrase.says
        ]

    def find(self, text: str, at: int, role: str) -> Said | None:
        found = (
            Said(phrase, slots, end)
            for phrase, parts in self._wordings
            if phrase.role == role
            for slots, end in self._matches(parts, text, at)
            if not (text[end - 1].isalnum() and re.match(r"[\w/]", text[end : end + 1]))
        )
        return max(found, key=lambda said: said.end, default=None)

    def _matches(
        self, parts: list[tuple[str, re.Pattern[str]]], text: str, at: int
    ) -> Iterator[tuple[Slots, int]]:
        if not parts:
            yield [], at
            return
        (slot, pattern), *later = parts
        if slot in (*_NAMES, "any", "place"):
            ends = [
                end
                for end in range(at + 1, min(at + _LONGEST_NAME, len(text)) + 1)
                if not text[end : end + 1].isalnum() and text[end - 1] != " "
                if pattern.fullmatch(text, at, end) and self._knows(slot, text[at:end])
            ]
        else:
            ends = [match.end()] if (match := pattern.match(text, at)) else []
        for end in ends:
            for slots, last in self._matches(later, text, end):
                yield ([(slot, text[at:end].rstrip(".")), *slots] if slot else slots), last

    def _knows(self, slot: str, name: str) -> bool:
        index = self._index
        if slot in ("any", "place"):
            return True
        known: dict[str, Callable[[], object]] = {
            "sheet": lambda: any(sheet.id == name for sheet in index.grid().sheets),
            "side": lambda: side_named(index, name),
            "status": lambda: index.statuses.get(name),
            "box": lambda: index.boxes.get(name),
            "areas": lambda: areas_named(index, name),
        }
        return bool(known[slot]() if slot in known else index.formations.get(name))


def side_named(index: Index, name: str) -> str | None:
    nation = index.nations.get(name)
    return index.side(name) or (index.side(nation.side) if nation else None)


def areas_named(index: Index, name: str) -> tuple[str, ...]:
    """One area, or a range like `B-D` of the areas as the pack lists them."""
    if area := index.areas.get(name):
        return (area.id,)
    ids = [area.id for area in index.areas if "-" not in area.id]
    ends = [ids.index(end) if end in ids else -1 for end in name.split("-")]
    return tuple(ids[min(ends) : max(ends) + 1]) if len(ends) == 2 and min(ends) >= 0 else ()


def _parts(wording: str) -> list[tuple[str, re.Pattern[str]]]:
    """Slots by name, and the words between them under no name."""
    parts = []
    for position, piece in enumerate(_SLOT.split(plain(wording))):
        if position % 2 == 0:
            if piece:
                parts.append(("", re.compile(re.escape(piece), re.IGNORECASE)))
        elif piece in _SLOTS:
            parts.append((piece, re.compile(_SLOTS[piece], re.IGNORECASE)))
        else:
            source, hint = source_of(wording), f"the slots are {', '.join(sorted(_SLOTS))}"
            message = f'there is no slot "{piece}"'
            raise InputError.at(source.file, "bad-value", message, line=source.line, hint=hint)
    return parts
