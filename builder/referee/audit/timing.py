"""Units that come too early, come too late, or stay too long."""

from collections.abc import Iterator
from dataclasses import replace

from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.rules import conditions, schedule
from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import Stage
from builder.rules.tables import Arrival, EventRule, Withdrawal
from builder.savegame import names
from builder.savegame.names import SET_UP_LINE, WAITING_ROOMS
from builder.savegame.pieces import SavedCounter

# The lines of a unit that, changed by an erratum after the fact, would explain each finding.
_EXCUSES = {
    "early-entry": {SET_UP_LINE, "arrive"},
    "overdue-arrival": {"arrive"},
    "overdue-withdrawal": {"withdraw"},
}


def early_entries(moment: Moment) -> Iterator[Finding]:
    for unit in moment.units:
        placed, arrivals = moment.set_up.get(unit.key), moment.arrivals.get(unit.key, [])
        if unit.spot.map != names.MAP or (placed and moment.is_on(placed.option)):
            continue
        events = [each for each, _ in arrivals if not _returns(each)]
        if any(_earliest(moment, each) <= moment.step for each in events):
            continue
        if events:
            first = min(events, key=lambda each: _earliest(moment, each))
            reason, rule = _awaited(moment, first), _rule(first)
        elif placed:
            reason, rule = _switched_off(moment, placed.option), placed.rule
        else:
            continue
        message = f"{unit.name} is at {moment.place(unit)}, but {reason}"
        together = f"{{}} are on the map, but {reason.replace('it enters', 'they enter', 1)}"
        yield _finding("early-entry", (message, together), rule, unit)


def _returns(event: EventRule) -> bool:
    return isinstance(event.effect, Arrival) and event.effect.returns


def _rule(event: EventRule) -> str | None:
    return event.origin.rule if event.origin else None


def _earliest(moment: Moment, event: EventRule) -> int:
    return schedule.earliest_step(moment.rules, moment.position, event)


def _awaited(moment: Moment, event: EventRule) -> str:
    if not moment.is_on(event.option):
        return _switched_off(moment, event.option)
    if event.condition and not conditions.is_met(moment.position, event.condition):
        if moment.stage(event) is not Stage.LAPSED:
            return f"its condition is not met: {moment.start.triggers[event.condition].text}"
    elif (earliest := _earliest(moment, event)) != NEVER:
        return f"it enters on {moment.reading(earliest)}"
    return "its chance to enter has passed"


def _switched_off(moment: Moment, option: str | None) -> str:
    title = next((each.title for each in moment.start.options if each.id == option), option)
    return f'the option "{title}" is off'


def _deadline(moment: Moment, event: EventRule) -> int:
    return schedule.latest_step(moment.rules, moment.position, event)


def overdue_arrivals(moment: Moment) -> Iterator[Finding]:
    for event in moment.events:
        if (
            not isinstance(event.effect, Arrival)
            or (due := _deadline(moment, event)) >= moment.step
        ):
            continue
        state, excuse = moment.position.events[event.id], ""
        if state.unsettled:
            excuse = "; an erratum gave it that turn afterwards"
        elif state.delayed:
            excuse = "; it has been delayed"
        for placed in event.pieces:
            unit = moment.piece(placed)
            if placed.counter and unit and unit.spot.map in WAITING_ROOMS:
                texts = (
                    f"{unit.name} was due on {moment.reading(due)}, and has not entered{excuse}",
                    f"{{}} were due on {moment.reading(due)}, and have not entered{excuse}",
                )
                yield _finding("overdue-arrival", texts, _rule(event), unit, not excuse)


def unplaced_units(moment: Moment) -> Iterator[Finding]:
    """A set-up's tray may hold what enters later or never, so these are no breaches."""
    for placed in moment.start.placements if moment.step > SET_UP else ():
        unit = moment.piece(placed)
        if unit and unit.spot.map in WAITING_ROOMS and moment.is_on(placed.option):
            message = f"{unit.name} belongs to the set-up, and still waits in {unit.spot.map}"
            found = Finding("not-set-up", message, placed.rule, placed.id, breach=False)
            together = f"{{}} belong to the set-up, and still wait in {unit.spot.map}"
            yield replace(found, together=together, name=unit.name)


def overdue_withdrawals(moment: Moment) -> Iterator[Finding]:
    """It is no breach to stay on for a fine, or while an enemy is too near to leave."""
    for event in moment.events:
        if not isinstance(terms := event.effect, Withdrawal):
            continue
        due, carried_out = _last_step(moment, event, terms), moment.stage(event) is Stage.DONE
        if due >= moment.step and not carried_out:
            continue
        postponed = moment.position.events[event.id].unsettled and not carried_out
        when = f"{'on' if terms.grace is None else 'by'} {moment.reading(due)}"
        when = when if due < moment.step else "by now"
        for placed in event.pieces:
            unit = moment.piece(placed)
            if unit and unit.spot.map == names.MAP and not _has_come_since(moment, event, unit):
                excuse = "; the rules set a fine for that" if terms.fine and not carried_out else ""
                if _is_engaged(moment, unit, terms.enemy_free):
                    excuse = "; the enemy is too near for that"
                texts = (
                    f"{unit.name} is at {moment.place(unit)}, but was to withdraw {when}{excuse}",
                    f"{{}} are on the map, but were to withdraw {when}{excuse}",
                )
                is_sure = not (postponed or excuse)
                yield _finding("overdue-withdrawal", texts, _rule(event), unit, is_sure)


def _last_step(moment: Moment, event: EventRule, terms: Withdrawal) -> int:
    due, players = _deadline(moment, event), moment.rules.clock.players
    if terms.grace is None or due == NEVER:
        return due
    return (due // players + terms.grace + 1) * players - 1


def _is_engaged(moment: Moment, unit: SavedCounter, reach: int) -> bool:
    cell = moment.cell(unit)
    near = moment.grid.within(cell, reach) if cell and reach else ()
    return any(each.side != unit.side for at in near for each in moment.stacks.get(at, ()))


def _has_come_since(moment: Moment, withdrawal: EventRule, unit: SavedCounter) -> bool:
    players = moment.rules.clock.players
    return any(
        arrival.open[0] // players >= withdrawal.open[0] // players
        and _earliest(moment, arrival) <= moment.step
        for arrival, _ in moment.arrivals.get(unit.key, [])
    )


def _finding(
    code: str, texts: tuple[str, str], rule: str | None, unit: SavedCounter, breach: bool = True
) -> Finding:
    """`texts` speak of the unit, and of several."""
    excuse = ""
    if breach and unit.piece.unsettled & _EXCUSES[code]:
        excuse, breach = "; an erratum changed this afterwards", False
    message, together = (text + excuse for text in texts)
    return Finding(code, message, rule, unit.key, breach, together=together, name=unit.name)
