"""A kind of piece, from which both its palette slot and its pieces in set-ups are cast."""

import functools
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.module import names, signals, text
from builder.module.script import Design
from builder.vassal import sequence, traits
from builder.vassal.components import Component, Part
from builder.vassal.piece import ADD, Piece, Trait, nest


class Spot(NamedTuple):
    map: str
    x: int
    y: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Mould:
    kind: names.Kind
    # Tells it from the other moulds of its kind, and gives it its gpid.
    id: str = ""
    name: str
    design: Design
    layer: str
    stacks: bool = True
    image: str = ""
    constants: Mapping[str, str] = field(default_factory=dict)
    # Drawn below the design's traits.
    faces: tuple[Trait, ...] = ()

    @functools.cached_property
    def gpid(self) -> str:
        return names.gpid(self.kind, self.id)

    @functools.cached_property
    def _own(self) -> tuple[Trait, ...]:
        shared = {names.KIND: self.kind.value, signals.LAYER: self.layer}
        return (*self.faces, traits.constants({**shared, **self.constants}))

    @functools.cached_property
    def _basic_type(self) -> str:
        return traits.basic_type(text.plain(self.name), self.image)

    @functools.cached_property
    def _type_field(self) -> str:
        types = [trait.type for trait in (*self.design.traits, *self._own)]
        return sequence.encode((nest([*types, self._basic_type]), ""), "/")

    @functools.cached_property
    def _states(self) -> tuple[str, ...]:
        return tuple(trait.state for trait in (*self.design.traits, *self._own))

    @functools.cached_property
    def recipe(self) -> str:
        """Differs between moulds whose pieces differ."""
        own = ascii((self.design.digest, self._own, self._basic_type, self.gpid, self.stacks))
        return hashlib.sha256(own.encode()).hexdigest()

    def slot(self, data: Mapping[str, str] | None = None) -> Component:
        basic = Trait(self._basic_type, traits.basic_state(None, 0, 0, self.gpid, data or {}))
        piece = Piece(None, (traits.prototype(self.design.name), *self._own, basic))
        name = text.caption(self.name)
        return Part.SLOT(entryName=name, gpid=self.gpid).holding(piece.encode())

    def command(self, id_: str, spot: Spot, properties: Mapping[str, str]) -> str:
        """Adds one piece to a game, with its prototype expanded so that it holds its state."""
        states, data = list(self._states), {}
        variables = self.design.variables
        for name, value in properties.items():
            if name in variables:
                states[variables[name]] = value
            else:
                data[name] = value
        states.append(traits.basic_state(*spot, self.gpid, data))
        return f"{ADD}{id_}/{self._type_field}{sequence.encode((nest(states),), '/')}"


class Cast(NamedTuple):
    """One piece of a set-up."""

    mould: Mould
    # Unique among the pieces of its kind.
    id: str
    spot: Spot
    properties: Mapping[str, str]
    # The name of the deck that it lies in.
    deck: str = ""

    @property
    def piece_id(self) -> str:
        return f"{self.mould.kind}.{names.token(self.id)}"

    def command(self) -> str:
        properties = {names.ID: text.plain(self.id), **self.properties}
        return self.mould.command(self.piece_id, self.spot, properties)


def prototype(design: Design) -> Component:
    blank = Trait(traits.basic_type("", ""), traits.basic_state(None, 0, 0, "", {}))
    return Part.PROTOTYPE(name=design.name).holding(Piece(None, (*design.traits, blank)).encode())
