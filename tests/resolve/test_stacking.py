import collections

import pytest

from builder.project import open_project
from tests.support.packs import FILES, edited, start_of, write_pack

GAME = FILES["game.yaml"].replace("areas:\n", "areas:\n  - {id: Z, hexes: [W0202, W0203]}\n")


def project(folder, line, count):
    new = f"{line}, units: [{{unit: Inf BU Co, count: {count}}}]"
    files = edited("setups/opening.yaml", "at: W0806, units: [{unit: Inf BU Co, count: 2}]", new)
    return open_project(write_pack(folder, files | {"game.yaml": GAME + "stacking: {units: 2}\n"}))


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("areas: [Z]", 4),
        ("at: W0202, or: [W0203]", 4),
        ("at: W0804, within: 1", 9),
        ("near: 1D", 9),
    ],
)
def test_default_places_keep_to_the_stacking_limit(tmp_path, line, count):
    opened = project(tmp_path, line, count)
    units = [each for each in opened.start("1").placements if not each.counter.is_leader]
    stacks = collections.Counter(each.cell for each in units if not each.where.box)
    assert (opened.diagnostics, max(stacks.values()), stacks[None]) == ((), 2, 0)


@pytest.mark.parametrize("line", ["areas: [Z]", "at: W0202, or: [W0203]"])
def test_more_units_than_a_zone_holds_are_an_error_unless_the_limit_is_waived(tmp_path, line):
    (fault,) = project(tmp_path, line, 5).diagnostics
    assert (fault.code, fault.severity) == ("overstacked", "error")
    assert "5 units must set up in 2 hexes, with room for 4" in fault.message
    assert project(tmp_path, f"{line}, overstack: true", 5).diagnostics == ()


def cells(folder, line, count, scenario=""):
    """The hexes of so many companies on one line, in a game with no stacking limit."""
    new = f"{line}, units: [{{unit: Inf BU Co, count: {count}}}]"
    files = edited("setups/opening.yaml", "at: W0806, units: [{unit: Inf BU Co, count: 2}]", new)
    files["scenarios/1.yaml"] = FILES["scenarios/1.yaml"] + scenario
    start = start_of(write_pack(folder, files))
    units = (each for each in start.placements if each.name == "Inf BU Co")
    return collections.Counter(start.grid.name(each.cell) for each in units)


def test_without_a_limit_units_that_have_a_choice_stand_in_pairs(tmp_path):
    piles = cells(tmp_path, "at: W0202, within: 2", 7)
    assert (piles["W0202"], sorted(piles.values())) == (2, [1, 2, 2, 2])


def test_too_many_for_pairs_are_shared_out_evenly(tmp_path):
    assert cells(tmp_path, "at: W0202, or: [W0203]", 8) == {"W0202": 4, "W0203": 4}


def test_a_line_that_may_overstack_stays_together(tmp_path):
    assert cells(tmp_path, "at: W0202, within: 2, overstack: true", 7) == {"W0202": 7}


def test_a_listed_hex_outside_the_play_area_gives_way_to_one_inside(tmp_path):
    area = "play_area: {boundary: [W0301, W0901, W0909, W0309]}\n"
    assert set(cells(tmp_path, "at: W0202, within: 1", 4, area)) == {"W0301", "W0302"}
