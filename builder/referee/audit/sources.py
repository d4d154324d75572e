"""Steps and counters that come from nowhere."""

import collections
from collections.abc import Iterator

from builder.model.names import counted
from builder.model.rule_names import rules_of
from builder.referee.audit.buttons import OVERRULED
from builder.referee.audit.deeds import Change, Deed
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.table import Token
from builder.rules.clock import SET_UP
from builder.rules.measures import fits

STEPS, COUNTERS = "steps-without-source", "counter-without-source"


def regained_steps(inquiry: Inquiry) -> Iterator[Finding]:
    """A formation may share its starting losses as it likes, so the set-up is not judged here."""
    gains: dict[tuple[int, str], list[tuple[Deed, Change]]] = collections.defaultdict(list)
    for deed, change in inquiry.handled():
        step = deed.before.progress.step
        if step != SET_UP and change.token.is_unit and _gain(inquiry, change):
            gains[step, change.token.id].append((deed, change))
    spent: collections.Counter[tuple[int, str]] = collections.Counter()
    for (step, _), own in gains.items():
        deed, change = next((each for each in own if _gain(inquiry, each[1]) > 0), own[0])
        unit, gained = change.token, sum(_gain(inquiry, each) for _, each in own)
        if gained <= 0 or deed.actor.side not in ("", unit.side):
            continue
        if gained <= _rejoined(inquiry, deed, unit) or all(
            _points(inquiry, [d], unit) for d, _ in own
        ):
            continue
        spent[step, unit.side] += gained
        is_paid = spent[step, unit.side] <= _points(inquiry, inquiry.turn_of(deed), unit)
        is_revived = inquiry.role(change.before) == "eliminated"
        text = f"gives {{}} {counted(gained, 'step')} back at {unit.at}"
        text = f"brings {{}} back from {change.before and change.before.at}" if is_revived else text
        text += (
            "; points were spent by hand, and whether they pay for it is not judged"
            if is_paid
            else ", with no replacement or event to pay for it"
        )
        yield inquiry.about(deed, unit, COUNTERS if is_revived else STEPS, text, None, not is_paid)


def _gain(inquiry: Inquiry, change: Change) -> int:
    """Below 0 for a loss. To leave the eliminated box counts as one step."""
    was_dead, is_dead = (inquiry.role(each) == "eliminated" for each in change)
    if was_dead != is_dead and change.before and change.after:
        return 1 if was_dead else -1
    return 0 if is_dead else -change.steps_lost


def _points(inquiry: Inquiry, deeds: list[Deed], unit: Token) -> int:
    """By how much those deeds lower the tracks that may pay for the unit's steps.

    Where the pack has no rules of replacement, that is any of its side's, or of nobody's.
    """
    index, rules = inquiry.index, inquiry.rules
    paying = {r.track for r in rules.replacements if fits(rules.game, r.selector, unit.state)}
    tracks = [
        track
        for track in index.game.tracks
        if (
            track.id in paying
            if rules.replacements
            else index.side(track.side) in (None, unit.side)
        )
    ]
    readings = (
        (deed.before.progress.tracks[track.id], deed.after.progress.tracks[track.id])
        for track in tracks
        for deed in deeds
        if not (track.values or deed.moves_clock)
    )
    return sum(max(0, _number(was) - _number(now)) for was, now in readings)


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.removeprefix("-").isdigit() else 0


def _is_part(inquiry: Inquiry, token: Token) -> bool:
    counter = inquiry.index.counter(token.counter.record.original, token.side)
    return bool(token.is_unit and counter and counter.unit.breakdown)


def _changes_at(inquiry: Inquiry, deed: Deed, unit: Token) -> Iterator[Change]:
    """Of the other units of its side that stood in its hex, in that player turn."""
    for each in inquiry.turn_of(deed):
        for change in each.changes:
            was = change.before
            is_other = was and was.is_unit and was.id != unit.id
            if was and is_other and (was.side, was.hex) == (unit.side, unit.hex):
                yield change


def _rejoined(inquiry: Inquiry, deed: Deed, unit: Token) -> int:
    """How many parts that were broken off have left the game from its hex, but not by a loss."""
    changes = _changes_at(inquiry, deed, unit)
    return sum(
        _is_part(inquiry, each.token)
        and (each.after is None or inquiry.role(each.after) in ("breakdown", "unused"))
        for each in changes
    )


def raised_stocks(inquiry: Inquiry) -> Iterator[Finding]:
    """Points for replacements are no source if a player has simply written them in."""
    paying = {each.track for each in inquiry.rules.replacements}
    for deed in inquiry.deeds:
        was, now = deed.before.progress.tracks, deed.after.progress.tracks
        if was == now or deed.has_effects or deed.changes:
            continue
        for track in (each for each in inquiry.index.game.tracks if each.id in paying):
            if _number(now[track.id]) > _number(was[track.id]):
                text = f"raises {track.name} by hand, from {was[track.id]} to {now[track.id]}"
                yield inquiry.told(deed, OVERRULED, text, track.rule, track.id, False)


def added_counters(inquiry: Inquiry) -> Iterator[Finding]:
    """A part needs a parent in its hex that loses a step for it, or goes to the breakdown box."""
    parts: collections.Counter[tuple[int, int | None]] = collections.Counter()
    for deed, change in inquiry.handled():
        unit, step = change.token, deed.before.progress.step
        if change.before or not unit.is_unit or deed.actor.side not in ("", unit.side):
            continue
        if unit.id not in inquiry.history.last.tokens and _never_moves(inquiry, unit):
            continue
        others = list(_changes_at(inquiry, deed, unit))
        parts[step, unit.hex] += 1
        is_split = any(
            inquiry.role(each.after) == "breakdown" or each.after is None for each in others
        ) or parts[step, unit.hex] <= sum(max(0, each.steps_lost) for each in others)
        if is_split and _is_part(inquiry, unit):
            continue
        text, is_sure = f"adds {{}} at {unit.at}", False
        if step == SET_UP:
            text += " to the set-up"
        elif _may_be_free(inquiry, deed, unit):
            text += ", and the pack does not say what that costs its parent"
        elif _points(inquiry, inquiry.turn_of(deed), unit):
            text += "; points were spent by hand, and whether they pay for it is not judged"
        else:
            text, is_sure = f"{text}, and no unit there gives up a step for it", True
        yield inquiry.about(deed, unit, COUNTERS, text, None, is_sure)


def _may_be_free(inquiry: Inquiry, deed: Deed, part: Token) -> bool:
    parents = (e for e in deed.before.units_at(part.hex) if e.side == part.side)
    return (
        _is_part(inquiry, part)
        and not rules_of(inquiry.index.pack).breakdown
        and any(not _is_part(inquiry, each) for each in parents)
    )


def _never_moves(inquiry: Inquiry, unit: Token) -> bool:
    return not any(each.moves and each.token.id == unit.id for _, each in inquiry.handled())
