"""Every expected value is typed from Peiper at the Gates."""

import re
from collections import Counter

import pytest

from builder.project import open_project
from tests.support.bundled import bundled_project, copy_of

PACK = "peiper-at-the-gates"
SQUAD, HALF, ENGINEERS = "Player's squad", "Engineer half squad", "Engineer squad"
IVH, TRACK, SS = "Panzer IVH", "SdKfz 251", "SS infantry squad"

FIXED_FORCES = {
    "1": [SQUAD],
    "2": [SQUAD, HALF, HALF, IVH, TRACK],
    "3a": [SQUAD, HALF, HALF, IVH, TRACK],
    "3b": [SQUAD, ENGINEERS, HALF, IVH, TRACK],
    "4": [ENGINEERS, "57mm AT gun", IVH, TRACK, SS],
    "5": [SQUAD, HALF, "SdKfz 234 Puma"],
    "6": [SQUAD, HALF, HALF, "Bazooka team", "90mm AT gun", "Panther", TRACK],
    "7": [SQUAD, HALF, "Bazooka team", "M10", *["King Tiger"] * 2, "SS infantry half squad", IVH],
    "8": [SQUAD, *["M4 Sherman"] * 3, "Panther", SS, SS],
    "9": ["82nd Airborne patrol"],
    "10": [SQUAD, *["M4 Sherman"] * 4, "Bazooka team", "King Tiger 334", SS, IVH],
    "11": ["M10", "M10", "US half-track", "US infantry squad", IVH, "Panther", TRACK, SS],
}
# Rolls on tables A, B, C and D: the US side's, then the Germans'.
ROLLS = {
    "1": ("2200", "4121"), "2": ("2200", "3210"), "3a": ("2120", "3131"), "3b": ("3220", "3131"),
    "4": ("4201", "3120"), "5": ("1311", "3130"), "6": ("2120", "3130"), "7": ("4211", "3110"),
    "8": ("5200", "3220"), "9": ("0000", "0000"), "10": ("3131", "3121"), "11": ("3240", "3231"),
}  # fmt: skip
NEXT = {
    "1": {"2"}, "2": {"3a", "3b"}, "3a": {"4", "5", None}, "3b": {"4", "5", None},
    "4": {"11", "6"}, "5": {"6", "7"}, "6": {"7", "8", None}, "7": {"8", "9", "10"},
    "8": {"10"}, "9": {"10"}, "10": {None}, "11": {None},
}  # fmt: skip


@pytest.fixture(scope="module")
def project():
    return bundled_project(PACK)


@pytest.mark.parametrize("battle", FIXED_FORCES)
def test_a_battle_has_the_forces_that_the_book_lists(project, battle):
    start = project.start(battle)
    assert Counter(piece.name for piece in start.placements) == Counter(FIXED_FORCES[battle])
    rolls = {
        each.event.table: match[1]
        for each in start.events
        if (match := re.match(r"Starting force: (\d)", each.event.text))
    }
    assert ROLLS[battle] == tuple(
        "".join(rolls.get(f"{side}-{table}", "0") for table in "abcd") for side in ("us", "german")
    )


def test_results_lead_where_the_book_says(project):
    leads = {
        battle.id: {outcome.next for outcome in battle.victory.outcomes}
        for battle in project.index.scenarios
    }
    assert leads == NEXT


def test_battles_last_as_long_as_the_book_says(project):
    lengths = {"3a": 20, "4": 20, "5": 12, "6": 20, "7": 20, "8": 20, "10": 15, "11": 14}
    assert {battle: len(project.start(battle).turns) for battle in lengths} == lengths


def test_germans_at_ligneville_start_within_six_inches_of_the_east_edge(project):
    start = project.start("2")
    assert (start.grid.board.grid, start.grid.board.unit) == ("none", "inch")
    for piece in start.placements:
        assert (72 - piece.cell.x <= 6) == (piece.side == "German")


def test_a_zone_that_only_a_map_shows_gets_no_position(project):
    assert {piece.cell for piece in project.start("7").placements} == {None}


@pytest.mark.parametrize(
    ("table", "by_roll"),
    [
        ("us-a", "infantry half|infantry half|.30 cal|infantry squad|infantry squad|Engineer"),
        ("us-b", "57mm|medic|Bazooka|60mm|.50 cal|rifle grenades"),
        ("us-c", "Jeep|half-track|M8|75mm|76mm|M10"),
        ("us-d", "90mm|barrage|barrage|mine|flamethrower|AP rounds"),
        ("german-a", "infantry half|infantry half|MG42|infantry squad|infantry squad|Pioneer"),
        ("german-b", "mortar|medic|Panzerschreck|Panzerfaust|StG44|artillery"),
        ("german-c", "251|251|Puma|IVH|IVH|Panther"),
        ("german-d", "251|barrage|barrage|Wirbelwind|Pioneer|King Tiger"),
        ("us-reinforcements", "Table A|Table A|Table A|Table B|Table B|Table C"),
        ("fj-rep", "3|4|4|4|4|5"),
        ("snowfall", "sight 8|sight 8|sight 8|sight 8|sight 16|sight 24"),
    ],
)
def test_a_table_gives_the_printed_result_for_each_roll(project, table, by_roll):
    rows = project.index.tables.get(table).rows
    for roll, expected in enumerate(by_roll.split("|"), 1):
        [row] = [row for row in rows if row.covers(roll)]
        assert expected in row.result


def test_the_ratings_that_the_book_gives_are_on_the_counters(project):
    assert project.index.counter("M10").unit.ratings == {"APW": "7"}
    assert project.index.counter("Wirbelwind").unit.ratings["Armor"] == "4/3"
    assert not project.index.counter("Panther").unit.ratings


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "subject"),
    [
        ("scenarios/04-*", 'next: "11"', 'next: "6"', "unreachable-battle", "11"),
        ("scenarios/01-*", ', next: "2"', "", "dead-end", "1"),
        ("tables/forces.yaml", "from: 4, to: 5", "roll: 4", "table-gap", "us-a"),
    ],
)
def test_check_finds_a_slip_in_the_campaign(tmp_path, file, old, new, code, subject):
    [path] = copy_of(PACK, tmp_path).glob(file)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    assert (code, subject) in {(d.code, d.subject) for d in open_project(tmp_path).diagnostics}
