"""What a player can do: a position and an action in, the next position and its reports out."""

import enum
import re
from typing import NamedTuple, assert_never

from builder.rules import (
    changes,
    conditions,
    effects,
    limits,
    missions,
    reactions,
    replacements,
    schedule,
    turns,
    units,
    victory,
)
from builder.rules.playing import Dice, News, Playing, Report
from builder.rules.position import ELSEWHERE, Place, Position, Stage, in_box
from builder.rules.tables import Arrival, EventRule, Rules, TrackRule


class Verb(enum.StrEnum):
    NEXT_TURN = "next-turn"
    NEXT_PHASE = "next-phase"
    STEP_BACK = "step-back"
    OFFER_OUTCOMES = "offer-outcomes"
    CLAIM_HEXES = "claim-hexes"
    SWITCH = "switch"
    # On an event.
    ACCEPT = "accept"
    DECLINE = "decline"
    DELAY = "delay"
    CARRY_OUT = "carry-out"
    FORCE = "force"
    # On a condition.
    DECLARE = "declare"
    DENY = "deny"
    # On a piece. The value is a status, a group of statuses or a formation.
    MOVE = "move"
    # Through a hex, on the way to another.
    PASS = "pass"
    LOSE_STEP = "lose-step"
    REGAIN_STEP = "regain-step"
    SET_STATUS = "set-status"
    CLEAR_STATUS = "clear-status"
    ATTACH = "attach"
    # A step leaves it as a counter of its own, or comes back. Neither is a loss.
    DETACH = "detach"
    REJOIN = "rejoin"
    # The value is the points and their track.
    REPLACE = "replace"
    # It fights in a battle that is being rolled.
    ATTACK = "attack"
    DEFEND = "defend"
    # It is the target. The value is the size and the mission.
    MISSION = "mission"
    # On the row of a table that has been rolled.
    APPLY = "apply"
    # On a status. The value is the side whose units lose it.
    CLEAR_ALL = "clear-all"
    # The value is a side, or what the track is to show.
    HOLD = "hold"
    SET_TRACK = "set-track"


class Action(NamedTuple):
    verb: Verb
    subject: str = ""
    value: str = ""
    # Where a move ends.
    to: Place = ELSEWHERE


class Played(NamedTuple):
    position: Position
    reports: list[Report]


def play(rules: Rules, position: Position, action: Action, dice: Dice) -> Played:
    """An action that is not allowed changes nothing."""
    if not is_allowed(rules, position, action):
        return Played(position, [])
    playing = Playing(rules, position.copy(), dice)
    _perform(playing, action)
    schedule.settle(playing)
    victory.reckon(rules, playing.position)
    if victory.final_verdict(rules, playing.position) not in (
        "",
        victory.final_verdict(rules, position),
    ):
        playing.report(News.VERDICT)
    return Played(playing.position, playing.reports)


def is_allowed(rules: Rules, position: Position, action: Action) -> bool:
    verb, subject, value, _ = action
    game, event, piece = rules.game, rules.events.get(subject), position.pieces.get(subject)
    stage = position.events[subject].stage if event else None
    unit = game.counter(piece.counter) if piece and piece.counter else None
    match verb:
        case Verb.NEXT_TURN | Verb.NEXT_PHASE:
            return position.step < rules.clock.steps
        case Verb.STEP_BACK:
            return position.step > rules.clock.first or any(
                each < position.phase for each in rules.clock.played(position.step)
            )
        case Verb.OFFER_OUTCOMES | Verb.CLAIM_HEXES:
            return True
        case Verb.SWITCH:
            return subject in rules.options
        case Verb.ACCEPT | Verb.DECLINE:
            return stage is Stage.OFFERED
        case Verb.DELAY:
            return event is not None and schedule.can_delay(position, event)
        case Verb.CARRY_OUT:
            return event is not None and stage is Stage.DUE and _can_carry_out(event)
        case Verb.FORCE:
            return stage is not None and not stage.has_happened
        case Verb.DECLARE:
            return subject in rules.conditions and not conditions.is_met(position, subject)
        case Verb.DENY:
            return subject in rules.conditions and position.conditions[subject].asked
        case Verb.MOVE | Verb.PASS:
            return piece is not None
        case Verb.REPLACE:
            return bool(piece and replacements.bought(rules, position, subject, value))
        case Verb.ATTACK | Verb.DEFEND:
            return bool(piece and unit and piece.place.hex is not None)
        case Verb.MISSION:
            return bool(piece and missions.can_order(rules, position, subject, value))
        case Verb.DETACH:
            return piece is not None and units.can_detach(game, piece)
        case Verb.REJOIN:
            return bool(piece and piece.losses and piece.place.hex is not None)
        case Verb.CLEAR_ALL:
            return subject in game.statuses and value in game.sides
        case Verb.APPLY:
            return subject in rules.results
        case Verb.LOSE_STEP:
            return bool(piece and unit and unit.steps and piece.place != in_box(game.eliminated))
        case Verb.REGAIN_STEP:
            return bool(piece and piece.losses)
        case Verb.SET_STATUS:
            return bool(
                piece
                and unit
                and value in unit.statuses
                and not limits.forbidding(rules, position, subject, value)
            )
        case Verb.CLEAR_STATUS | Verb.ATTACH:
            return unit is not None
        case Verb.HOLD:
            return position.holders.get(subject, value) != value and value in ("", *game.sides)
        case Verb.SET_TRACK:
            return subject in game.tracks and can_show(game.tracks[subject], value)
        case _:
            assert_never(verb)


def _can_carry_out(event: EventRule) -> bool:
    return not isinstance(event.effect, Arrival) or event.effect.can_place


def can_show(track: TrackRule, value: str) -> bool:
    if track.values:
        return value in track.values
    return bool(re.fullmatch("-?[0-9]{1,9}", value)) and track.lowest <= int(value) <= track.highest


def _perform(playing: Playing, action: Action) -> None:
    verb, subject, value, to = action
    rules, position = playing.rules, playing.position
    match verb:
        case Verb.NEXT_TURN:
            turns.next_turn(playing)
        case Verb.NEXT_PHASE:
            turns.next_phase(playing)
        case Verb.STEP_BACK:
            turns.step_back(playing)
        case Verb.OFFER_OUTCOMES:
            for outcome in rules.outcomes:
                schedule.offer(playing, outcome)
        case Verb.CLAIM_HEXES:
            victory.give_to_occupants(playing)
        case Verb.SWITCH:
            turns.switch(playing, subject)
        case Verb.ACCEPT:
            effects.happen(playing, rules.events[subject])
        case Verb.DECLINE:
            playing.change_event(rules.events[subject], stage=Stage.WAITING)
            playing.report(News.DECLINED, subject)
        case Verb.DELAY:
            schedule.delay(playing, rules.events[subject])
        case Verb.CARRY_OUT:
            effects.carry_out(playing, rules.events[subject])
        case Verb.FORCE:
            playing.report(News.FORCED, subject)
            effects.happen(playing, rules.events[subject])
        case Verb.DECLARE:
            conditions.meet(playing, subject)
        case Verb.DENY:
            position.conditions[subject] = position.conditions[subject]._replace(asked=False)
        case Verb.MOVE:
            has_moved = position.pieces[subject].place != to
            units.move(playing, subject, to)
            if has_moved:
                reactions.follow(playing, subject, "entering")
        case Verb.PASS:
            units.take_hex(playing, subject, to.hex)
            reactions.pass_through(playing, subject, to)
        case Verb.ATTACK:
            playing.warn(subject, limits.against_attack(rules, position, subject))
            reactions.follow(playing, subject, "attacking")
        case Verb.DEFEND:
            playing.warn(subject, limits.against_being_attacked(rules, position, subject))
            reactions.follow(playing, subject, "defending")
        case Verb.MISSION:
            missions.carry_out(playing, subject, value)
            reactions.follow(playing, subject, "targeted")
        case Verb.REPLACE:
            replacements.replace(playing, subject, value)
        case Verb.DETACH | Verb.REJOIN:
            losses = position.pieces[subject].losses + (1 if verb is Verb.DETACH else -1)
            playing.change_piece(subject, losses=losses)
        case Verb.CLEAR_ALL:
            units.clear_all(playing, {subject}, value)
        case Verb.APPLY:
            changes.apply(playing, rules.results[subject])
        case Verb.LOSE_STEP:
            units.lose_step(playing, subject)
        case Verb.REGAIN_STEP:
            units.regain_step(playing, subject)
        case Verb.SET_STATUS:
            held = position.pieces[subject].statuses
            units.change_statuses(playing, subject, units.with_status(rules.game, held, value))
        case Verb.CLEAR_STATUS:
            held = position.pieces[subject].statuses
            units.change_statuses(playing, subject, units.without_group(rules.game, held, value))
        case Verb.ATTACH:
            playing.change_piece(subject, attached=value)
            playing.warn(subject, limits.unmet(rules, position, subject))
        case Verb.HOLD:
            victory.hold(playing, subject, value)
        case Verb.SET_TRACK:
            position.tracks[subject] = value
            playing.report(News.TRACK, subject)
        case _:
            assert_never(verb)
