"""Stacking limits."""

from collections.abc import Sequence

from builder.resolve.field.numbers import shown
from builder.resolve.field.tables import POINT, UNKNOWN
from builder.rules.field.situation import Breach, Situation, Unit


def overstacking(
    situation: Situation, at: int, arriving: Sequence[Unit], *, passing: bool = False
) -> Breach | None:
    """The limit that these units of one side would break, with the friends already in the hex."""
    terrain, ids = situation.terrain(at), {unit.id for unit in arriving}
    limits = {
        each.subject: each
        for each in situation.rules.stacking
        if (not each.line.site.entered or each.line.site.entered & terrain)
        and situation.holds_now(each.line.scope)
    }
    there = situation.stacks.get(at, ())
    stack = [*arriving, *(e for e in there if e.side == arriving[0].side and e.id not in ids)]
    for _, limit in sorted(limits.items()):
        counted = [unit for unit in stack if situation.covers(limit.line.scope, unit)]
        if (passing and not limit.passing) or not any(unit.id in ids for unit in counted):
            continue
        total = sum(
            POINT if limit.factor == UNKNOWN else max(situation.factor(unit, limit.factor), 0)
            for unit in counted
        )
        if total > limit.limit:
            what = "units" if limit.factor == UNKNOWN else "stacking points"
            text = f"{situation.name(at)} would hold {shown(total)} {what}"
            text += f"; the limit is {shown(limit.limit)}"
            doubtful = bool(limit.line.site.entered) and at in situation.rules.map.inferred
            return Breach("overstacked", text, limit.line.rule, doubtful)
    return None
