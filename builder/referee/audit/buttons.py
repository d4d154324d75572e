"""What a player does by hand to events, conditions, options, the clock and the module's rulings."""

from collections.abc import Iterator

from builder.referee.audit.deeds import Deed
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.wording import event_name
from builder.rules import conditions, schedule
from builder.rules.clock import SET_UP
from builder.rules.position import Stage
from builder.rules.tables import Arrival, EventRule, Reminder
from builder.rules.terms import Meet
from builder.savegame.field_facts import ILLEGAL, PLAYED_ON, REVEALED, STRICT
from builder.savegame.spelling import unescape

OVERRULED = "rule-overruled"


def pressed_events(inquiry: Inquiry) -> Iterator[Finding]:
    for deed in inquiry.deeds:
        was, now = deed.before.progress, deed.after.progress
        if deed.moves_clock or deed.rolls or was.options != now.options:
            continue
        pressed = [
            (event, verb)
            for event in map(inquiry.rules.events.__getitem__, deed.events)
            if (verb := _verb(inquiry, deed, event))
        ]
        # One event may put off others, and that is no player's doing.
        for event, verb in [each for each in pressed if each[1] != "delays"] or pressed:
            if finding := _pressed(inquiry, deed, event, verb):
                yield finding


def _verb(inquiry: Inquiry, deed: Deed, event: EventRule) -> str:
    before, after = deed.before.progress, deed.after.progress
    was, now = before.events[event.id].stage, after.events[event.id].stage
    if was is Stage.OFFERED:
        return "accepts" if now.has_happened else "declines"
    if now is Stage.DELAYED:
        return "delays" if before.conditions == after.conditions else ""
    if was is Stage.DUE and now is Stage.DONE and not isinstance(event.effect, Arrival | Reminder):
        return "carries out"
    if now.has_happened and not was.has_happened:
        is_early = schedule.earliest_step(inquiry.rules, after, event) > after.step
        return "calls" if is_early or was is Stage.DELAYED else ""
    return ""


def _pressed(inquiry: Inquiry, deed: Deed, event: EventRule, verb: str) -> Finding | None:
    rule, name = event.origin.rule if event.origin else None, event_name(event)
    text = f"{verb} {name}"
    if verb == "delays":
        text += f" until {inquiry.moment.reading(deed.after.progress.events[event.id].due)}"
    elif verb == "calls":
        text = f"makes {name} happen before its time"
    if event.side and deed.actor.side not in ("", event.side):
        # What is due would have had to be carried out anyway.
        is_sure = deed.actor.is_sure and verb != "carries out"
        text = f"presses the enemy's button, and {text}"
        return inquiry.told(deed, "enemy-button", text, rule, event.id, is_sure)
    code = {"delays": "arrival-delayed", "calls": OVERRULED}.get(verb)
    return inquiry.told(deed, code, text, rule, event.id, False) if code else None


def declared_conditions(inquiry: Inquiry) -> Iterator[Finding]:
    """The module meets a condition as the clock moves, on a roll, or when the table shows it."""
    for deed in inquiry.deeds:
        was, now = deed.before.progress.conditions, deed.after.progress.conditions
        if was == now or deed.moves_clock or deed.rolls:
            continue
        for id_, condition in inquiry.rules.conditions.items():
            trigger = inquiry.start.triggers.get(id_)
            if was[id_].met is not None or now[id_].met is None or was[id_].asked or not trigger:
                continue
            timing = conditions.timing(condition.test)
            is_shown = conditions.holds(inquiry.rules, deed.after.position, condition.test)
            if is_shown or Meet(id_) in inquiry.effects_of(deed):
                continue
            reason = {"rolled": "only the module's roll can meet it", "asked": "nobody was asked"}
            text = f'declares "{trigger.text}" met by hand, though '
            text += reason.get(timing, "the pieces do not show it")
            yield inquiry.told(
                deed, "condition-declared", text, trigger.rule, id_, timing != "asked"
            )


def overruled(inquiry: Inquiry) -> Iterator[Finding]:
    for deed in inquiry.deeds:
        was, now = deed.before.progress, deed.after.progress
        for id_, reason, left in () if deed.moves_clock else deed.facts(ILLEGAL):
            if not left and (unit := deed.after.tokens.get(unescape(id_))):
                text = f"lets the illegal move of {{}} to {unit.at} stand: {unescape(reason)}"
                yield inquiry.about(deed, unit, OVERRULED, text, breach=False)
        for _, _, is_strict in deed.facts(STRICT):
            if not is_strict:
                yield inquiry.told(deed, OVERRULED, "ends the strict game", None, "", False)
        if any(deed.facts(PLAYED_ON)):
            text = f"plays on, though the game is over: {was.verdict}"
            yield inquiry.told(deed, OVERRULED, text, None, "", False)
        if deed.after.moment < deed.before.moment:
            back = ", ".join(
                filter(None, (inquiry.moment.reading(now.step), inquiry.phase(deed.after)))
            )
            yield inquiry.told(deed, OVERRULED, f"sets the clock back to {back}", None, "", False)
        if deed.passage:
            unit, text = deed.passage[0], f"says that {{}} went through {deed.passage[1]}"
            yield inquiry.about(deed, unit, "passage-claimed", text, breach=False)
        is_by_hand = inquiry.rules.takers and not (deed.changes or deed.moves_clock or deed.passage)
        for id_, side in now.holders.items() if is_by_hand and was is not now else ():
            there = deed.after.units_at(inquiry.rules.victory_hexes[id_].hex)
            if side != was.holders[id_] and not any(each.side == side for each in there):
                text = f"gives {id_.partition('/')[0]} to {side or 'nobody'} by hand"
                yield inquiry.told(deed, OVERRULED, text, None, id_, False)
        for option in inquiry.start.options if was.step != SET_UP else ():
            if was.is_on(option.id) != now.is_on(option.id):
                state = "on" if now.is_on(option.id) else "off"
                text = f'switches the option "{option.title}" {state} after play has begun'
                yield inquiry.told(deed, OVERRULED, text, option.rule, option.id, False)


def seats_and_turns(inquiry: Inquiry) -> Iterator[Finding]:
    seated, has_said = inquiry.history.seated, False
    for deed in inquiry.deeds:
        for was, now in deed.seats:
            message = f"{now.name} changes seats, from {was.seat} to {now.seat}"
            yield inquiry.during(deed, Finding("other-seat", message, breach=False))
        actor, phasing = deed.actor, inquiry.phasing(deed.before)
        if actor.name and not actor.side and seated and deed.changes and not has_said:
            has_said = True
            text = "plays from a seat of neither side, so whose pieces are handled is not judged"
            yield inquiry.told(deed, "other-seat", text, None, "", False)
        ends_turn = deed.after.progress.step > deed.before.progress.step
        if ends_turn and phasing in seated and actor.side not in ("", phasing):
            yield inquiry.told(deed, "enemy-button", "ends the enemy's turn", None, "", False)


def undone(inquiry: Inquiry) -> Iterator[Finding]:
    standing = set(inquiry.deeds)
    for deed in inquiry.history.all:
        for roll in deed.rolls:
            if roll.undone or deed not in standing:
                text = f"takes back a roll: {roll.text}"
                yield inquiry.told(deed, "roll-undone", text, None, "", False)
        revealed = (
            deed.after.tokens.get(unescape(id_)) for id_, _, now in deed.facts(REVEALED) if now
        )
        if deed not in standing and any(e and e.side != deed.actor.side for e in revealed):
            text = "takes back a step that had revealed enemy units"
            yield inquiry.told(deed, "reveal-undone", text, None, "", False)
