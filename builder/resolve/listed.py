"""Events with their pieces, as a schedule lists them and as a scenario selects and changes them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.model.calendar import Turn
from builder.model.events import Event, Schedule
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.scenarios import Change, EventFilter, ScheduleUse
from builder.resolve.memo import once_per_pack
from builder.resolve.pieces import Expander, selected
from builder.resolve.setup import headings_of
from builder.resolve.start import Placed, Where
from builder.resolve.where import starting_cell, where_of


class Listed(NamedTuple):
    event: Event
    side: str | None
    where: Where
    pieces: tuple[Placed, ...]
    rule: str | None
    # The earliest turn that the scenario takes from the schedule.
    not_before: Turn | None = None


def listed_events(
    index: Index, grid: Grid, events: Sequence[Event], rule: str | None, present: Iterable[str]
) -> list[Listed]:
    """`present` has the ids of the counters that no remainder of arrivals includes."""
    expanders = {
        kind: Expander(
            index,
            [event for event in events if event.kind == kind],
            present if kind == "arrive" else (),
        )
        for kind in {event.kind for event in events}
    }
    found = []
    for event in events:
        where = _where(index, grid, event)
        side = index.side(event.side)
        pieces = expanders[event.kind].expand(
            event, where, cell=starting_cell(grid, where), scope=event.id, side=side, rule=rule
        )
        side = side or next((piece.side for piece in pieces if piece.side), None)
        found.append(Listed(event, side, where, tuple(pieces), event.rule or rule))
    return found


def _where(index: Index, grid: Grid, event: Event) -> Where:
    where = where_of(index, grid, event, arriving=True)
    says_nothing = not (where.hex or where.freedom)
    return replace(where, tray=None) if event.kind != "arrive" and says_nothing else where


@once_per_pack
def _scheduled(index: Index, schedule: Schedule) -> list[Listed]:
    setup = index.setups.get(schedule.follows)
    headings = headings_of(index, setup) if setup else []
    present = [piece.id for heading in headings for piece in heading.pieces]
    return listed_events(index, index.grid(schedule.board), schedule.events, schedule.rule, present)


def borrowed_events(index: Index, grid: Grid, use: ScheduleUse) -> Iterator[Listed]:
    schedule = index.schedules.get(use.use)
    left_out = selected(index, use.except_)
    unwanted = set(map(name_key, use.except_events))
    changes = [(change, selected(index, change.units)) for change in use.changes]
    for listed in _scheduled(index, schedule) if schedule else ():
        event = listed.event
        # A part that an erratum has split off is named `<event>.<erratum>`.
        names = {name_key(event.id), name_key(event.id.partition(".")[0])}
        if names & unwanted or _tagged(event, use.except_tags) or not _passes(index, listed, use):
            continue
        if event.kind == "arrive" and not _enters_by(index, grid, listed, use, only=False):
            continue
        pieces = tuple(piece for piece in listed.pieces if piece.original not in left_out)
        if left_out and not any(piece.counter and piece.id == piece.original for piece in pieces):
            # Breakdown counters come with the units beside them, or not at all.
            pieces = pieces if len(pieces) == len(listed.pieces) else ()
        if pieces or not listed.pieces:
            kept = listed._replace(pieces=pieces, not_before=index.turn(use.from_))
            yield from _changed(index, grid, kept, changes)


def _tagged(event: Event, tags: Sequence[str]) -> bool:
    return bool(tags) and not set(map(name_key, tags)).isdisjoint(map(name_key, event.tags))


def _passes(index: Index, listed: Listed, test: EventFilter) -> bool:
    event = listed.event
    turn, first, last = index.turn(event.turn), index.turn(test.from_), index.turn(test.to)
    too_early = turn and first and turn < first and (isinstance(test, Change) or not event.lasts)
    return not (
        (test.side and listed.side not in (index.side(test.side), None))
        or (test.kinds and event.kind not in test.kinds)
        or (test.tags and not _tagged(event, test.tags))
        or too_early
        or (turn and last and turn > last)
    )


def _enters_by(index: Index, grid: Grid, listed: Listed, test: EventFilter, *, only: bool) -> bool:
    if not (test.areas or test.sheets):
        return True
    if listed.event.kind != "arrive":
        return False
    if listed.where.areas:
        wanted = {area.id for name in test.areas if (area := index.areas.get(name))}
        return (all if only else any)(area.id in wanted for area in listed.where.areas)
    found = grid.read(listed.where.hex or next(iter(listed.event.along), ""))
    return found is not None and name_key(found[0].id) in map(name_key, test.sheets)


def _changed(
    index: Index, grid: Grid, listed: Listed, changes: list[tuple[Change, frozenset[str]]]
) -> Iterator[Listed]:
    for number, (change, units) in enumerate(changes, 1):
        if not (
            _passes(index, listed, change) and _enters_by(index, grid, listed, change, only=True)
        ):
            continue
        meant = tuple(each for each in listed.pieces if not change.units or each.original in units)
        others = tuple(
            each for each in listed.pieces if change.units and each.original not in units
        )
        if change.units and not meant:
            continue
        event = listed.event.but(id=f"{listed.event.id}.{number}") if others else listed.event
        if moved := _with_change(index, grid, listed._replace(event=event, pieces=meant), change):
            yield moved
        if not others:
            return
        listed = listed._replace(pieces=others)
    yield listed


def _with_change(index: Index, grid: Grid, listed: Listed, change: Change) -> Listed | None:
    """None if the change puts the event past the end of the calendar."""

    def later(name: str | None) -> str | None:
        turn = index.turn(name)
        if turn is None:
            return name
        order = turn.order + change.later
        return index.turns[order].name if order < len(index.turns) else None

    event = listed.event
    turn = later(change.turn or event.turn)
    if event.turn and not turn:
        return None
    entry = dict(vars(change.enter)) if change.enter else {}
    entry.pop("source", None)
    notes = " ".join(note for note in (event.note, change.note) if note) or None
    event = event.but(
        turn=turn, until=later(event.until), forced=later(event.forced), note=notes, **entry
    )
    where = _where(index, grid, event)
    rule = change.rule or listed.rule
    remark = (change.note,) if change.note else ()
    pieces = tuple(
        replace(
            each, where=where, cell=starting_cell(grid, where), rule=rule, notes=each.notes + remark
        )
        for each in listed.pieces
    )
    return listed._replace(event=event, where=where, pieces=pieces, rule=rule)
