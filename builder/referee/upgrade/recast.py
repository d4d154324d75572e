"""A piece cast again from its new mould, with all that its players have done to it."""

import dataclasses
import re
from collections.abc import Callable, Mapping

from builder.module import names
from builder.module.counters import Counters
from builder.module.moulds import Mould, Spot
from builder.module.text import html
from builder.referee.pieces import GamePiece
from builder.vassal import sequence, traits
from builder.vassal.piece import Piece, Trait, decode_added

Relocation = Callable[[Spot], Spot]

# The kinds of trait that our modules use. A piece keeps any other.
OUR_TRAITS = frozenset((
    "border", "button", "calcProp", "delete", "emb2", "footprint", "globalhotkey", "globalkey",
    "hideCmd", "immob", "label", "macro", "mark", "markmoved", "menuSeparator", "piece",
    "placemark", "PROP", "prototype", "report", "sendto", "setprop", "submenu",
))  # fmt: skip
_POINT = re.compile(r"(-?\d{1,9}),(-?\d{1,9})")


def cast_piece(mould: Mould, id_: str, spot: Spot, properties: Mapping[str, str]) -> Piece:
    piece = decode_added(mould.command("new", spot, properties))
    assert isinstance(piece, Piece)
    return Piece(id_, piece.traits)


def inheriting(new: Piece, old: GamePiece, relocate: Relocation) -> Piece:
    """With the old piece's label, moved mark, mask, trail and way back, and others' traits."""
    held = {key: trait.state for trait in old.traits if (key := _memory(trait))}
    if "sendto" in held:
        held["sendto"] = _way_back(held["sendto"], relocate)
    if "footprint" in held:
        held["footprint"] = _trail(held["footprint"], old.spot.map, relocate)
    own = [trait._replace(state=held.get(_memory(trait), trait.state)) for trait in new.traits]
    kinds, memories = {trait.kind for trait in own} | OUR_TRAITS, set(map(_memory, own))
    foreign = [
        trait
        for trait in old.traits
        if trait.kind not in kinds or (trait.kind == "label" and _memory(trait) not in memories)
    ]
    return Piece(new.id, (*foreign, *own))


def _memory(trait: Trait) -> str:
    """The same for two traits that remember the same thing; empty for one with nothing to keep."""
    kind = trait.kind
    if kind == "label":
        key = "".join(trait.type.split(";")[1:2])
        return key and f"label {key}"
    # All of a piece's Send to Location traits share one way back.
    return kind if kind in ("sendto", "markmoved", "footprint", "obs") else ""


def _way_back(state: str, relocate: Relocation) -> str:
    map_, *point = sequence.decode(state, ";")
    if not _POINT.fullmatch(",".join(point)):
        return state
    return traits.fields(*relocate(Spot(map_, *map(int, point))))


def _trail(state: str, lies_on: str, relocate: Relocation) -> str:
    map_ = names.MAP if lies_on in names.MAPS else lies_on

    def moved(point: re.Match[str]) -> str:
        _, x, y = relocate(Spot(map_, int(point[1]), int(point[2])))
        return f"{x},{y}"

    return _POINT.sub(moved, state)


def moved_to(piece: GamePiece, spot: Spot) -> Piece:
    """The piece as it is, but for its position."""
    *outer, basic = piece.traits
    rest = sequence.decode(basic.state, ";")[3:]
    return Piece(piece.id, (*outer, basic._replace(state=traits.fields(*spot, *rest))))


def stand_in(piece: GamePiece, counters: Counters, size: int) -> Mould | None:
    """A plain counter for one that the pack has dropped, and whose picture went with it."""
    moulds = (counters.units if piece.kind is names.Kind.UNIT else counters.markers).values()
    like = max(
        moulds,
        key=lambda mould: (
            mould.constants.get(names.SIDE) == piece.constants.get(names.SIDE),
            mould.stacks and names.MASK not in mould.design.variables,
            len(piece.variables.keys() & mould.design.variables.keys()),
            not mould.faces,
        ),
        default=None,
    )
    if like is None:
        return None
    face = (
        f'<html><table border=1 cellspacing=0 cellpadding=1 bgcolor="#e8e4d8"><tr>'
        f"<td width={size - 6} height={size - 6} align=center>{html(piece.name)}</td></tr></table>"
    )
    centred = ("c", 0, "c", 0, "c", "c", "$pieceName$", "Dialog", 0, 0, "")
    label = Trait(traits.fields("label", None, "", 9, None, "0,0,0", *centred), face)
    return dataclasses.replace(
        like,
        id=piece.original,
        name=piece.name,
        image="",
        faces=(label,),
        constants={**like.constants, **piece.constants},
    )
