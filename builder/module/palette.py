"""The palette of units and markers, and a hidden one for Refresh Counters to find the rest in."""

from collections.abc import Iterable, Mapping

from builder.model.index import Index
from builder.module.pieces import Definitions
from builder.rules.position import ELSEWHERE, Piece
from builder.savegame import format2, names
from builder.savegame.names import Kind
from builder.savegame.set_up import PieceDefinition
from builder.savegame.spelling import escape
from builder.vassal.components import Button, Component, Part
from builder.vassal.text import caption

_NAME = "Pieces"
_SIZE = {"width": 440, "height": 220, "divider": 140}
_FRESH = format2.trait_state(Piece(None, ELSEWHERE))


def palette(index: Index, definitions: Definitions, button: Button) -> Component:
    groups: dict[str, list[Component]] = {}
    for marker in index.game.markers:
        if marker.is_seen:
            groups.setdefault(marker.group, []).append(_slot(definitions[Kind.MARKER, marker.id]))
    tabs = [Part.DROP_DOWN(*_lists(groups.items()), entryName="Markers")] if groups else []
    for side in index.game.sides:
        generic: list[Component] = []
        formations: dict[str, list[Component]] = {}
        for counter in (each for each in index.counters if each.side == side.id):
            definition = definitions[Kind.UNIT, counter.id]
            if counter.unit.generic:
                generic.append(_slot(definition))
            else:
                spare = _slot(definition, {names.ID: escape(counter.id), names.SPARE: "1"})
                formations.setdefault(counter.lineage[-1].name, []).append(spare)
        if generic:
            tabs.append(Part.LIST(*generic, entryName=f"{caption(side.id)} generic", **_SIZE))
        if formations:
            tabs.append(Part.DROP_DOWN(*_lists(formations.items()), entryName=caption(side.id)))
    return Part.PALETTE(
        Part.TABS(*tabs, entryName=_NAME), name=_NAME, hidden=False, **button.spelled()
    )


def hidden_palette(index: Index, definitions: Definitions) -> Component:
    """VASSAL docks its first palette in the main window. Being first, this one keeps that free."""
    unseen = (definitions[Kind.MARKER, each.id] for each in index.game.markers if not each.is_seen)
    return Part.PALETTE(
        Part.LIST(*map(_slot, unseen), entryName="Unseen"), name="Unseen", hidden=True
    )


def _slot(definition: PieceDefinition, data: Mapping[str, str] = {}) -> Component:
    piece = definition.piece(None, definition.states(_FRESH, None, data))
    return Part.SLOT(entryName=caption(definition.name), gpid=definition.gpid).holding(
        piece.encode()
    )


def _lists(groups: Iterable[tuple[str, list[Component]]]) -> Iterable[Component]:
    return (Part.LIST(*slots, entryName=caption(name), **_SIZE) for name, slots in groups)
