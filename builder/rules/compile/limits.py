"""A scenario's limits on units, and its replacements."""

from collections.abc import Iterator
from dataclasses import replace

from builder.model.rule_names import rules_of
from builder.resolve.rule_lines import lines_for
from builder.rules.clock import SET_UP, Clock
from builder.rules.compile.terms import Terms
from builder.rules.terms import LimitRule, ReplacementRule


def limit_rules(terms: Terms, clock: Clock) -> Iterator[LimitRule]:
    index = terms.index
    for line in terms.start.limits:
        first, last = index.turn(line.from_), index.turn(line.until)
        steps = range(
            clock.step(first, None) if first else SET_UP,
            clock.steps_until(last) if last else clock.steps,
        )
        rule = LimitRule(
            id=line.id,
            kind="forbid" if line.forbid else "stay",
            selector=terms.selector(line),
            guard=terms.guard(line),
            steps=steps,
            forbidden=terms.statuses(line.forbid),
        )
        if hexes := line.inside or line.outside:
            area = terms.area(hexes)
            rule = replace(rule, kind="inside" if line.inside else "outside")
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
