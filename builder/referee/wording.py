"""Phrases that the audit's and the upgrade's reports share."""

import collections
from collections.abc import Iterable

from builder.resolve.start import Happening
from builder.rules.tables import EventRule


def cited(rule: str | None) -> str:
    return f" (§{rule})" if rule else ""


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []


def listed(names: Iterable[str], most: int | None = 8) -> str:
    """`A, B and C`. Equal names are counted, and a long list is cut short."""
    counts = collections.Counter(names)
    parts = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
    if most and len(parts) > most + 1:
        parts[most:] = [f"{sum(list(counts.values())[most:])} more"]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def event_name(event: EventRule) -> str:
    """Such as `the arrival of 1st Guards`. It names a formation where the pack's line does."""
    origin = event.origin
    if not isinstance(origin, Happening):
        return f'the result "{origin.result}"' if origin else "a part of the set-up"
    named = (
        piece.entry.formation if piece.entry and piece.entry.formation else piece.name
        for piece in event.pieces
    )
    if origin.kind == "remind" or not event.pieces:
        return f'the event "{origin.event.text or origin.id}"'
    noun = {"arrive": "arrival", "withdraw": "withdrawal", "release": "release"}[origin.kind]
    return f"the {noun} of {listed(list(dict.fromkeys(named)))}"
