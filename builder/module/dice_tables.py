"""Dice tables, with their questions and every result worded for the runtime."""

from builder.model.index import Index
from builder.model.tables import Row as TableRow
from builder.model.tables import Table
from builder.module.xml_tables import Row, row
from builder.savegame import names
from builder.savegame.spelling import escape
from builder.vassal.keys import Key, named
from builder.vassal.text import caption, cited, html, plain

_FAR = 10**9


def roll_key(table: Table) -> Key:
    return named(f"Roll_{names.token(table.id)}")


def unused_property(table: Table) -> str:
    """A global property: true in a scenario that does not use the table."""
    return f"Unused_{names.token(table.id)}"


def is_used(index: Index, table: Table, scenario: str) -> bool:
    users = (index.scenarios.get(name) for name in table.scenarios)
    return not table.scenarios or any(user and user.id == scenario for user in users)


def table_row(index: Index, table: Table) -> Row:
    die = index.dice.get(table.die)
    lowest, highest = (die.lowest, die.lowest + die.faces - 1) if die else (0, 0)
    limits = (lowest - 1, highest) if table.against else (table.min_modifier, table.max_modifier)
    columns = ("All columns", *table.columns) if len(table.columns) > 1 else ()
    return row(
        "table",
        *(row("column", name=f"{at}: {plain(name)}") for at, name in enumerate(columns)),
        *(_results(index, table, each) for each in table.rows),
        id=escape(table.id),
        name=caption(table.title),
        heading=f"<b>{html(table.title)}</b>{cited(table.rule)}",
        question=caption(f"{table.title}: {table.against or 'total modifier'}?"),
        against=html(table.against or ""),
        dice=table.dice,
        lowest=lowest,
        highest=highest,
        leastAnswer=limits[0],
        mostAnswer=limits[1],
        key=roll_key(table).name,
        property=unused_property(table),
    )


def _results(index: Index, table: Table, line: TableRow) -> Row:
    """The text for all columns, then for each."""
    following = index.tables.get(line.then)
    then = f" Then roll on <i>{html(following.title)}</i>." if following else ""
    cells = [
        f"{html(column)}: <b>{html(result)}</b>"
        for column, result in zip(table.columns, line.results, strict=False)
    ]
    whole = "; ".join(cells) or f"<b>{html(line.result or '')}</b>"
    low, high = (line.from_, line.to) if line.roll is None else (line.roll, line.roll)
    return row(
        "row",
        *(row("result", html=text + then) for text in (whole, *cells)),
        lowest=-_FAR if low is None else low,
        highest=_FAR if high is None else high,
    )
