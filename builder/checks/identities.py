"""Ids and names that do not single out one thing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.checks.wording import line_of, listing
from builder.model.fields import Kind, source_of
from builder.model.index import Counter, Index, Lookup
from builder.model.names import name_key

_BREAK = re.compile("[\t\n\x85\u2028\u2029]")


@error("""
    @@ formations
    - {id: 1Div, name: 1st Reserve Division, nation: Redland}
    + {id: 1Res, name: 1st Reserve Division, nation: Redland}
""")
def duplicate_id(survey: Survey) -> Iterator[Fault]:
    """Two things of one kind have the same id. A counter without an `id` gets it from its name."""
    for noun, things in _families(survey):
        first: dict[str, Any] = {}
        for thing in things:
            name = getattr(thing, "id", None) or thing.name
            other = first.setdefault(name_key(name), thing)
            if other is not thing:
                source = source_of(name, thing.source)
                message = f'the {noun} on {line_of(other.source, source)} is also "{name}"'
                yield Fault(source, name, message, "remove one, or give it another id")


@error(r"""
    @@ counters
    - {name: Militia, generic: true, id: "home\tguard"}
    + {name: Militia, generic: true, id: home-guard}
""")
def malformed_id(survey: Survey) -> Iterator[Fault]:
    """An id is blank, or holds a tab or a line break, which a saved game cannot keep."""
    for _, things in _families(survey):
        for thing in things:
            name = getattr(thing, "id", None) or thing.name
            if not name.strip() or _BREAK.search(name):
                message = f"the id {str(name)!r} is blank, or holds a tab or a line break"
                yield Fault(source_of(name, thing.source), name, message, "use a dash")


@error("""
    @@ counters
    - {name: Militia, generic: true, aliases: [3/12 Inf Bn]}
    + {name: Militia, generic: true, aliases: [Home Guard]}
""")
def duplicate_alias(survey: Survey) -> Iterator[Fault]:
    """An alias is also the id, name or alias of another thing of its kind.

    Counters of different sides may share one.
    """
    index = survey.index
    for counter in index.counters:
        for alias in counter.unit.aliases:
            for rival in index.counters_named(alias):
                if rival != counter and rival.side == counter.side:
                    message = f'"{alias}" also stands for {rival.name}'
                    yield Fault(source_of(alias, counter.unit.source), alias, message)
    for noun, things in _families(survey):
        if noun != "counter" and any(getattr(thing, "aliases", ()) for thing in things):
            lookup = Lookup(things)
            for thing, alias in ((each, alias) for each in things for alias in each.aliases):
                if (other := lookup.get(alias)) and other is not thing:
                    source = source_of(alias, thing.source)
                    message = f'"{alias}" also names the {noun} on {line_of(other.source, source)}'
                    yield Fault(source, alias, message)


@error("""
    @@ counters
      {name: Scouts, id: scouts-a, generic: true}
      {name: Scouts, id: scouts-b, generic: true}
    @@ lines
    - {at: W0506, units: [Scouts]}
    + {at: W0506, units: [scouts-a]}
""")
def ambiguous_unit(survey: Survey) -> Iterator[Fault]:
    """Several counters have this name, and the side of the line does not single one out."""
    index = survey.index
    for each in survey.lines:
        placed = {id(piece.entry) for piece in each.pieces}
        for entry in each.line.units:
            if entry.unit and id(entry) not in placed:
                yield from _ambiguity(entry.unit, index.counters_named(entry.unit, each.side))
            for name in entry.except_:
                yield from _ambiguity(name, index.counters_named(name))
        if near := each.line.near:
            yield from _ambiguity(near, index.counters_named(near, each.side))


def _ambiguity(name: str, counters: list[Counter]) -> Iterator[Fault]:
    # Counters that share an id as well are `duplicate-id`'s to report.
    if len(ids := list(dict.fromkeys(counter.id for counter in counters))) > 1:
        message = f'{len(ids)} counters are called "{name}"'
        yield Fault(source_of(name), name, message, f"give one of the ids {listing(ids)}")


@error("""
    @@ formations
      {id: RedRes, name: Reserve, nation: Redland}
      {id: BlueRes, name: Reserve, nation: Blueland}
    @@ lines
    - {at: W0506, units: [3/12 Inf Bn], attached: Reserve}
    + {at: W0506, units: [3/12 Inf Bn], attached: RedRes}
""")
def ambiguous_name(survey: Survey) -> Iterator[Fault]:
    """Several formations, or other things of one kind, have this name, and none has it as id."""
    for kind, lookup in _lookups(survey.index).items():
        ids: dict[str, list[str]] = {}
        for thing in lookup:
            name = getattr(thing, "name", None) or getattr(thing, "title", None) or thing.id
            ids.setdefault(name_key(name), []).append(thing.id)
        taken = {name_key(thing.id) for thing in lookup}
        shared = {key: each for key, each in ids.items() if len(each) > 1 and key not in taken}
        for each in survey.references(kind) if shared else ():
            if meant := shared.get(name_key(each.name)):
                message = f'"{each.name}" could be any of {len(meant)}'
                hint = f"give one of the ids {listing(meant)}"
                yield Fault(source_of(each.name), each.name, message, hint, each.rule)


def _lookups(index: Index) -> dict[Kind, Lookup[Any]]:
    return {
        "area": index.areas, "board": index.boards, "box": index.boxes, "deck": index.decks,
        "die": index.dice, "formation": index.formations, "marker": index.markers,
        "nation": index.nations, "scenario": index.scenarios, "schedule": index.schedules,
        "setup": index.setups, "side": index.sides, "size": index.sizes, "status": index.statuses,
        "table": index.tables, "track": index.tracks, "type": index.types,
    }  # fmt: skip


def _families(survey: Survey) -> Iterator[tuple[str, Sequence[Any]]]:
    """Each group of things within which ids must differ."""
    pack = survey.pack
    for kind, lookup in _lookups(survey.index).items():
        yield kind, lookup.all
    yield "counter", [counter.unit for counter in survey.index.counters]
    yield "window", pack.game.windows
    # A base may well take over an erratum, id and all.
    yield "erratum", [each for each in pack.errata if pack.is_own(each)]
    yield "question", [each for each in pack.questions if pack.is_own(each)]
    for board in pack.game.boards:
        yield "sheet", board.sheets
        yield "space", board.spaces
    yield "event", [event for schedule in pack.schedules for event in schedule.events]
    yield "trigger", [trigger for schedule in pack.schedules for trigger in schedule.triggers]
    yield "option", pack.game.options
    for start in survey.starts:
        scenario = start.scenario
        own = {event.source for event in scenario.events}
        borrowed = {each.id: each.event for each in start.events if each.event.source not in own}
        yield "event", [*borrowed.values(), *scenario.events]
        yield "trigger", scenario.triggers
        yield "option", start.options
