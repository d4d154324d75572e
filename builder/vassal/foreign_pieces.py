"""The pieces of anybody's module: their names, prototypes, layers and images."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from builder.diagnostics import Source
from builder.vassal.piece import MOST_TRAITS, MalformedCommandError, Piece, Trait, decode_added
from builder.vassal.sequence import decode, encode

_DEEPEST_PROTOTYPE = 40


def read_piece(text: str | None) -> Piece | None:
    try:
        added = decode_added((text or "").lstrip())
    except MalformedCommandError:
        return None
    return added if isinstance(added, Piece) else None


class Prototypes:
    def __init__(self, definitions: Mapping[str, Piece | None]) -> None:
        self._definitions = definitions
        self._expanded: dict[str, tuple[Trait, ...]] = {}

    def expand(self, traits: Sequence[Trait], depth: int = 0) -> tuple[Trait, ...]:
        """The traits with each prototype's in its place. One that is missing or loops adds none."""
        expanded: list[Trait] = []
        for trait in traits:
            if trait.kind != "prototype":
                expanded.append(trait)
            elif len(expanded) < MOST_TRAITS and depth < _DEEPEST_PROTOTYPE:
                _, name, given, *_ = _fields(trait, 3)
                expanded += _with_values(self._named(name, depth), given)
        return tuple(expanded)

    def _named(self, name: str, depth: int) -> tuple[Trait, ...]:
        if name not in self._expanded:
            self._expanded[name] = ()
            if piece := self._definitions.get(name):
                self._expanded[name] = self.expand(piece.traits[:-1], depth + 1)
        return self._expanded[name]


def _with_values(traits: tuple[Trait, ...], given: str) -> tuple[Trait, ...]:
    """A piece may give values, `a=1,b=2`, for the `$a$` and `$b$` in its prototype."""
    for pair in decode(given, ",") if given else ():
        key, value, *_ = *decode(pair, "="), ""
        traits = tuple(Trait(*(part.replace(f"${key}$", value) for part in t)) for t in traits)
    return traits


class Layer(NamedTuple):
    name: str
    # One a level; empty for a level that shows nothing.
    images: tuple[str, ...]
    # Counted from 0; None while the layer is off.
    level: int | None
    offset: tuple[int, int]
    follows_property: bool
    inherited: bool


@dataclass(frozen=True)
class Slot:
    """A piece as a palette, an at-start stack or a deck defines it."""

    label: str
    gpid: str
    is_card: bool
    # The tabs, or the map and stack, that hold it, outermost first.
    headings: tuple[str, ...]
    # As written; None if it cannot be decoded.
    piece: Piece | None
    # With prototypes expanded, outermost first.
    traits: tuple[Trait, ...]
    source: Source

    @classmethod
    def bare(cls, traits: tuple[Trait, ...]) -> "Slot":
        """For traits that no palette holds."""
        return cls("", "", False, (), Piece(None, traits), traits, Source())

    @property
    def _basic(self) -> list[str]:
        basic = self.traits[-1] if self.traits else Trait("")
        return _fields(basic if basic.kind == "piece" else Trait(""), 5)

    @property
    def name(self) -> str:
        return self._basic[4] or self.label

    @property
    def image(self) -> str:
        return self._basic[3].strip()

    @property
    def properties(self) -> dict[str, str]:
        """The values of its markers and dynamic properties. An outer one hides an inner."""
        values: dict[str, str] = {}
        for trait in self.traits[::-1]:
            if trait.kind == "PROP":
                values[_fields(trait, 2)[1]] = trait.state
            elif trait.kind == "mark":
                keys = decode(trait.type.partition(";")[2], ",")
                values |= zip(keys, [*decode(trait.state, ","), *[""] * len(keys)], strict=False)
        return values

    @property
    def layers(self) -> tuple[Layer, ...]:
        """In the order in which they are drawn."""
        own = self.piece.traits if self.piece else ()
        return tuple(
            layer_of(trait, inherited=trait not in own)
            for trait in self.traits[::-1]
            if trait.kind in LAYER_KINDS
        )


LAYER_KINDS = ("emb", "emb2")


def layer_of(trait: Trait, *, inherited: bool = False) -> Layer:
    value = _number(trait.state.partition(";")[0])
    level = value - 1 if value > 0 else None
    if trait.kind == "emb2":
        fields = _fields(trait, 24)
        images = [name.strip() for name in decode(fields[16], ",")]
        name, offset, follows = fields[19], fields[14:16], fields[22] == "true"
    else:
        # The first format: keys and offsets, then "image,name" for each level.
        fields = _fields(trait, 9)
        images = [decode(each, ",")[0].strip() for each in fields[9:]]
        name, offset, follows = "", fields[7:9], False
    if level is not None and level >= len(images):
        level = None
    x, y = map(_number, offset)
    return Layer(name, tuple(images), level, (x, y), follows, inherited)


def in_play(slot: Slot) -> tuple[Trait, ...]:
    """A new piece, as VASSAL makes it: with its slot's id, and without comments or a past."""
    *outer, basic = slot.traits
    fields = [*decode(basic.state, ";"), "", "", ""][:3]
    traits = (trait for trait in outer if trait.kind != "cmt")
    return *traits, basic._replace(state=encode((*fields, slot.gpid), ";"))


def with_place(traits: Sequence[Trait], place: tuple[str, int, int]) -> tuple[Trait, ...]:
    """`place` is a map and a pixel of it."""
    *outer, basic = traits
    state = encode((*map(str, place), *decode(basic.state, ";")[3:]), ";")
    return *outer, basic._replace(state=state)


def stacks(traits: Sequence[Trait]) -> bool:
    """The outermost Does Not Stack decides, and it can be set to stack after all."""
    trait = next((each for each in traits if each.kind == "immob"), None)
    return trait is None or _fields(trait, 4)[3].startswith("L")


def _fields(trait: Trait, at_least: int) -> list[str]:
    fields = decode(trait.type, ";")
    return fields + [""] * (at_least - len(fields))


def _number(text: str) -> int:
    try:
        return max(-99999, min(99999, int(text)))
    except ValueError:
        return 0
