"""Dice tables."""

from typing import Annotated

from builder.model.effects import Effects, RollModifier
from builder.model.fields import (
    AtLeast,
    Between,
    DieName,
    Format,
    Name,
    Number,
    Record,
    Rule,
    ScenarioName,
    Slug,
    TableName,
)


class Row(Record):
    """The result of one roll, or of a range of rolls."""

    roll: Annotated[Number | None, "The roll, if it is a single one."] = None
    from_: Annotated[Number | None, "The lowest roll; left out, there is no lower end."] = None
    to: Annotated[Number | None, "The highest roll; left out, there is no upper end."] = None
    result: Annotated[str | None, "The result, in a table without columns."] = None
    results: Annotated[tuple[str, ...], "The result in each column."] = ()
    then: Annotated[TableName | None, "A table to roll on next."] = None
    effects: Annotated[Effects, "What the module does when this row is rolled."] = ()

    def covers(self, total: int) -> bool:
        if self.roll is not None:
            return total == self.roll
        return (self.from_ is None or self.from_ <= total) and (self.to is None or total <= self.to)


class Table(Record):
    """A table that the module rolls on."""

    id: Annotated[Slug, "The id that events and other tables use."]
    title: Annotated[Name, "Its name."]
    group: Annotated[str | None, "The menu that lists it."] = None
    die: Annotated[DieName, "The die."]
    dice: Annotated[int, Between(1, 20), "How many are added up."] = 1
    against: Annotated[
        Name | None,
        "A rating to roll against. The roll is then the number of dice that do not exceed it.",
    ] = None
    min_modifier: Annotated[Number, "The lowest total modifier."] = 0
    max_modifier: Annotated[Number, "The highest total modifier."] = 0
    modifiers: Annotated[tuple[RollModifier, ...], "Those that the module works out."] = ()
    columns: Annotated[tuple[Name, ...], "The column headings."] = ()
    rows: Annotated[tuple[Row, ...], AtLeast(1), "The rows."]
    scenarios: Annotated[tuple[ScenarioName, ...], "The scenarios that use it, if not all."] = ()
    note: Annotated[str | None, "When to roll, and the modifiers."] = None
    rule: Rule = None


class Tables(Record):
    """Dice tables."""

    format: Format
    tables: Annotated[tuple[Table, ...], "The tables."]
