"""An erratum in words: what it concerns, what the book prints, and what it should."""

import re
from typing import NamedTuple

from builder.model.errata import Erratum
from builder.model.events import Event
from builder.model.index import Index
from builder.model.setups import Entry, Placement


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


def corrections(index: Index) -> list[Correction]:
    """The pack's errata in the order of the rulebook."""
    errata = sorted(index.pack.errata, key=lambda erratum: section_order(erratum.rule))
    return [
        Correction(
            each.rule or "", _concerns(index, each), *_values(each), each.status, each.reason
        )
        for each in errata
    ]


def _concerns(index: Index, erratum: Erratum) -> str:
    lookups = (index.setups, index.schedules, index.scenarios, index.tables)
    titles = [
        next((found.title for each in lookups if (found := each.get(name))), None)
        for name in erratum.in_
    ]
    parts = [
        erratum.unit if erratum.action != "remove" else None,
        erratum.field and erratum.field.replace("_", " "),
        erratum.at and f"at {erratum.at}",
        erratum.turn and f"on {erratum.turn}",
        erratum.under and f"under {erratum.under}",
        erratum.occurrence and f"mention {erratum.occurrence}",
    ]
    what = ", ".join(str(part) for part in parts if part)
    where = "; ".join(dict.fromkeys(filter(None, titles)))
    return f"{what} ({where})" if what and where else what or where


def _values(erratum: Erratum) -> tuple[str, str]:
    if erratum.action == "remove":
        return erratum.unit or erratum.old or erratum.event_id or "", "(delete)"
    if line := erratum.place or erratum.event:
        return "(missing)", _line(line)
    if erratum.counter:
        return "(missing)", erratum.counter.name
    if erratum.note:
        return "(missing)", erratum.note.text
    return erratum.old or "(nothing)", erratum.new or "(nothing)"


def _line(line: Placement) -> str:
    event = line if isinstance(line, Event) else None
    parts = [
        event and event.turn,
        event and event.kind,
        " or ".join(filter(None, (line.at, *line.or_, *line.areas))),
        line.near and f"with {line.near}",
        line.within and f"within {line.within}",
        "/".join(line.hexside),
        " to ".join(line.along),
        line.box and f"{line.box} box",
        line.tray,
        line.works,
    ]
    where = ", ".join(str(part) for part in parts if part)
    what = ", ".join(_entry(entry) for entry in line.units) or (event.text if event else None)
    return ": ".join(filter(None, (where, what)))


def _entry(entry: Entry) -> str:
    name = entry.unit or entry.formation or entry.marker or ""
    if entry.count:
        name = f"{name} ({entry.count} units)" if entry.formation else f"{entry.count} x {name}"
    if entry.rest:
        name = f"the rest of {name}"
    return f"{name} (-{entry.losses})" if entry.losses else name
