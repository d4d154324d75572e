"""What a piece's traits remember of its players' doings, handed on to its new traits."""

import re
from collections.abc import Callable

from builder.savegame import format1, format2, names
from builder.savegame.names import Spot
from builder.savegame.pieces import SavedPiece
from builder.vassal import sequence, traits
from builder.vassal.piece import Piece, Trait

Relocation = Callable[[Spot], Spot]

# The kinds of trait that our modules have ever used. A piece keeps any other.
OUR_TRAITS = format1.TRAITS | {format2.TRAIT}
_POINT = re.compile(r"(-?\d{1,9}),(-?\d{1,9})")


def inheriting(new: Piece, old: SavedPiece, relocate: Relocation) -> Piece:
    """With the old piece's label, moved mark, mask and trail, and others' traits."""
    held = {key: trait.state for trait in old.traits if (key := _memory(trait))}
    if "footprint" in held:
        held["footprint"] = _trail(held["footprint"], old.spot.map, relocate)
    own = [trait._replace(state=held.get(_memory(trait), trait.state)) for trait in new.traits]
    kinds, memories = {trait.kind for trait in own} | OUR_TRAITS, {"", *map(_memory, own)}
    foreign = [
        trait
        for trait in old.traits
        if trait.kind not in kinds or (trait.kind == "label" and _memory(trait) not in memories)
    ]
    return Piece(new.id, (*foreign, *own))


def _memory(trait: Trait) -> str:
    """The same for two traits that remember the same thing; empty for one with nothing to keep."""
    if trait.kind == "label":
        key = "".join(trait.type.split(";")[1:2])
        return key and f"label {key}"
    if trait.kind == "rotate":
        return ";".join(trait.type.split(";")[:2])
    if trait.kind in ("markmoved", "footprint", "obs"):
        return trait.kind
    # One from the editor keeps its state while its definition stays the same.
    return "" if trait.kind in (format2.TRAIT, "piece") else trait.type


def _trail(state: str, lies_on: str, relocate: Relocation) -> str:
    map_ = names.MAP if lies_on in names.MAPS else lies_on

    def moved(point: re.Match[str]) -> str:
        _, x, y = relocate(Spot(map_, int(point[1]), int(point[2])))
        return f"{x},{y}"

    return _POINT.sub(moved, state)


def moved_to(piece: SavedPiece, spot: Spot) -> Piece:
    """The piece as it is, but for its position."""
    if spot == piece.spot:
        return Piece(piece.id, piece.traits)
    *outer, basic = piece.traits
    rest = sequence.decode(basic.state, ";")[3:]
    return Piece(piece.id, (*outer, basic._replace(state=traits.fields(*spot, *rest))))
