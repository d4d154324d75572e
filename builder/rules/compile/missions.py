"""A scenario's missions and reactions, and the tables that they roll on."""

from collections.abc import Iterator

from builder.model.tables import Row
from builder.resolve.rule_lines import lines_for
from builder.rules.clock import NEVER
from builder.rules.compile.terms import Terms
from builder.rules.terms import Change, MissionRule, ReactionRule, TableRule


def mission_rules(terms: Terms) -> dict[str, MissionRule]:
    return {
        line.id: MissionRule(
            id=line.id,
            target=terms.selector(line.target),
            guard=terms.guard(line),
            has_size=line.size is not None,
            track=track.id if (track := terms.index.tracks.get(line.track)) else "",
            cost=line.cost,
            changes=terms.changes(line.effects),
        )
        for line in terms.start.missions
    }


def reaction_rules(terms: Terms) -> Iterator[ReactionRule]:
    for line in terms.start.reactions:
        selector = terms.selector(line, leaders=False)
        yield ReactionRule(line.after, selector, terms.guard(line), terms.changes(line.effects))


def table_rules(terms: Terms) -> Iterator[tuple[str, TableRule]]:
    """To be asked after the missions and reactions."""
    index = terms.index
    used = lines_for(index, terms.start.scenario, index.pack.tables)
    for table in index.pack.tables:
        die = index.dice.get(table.die)
        if die and (table.id in terms.rolled or (table.modifiers and table in used)):
            rule = TableRule(
                dice=table.dice,
                faces=range(die.lowest, die.lowest + die.faces),
                modifiers=tuple(
                    (terms.guard(each), terms.amount(each.add, each.for_, each.per))
                    for each in table.modifiers
                ),
                modifier_range=range(table.min_modifier, table.max_modifier + 1),
                rows=tuple(map(_rolls, table.rows)),
            )
            yield table.id, rule


def _rolls(row: Row) -> range:
    low, high = (row.from_, row.to) if row.roll is None else (row.roll, row.roll)
    return range(-NEVER if low is None else low, NEVER if high is None else high + 1)


def table_results(terms: Terms) -> dict[str, tuple[Change, ...]]:
    return {
        f"{table.id}/{at}": terms.changes(row.effects)
        for table in lines_for(terms.index, terms.start.scenario, terms.index.pack.tables)
        for at, row in enumerate(table.rows)
        if row.effects
    }
