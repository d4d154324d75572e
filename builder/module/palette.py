"""The palette of units and markers, and a hidden one for Refresh Counters to find the rest in."""

from collections.abc import Iterable, Mapping

from builder.model.index import Counter, Index
from builder.module import names
from builder.module.moulds import Mould
from builder.module.text import caption, plain
from builder.vassal.components import Button, Component, Part, path_to

_NAME = "Pieces"
_SIZE = {"width": 440, "height": 220, "divider": 140}


def generic_slot(counter: Counter) -> str:
    return path_to(
        (Part.PALETTE, _NAME),
        (Part.TABS, _NAME),
        (Part.LIST, _generic_tab(counter.side)),
        (Part.SLOT, caption(counter.name)),
    )


def _generic_tab(side: str) -> str:
    return f"{caption(side)} generic"


def palette(
    index: Index, units: Mapping[str, Mould], markers: Mapping[str, Mould], button: Button
) -> Component:
    groups: dict[str, list[Component]] = {}
    for marker in index.game.markers:
        if marker.is_seen:
            groups.setdefault(marker.group, []).append(markers[marker.id].slot())
    tabs = [Part.DROP_DOWN(*_lists(groups.items()), entryName="Markers")] if groups else []
    for side in index.game.sides:
        generic: list[Component] = []
        formations: dict[str, list[Component]] = {}
        for counter in index.counters:
            if counter.side == side.id and counter.unit.generic:
                generic.append(units[counter.id].slot())
            elif counter.side == side.id:
                slot = units[counter.id].slot({names.ID: plain(counter.id)})
                formations.setdefault(counter.lineage[-1].name, []).append(slot)
        if generic:
            tabs.append(Part.LIST(*generic, entryName=_generic_tab(side.id), **_SIZE))
        if formations:
            tabs.append(Part.DROP_DOWN(*_lists(formations.items()), entryName=caption(side.id)))
    return Part.PALETTE(
        Part.TABS(*tabs, entryName=_NAME), name=_NAME, hidden=False, **button.spelled()
    )


def hidden_palette(moulds: Iterable[Mould]) -> Component:
    """VASSAL docks its first palette in the main window. Being first, this one keeps that free."""
    slots = Part.LIST(*(mould.slot() for mould in moulds), entryName="Fittings")
    return Part.PALETTE(slots, name="Fittings", hidden=True)


def _lists(groups: Iterable[tuple[str, list[Component]]]) -> Iterable[Component]:
    return (Part.LIST(*slots, entryName=caption(name), **_SIZE) for name, slots in groups)
