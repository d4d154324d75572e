"""Units that come too early, come too late, or stay too long."""

from collections.abc import Iterator

from builder.model.events import Delay
from builder.module import cards, names
from builder.module.names import NEVER, State
from builder.referee.audit.findings import Finding
from builder.referee.audit.table import Table
from builder.referee.pieces import SET_UP_LINE, UNSETTLED, WAITING_ROOMS, GamePiece
from builder.resolve.start import Happening

# The lines of a unit that, changed by an erratum after the fact, would explain each finding.
_EXCUSES = {
    "early-entry": {SET_UP_LINE, "arrive"},
    "overdue-arrival": {"arrive"},
    "overdue-withdrawal": {"withdraw"},
}


def early_entries(table: Table) -> Iterator[Finding]:
    for unit in table.units:
        id_ = unit.key[1]
        placed, arrivals = table.set_up.get(id_), table.arrivals.get(id_, [])
        if unit.spot.map != names.MAP or (placed and table.is_on(placed.option)):
            continue
        events = [each for each, _ in arrivals if not each.event.returns]
        if any(_earliest(table, each) <= table.step for each in events):
            continue
        if events:
            first = min(events, key=lambda each: _earliest(table, each))
            reason, rule = _awaited(table, first), first.rule
        elif placed:
            reason, rule = _switched_off(table, placed.option), placed.rule
        else:
            continue
        message = f"{unit.name} is at {table.place(unit)}, but {reason}"
        yield _finding("early-entry", message, rule, unit)


def _earliest(table: Table, happening: Happening) -> int:
    """The first step in which it can have happened, as things stand."""
    timeline = table.timeline
    first = timeline.step(happening.turn, happening.side)
    if not table.is_on(happening.option) or table.state(happening) == State.LAPSED:
        return NEVER
    if not happening.trigger:
        return first
    met, delay = table.met(happening.trigger.id), happening.event.delay or Delay()
    if met is None:
        return timeline.forced_step(happening)
    if delay.game_turns:
        met = (met // timeline.players + delay.game_turns) * timeline.players
    return min(max(first, met + delay.player_turns), timeline.forced_step(happening))


def _awaited(table: Table, happening: Happening) -> str:
    if not table.is_on(happening.option):
        return _switched_off(table, happening.option)
    if table.state(happening) == State.LAPSED:
        return "its chance to enter has passed"
    if happening.trigger and table.met(happening.trigger.id) is None:
        return f"its condition is not met: {happening.trigger.text}"
    return f"it enters on {table.reading(_earliest(table, happening))}"


def _switched_off(table: Table, option: str | None) -> str:
    title = next((each.title for each in table.start.options if each.id == option), option)
    return f'the option "{title}" is off'


def _deadline(table: Table, happening: Happening) -> int:
    """The step in which it must happen, whatever the players choose."""
    if not table.is_on(happening.option):
        return NEVER
    dated = table.timeline.step(happening.turn, happening.side)
    return table.timeline.forced_step(happening) if happening.conditional else dated


def overdue_arrivals(table: Table) -> Iterator[Finding]:
    for happening in table.start.events:
        if happening.kind != "arrive":
            continue
        card, state, due = (
            table.card(happening),
            table.state(happening),
            _deadline(table, happening),
        )
        if state == State.DUE and happening.trigger and not happening.event.optional:
            # A save does not say when the tray was laid out, but it was no later than this.
            earliest, steps = _earliest(table, happening), table.timeline.open_steps(happening)
            due = min([due, *(step for step in steps if step > earliest)])
        if due >= table.step:
            continue
        excuse = ""
        if card and card.get(UNSETTLED):
            excuse = "; an erratum gave it that turn afterwards"
        elif state == State.DELAYED or (card and card.get(cards.REMARK) and not happening.trigger):
            excuse = "; a player has delayed it"
        for placed in happening.pieces:
            unit = table.piece(placed)
            if placed.counter and unit and unit.spot.map in WAITING_ROOMS:
                message = (
                    f"{unit.name} was due on {table.reading(due)}, and has not entered{excuse}"
                )
                yield _finding("overdue-arrival", message, happening.rule, unit, not excuse)


def unplaced_units(table: Table) -> Iterator[Finding]:
    """A set-up's tray may hold what enters later or never, so these are no breaches."""
    for placed in table.start.placements if table.step > names.SET_UP else ():
        unit = table.piece(placed)
        if unit and unit.spot.map in WAITING_ROOMS and table.is_on(placed.option):
            message = f"{unit.name} belongs to the set-up, and still waits in {unit.spot.map}"
            yield Finding("not-set-up", message, placed.rule, placed.id, breach=False)


def overdue_withdrawals(table: Table) -> Iterator[Finding]:
    for happening in table.start.events:
        if happening.kind != "withdraw":
            continue
        due, card = _deadline(table, happening), table.card(happening)
        carried_out = table.state(happening) == State.DONE
        if due >= table.step and not carried_out:
            continue
        postponed = bool(card and card.get(UNSETTLED)) and not carried_out
        when = f"on {table.reading(due)}" if due < table.step else "by now"
        for placed in happening.pieces:
            unit = table.piece(placed)
            if unit and unit.spot.map == names.MAP and not _has_come_since(table, happening, unit):
                message = f"{unit.name} is at {table.place(unit)}, but was to withdraw {when}"
                yield _finding("overdue-withdrawal", message, happening.rule, unit, not postponed)


def _has_come_since(table: Table, withdrawal: Happening, unit: GamePiece) -> bool:
    return any(
        arrival.turn >= withdrawal.turn and _earliest(table, arrival) <= table.step
        for arrival, _ in table.arrivals.get(unit.key[1], [])
    )


def _finding(
    code: str, message: str, rule: str | None, unit: GamePiece, breach: bool = True
) -> Finding:
    if breach and unit.unsettled & _EXCUSES[code]:
        message, breach = f"{message}; an erratum changed this afterwards", False
    return Finding(code, message, rule, unit.key[1], breach)
