"""A scenario's events, with those that open and close it: briefing, trays and victory check."""

import collections
from collections.abc import Iterator, Sequence
from typing import assert_never

from builder.model.events import Delay
from builder.resolve.start import Happening, Placed
from builder.rules.clock import NEVER, SET_UP, Clock
from builder.rules.compile.terms import Terms
from builder.rules.position import Place, Zone, in_box, in_hex
from builder.rules.tables import (
    MOST_LOSSES,
    Arrival,
    Board,
    Effect,
    EventRule,
    Line,
    Release,
    Reminder,
    Withdrawal,
)

# Games in progress hold these ids.
SET_UP_PREFIX = "set-up/"
BRIEFING = "set-up/briefing"
VICTORY_CHECK = "end/victory"


def event_rules(terms: Terms, clock: Clock) -> dict[str, EventRule]:
    start, compiler = terms.start, _Compiler(terms, clock)
    events = [
        EventRule(id=BRIEFING, effect=Reminder(), open=(SET_UP,)),
        *compiler.set_up(),
        *map(compiler.dated, start.events),
        EventRule(id=VICTORY_CHECK, effect=Reminder(clock.players), open=(clock.steps,)),
        *(
            EventRule(
                id=f"end/result/{outcome.result}",
                effect=Reminder(clock.players),
                open=(clock.steps,),
                optional=True,
                origin=outcome,
            )
            for outcome in start.scenario.victory.outcomes
        ),
    ]
    return {event.id: event for event in sorted(events, key=lambda event: event.open[0])}


def enters_directly(pieces: Sequence[Placed]) -> bool:
    """Whether an arrival needs no tray."""
    return all(piece.cell or piece.where.is_put_away for piece in pieces)


def is_at_start(piece: Placed) -> bool:
    """Whether a piece of the set-up needs no event to bring it."""
    return piece.option is None and enters_directly([piece])


def destination(board: Board, piece: Placed) -> Place | None:
    """Where its line puts it, or the first of the hexes that its line lists."""
    where = piece.where
    if where.box:
        return in_box(where.box.id)
    if where.aside:
        return Place(Zone.ASIDE, name=where.aside.label)
    cell = piece.cell or (board.grid.cell(where.hex) if where.hex else None)
    return in_hex(board.numbers[cell]) if cell in board.numbers else None


def line_of(board: Board, piece: Placed) -> Line:
    statuses = tuple(status.id for status in piece.statuses)
    losses = min(piece.losses, MOST_LOSSES)
    return Line(piece.id, destination(board, piece), losses, statuses, piece.attached or "")


class _Compiler:
    """Events must be compiled in their order, since a piece waits as its first line says."""

    def __init__(self, terms: Terms, clock: Clock) -> None:
        start = self._start = terms.start
        self._terms, self._board, self._clock = terms, terms.board, clock
        self._known = {piece.id for piece in start.set_up if is_at_start(piece)}
        releases = [each for each in start.events if each.kind == "release"]
        counts = collections.Counter(piece.id for each in releases for piece in each.pieces)
        # The units that a date or a condition releases, whichever comes first.
        self._contested = {
            piece.id
            for each in releases
            for piece in each.pieces
            if each.conditional and counts[piece.id] > 1
        }

    def set_up(self) -> Iterator[EventRule]:
        """An arrival for each tray, and for the pieces that an option brings."""
        groups: dict[tuple[str, str, str], list[Placed]] = {}
        for piece in self._start.set_up:
            if not is_at_start(piece):
                place = "" if piece.cell else piece.where.in_words
                groups.setdefault((piece.option or "", piece.side, place), []).append(piece)
        for (option, side, place), pieces in groups.items():
            yield EventRule(
                id=f"{SET_UP_PREFIX}{option}/{side}/{place}",
                effect=self._arrival(pieces, returns=False),
                side=side or None,
                owner=self._clock.owner(side),
                open=(SET_UP,),
                option=option or None,
                lines=tuple(map(self._arriving, pieces)),
                pieces=tuple(pieces),
            )

    def dated(self, happening: Happening) -> EventRule:
        clock, wait = self._clock, happening.event.delay or Delay()
        phase = clock.phase(happening.event.phase)
        side = None if phase in clock.joint else happening.side
        effect, lines = self._effect(happening)
        return EventRule(
            id=happening.id,
            effect=effect,
            side=happening.side,
            owner=clock.owner(side),
            phase=phase or 0,
            changes=self._terms.changes(happening.event.effects),
            open=tuple(clock.step(turn, side) for turn in happening.turns),
            forced=clock.step(happening.forced, side) if happening.forced else NEVER,
            optional=happening.event.optional,
            condition=happening.trigger.id if happening.trigger else None,
            wait_turns=wait.game_turns,
            wait_steps=wait.player_turns,
            option=happening.option,
            lines=tuple(lines),
            pieces=happening.pieces,
            origin=happening,
        )

    def _effect(self, happening: Happening) -> tuple[Effect, list[Line]]:
        event, pieces = happening.event, happening.pieces
        match happening.kind:
            case "arrive":
                return self._arrival(pieces, event.returns), list(map(self._arriving, pieces))
            case "withdraw":
                fine = self._terms.changes(event.fine)
                return Withdrawal(event.grace, fine, event.enemy_free), [
                    Line(piece.id) for piece in pieces
                ]
            case "release":
                once = any(piece.id in self._contested for piece in pieces)
                return Release(once), list(map(self._released, pieces))
            case "remind":
                is_joint = self._clock.phase(event.phase) in self._clock.joint
                stay = 1 if happening.side and not is_joint else self._clock.players
                return Reminder(stay, event.lasts and not event.conditional, event.quiet), []
            case _:
                assert_never(happening.kind)

    def _arrival(self, pieces: Sequence[Placed], returns: bool) -> Arrival:
        listed = {piece.where.hex or "" for piece in pieces}
        can_place = len(listed) == 1 and self._board.grid.cell(listed.pop()) is not None
        return Arrival(enters_directly(pieces), returns, can_place)

    def _arriving(self, piece: Placed) -> Line:
        if piece.id in self._known:
            return line_of(self._board, piece)
        # It has been in this state from the start, unless a release has changed it since.
        self._known.add(piece.id)
        return Line(piece.id, destination(self._board, piece))

    def _released(self, piece: Placed) -> Line:
        """A release changes a unit's commander only where its line names the new one."""
        line = line_of(self._board, piece)._replace(destination=None)
        is_named = piece.line.attached or (piece.entry and piece.entry.attached)
        return line if is_named else line._replace(attached="")
