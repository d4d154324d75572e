"""What several checks need to know about a pack, each part worked out once."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from builder.checks.spelling import Speller
from builder.diagnostics import Diagnostic, Source
from builder.model.events import Event, Schedule
from builder.model.fields import Kind, Record, source_of
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.pack import Holder
from builder.model.references import Reference, references
from builder.model.scenarios import Scenario, ScheduleUse
from builder.model.setups import Entry, Location, Placement, Section, Setup
from builder.resolve.listed import borrowed_events, listed_events
from builder.resolve.scenario import resolve, resolve_schedule, resolve_setup
from builder.resolve.setup import headings_of
from builder.resolve.start import Placed, Start


class Line(NamedTuple):
    """A set-up line or an event, as its own file gives it."""

    holder: Holder
    grid: Grid
    # None for an event.
    section: Section | None
    line: Placement
    side: str | None
    pieces: tuple[Placed, ...]


def sets_up_near(scenario: Scenario) -> bool:
    """Whether it may have `near` lines that no manifest accounts for."""
    own = (line for section in scenario.sections for line in section.place)
    return bool(scenario.based_on) or any(line.near for line in own)


class Survey:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.pack = pack = index.pack
        # What the checks that have run so far found.
        self.findings: list[Diagnostic] = []
        self.event_lists: tuple[Schedule | Scenario, ...] = (*pack.schedules, *pack.scenarios)
        self._rules: dict[str, dict[int, str]] = {}

    @functools.cached_property
    def _references(self) -> list[tuple[Record, list[Reference]]]:
        pack = self.pack
        records = (
            pack.game,
            *pack.formations,
            *pack.holders,
            *pack.tables,
            *pack.modules,
            *pack.terrain,
        )
        return [(record, references(record)) for record in (*records, *pack.rules)]

    @functools.cached_property
    def _by_kind(self) -> dict[Kind, list[Reference]]:
        found: dict[Kind, list[Reference]] = {}
        for _, names in self._references:
            for each in names:
                found.setdefault(each.kind, []).append(each)
        return found

    def references(self, kind: Kind) -> list[Reference]:
        return self._by_kind.get(kind, [])

    @functools.cached_property
    def counter_names(self) -> Speller:
        counters = self.index.counters
        return Speller(name for each in counters for name in (each.name, *each.unit.aliases))

    @functools.cached_property
    def misspelt(self) -> set[str]:
        """The ids of the counters that unknown names seem to mean. Their absence is no news."""
        index = self.index
        unknown = {each.name for each in self.references("unit")}
        unknown = {name for name in unknown if not index.counters_named(name)}
        guesses = (guess for name in unknown for guess in self.counter_names.likeliest(name)[:1])
        return {counter.id for guess in guesses for counter in index.counters_named(guess)}

    def rule_at(self, source: Source) -> str | None:
        """The section that the record on that line cites, itself or through one around it."""
        if source.file not in self._rules:
            self._rules[source.file] = {
                line: each.rule
                for record, names in self._references
                if record.source.file == source.file
                for each in reversed(names)
                if each.rule
                for file, line, _, _ in (each.owner.source, source_of(each.name))
                if file == source.file
            }
        return self._rules[source.file].get(source.line)

    @functools.cached_property
    def lines(self) -> list[Line]:
        """Every set-up line and event of the pack, once."""
        return [line for holder in self.pack.holders for line in self._lines_of(holder)]

    def _lines_of(self, holder: Holder) -> Iterator[Line]:
        index, grid = self.index, self.index.grid(holder.board)
        for heading in () if isinstance(holder, Schedule) else headings_of(index, holder):
            pieces: dict[int, list[Placed]] = {}
            for piece in heading.pieces:
                pieces.setdefault(id(piece.line), []).append(piece)
            for line in heading.section.place:
                own = tuple(pieces.get(id(line), ()))
                yield Line(
                    holder, self._grid(line, holder), heading.section, line, heading.side, own
                )
        if isinstance(holder, Setup):
            return
        if isinstance(holder, Scenario):
            listed = listed_events(index, grid, holder.events, holder.rule, ())
        else:
            listed = list(borrowed_events(index, grid, ScheduleUse(use=holder.id)))
        for each in listed:
            yield Line(
                holder, self._grid(each.event, holder), None, each.event, each.side, each.pieces
            )

    def _grid(self, location: Location, holder: Holder) -> Grid:
        return self.index.grid(location.board or holder.board)

    @functools.cached_property
    def events(self) -> list[tuple[Line, Event]]:
        return [(each, each.line) for each in self.lines if isinstance(each.line, Event)]

    @functools.cached_property
    def locations(self) -> list[tuple[Grid, Location]]:
        """The lines, and the places to which scenarios divert arrivals."""
        diversions = [
            (self._grid(change.enter, scenario), change.enter)
            for scenario in self.pack.scenarios
            for use in scenario.reinforcements
            for change in use.changes
            if change.enter
        ]
        return [*((each.grid, each.line) for each in self.lines), *diversions]

    @functools.cached_property
    def filters(self) -> list[Entry]:
        """The entries that pick pieces rather than place them."""
        entries: list[Entry] = []
        for scenario in self.pack.scenarios:
            entries += scenario.except_
            entries += [entry for use in scenario.setup for entry in use.except_]
            for use in scenario.reinforcements:
                entries += [*use.except_, *(entry for each in use.changes for entry in each.units)]
        for holder in self.event_lists:
            presences = [trigger.presence for trigger in holder.triggers if trigger.presence]
            entries += [entry for presence in presences for entry in presence.units]
        return entries

    @functools.cached_property
    def _manifests(self) -> dict[int, Start]:
        return {id(setup): resolve_setup(self.index, setup) for setup in self.pack.setups}

    def manifest(self, setup: Setup) -> Start:
        """The manifest, whole."""
        return self._manifests[id(setup)]

    @property
    def manifests(self) -> list[Start]:
        return list(self._manifests.values())

    @functools.cached_property
    def starts(self) -> list[Start]:
        """The scenarios. Only those with `near` lines of their own need default hexes here."""
        return [
            resolve(self.index, each, keep_repeats=True, defaults=sets_up_near(each))
            for each in self.pack.scenarios
        ]

    @functools.cached_property
    def deployments(self) -> list[Start]:
        """Each manifest, and each scenario whose set-up is more than part of one."""
        combined = (
            start
            for start in self.starts
            if start.scenario.sections or start.scenario.based_on or len(start.scenario.setup) > 1
        )
        return [*self.manifests, *combined]

    @functools.cached_property
    def timelines(self) -> list[Start]:
        """Each schedule after the manifest that it follows, and each scenario."""
        return [*(resolve_schedule(self.index, each) for each in self.pack.schedules), *self.starts]
