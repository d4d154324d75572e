"""When each kind of condition is met. One that is met stays so."""

import copy
from typing import Literal, assert_never

from builder.rules import measures
from builder.rules.playing import News, Playing
from builder.rules.position import ConditionState, Position, in_box
from builder.rules.tables import (
    Combined,
    ConditionRule,
    Counted,
    Destroyed,
    Happened,
    Presence,
    Question,
    Roll,
    Rules,
    Test,
)
from builder.rules.units import fighters

# As a player turn ends; whenever anything has happened; by a die; by asking the players.
Timing = Literal["watched", "at once", "rolled", "asked"]


def timing(test: Test) -> Timing:
    match test:
        case Presence() | Destroyed():
            return "watched"
        case Happened() | Combined():
            return "at once"
        case Counted():
            return "at once" if test.at_once else "watched"
        case Roll():
            return "rolled"
        case Question():
            return "asked"
        case _:
            assert_never(test)


def holds(rules: Rules, position: Position, test: Test) -> bool:
    """Whether the position shows it. No position shows a roll or an answer."""
    match test:
        case Presence():
            return _is_present(rules, position, test)
        case Destroyed():
            return destroyed(rules, position, test.side) >= test.count
        case Happened():
            event = position.events.get(test.event)
            return event is not None and event.stage.has_happened
        case Combined():
            return sum(is_met(position, part) for part in test.parts) >= test.needed
        case Counted():
            return measures.all_hold(rules, position, test.bounds)
        case Roll() | Question():
            return False
        case _:
            assert_never(test)


def _is_present(rules: Rules, position: Position, test: Presence) -> bool:
    own = {piece.place.hex for piece in fighters(rules.game, position, test.side)}
    near = {each.place.hex for each in position.pieces.values() if each.counter in test.counters}
    return bool(own & test.hexes) or any(
        rules.board.distance(one, other) <= test.within
        for one in near
        for other in own
        if one is not None and other is not None
    )


def destroyed(rules: Rules, position: Position, side: str) -> int:
    """Counting those that came back."""
    dead = in_box(rules.game.eliminated)
    in_the_box = sum(piece.place == dead for piece in fighters(rules.game, position, side))
    return in_the_box + position.replaced.get(side, 0)


def is_met(position: Position, condition: str) -> bool:
    return position.conditions[condition].met is not None


def is_wanted(position: Position, condition: ConditionRule, step: int) -> bool:
    """Whether it is unmet, and an event that waits for it is open in that step."""
    return not is_met(position, condition.id) and any(
        step in steps and position.is_on(option) for option, steps in condition.wanted.items()
    )


def meet(playing: Playing, id_: str) -> None:
    position = playing.position
    position.conditions[id_] = ConditionState(max(0, position.step), position.conditions[id_].tried)
    playing.report(News.MET, id_)


def watch(playing: Playing, phase: int | None = None) -> None:
    """Meets what the table shows as a player turn ends, or that phase of it."""
    for condition in playing.rules.conditions.values():
        is_now = playing.position.step in condition.watched and condition.watched_in == phase
        if is_now and timing(condition.test) == "watched":
            _meet_if_shown(playing, condition)
    follow(playing)


def follow(playing: Playing) -> bool:
    """Meets what follows from events and other conditions. Gives whether anything did."""
    position = playing.position
    now = (position.step, position.pieces, position.tracks, position.holders, position.lost)
    # Counts read every piece, and most of an action's rounds change nothing that they see.
    if has_changed := playing.counted != now:
        playing.counted = tuple(map(copy.copy, now))
    following = (
        each
        for each in playing.rules.conditions.values()
        if timing(each.test) == "at once"
        and (not isinstance(each.test, Counted) or (has_changed and position.step in each.watched))
    )
    return sum(_meet_if_shown(playing, condition) for condition in following) > 0


def _meet_if_shown(playing: Playing, condition: ConditionRule) -> bool:
    position = playing.position
    if is_met(position, condition.id) or not holds(playing.rules, position, condition.test):
        return False
    if condition.confirm:
        # The question stays before the players through the next step.
        position.conditions[condition.id] = ConditionState(None, position.step + 1, asked=True)
        playing.report(News.ASKED, condition.id)
        return False
    meet(playing, condition.id)
    return True


def roll_and_ask(playing: Playing) -> None:
    """Once in each step in which the answer matters."""
    position = playing.position
    for id_, condition in playing.rules.conditions.items():
        state, test = position.conditions[id_], condition.test
        if state.tried >= position.step:
            continue
        position.conditions[id_] = state._replace(asked=False)
        if position.phase < condition.wanted_in or not is_wanted(
            position, condition, position.step
        ):
            continue
        if timing(test) == "asked":
            position.conditions[id_] = ConditionState(None, position.step, asked=True)
            playing.report(News.ASKED, id_)
        elif isinstance(test, Roll):
            position.conditions[id_] = ConditionState(None, position.step)
            rolled = playing.dice(id_, test.lowest, test.highest)
            playing.report(News.ROLLED, id_, rolled)
            if test.needs_lowest <= rolled <= test.needs_highest:
                meet(playing, id_)
