"""The rules against worked examples: our own, and another engine's."""

import re
import shutil

import pytest

from benchmarks import recorded_games
from builder.load.document import parse_document
from builder.model.examples import Examples
from builder.model.rules import Rules
from builder.model.tables import Tables
from builder.model.terrain import Terrain
from builder.project import open_project
from builder.resolve.field.board import field_rules, hex_numbers
from tests.support.bundled import bundled_project
from tests.support.field import FIELD_PACK, RECORDED_GAMES, changed_pack, needs_recorded_games
from tests.support.packs import ROOT


def test_the_field_pack_agrees_with_its_examples():
    project = open_project(FIELD_PACK)
    assert len(project.index.pack.examples) > 60
    assert project.diagnostics == ()


@pytest.mark.parametrize(
    ("old", "new", "failing"),
    [
        ("move: 1/3", "move: 1/2", {"thirds add up", "bridge"}),
        ("minimum: 1", "minimum: 0", {"minimum move"}),
        ("  minimum: 1", "  minimum: 1\n  several: sum", {"the dearest of two terrains"}),
        ("shift: -1, best_of: cover", "shift: -1", {"best cover only"}),
        ("fractions: down", "fractions: up", {"each unit rounds down"}),
        ("fractions: down", "fractions: down\n  fractions_of: hex", {"each unit rounds down"}),
        ("fractions: down", "fractions: down\n  round: up", {"two dice"}),
        (
            "fractions: down",
            "fractions: down\n  shift_from: odds",
            {"shifts start at the last column"},
        ),
        (", crossing: any", "", {"any uphill"}),
        ("[supply, retreat]", "[]", {"friends open it", "through a friend"}),
        ("  stop: true", "  stop: true\n  same_unit: true\n  enter: no", {"zones stop"}),
        ("then_along: [road], ", "", {"three hexes to the road"}),
    ],
)
def test_a_changed_rule_fails_the_example_that_pins_it(old, new, failing, tmp_path):
    edits = [("rules.yaml", old, new), ("rules.yaml", "most_shift: 2", "most_shift: 9")]
    found = open_project(changed_pack(tmp_path, *edits)).diagnostics
    assert {each.code for each in found} == {"example-fails"}
    assert failing <= {each.subject for each in found}
    for each in found:
        lines = (tmp_path / each.source.file).read_text(encoding="utf-8").splitlines()
        assert f"id: {each.subject}," in lines[each.source.line - 1]


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ('position: {"0101": [R9]}, supply: {unit: R9, supplied: true}', 'called "R9"'),
        ('position: {"0909": [R1]}, supply: {unit: R1, supplied: true}', '"0909" is no hex'),
        ('position: {"0101": [R1]}, supply: {unit: R2, supplied: true}', "not in the position"),
        ('position: {"0101": [R1], "0102": [R1]}, move: {unit: R1, to: "0103"}', "in one hex"),
        ('position: {"0101": [R1]}, phase: Lunch, move: {unit: R1, to: "0103"}', '"Lunch"'),
        ('position: {"0101": [R1]}', "asks nothing"),
        ('position: {"0101": [R3]}, reach: {unit: R3, hexes: {}}', "give 1, not nothing"),
    ],
)
def test_an_example_that_cannot_hold_says_why(example, said, tmp_path):
    text = f"format: 1\nexamples:\n  - {{id: it, {example}}}\n"
    (found,) = open_project(
        changed_pack(tmp_path, ("examples.yaml", "", text), examples=False)
    ).diagnostics
    assert (found.code, found.source.line) == ("example-fails", 3)
    assert said in found.message


@needs_recorded_games
def test_two_published_games_agree_with_another_engine(tmp_path):
    recorded_games.main([str(RECORDED_GAMES), "-o", str(tmp_path)])
    projects = [open_project(tmp_path / game) for game in ("chickamauga", "arnhem")]
    assert sum(len(each.index.pack.examples) for each in projects) == 587
    for each in projects:
        assert each.diagnostics == ()
        assert len((each.folder / "rules.yaml").read_text().splitlines()) < 100


def test_the_germans_at_bastogne_draw_supply_from_the_edge_east_of_column_28():
    project = bundled_project("wacht-am-rhein")
    start = project.start("29")
    grid, area = start.grid, start.play_area
    rim = {cell for cell in area if not area.issuperset(grid.neighbours(cell))}
    east = {cell for cell in rim if int(grid.name(cell)[2:4]) >= 29}
    numbers = hex_numbers(project.index, grid)
    assert field_rules(project.index, grid).supply[-1].hexes == {numbers[cell] for cell in east}


def test_the_examples_in_the_manual_hold_for_the_starter_game(tmp_path):
    page = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    shutil.copytree(ROOT / "source_data" / "starter", tmp_path, dirs_exist_ok=True)
    (tmp_path / "examples.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[-1])
    project = open_project(tmp_path)
    assert (len(project.index.pack.examples), project.diagnostics) == (2, ())


@pytest.mark.parametrize("name", ["rules.md", "terrain.md"])
def test_the_manual_writes_only_what_the_files_take(name):
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    kinds = {"tables": Tables, "examples": Examples, "ground": Terrain, "unchecked": Terrain}
    blocks = re.findall(r"```yaml\n(?:format: 1\n)?(.*?)```", page, re.DOTALL)
    blocks += [
        f"terrain: [{line}]" for line in re.findall(r"\| `(\{(?:in|across|along).*?\})`", page)
    ]
    for block in blocks:
        record = kinds.get(block.partition(":")[0], Rules)
        assert parse_document(f"format: 1\n{block}", name, record)[1] == [], block
    assert blocks
