"""The lines of the rules file, and of the tables, that one scenario plays by."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from builder.model.counts import Guarded
from builder.model.effects import Effect
from builder.model.index import Index
from builder.model.limits import Limit, PhaseTerms, Replacement
from builder.model.missions import Mission, Reaction
from builder.model.rule_names import rules_of
from builder.model.scenarios import Scenario
from builder.model.tables import Table
from builder.resolve.start import Happening

Line = TypeVar("Line", Limit, Mission, PhaseTerms, Reaction, Replacement, Table)


def lines_for(index: Index, scenario: Scenario, lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(
        each
        for each in lines
        if (not each.scenarios or any(index.scenarios.get(n) is scenario for n in each.scenarios))
        and not (isinstance(each, Guarded) and _is_out_of_date(index, scenario, each))
    )


def _is_out_of_date(index: Index, scenario: Scenario, line: Guarded) -> bool:
    spans = ((line.until, scenario.first_turn), (scenario.last_turn, line.from_))
    turns = ((index.turn(end), index.turn(start)) for end, start in spans)
    return any(end and start and end < start for end, start in turns)


def triggers_named(index: Index, scenario: Scenario, events: Iterable[Happening]) -> Iterator[str]:
    """Those that its effects, and the lines of its rules and its victory, wait for or meet."""
    rules, victory = rules_of(index.pack), scenario.victory
    tables = lines_for(index, scenario, index.pack.tables)
    acting: list[Mission | Reaction] = [*lines_for(index, scenario, rules.missions)]
    acting += lines_for(index, scenario, rules.reactions)
    lines: list[Guarded] = [
        *acting,
        *(effect for each in acting for effect in each.effects),
        *(modifier for table in tables for modifier in table.modifiers),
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
