"""Dice tables."""

from collections.abc import Iterator

from builder.checks.check import Fault, error, warning
from builder.checks.graphs import leading_to
from builder.checks.survey import Survey
from builder.model.fields import source_of
from builder.model.rule_names import rules_of
from builder.model.tables import Row, Table


@error("""
    @@ rows
      {from: 1, to: 2, result: Rain}
    - {from: 4, to: 6, result: Fair}
    + {from: 3, to: 6, result: Fair}
""")
def table_gap(survey: Survey) -> Iterator[Fault]:
    """A total that the dice and modifiers can give has no row."""
    for table, lowest, highest in _tables_with_range(survey):
        uncovered = lowest
        for first, last, _ in [*_spans(table, lowest, highest), (highest + 1, highest + 1, None)]:
            if first > uncovered:
                message = f'"{table.title}" has no row for {_rolls(uncovered, first - 1)}'
                yield Fault(source_of(table.id), table.id, message)
            uncovered = max(uncovered, last + 1)


@error("""
    @@ rows
      {from: 1, to: 3, result: Rain}
    - {from: 3, to: 6, result: Fair}
    + {from: 4, to: 6, result: Fair}
""")
def table_overlap(survey: Survey) -> Iterator[Fault]:
    """Two rows cover the same total."""
    for table, lowest, highest in _tables_with_range(survey):
        covered = lowest - 1
        for first, last, row in _spans(table, lowest, highest):
            if first <= covered:
                message = f'"{table.title}" has two rows for {_rolls(first, min(last, covered))}'
                yield Fault(row.source, table.id, message)
            covered = max(covered, last)


@warning("""
    @@ rows
    - {from: 1, to: 6, result: Rain}
    - {roll: 7, result: Fair}
    + {from: 1, to: 5, result: Rain}
    + {roll: 6, result: Fair}
""")
def unreachable_row(survey: Survey) -> Iterator[Fault]:
    """No roll, even with the table's modifiers, lands on the row.

    The combat table is exempt, since players may add any modifier to a battle.
    """
    combat = rules_of(survey.pack).combat
    for table, lowest, highest in _tables_with_range(survey):
        if combat and table is survey.index.tables.get(combat.table):
            continue
        reachable = {id(row) for _, _, row in _spans(table, lowest, highest)}
        for row in table.rows:
            if id(row) not in reachable:
                message = f'"{table.title}" gives {_rolls(lowest, highest)}, never this row'
                hint = "mend the row, or give min_modifier and max_modifier"
                yield Fault(row.source, table.id, message, hint)


@error("""
    @@ tables
    - {id: fire, title: Fire, die: d6, columns: [Near, Far], rows: [{results: [Hit]}]}
    + {id: fire, title: Fire, die: d6, columns: [Near, Far], rows: [{results: [Hit, Miss]}]}
""")
def malformed_table(survey: Survey) -> Iterator[Fault]:
    """A row's results do not match the columns, or a range runs backwards."""
    for table in survey.pack.tables:
        if table.min_modifier > table.max_modifier:
            yield Fault(source_of(table.id), table.id, "min_modifier is above max_modifier")
        for row in table.rows:
            if problem := _row_problem(table, row):
                yield Fault(row.source, table.id, problem)


def _row_problem(table: Table, row: Row) -> str | None:
    if row.roll is not None and (row.from_ is not None or row.to is not None):
        return "the row gives both a single roll and a range"
    if row.from_ is not None and row.to is not None and row.from_ > row.to:
        return f"the range from {row.from_} to {row.to} runs backwards"
    if len(row.results) != len(table.columns) and (row.results or row.result or not row.then):
        return f"the row's results number {len(row.results)}, the columns {len(table.columns)}"
    if row.results and row.result is not None:
        return "the row gives both `result` and `results`"
    if not table.columns and row.result is None and not row.then:
        return "the row has no result"
    return None


@error("""
    @@ rows
      {from: 1, to: 3, result: Rain, then: weather}
    - {from: 4, to: 6, result: Fair, then: weather}
    + {from: 4, to: 6, result: Fair}
""")
def table_loop(survey: Survey) -> Iterator[Fault]:
    """Every row leads to another roll, so that rolling never ends.

    A table may send some of its rows back to itself.
    """
    find = survey.index.tables.get
    graph = {
        table.id: [then.id for row in table.rows if (then := find(row.then))]
        for table in survey.pack.tables
    }
    ends = [table.id for table in survey.pack.tables if len(graph[table.id]) < len(table.rows)]
    ending = leading_to(graph, ends)
    for table in survey.pack.tables:
        if table.id not in ending:
            message = f'every result of "{table.title}" calls for another roll, without end'
            yield Fault(source_of(table.id), table.id, message)


def _tables_with_range(survey: Survey) -> Iterator[tuple[Table, int, int]]:
    for table in survey.pack.tables:
        if die := survey.index.dice.get(table.die):
            if table.against:
                # The roll counts the dice that pass; modifiers change the rating, not the count.
                yield table, 0, table.dice
            else:
                least, most = table.dice * die.lowest, table.dice * (die.lowest + die.faces - 1)
                yield table, least + table.min_modifier, most + table.max_modifier


def _spans(table: Table, lowest: int, highest: int) -> list[tuple[int, int, Row]]:
    """The possible totals that each row covers, lowest first."""
    spans = []
    for row in table.rows:
        first, last = (row.from_, row.to) if row.roll is None else (row.roll, row.roll)
        first = lowest if first is None else max(first, lowest)
        last = highest if last is None else min(last, highest)
        if first <= last:
            spans.append((first, last, row))
    return sorted(spans, key=lambda span: span[:2])


def _rolls(first: int, last: int) -> str:
    return f"a roll of {first}" if first == last else f"rolls of {first} to {last}"
