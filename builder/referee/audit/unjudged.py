"""What an audit has not judged, so that nobody trusts it for more than it did."""

from collections.abc import Iterator

from builder.model.names import counted
from builder.model.rule_names import rules_of
from builder.referee.audit.moment import Moment
from builder.referee.audit.play import can_judge_play

SET_UP_PAST = "the set-up, since the first turn has begun"
_UNSEEN = (
    "what no referee can see: a turn played again for better dice, a look into the enemy's "
    "secrets, and a file that was edited to look honest"
)


def not_judged(moment: Moment, saw_set_up: bool, inherited: int) -> Iterator[str]:
    rules, is_log = rules_of(moment.index.pack), bool(moment.game.save.steps())
    parts: dict[str, object] = {"movement costs": rules.movement, "zones of control": rules.zones}
    parts |= {"combat": rules.combat, "supply": rules.supply}
    is_judged = is_log and can_judge_play(moment.game)
    unjudged = [name for name, given in parts.items() if not (given and is_judged)]
    yield f"{', '.join(unjudged)} and command" if unjudged else "command"
    if not is_log:
        yield "who did what, and all that has left no trace: audit the logs for that"
    yield "the answers to questions that the module asks, and rules that the pack has only in words"
    for line, rule in zip(moment.start.limits, moment.rules.unit_limits, strict=True):
        if is_log and rule.kind == "undrawn" and moment.step in rule.guard.steps:
            yield f"a limit whose hexes the pack does not know: {line.text}"
    if not (moment.index.game.stacking or rules.stacking):
        yield "stacking, since the pack gives no limit"
    if not saw_set_up:
        yield SET_UP_PAST
    elif moment.has_free_set_up:
        yield "the set-up, since the players have chosen a free one"
    elif any(
        not (p.where.allowed or p.where.anchors or p.where.is_put_away)
        for p in moment.start.placements
    ):
        yield "set-up limits that the pack gives only in words"
    if any(piece.hidden for piece in moment.state.pieces.values()):
        yield "hidden pieces"
    if inherited:
        yield f"{counted(inherited, 'breach')} that an earlier log has caused"
    yield _UNSEEN
