"""What happens on which turn of a scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.model.borrowing import ancestors_of
from builder.model.calendar import Turn
from builder.model.events import Trigger
from builder.model.grid import Grid
from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.model.scenarios import Scenario
from builder.resolve.listed import Listed, borrowed_events, listed_events
from builder.resolve.rule_lines import triggers_named
from builder.resolve.start import Happening, Placed
from builder.resolve.variants import events_kept


def timeline(
    index: Index,
    grid: Grid,
    scenario: Scenario,
    turns: Sequence[Turn],
    set_up: Sequence[Placed],
    *,
    keep_repeats: bool,
) -> tuple[list[Happening], dict[str, Trigger]]:
    """The events in the order of their turns, and the triggers that they need."""
    if not turns:
        return [], {}
    present = {piece.id for piece in set_up}
    known = _known_triggers(index, scenario)

    def dated(listed: Listed) -> Happening | None:
        return _dated(index, listed, turns, known, present)

    borrowed = [
        happening
        for use in scenario.reinforcements
        for listed in borrowed_events(index, grid, use)
        if (happening := dated(listed))
    ]
    own: list[Happening] = []
    for level in (*ancestors_of(index, scenario), scenario):
        if level.based_on:
            borrowed = list(events_kept(index, borrowed + own, level))
        listed = listed_events(index, grid, level.events, level.rule, present | _arriving(borrowed))
        own = [happening for each in listed if (happening := dated(each))]
    in_play = {piece.id for piece in set_up if not _out_for_good(piece)} | _arriving(borrowed + own)
    events = [
        *_concerning(borrowed, in_play),
        *(own if keep_repeats else _concerning(own, in_play)),
    ]
    events = sorted(_each_once(events), key=lambda each: each.turn)
    if not keep_repeats:
        events = list(_without_repeats(events, present))
    needed: dict[str, Trigger] = {}
    for happening in events:
        _collect(happening.trigger, known, needed, ())
    for name in triggers_named(index, scenario, events):
        _collect(known.get(name), known, needed, ())
    return events, needed


def _arriving(events: Sequence[Happening]) -> set[str]:
    return {piece.id for each in events if each.kind == "arrive" for piece in each.pieces}


def _known_triggers(index: Index, scenario: Scenario) -> Lookup[Trigger]:
    shared = (trigger for schedule in index.schedules for trigger in schedule.triggers)
    return Lookup((*scenario.triggers, *shared))


def _collect(
    trigger: Trigger | None, known: Lookup[Trigger], into: dict[str, Trigger], path: tuple[str, ...]
) -> None:
    if trigger and trigger.id not in into and trigger.id not in path:
        for part in (*trigger.all, *trigger.any):
            _collect(known.get(part), known, into, (*path, trigger.id))
        into[trigger.id] = trigger


def _dated(
    index: Index, listed: Listed, turns: Sequence[Turn], known: Lookup[Trigger], present: set[str]
) -> Happening | None:
    """None if the event falls outside these turns. One on a skipped turn waits for the next."""
    event = listed.event
    start = max(turns[0], listed.not_before or turns[0])
    first = index.turn(event.turn) if event.turn else start
    if first is None:
        return None
    deadline = index.turn(event.forced) if event.conditional else None
    forced = _played(deadline, turns) if deadline and deadline >= start else None
    open_turns = _open_turns(index, listed, first, start, turns)
    if not open_turns and forced:
        event = event.but(optional=False, when=None, delay=None, forced=None)
        open_turns, forced = (forced,), None
    if not open_turns:
        return None
    pieces = listed.pieces
    if event.kind == "arrive" and not event.returns:
        # What opened before the start, or is a remainder, yields to the set-up.
        pieces = tuple(
            piece
            for piece in pieces
            if piece.id not in present or not (first < start or (piece.entry and piece.entry.rest))
        )
        if listed.pieces and not pieces:
            return None
    return Happening(
        id=event.id,
        kind=event.kind,
        turn=open_turns[0],
        side=listed.side,
        pieces=pieces,
        where=listed.where,
        turns=open_turns,
        forced=forced,
        trigger=known.get(event.when),
        option=event.option,
        rule=listed.rule,
        event=event,
    )


def _played(turn: Turn, turns: Sequence[Turn]) -> Turn | None:
    return next((each for each in turns if each >= turn), None)


def _open_turns(
    index: Index, listed: Listed, first: Turn, start: Turn, turns: Sequence[Turn]
) -> tuple[Turn, ...]:
    event = listed.event
    if not event.lasts:
        played = _played(first, turns) if first >= start else None
        return (played,) if played else ()
    last = index.turn(event.until) or index.turn(event.forced) or turns[-1]
    times = set(map(name_key, event.times))
    return tuple(
        turn
        for turn in turns
        if max(first, start) <= turn <= last and (not times or name_key(turn.time) in times)
    )


def _out_for_good(piece: Placed) -> bool:
    return piece.where.box is not None and piece.where.box.role in ("unused", "withdrawn")


def _concerning(events: list[Happening], in_play: set[str]) -> Iterator[Happening]:
    """Withdrawals, releases and reminders cut down to the units that the scenario has."""
    for happening in events:
        if happening.kind == "arrive" or not happening.pieces:
            yield happening
        elif pieces := tuple(piece for piece in happening.pieces if piece.id in in_play):
            yield replace(happening, pieces=pieces)


def _each_once(events: list[Happening]) -> Iterator[Happening]:
    """Two selections from one schedule may overlap; the first says how the event goes."""
    seen: set[tuple[str, int]] = set()
    for happening in events:
        key = happening.id, happening.event.source.line
        if key not in seen:
            seen.add(key)
            yield happening


def _without_repeats(events: list[Happening], present: set[str]) -> Iterator[Happening]:
    """No counter comes twice for sure. Several conditional events may still offer the same one."""
    certain = set(present)
    for happening in events:
        if happening.kind != "arrive" or happening.event.returns or not happening.pieces:
            yield happening
            continue
        pieces = {piece.id: piece for piece in happening.pieces if piece.id not in certain}
        if not (happening.conditional or happening.option):
            certain.update(pieces)
        if len(pieces) == len(happening.pieces):
            yield happening
        elif pieces:
            yield replace(happening, pieces=tuple(pieces.values()))
