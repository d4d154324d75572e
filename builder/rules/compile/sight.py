"""A scenario's lines on hidden units."""

from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.model.rule_names import rules_of
from builder.resolve.field.names import shared_binder
from builder.resolve.start import Start
from builder.rules.sight import Seen, SightRule

_SEEN = {"everything": Seen.ALL, "top": Seen.TOP, "mask": Seen.MASK, "nothing": Seen.NOTHING}


def sight_rules(index: Index, start: Start) -> list[SightRule]:
    """Without the lines of other scenarios, and of options that this one does not have."""
    options = Lookup(start.options)
    lines = [
        line
        for line in rules_of(index.pack).hidden
        if (not line.scenarios or start.scenario in map(index.scenarios.get, line.scenarios))
        and (line.option is None or options.get(line.option))
    ]
    if not lines:
        return []
    binder, phases = shared_binder(index), list(enumerate(map(name_key, start.phases)))
    return [
        SightRule(
            seen=_SEEN[line.enemy_sees],
            counters=frozenset(
                index.counters[at].id for at in binder.kinds(line.units, line.except_)
            ),
            statuses=binder.statuses(line.status),
            until_released=line.until_released,
            option=option.id if (option := options.get(line.option)) else None,
            within=line.seen_within,
            phases=tuple(at for at, name in phases if name in map(name_key, line.phases)),
            together=line.together,
        )
        for line in lines
    ]
