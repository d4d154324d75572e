"""The ids that a pack leaves unsaid. They come from the data as printed, so errata keep them."""

import collections
from dataclasses import replace
from typing import TypeVar

from builder.model.events import Event, Schedule
from builder.model.fields import source_of, text_at
from builder.model.names import slug
from builder.model.scenarios import Scenario
from builder.model.units import Formation, Roster, Unit

Dated = TypeVar("Dated", Schedule, Scenario)

_WORDS_OF_TEXT = 8


def with_id(unit: Unit, formation: Formation) -> Unit:
    if unit.id:
        return unit
    # Both sides may have a generic counter of one name.
    made = slug(f"{formation.id} {unit.name}" if unit.generic else unit.name) or unit.name
    return unit.but(id=text_at(made, source_of(unit.name)))


def formations_of(rosters: list[Roster]) -> tuple[Formation, ...]:
    """With their nation, their units' ids, and a numbered counter for each unnamed unit."""
    taken = {unit.id for roster in rosters for each in roster.formations for unit in each.units}
    return tuple(
        replace(
            formation,
            nation=formation.nation or (None if formation.parent else roster.nation),
            units=(
                *(with_id(unit, formation) for unit in formation.units),
                *(unit for unit in _unnamed(formation) if unit.id not in taken),
            ),
        )
        for roster in rosters
        for formation in roster.formations
    )


def _unnamed(formation: Formation) -> list[Unit]:
    return [
        Unit(
            source=formation.source,
            id=f"{slug(formation.id)}-unnamed-{number}",
            name=f"{formation.name} unnamed {number}",
            designation=f"{formation.id} ?{number}",
            unnamed=True,
            rule=formation.rule,
        )
        for number in range(1, formation.unnamed + 1)
    ]


def with_event_ids(holder: Dated) -> Dated:
    stems = [slug(f"{holder.id} {event.kind} {_subject(event)}") for event in holder.events]
    sharing = collections.Counter(stems)
    seen: collections.Counter[str] = collections.Counter()
    events = []
    for event, stem in zip(holder.events, stems, strict=True):
        made = stem if sharing[stem] == 1 else slug(f"{stem} {event.turn or ''}")
        seen[made] += 1
        numbered = made if seen[made] == 1 else f"{made}.{seen[made]}"
        events.append(event if event.id else event.but(id=numbered))
    return replace(holder, events=tuple(events))


def _subject(event: Event) -> str:
    if event.units:
        return event.units[0].named
    return " ".join((event.text or event.table or "").split()[:_WORDS_OF_TEXT])
