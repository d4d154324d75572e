"""An erratum in words: what it concerns, what the book prints, and what it should."""

import re
import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from builder.model.errata import Erratum
from builder.model.events import Event
from builder.model.index import Index
from builder.model.setups import Entry, Placement
from builder.model.units import Formation

# Enough of an event to know it by.
_EVENT_WIDTH = 70
# The keys whose meaning a reader of the rulebook would not guess.
_FIELDS = {
    "areas": "entry area",
    "attached": "commander",
    "count": "number of units",
    "except": "left out",
    "except_events": "left out",
    "from": "start of the range",
    "near": "sets up with",
    "rule": "section cited",
    "to": "end of the range",
    "tray": "place",
    "under": "superior",
    "within": "distance",
}


class Correction(NamedTuple):
    section: str
    concerns: str
    printed: str
    corrected: str
    status: str
    reason: str


def section_order(section: str | None) -> tuple[bool, list[tuple[int, str]]]:
    """Puts 9.2 before 9.10, and what cites no section last."""
    parts = re.findall(r"\d+|[^\d.]+", section or "")
    return not section, [(len(part) if part.isdigit() else 99, part) for part in parts]


def corrections(index: Index, errata: Iterable[Erratum] | None = None) -> list[Correction]:
    """These errata, or all, in the rulebook's order and with names in place of the pack's ids."""
    errata = sorted(
        index.pack.errata if errata is None else errata,
        key=lambda erratum: section_order(erratum.rule),
    )
    return [
        Correction(e.rule or "", _concerns(index, e), *_values(index, e), e.status, e.reason)
        for e in errata
    ]


def _concerns(index: Index, erratum: Erratum) -> str:
    lookups = (index.setups, index.schedules, index.scenarios, index.tables)
    # A schedule may be called `rules` too, and only its lines have units, turns and events.
    is_dated = erratum.unit or erratum.turn or erratum.event or erratum.event_id
    titles = [
        next((found.title for each in lookups if (found := each.get(name))), None)
        for name in erratum.in_
        if is_dated or name != "rules"
    ]
    field, heading = erratum.field or "", _named(index, erratum.under)
    parts = [
        _named(index, erratum.unit) if erratum.action != "remove" else None,
        heading and (heading if field == "under" else f"under {heading}"),
        _FIELDS.get(field, field.replace("_", " ")),
        erratum.at and f"at {erratum.at}",
        erratum.turn and f"on {erratum.turn}",
        erratum.occurrence and f"mention {erratum.occurrence}",
    ]
    what = ", ".join(str(part) for part in parts if part)
    where = "; ".join(dict.fromkeys(filter(None, titles)))
    return f"{what} ({where})" if what and where else what or where


def _named(index: Index, name: str | None) -> str | None:
    found = index.formations.get(name) or index.schedules.get(name) or index.setups.get(name)
    if found is None or index.counter(name):
        return name
    return found.name if isinstance(found, Formation) else found.title or name


def _values(index: Index, erratum: Erratum) -> tuple[str, str]:
    if erratum.action == "remove":
        event = erratum.event_id and f'the entry "{erratum.event_id}"'
        return _named(index, erratum.unit) or erratum.old or event or "the line", "(delete)"
    if line := erratum.place or erratum.event:
        return "(missing)", _line(line)
    if erratum.counter:
        return "(missing)", erratum.counter.name
    if erratum.note:
        return "(missing)", erratum.note.text
    old, new = (_value(index, erratum.field, value) for value in (erratum.old, erratum.new))
    return old, new


def _value(index: Index, field: str | None, value: str | None) -> str:
    if value and field == "except_events":
        events = {event.id: event for each in index.schedules for event in each.events}
        ids = [each.strip() for each in value.split(",")]
        lines = (_line(events[each]) if each in events else each for each in ids)
        return "; ".join(textwrap.shorten(line, _EVENT_WIDTH, placeholder=" …") for line in lines)
    if field in ("under", "attached", "near", "parent", "formation"):
        value = _named(index, value)
    return value or "(none)"


def _line(line: Placement) -> str:
    event = line if isinstance(line, Event) else None
    parts = [
        event and event.turn,
        event and event.kind != "arrive" and event.kind,
        " or ".join(filter(None, (line.at, *line.or_, *line.areas))),
        line.near and f"with {line.near}",
        line.within and f"within {line.within}",
        "/".join(line.hexside),
        " to ".join(line.along),
        line.box and f"{line.box} box",
        line.deck and f"{line.deck} deck",
        line.pixel and f"pixel {line.pixel.x},{line.pixel.y}",
        line.board and f"on {line.board}",
        line.tray,
        line.works,
    ]
    where = ", ".join(str(part) for part in parts if part)
    what = ", ".join(map(_entry, line.units)) or (event.text if event else None)
    return ": ".join(filter(None, (where, what)))


def _entry(entry: Entry) -> str:
    name = entry.named
    if entry.count:
        name = f"{name} ({entry.count} units)" if entry.formation else f"{entry.count} x {name}"
    if entry.rest:
        name = f"the rest of {name}"
    return f"{name} (-{entry.losses})" if entry.losses else name
