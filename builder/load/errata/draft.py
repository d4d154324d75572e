"""A manifest, schedule, scenario, table or game while errata are applied to it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from builder.load.errata.log import Log
from builder.model.fields import Record
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.references import rewritten
from builder.model.setups import Placement, Section


@functools.lru_cache(maxsize=1 << 15)
def identities(index: Index, name: str) -> frozenset[object]:
    """What a name stands for. Two names mean the same when these overlap."""
    things = (*index.counters_named(name), index.formations.get(name), index.markers.get(name))
    return frozenset((name_key(name), *map(id, filter(None, things))))


def other_names(line: Placement) -> list[str]:
    """The units and formations that a line names without placing them."""
    names = [line.near, line.attached]
    for entry in line.units:
        names += (entry.attached, *entry.except_)
    return [name for name in names if name]


@dataclass
class Run:
    """A heading's lines, or the events, which have no heading."""

    heading: Section | None
    lines: list[Placement]


@dataclass
class Draft:
    """Keeps the lines apart from the rest of the record, so that one can be swapped cheaply."""

    index: Index
    frame: Record
    log: Log
    runs: list[Run] = field(default_factory=list)
    other_names: set[str] = field(default_factory=set)
    _names: dict[object, set[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for section in getattr(self.frame, "sections", ()):
            if isinstance(section, Section):
                self.runs.append(Run(section.but(place=()), list(section.place)))
        if self.runs:
            self.frame = self.frame.but(sections=())
        if hasattr(self.frame, "events"):
            self.runs.append(Run(None, list(self.frame.events)))
            self.frame = self.frame.but(events=())

    def spellings(self, name: str) -> set[str]:
        """The ways in which this draft's lines write the thing of that name."""
        if not self._names:
            for run in self.runs:
                self._learn(run.lines)
        return {each for key in identities(self.index, name) for each in self._names.get(key, ())}

    def _learn(self, lines: list[Placement]) -> None:
        self.other_names.update(name for line in lines for name in other_names(line))
        for name in {entry.named for line in lines for entry in line.units}:
            for key in identities(self.index, name):
                self._names.setdefault(key, set()).add(name)

    def swap(self, run: Run, old: Placement | None, new: list[Placement]) -> None:
        """Put lines in the place of one, or at the end."""
        at = next((at for at, line in enumerate(run.lines) if line is old), len(run.lines))
        run.lines[at : at + 1] = new
        if self._names:
            self._learn(new)

    def rewrite_frame(self, change: Callable[[Any], Any]) -> None:
        """Apply a change to every record that is no line."""
        self.frame = rewritten(self.frame, change)
        for run in self.runs:
            run.heading = run.heading and change(run.heading)

    def finished(self) -> Any:
        parts: dict[str, Any] = {}
        for run in self.runs:
            if run.heading:
                section = run.heading.but(place=tuple(run.lines))
                parts["sections"] = (*parts.get("sections", ()), section)
            else:
                parts["events"] = tuple(run.lines)
        return self.frame.but(**parts)
