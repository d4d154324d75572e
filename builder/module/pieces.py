"""The definition of each unit and marker: the runtime's trait, over a few of VASSAL's own."""

import functools
from dataclasses import replace

from builder.art.artwork import Artwork
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.module.added_traits import AddedTraits
from builder.savegame import names
from builder.savegame.names import Kind
from builder.savegame.set_up import PieceDefinition
from builder.vassal import traits
from builder.vassal.keys import control, named
from builder.vassal.piece import Trait

Definitions = dict[tuple[Kind, str], PieceDefinition]

# `PieceTrait.java` sends these three.
_TOGGLE_MOVED, _CLEAR_MOVED, _CLEAR_TRAIL = control("K"), named("Unmove"), named("ClearTrail")
_LABEL, _TURN_OVER = control("N"), control("F")


def definitions(index: Index, art: Artwork) -> Definitions:
    stock = {side.id: _unit_traits(art, side.colour) for side in index.game.sides}
    units = (_unit(art, counter, stock[counter.side]) for counter in index.counters)
    markers = (_marker(art, marker) for marker in index.game.markers)
    things: list[Counter | Marker] = [*index.counters, *index.game.markers]
    added = AddedTraits(index)
    return {
        (each.kind, each.id): replace(each, traits=added.around(thing, each.traits))
        for thing, each in zip(things, (*units, *markers), strict=True)
    }


def _labelled(name: str = "$BasicName$") -> tuple[Trait, ...]:
    # Without a colour's sign VASSAL shows a report as plain text, as the names in it need.
    report = traits.report([_LABEL], f"At $location$, {name} is labelled: $Label$")
    return report, traits.player_label(_LABEL, "Label…")


def _unit_traits(art: Artwork, colour: str) -> tuple[Trait, ...]:
    corner = (-art.counter_size // 2,) * 2
    return (
        traits.moved_mark(
            art.moved_mark().name, corner, _TOGGLE_MOVED, "Moved or not", _CLEAR_MOVED
        ),
        traits.trail(control("T"), "Show or hide trail", colour, _CLEAR_TRAIL),
        # In a report this name is the one that the enemy knows.
        *_labelled("$newPieceName$"),
    )


def _unit(art: Artwork, counter: Counter, stock: tuple[Trait, ...]) -> PieceDefinition:
    faces = [face.name for face in art.faces(counter)]
    return PieceDefinition(
        kind=Kind.UNIT,
        id=counter.id,
        name=counter.name,
        side=counter.side,
        layer="units",
        image=faces[0],
        traits=(*stock, traits.layer(faces, names.LOSSES)) if len(faces) > 1 else stock,
    )


def _marker(art: Artwork, marker: Marker) -> PieceDefinition:
    """Field works and the like lie below the units, and peep out at a corner."""
    defined = functools.partial(PieceDefinition, kind=Kind.MARKER, id=marker.id, name=marker.name)
    if not marker.is_seen:
        untouchable = traits.immobile(selectable=False, stacks=False)
        return defined(layer="overlay", stacks=False, traits=(untouchable,))
    face = art.marker(marker).name
    if marker.card:
        return defined(layer="units", image=face, traits=_card_traits(art.card_back(marker).name))
    if marker.symbol == "text":
        return defined(layer="units", image=face, traits=_labelled())
    if marker.symbol == "bridge":
        return defined(layer="ground", image=face, traits=(*_labelled(), traits.off_grid()))
    shift = art.counter_size // 7
    return defined(layer="ground", traits=(*_labelled(), traits.layer([face], "", (-shift, shift))))


def _card_traits(back: str) -> tuple[Trait, ...]:
    return (
        traits.hide_commands([_LABEL], "Obscured"),
        traits.report([_TURN_OVER], "At $location$, a card is turned over: $newPieceName$"),
        *_labelled("$newPieceName$"),
        traits.mask(_TURN_OVER, "Turn over", back, "a face-down card"),
    )
