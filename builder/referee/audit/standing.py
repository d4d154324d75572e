"""Every check of how a game stands, and to whom a log puts down what they find."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from builder.referee.audit import field, timing
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.moment import Moment
from builder.referee.audit.setting_up import set_up_breaches
from builder.rules.clock import SET_UP

_RULES = (
    set_up_breaches,
    timing.early_entries,
    timing.overdue_arrivals,
    timing.overdue_withdrawals,
    timing.unplaced_units,
    field.miscounted,
    field.out_of_bounds,
    field.outside_their_areas,
    field.overstacked,
)
_OMISSIONS = ("overdue-arrival", "overdue-withdrawal", "not-set-up")


def judged(moment: Moment) -> list[Finding]:
    turn = moment.reading(moment.step)
    return [finding.on(turn) for rule in _RULES for finding in rule(moment)]


def key_of(finding: Finding) -> tuple[str, str, bool]:
    return finding.code, finding.subject or finding.message, finding.breach


def inherited(inquiry: Inquiry, began: Moment, has_previous: bool) -> list[Finding]:
    """What stood as the log began belongs to an earlier one.

    A player may well set up before starting the first log, so his own set-up does not.
    """
    sides = {deed.actor.side for deed in inquiry.deeds}
    tokens = inquiry.history.first.tokens

    def is_own(finding: Finding) -> bool:
        token = tokens.get(finding.subject)
        return token is None or bool(sides & {"", token.side})

    is_first = began.step == SET_UP and not has_previous
    return [each for each in judged(began) if not (is_first and is_own(each))]


def first_seen(inquiry: Inquiry, by_step: Mapping[int, list[Finding]]) -> Iterator[Finding]:
    """A turn that was ended and then taken back counts only as it was played again."""
    seen = set()
    delayed = _delayed_pieces(inquiry) if inquiry.history.all else set()
    for step in sorted(step for step in by_step if step <= inquiry.moment.step):
        for finding in by_step[step]:
            is_told = finding.code == "overdue-arrival" and not finding.breach
            if key_of(finding) not in seen and not (is_told and finding.subject in delayed):
                seen.add(key_of(finding))
                # What is left undone shows only once its turn is over.
                is_late = finding.code in _OMISSIONS and step > inquiry.history.first.progress.step
                ended = max((each for each in by_step if each < step), default=step)
                turn = inquiry.moment.reading(ended if is_late else step)
                yield attributed(inquiry, finding.on(turn))


def _delayed_pieces(inquiry: Inquiry) -> set[str]:
    """A log tells of a delay as its button is pressed."""
    events = inquiry.history.last.progress.events
    own = (event for id_, event in inquiry.rules.events.items() if events[id_].delayed)
    return {line.piece for event in own for line in event.lines}


def attributed(inquiry: Inquiry, finding: Finding) -> Finding:
    """To the deed of its turn that brought the piece there, or the last that filled the hex."""
    if finding.code in _OMISSIONS:
        token = inquiry.history.last.tokens.get(finding.subject)
        return replace(finding, by=f"the {token.side} player") if token else finding
    clock = inquiry.rules.clock
    own = [d for d in inquiry.deeds if clock.reading(d.before.progress.step) == finding.turn]
    for deed in own if finding.code == "early-entry" else reversed(own):
        for change in deed.changes:
            token = change.token
            is_moved = change.moves or None in change
            if is_moved and finding.subject in (token.id, token.at, token.counter.record.original):
                return inquiry.during(deed, finding)
    return finding
