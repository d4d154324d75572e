"""Which pieces are in a game on each turn, if its players move nothing and choose nothing."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from builder.rules.actions import Action, Verb, play
from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import Position, Stage
from builder.rules.tables import Arrival, Rules, Withdrawal


class Stay(NamedTuple):
    """A piece in the game, from the set-up or from an arrival. Turns count from 1."""

    piece: str
    # The id of the arrival; None for the set-up.
    event: str | None
    first: int
    # The first turn without it.
    end: int = NEVER


def stays(rules: Rules, position: Position, options: Collection[str]) -> list[Stay]:
    """Withdrawals are carried out at once, and no condition is met by position, die or answer."""
    unwatched = {id_: replace(each, watched=range(0)) for id_, each in rules.conditions.items()}
    rules = replace(rules, conditions=unwatched)

    def after(before: Position, verb: Verb, subject: str = "") -> Position:
        return play(rules, before, Action(verb, subject), lambda *_: -NEVER).position

    for option, is_on in position.options.items():
        position = (
            after(position, Verb.SWITCH, option) if is_on != (option in options) else position
        )
    present = {id_: [Stay(id_, None, 0)] for id_ in position.pieces}
    over: list[Stay] = []
    moving = [
        event
        for event in rules.events.values()
        if isinstance(event.effect, Arrival | Withdrawal) and event.open != (SET_UP,)
    ]
    while rules.clock.after(position.step) < rules.clock.steps:
        before, position = position.pieces, after(position, Verb.NEXT_TURN)
        turn = position.step // rules.clock.players + 1
        now = [e for e in moving if position.events[e.id].stage.has_happened]
        moving = (
            [e for e in moving if not position.events[e.id].stage.has_happened] if now else moving
        )
        for event in now:
            if (
                isinstance(event.effect, Withdrawal)
                and position.events[event.id].stage is Stage.DUE
            ):
                position = after(position, Verb.CARRY_OUT, event.id)
        for event in now:
            for id_ in (line.piece for line in event.lines if line.piece in present):
                has_moved = position.pieces[id_].place != before[id_].place
                if has_moved:
                    over += (each._replace(end=turn) for each in present[id_])
                    present[id_] = []
                # As printed, a book may bring a counter that is there already.
                if isinstance(event.effect, Arrival) and (has_moved or not event.conditional):
                    present[id_].append(Stay(id_, event.id, turn))
    return [*over, *(stay for listed in present.values() for stay in listed)]
