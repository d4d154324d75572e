"""What can begin a line of the book: a numbered heading, a side, a turn, a formation, a label."""

import re
from typing import Literal, NamedTuple

from builder.importers.notation.entries import ItemReader
from builder.importers.notation.labels import Fields, hex_label, phrase_fields
from builder.importers.notation.passage import NUMBERED_HEADING, Passage
from builder.importers.notation.phrases import Phrasebook, Said, side_named
from builder.model.index import Index

_UP_TO_COLON = re.compile(r"([^:]{1,40}):")
_TURN = re.compile(r"((?:[^\s:]+ ){0,4}?[^\s:]+) ?:")
_CLOSER = re.compile(r" ?[:;]|, |\. ")
_AFTER_HEADING = re.compile(r" ?:| \(")


class Opener(NamedTuple):
    kind: Literal["rule", "side", "turn", "formation", "label", "heading", "group"]
    end: int
    name: str | None = None
    fields: Fields | None = None
    said: Said | None = None


class OpenerReader:
    def __init__(self, index: Index, passage: Passage, phrases: Phrasebook) -> None:
        self._index, self._passage, self._text = index, passage, passage.text
        self._phrases, self._items = phrases, ItemReader(index, passage)

    def opener(self, at: int, *, in_schedule: bool, in_list: bool) -> Opener | None:
        """Within a list, a formation alone on its line is an item and no heading."""
        if numbered := NUMBERED_HEADING.match(self._text, at):
            return Opener("rule", self._passage.next_line(at), numbered[1])
        found = [self._side(at), self._turn(at), self._hex(at), self._label(at, in_schedule)]
        found += [self._title(at, "heading"), self._title(at, "group")]
        if not (in_schedule or in_list):
            found.append(self._formation(at))
        return max(filter(None, found), key=lambda each: each.end, default=None)

    def _side(self, at: int) -> Opener | None:
        colon = _UP_TO_COLON.match(self._text, at, self._passage.next_line(at))
        end = colon.end() if colon else self._passage.next_line(at)
        name = self._text[at:end].rstrip(": ")
        side = None if name.endswith(".") else side_named(self._index, name)
        return Opener("side", end, side) if side else None

    def _turn(self, at: int) -> Opener | None:
        words = _TURN.match(self._text, at)
        turn = self._index.turn(words[1]) if words and not words[1].isdigit() else None
        return Opener("turn", words.end(), turn.name) if words and turn else None

    def _hex(self, at: int) -> Opener | None:
        label = hex_label(self._index, self._text, at)
        return label and Opener("label", label.end, fields=label.fields)

    def _label(self, at: int, in_schedule: bool) -> Opener | None:
        if not (said := self._phrases.find(self._text, at, "label")):
            return None
        fields = phrase_fields(self._index, said, self._text[at : said.end])
        if not in_schedule and fields.keys() & {"areas", "kind"}:
            return None
        closer = _CLOSER.match(self._text, said.end)
        # A label of a word or two needs its colon: a wrap may bring it to the start of a line.
        brief = self._text.count(" ", at, said.end) < 3
        if brief and not ((closer and closer[0].strip() in ":;") or self._lists(said.end)):
            return None
        return Opener("label", closer.end() if closer else said.end, None, fields, said)

    def _title(self, at: int, role: Literal["heading", "group"]) -> Opener | None:
        said = self._phrases.find(self._text, at, role)
        if said and (self._passage.ends_line(said.end) or self._text.startswith(":", said.end)):
            return Opener(role, said.end, said=said)
        return None

    def _lists(self, at: int) -> bool:
        """Whether a unit follows on the same line."""
        item = self._text.startswith(" ", at) and self._items.item(at + 1)
        return bool(item and item.known and not self._passage.ends_line(at))

    def _formation(self, at: int) -> Opener | None:
        line_end = self._passage.next_line(at)
        for end in self._items.name_ends(at):
            name = self._text[at:end]
            if end > line_end or not (
                self._passage.ends_line(end) or _AFTER_HEADING.match(self._text, end)
            ):
                continue
            formation = self._index.formations.get(name)
            # A regiment alone on a line heads nothing, unless a label follows.
            if formation and formation.parent and self._passage.ends_line(end):
                return Opener("formation", end, name) if self._is_label(line_end) else None
            if formation or self._is_new_heading(name, line_end):
                return Opener("formation", end, name)
        return None

    def _is_new_heading(self, name: str, line_end: int) -> bool:
        """A formation that the pack lacks: capitals up to a large size, and then a label."""
        size = self._index.sizes.get(name.split()[-1])
        return bool(
            size
            and size.echelon in ("brigade", "division", "corps", "army", "army-group")
            and " " in name
            and not any(word.isalpha() and word.islower() for word in name.split())
            and not name.endswith(")")
            and self._is_label(line_end)
        )

    def _is_label(self, at: int) -> bool:
        return bool(self._hex(at) or self._label(at, in_schedule=False))
