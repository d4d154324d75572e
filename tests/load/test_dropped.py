"""Sound YAML that loses something typed."""

import pytest

from builder.load.document import parse_document
from builder.model.units import Roster

HEAD = "format: 1\nformations:\n  - id: a\n    name: A\n"


def found(line):
    record, faults = parse_document(f"{HEAD}    {line}\n", "units.yaml", Roster)
    assert record and all((f.severity, f.source.line) == ("warning", 5) for f in faults)
    return [each.code for each in faults]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("inferred: Scenario #1 says so", "dropped-text"),
        ("inferred: Scenario # 1 says so", "dropped-text"),
        ("inferred: !Achtung Panzer", "dropped-text"),
        ("inferred: !!Achtung Panzer", "dropped-text"),
        ("inferred: &Co Panzer", "dropped-text"),
        ("inferred: Null", "dropped-text"),
        ("aliases: [A, ~, B]", "dropped-text"),
        ("inferred:", "empty-value"),
        ("colour: #a03030", "empty-value"),
        ("units: [{name: A, generic}]", "empty-value"),
        ("units: [{name: A, ratings: {range: 1,5}}]", "empty-value"),
        ("units: [{name: A, factors: [1,5-3]}]", "decimal-comma"),
        ("units: [{name: A, factors: [4-1,5, 2-1]}]", "decimal-comma"),
        ("units: [{name: A, factors: [0,5]}]", "decimal-comma"),
    ],
)
def test_what_yaml_drops_or_splits_is_a_warning_on_its_line(line, code):
    assert found(line) == [code]


@pytest.mark.parametrize(
    "line",
    [
        "inferred: So it seems  # 3 books agree",
        "inferred: So it seems # says the book",
        'inferred: "Scenario #1"',
        "inferred: Room#1",
        "inferred: !!str 0512",
        "inferred: null",
        "aliases: [&a One, *a]",
        "aliases: [1,2,3]",
        "aliases: [0101,0102]",
        "units: [{name: A, factors: [4-4,2-4]}]",
        'units: [{name: A, factors: ["1,5-3", 1, 5-3]}]',
    ],
)
def test_what_is_plainly_meant_passes(line):
    assert found(line) == []
