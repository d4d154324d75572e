"""The lines of a pack that a slip can be planted in, and what the rest of the pack says of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from builder.load.pack import load_pack
from builder.model.events import Event, Schedule
from builder.model.index import Index
from builder.model.scenarios import Scenario
from builder.model.setups import Placement, Setup
from builder.resolve.scenario import resolve, resolve_schedule, resolve_setup
from builder.resolve.start import Placed, Start

Holder = Setup | Schedule | Scenario
Position = tuple[str, int]

_ONE_LINE = re.compile(r"\s*- \{.*\}\s*")


@dataclass
class Line:
    """A set-up line or an event that fills one line of its file, and that no erratum alters."""

    position: Position
    text: str
    holder: Holder
    record: Placement
    pieces: list[Placed] = field(default_factory=list)
    # Each manifest, schedule and scenario that has it, resolved.
    starts: list[Start] = field(default_factory=list)

    @property
    def counters(self) -> set[str]:
        """The ids of its unique counters."""
        return {piece.id for piece in self.pieces if piece.counter and piece.id == piece.original}

    @property
    def places(self) -> bool:
        return not isinstance(self.record, Event) or self.record.kind == "arrive"


class Book:
    """A pack with its errata applied, before any slip."""

    def __init__(self, folder: Path) -> None:
        printed, corrected = (load_pack(folder, as_printed=flag)[0] for flag in (True, False))
        assert printed and corrected, "the pack does not load"
        self.index = index = Index(corrected)
        self.manifests = {each.id: resolve_setup(index, each) for each in index.setups}
        self.schedules = {each.id: resolve_schedule(index, each) for each in index.schedules}
        self.scenarios = [resolve(index, each, keep_repeats=True) for each in index.scenarios]
        before = {record.source: record for _, record in _records(Index(printed))}
        texts = {
            str(path): path.read_text(encoding="utf-8").split("\n")
            for path in folder.rglob("*.yaml")
        }
        self.lines: dict[Position, Line] = {}
        for holder, record in _records(index):
            file, number = position = record.source[:2]
            text = texts[file][number - 1]
            if before.get(record.source) == record and _ONE_LINE.fullmatch(text):
                self.lines[position] = Line(position, text, holder, record)
        # For each counter, the lines that set it up or bring it in.
        self.sources: dict[str, set[Position]] = {}
        for start in (*self.manifests.values(), *self.schedules.values(), *self.scenarios):
            self._read(start)

    def _read(self, start: Start) -> None:
        dated = (piece for each in start.events for piece in each.pieces)
        for piece in (*start.placements, *start.markers, *dated):
            position = piece.line.source[:2]
            if getattr(piece.line, "kind", "arrive") == "arrive":
                self.sources.setdefault(piece.original, set()).add(position)
            if line := self.lines.get(position):
                if not line.starts or line.starts[-1] is not start:
                    line.starts.append(start)
                if len(line.starts) == 1:
                    line.pieces.append(piece)


def _records(index: Index) -> Iterator[tuple[Holder, Placement]]:
    holders: tuple[Holder, ...] = (*index.setups, *index.schedules, *index.scenarios)
    for holder in holders:
        for section in getattr(holder, "sections", ()):
            yield from ((holder, line) for line in section.place)
        yield from ((holder, event) for event in getattr(holder, "events", ()))
