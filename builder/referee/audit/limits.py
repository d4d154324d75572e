"""Moves and modes that go against the scenario's limits."""

from collections.abc import Iterator

from builder.referee.audit.fights import Fights
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.moving import moves
from builder.rules import limits


def broken_limits(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """A battle may force a unit anywhere. A limit whose hexes are unknown is not judged."""
    rules, game = inquiry.rules, inquiry.moment.game
    recorded = game.translation.position(game.progress.position).conditions
    for deed, before, unit in moves(inquiry) if rules.unit_limits else ():
        fight = fights.of(deed, unit)
        for rule in limits.against_move(rules, deed.before.position, before.state, unit.hex):
            line = inquiry.start.limits[rules.unit_limits.index(rule)]
            if rule.kind != "undrawn":
                code = "held-unit-moved" if rule.kind == "stay" else "broken-limit"
                text = f"moves {{}} from {before.at} to {unit.at}. {line.text.rstrip('.')}"
                # An older module could not record a condition that would have lifted the limit.
                is_sure = line.binding and set(rule.guard.unless) <= recorded.keys()
                yield inquiry.about(deed, unit, code, text, line.rule, is_sure and not fight)


def forbidden_modes(inquiry: Inquiry) -> Iterator[Finding]:
    rules = inquiry.rules
    for deed, change in inquiry.handled():
        before, unit = change
        if not (before and unit):
            continue
        for status in sorted(change.marks & unit.state.statuses):
            for rule in limits.forbidding(rules, deed.before.position, before.state, status)[:1]:
                line = inquiry.start.limits[rules.unit_limits.index(rule)]
                text = f"puts {{}} in {inquiry.moment.status_name(status)}. {line.text.rstrip('.')}"
                yield inquiry.about(deed, unit, "forbidden-mode", text, line.rule, line.binding)
