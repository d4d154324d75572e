"""A scenario's limits on units, and its replacements."""

from collections.abc import Iterator
from dataclasses import replace

from builder.model.index import Lookup
from builder.model.rule_names import rules_of
from builder.resolve.rule_lines import lines_for
from builder.rules.compile.terms import Terms
from builder.rules.terms import LimitRule, ReplacementRule


def limit_rules(terms: Terms) -> Iterator[LimitRule]:
    known = Lookup(terms.start.missions)
    for line in terms.start.limits:
        missions = frozenset(each.id for each in map(known.get, line.missions) if each)
        rule = LimitRule(
            id=line.id,
            kind=next(iter(line.kinds), "stay"),
            selector=terms.selector(line),
            guard=terms.guard(line),
            names=missions | terms.statuses((*line.forbid, *line.keep)),
            number=line.furthest or line.away or line.most,
            required=terms.bounds(line.require),
        )
        if hexes := line.inside or line.outside:
            area = terms.area(hexes)
            rule = replace(rule, area=area) if area else replace(rule, kind="undrawn")
        yield rule


def replacement_rules(terms: Terms) -> Iterator[ReplacementRule]:
    index = terms.index
    for line in lines_for(index, terms.start.scenario, rules_of(index.pack).replacements):
        if track := index.tracks.get(line.track):
            selector, box = terms.selector(line, leaders=False), index.boxes.get(line.rebuilt_in)
            yield ReplacementRule(
                selector, terms.guard(line), track.id, line.cost or 0, box.id if box else ""
            )
