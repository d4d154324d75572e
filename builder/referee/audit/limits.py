"""Moves, modes, attacks and missions that go against the scenario's limits."""

import collections
from collections.abc import Collection, Iterator

from builder.referee.audit.deeds import Deed
from builder.referee.audit.fights import Fights
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.table import Token
from builder.rules import limits
from builder.rules.terms import LimitRule

BROKEN = "broken-limit"
# What a player did, and a piece before and after it.
Handling = tuple[Deed, Token, Token]
# The drags of a move, and a limit that it goes against.
Judged = tuple[list[Handling], LimitRule]
_OF_EACH_DRAG = frozenset(limits.OF_MOVES) - {"undrawn", "furthest"}


def _finding(
    inquiry: Inquiry,
    deed: Deed,
    token: Token,
    rule: LimitRule,
    told: tuple[str, str],
    is_sure: bool = True,
) -> Finding:
    """`told` is the code, and what the player does."""
    line, (code, text) = inquiry.start.limits[inquiry.rules.unit_limits.index(rule)], told
    text = f"{text}. {line.text.rstrip('.')}"
    return inquiry.about(deed, token, code, text, line.rule, line.binding and is_sure)


def _changed(inquiry: Inquiry) -> Iterator[Handling]:
    for deed, (before, after) in inquiry.handled() if inquiry.rules.unit_limits else ():
        if before and after:
            yield deed, before, after


def broken_limits(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """A battle may force a unit anywhere. A limit whose hexes are unknown is not judged."""
    game = inquiry.moment.game
    recorded = game.translation.position(game.progress.position).conditions
    for drags, rule in _against_moves(inquiry):
        (_, start, _), (deed, _, piece) = drags[0], drags[-1]
        code = "held-unit-moved" if rule.kind == "stay" else BROKEN
        text = f"moves {{}} from {start.at} to {piece.at}"
        is_forced = any(fights.of(each, moved) for each, _, moved in drags)
        # An older module could not record a condition that would have lifted the limit.
        is_sure = set(rule.guard.unless) <= recorded.keys() and not is_forced
        yield _finding(inquiry, deed, piece, rule, (code, text), is_sure)


def _against_moves(inquiry: Inquiry) -> Iterator[Judged]:
    """A move's length counts from where the piece began the phase, however many drags it takes."""

    def against(drags: list[Handling], kinds: Collection[str]) -> Iterator[Judged]:
        (deed, _, _), (_, _, piece) = drags[0], drags[-1]
        found = limits.against_move(inquiry.rules, deed.before.position, piece.id, piece.hex, kinds)
        return ((drags, each) for each in found)

    moves = collections.defaultdict(list)
    for drag in _changed(inquiry):
        deed, before, piece = drag
        yield from against([drag], _OF_EACH_DRAG)
        if before.hex not in (None, piece.hex):
            moves[deed.before.moment, piece.id].append(drag)
    for drags in moves.values():
        yield from against(drags, ["furthest"])


def forbidden_modes(inquiry: Inquiry) -> Iterator[Finding]:
    rules, name = inquiry.rules, inquiry.moment.status_name
    for deed, before, unit in _changed(inquiry):
        was, now, position = before.state.statuses, unit.state.statuses, deed.before
        for status in sorted(now - was):
            for rule in limits.forbidding(rules, position.position, unit.id, status)[:1]:
                told = "forbidden-mode", f"puts {{}} in {name(status)}"
                yield _finding(inquiry, deed, unit, rule, told)
        for status in sorted(was - now):
            for rule in limits.keeping(rules, position.position, unit.id, [status])[:1]:
                told = "forbidden-mode", f"takes {{}} out of {name(status)}"
                yield _finding(inquiry, deed, unit, rule, told)


def unmet_requirements(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """A move may take several drags, so only a piece's last change in a phase is judged."""
    last = {
        (deed.before.moment, piece.id): (deed, piece)
        for deed, before, piece in _changed(inquiry)
        if (before.hex, before.state.attached) != (piece.hex, piece.state.attached)
    }
    for deed, piece in last.values():
        for rule in limits.unmet(inquiry.rules, deed.after.position, piece.id):
            command = f" under {piece.state.attached}" if piece.state.attached else ""
            told = BROKEN, f"leaves {{}} at {piece.at}{command}"
            yield _finding(inquiry, deed, piece, rule, told, not fights.of(deed, piece))


def forbidden_attacks(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """Only a declared battle says who attacks."""
    for fight in fights.all:
        if not (fight.record and fight.rolls):
            continue
        battle, deed = fight.record.battle, fight.rolls[0]
        for units, against, text in (
            (battle.attackers, limits.against_attack, "attacks with {} from "),
            (battle.defenders, limits.against_being_attacked, "attacks {} at "),
        ):
            for unit in filter(None, (deed.before.tokens.get(each.id) for each in units)):
                for rule in against(inquiry.rules, deed.before.position, unit.id):
                    yield _finding(
                        inquiry, deed, unit, rule, ("illegal-attack", f"{text}{unit.at}")
                    )


def wrong_missions(inquiry: Inquiry) -> Iterator[Finding]:
    lines = {each.id: each for each in inquiry.start.missions}
    for deed in inquiry.deeds:
        if not (deed.order and (line := lines.get(deed.order.mission))):
            continue
        id_, size, target = deed.order
        text = f"orders {line.described(size)} against {{}} at {target.at}"
        position = deed.before.position
        for rule in limits.against_mission(inquiry.rules, position, target.id, id_, size):
            yield _finding(inquiry, deed, target, rule, (BROKEN, text))
