from dataclasses import replace

import pytest

from builder import check_pack
from builder.model.boards import Region, Space
from builder.model.polygons import contains
from builder.model.spaces import grid_of
from tests.support.boards import SPACES
from tests.support.examples import example_pack

GRID = grid_of(SPACES)


def names(cells):
    return [GRID.name(cell) for cell in cells]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("high  moor", "High Moor"), ("Town", "Mühlstadt"), ("St Anne’s Isle", "St. Anne's Isle")],
)
def test_a_space_answers_to_its_name_as_typed(typed, name):
    assert GRID.name(GRID.cell(typed)) == GRID.tidy(typed) == name


def test_coordinates_name_no_space():
    assert GRID.cell("0202") is GRID.cell("2,2") is None


def test_pieces_stand_inside_their_own_space_alone_even_a_concave_one():
    for cell in GRID.cells:
        holders = [each for each in GRID.cells if contains(GRID.outline(each), GRID.centre(cell))]
        assert holders == [cell]


def test_it_is_enough_that_one_of_two_neighbours_names_the_other():
    assert sorted(names(GRID.neighbours(GRID.cell("Town")))) == ["Ford", "Mill"]


def test_distance_counts_borders_crossed():
    moor = GRID.cell("High Moor")
    assert [GRID.distance(moor, GRID.cell(to)) for to in ("High Moor", "Mill", "Town")] == [0, 1, 2]
    assert names(GRID.within(moor, 1)) == ["High Moor", "Mill", "Ford"]


def test_a_space_without_neighbours_is_out_of_any_range():
    isle = GRID.cell("St. Anne's Isle")
    assert GRID.within(isle, 9999) == [isle]
    assert GRID.distance(isle, GRID.cell("Ford")) > 9999


def test_a_line_takes_a_shortest_way():
    assert names(GRID.line(GRID.known(["Ford", "Mill"]))) == ["Ford", "High Moor", "Mill"]


def test_a_region_is_made_of_spaces():
    region = Region(hexes=("St. Anne's Isle",), boundary=("Ford", "Town", "Mill", "High Moor"))
    assert GRID.region(region) == GRID.cells


def test_spaces_drawn_on_top_of_each_other_stay_apart():
    twins = tuple(Space(name=name, outline="0,0 4,0 4,4") for name in ("One", "Two"))
    grid = grid_of(replace(SPACES, spaces=twins))
    assert [grid.tidy(name) for name in ("one", "two")] == ["One", "Two"]


def test_a_space_may_say_where_its_pieces_stand():
    grid = grid_of(replace(SPACES, spaces=(Space(name="A", outline="0,0 9,0 9,9", middle="8,1"),)))
    assert grid.cell("A") == (8, 1)


@pytest.mark.parametrize(
    ("spaces", "message"),
    [
        ("", "`grid: spaces` and `spaces` go together"),
        (
            'spaces: [{name: A, outline: "0,0 6,0 6,6"}, {name: B, outline: "0,0 6,0 6,6"}]',
            'the counters of "B" would stand in "A"',
        ),
    ],
)
def test_no_spaces_or_one_that_another_hides_is_an_error(tmp_path, spaces, message):
    axes = "columns: {first: 0, last: 9}, rows: {first: 0, last: 9}"
    example_pack(tmp_path, f"@@ boards\n  {{id: inset, grid: spaces, {axes}, {spaces}}}")
    assert [(each.code, each.message) for each in check_pack(tmp_path)] == [
        ("malformed-board", message)
    ]
