"""The lines of the rules file, and of the tables, that one scenario plays by."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from builder.model.counts import Guarded
from builder.model.effects import Effect
from builder.model.index import Index
from builder.model.limits import Limit, PhaseTerms, Replacement
from builder.model.rule_names import rules_of
from builder.model.scenarios import Scenario
from builder.model.tables import Table
from builder.resolve.start import Happening

Line = TypeVar("Line", Limit, PhaseTerms, Replacement, Table)


def lines_for(index: Index, scenario: Scenario, lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(
        each
        for each in lines
        if not each.scenarios or any(index.scenarios.get(n) is scenario for n in each.scenarios)
    )


def triggers_named(index: Index, scenario: Scenario, events: Iterable[Happening]) -> Iterator[str]:
    """Those that its effects, limits, replacements, scores and verdicts wait for or meet."""
    rules, victory = rules_of(index.pack), scenario.victory
    tables = lines_for(index, scenario, index.pack.tables)
    lines: list[Guarded] = [
        *(effect for each in events for effect in (*each.event.effects, *each.event.fine)),
        *(effect for table in tables for row in table.rows for effect in row.effects),
        *lines_for(index, scenario, rules.limits),
        *lines_for(index, scenario, rules.replacements),
        *rules.scores,
        *victory.scores,
        *victory.verdicts,
    ]
    for line in lines:
        yield from (*line.when, *line.unless)
        if isinstance(line, Effect) and line.meet:
            yield line.meet
