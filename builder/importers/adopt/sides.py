"""Which side a module's piece is on, where the module says so."""

import collections
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from builder.importers.adopt.naming import name_from
from builder.importers.adopt.parts import field, traits_of
from builder.model.names import slug
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Slot
from builder.vassal.sequence import decode

UNKNOWN = "Unknown"

# Our modules add a solitaire and a referee's seat themselves.
_NO_SIDES = {"solo", "solitaire", "referee", "moderator", "observer", "unknown", ""}
_NO_SIDES |= {"both", "none", "all", "neutral"}
_SIDE_PROPERTY = re.compile(r"(unit-?|piece-?)?(side|team|player|owner|faction)")
_NATION_PROPERTY = re.compile(r"(unit-?)?(nation|nationality|country|army)")
_ENDING = re.compile(r"(?<=...)(ies|ied|es|s|y)$")
_MOST_SIDES = 12


class Allegiance(NamedTuple):
    side: str
    # What the module calls it. That is the side, unless no side is known by this name.
    nation: str
    reason: str


class Sides:
    def __init__(self, module: ForeignModule) -> None:
        values = [value for slot in module.slots for _, value in _stated(slot, _SIDE_PROPERTY)]
        self.names = _distinct(module.sides) or _distinct(values)[:_MOST_SIDES]
        # "USA" means the Union if the pieces that say so lie under the Union's tabs, and no other.
        seen = collections.defaultdict(set)
        for slot in module.slots:
            if found := next(self._by_company(slot), None):
                for _, value in _stated(slot, _SIDE_PROPERTY, _NATION_PROPERTY):
                    seen[slug(value)].add(found.side)
        self._meant = {value: sides.pop() for value, sides in seen.items() if len(sides) == 1}
        self._spellings = {slug(value): name_from(value) for value in (*values, *self.names)}

    def of(self, slot: Slot) -> Allegiance | None:
        stated = [
            (key, value, self._named(value, shortened=True) or self._meant.get(slug(value)))
            for key, value in _stated(slot, _SIDE_PROPERTY, _NATION_PROPERTY)
        ]
        for key, value, side in stated:
            if side:
                return Allegiance(side, side, f'its property {key} is "{value}"')
        if found := next(self._by_company(slot), None):
            return found
        for key, value in _stated(slot, _SIDE_PROPERTY):
            if nation := self._spellings.get(slug(value)):
                return Allegiance(UNKNOWN, nation, f'its property {key} is "{value}"')
        return None

    def _by_company(self, slot: Slot) -> Iterator[Allegiance]:
        for trait in traits_of(slot, "restrict"):
            owners = {self._named(each) for each in decode(field(trait.type, 1), ",")} - {None}
            if len(owners) == 1 and (side := owners.pop()):
                yield Allegiance(side, side, f"only {side} may handle it")
        own = slot.piece.traits if slot.piece else ()
        titles = [("it has the prototype", field(t.type, 1)) for t in own if t.kind == "prototype"]
        titles += [("it lies under", heading) for heading in slot.headings[::-1]]
        for words, title in titles:
            stems = f"-{_stems(title)}-"
            named = [side for side in self.names if f"-{_stems(side)}-" in stems]
            if len(named) == 1:
                yield Allegiance(named[0], named[0], f'{words} "{name_from(title)}"')

    def _named(self, value: str, *, shortened: bool = False) -> str | None:
        """A property may give a side's initials, or its first letters."""
        key = slug(value)
        named = [side for side in self.names if _stems(side) == _stems(value)]
        if not named and shortened and len(key) > 1:
            named = [s for s in self.names if slug(s).startswith(key) or _initials(s) == key]
        return named[0] if len(named) == 1 else None


def _stated(slot: Slot, *keys: re.Pattern[str]) -> list[tuple[str, str]]:
    """A number is a face of the piece or a seat at the table, and `$` or `{` an expression."""
    return [
        (name_from(key), name_from(value))
        for pattern in keys
        for key, value in slot.properties.items()
        if pattern.fullmatch(slug(key)) and slug(value) not in _NO_SIDES
        if not value.strip().isdigit() and not re.search(r"[${]", value)
    ]


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    sides = {slug(side): name_from(side) for side in names}
    return tuple(side for key, side in sides.items() if key not in _NO_SIDES)


def _stems(name: str) -> str:
    """Equal for Saxon, Saxons and Saxony: a word without its ending."""
    return "-".join(_ENDING.sub("", word) for word in slug(name).split("-"))


def _initials(name: str) -> str:
    return "".join(word[:1] for word in slug(name).split("-"))
