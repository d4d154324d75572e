import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from builder.model.boards import Axis, Join, Sheet
from builder.model.grid import Grid
from tests.support.boards import board


def test_an_oblique_board_is_a_rectangle_whose_numbers_climb():
    grid = Grid(board(columns=Axis(last=3), rows=Axis(last=10), oblique="north-east"))
    columns = [sorted(grid.name(cell) for cell in grid.cells if cell.x == x) for x in (1, 2, 3)]
    assert [(each[0], each[-1]) for each in columns] == [
        ("0101", "0110"),
        ("0202", "0211"),
        ("0302", "0311"),
    ]


@seed(11)
@given(
    st.sampled_from(["flat-hexes", "pointy-hexes"]),
    st.sampled_from(["north-east", "south-east"]),
    st.sampled_from(["odd", "even"]),
    st.lists(
        st.builds(
            Axis,
            first=st.integers(1, 3),
            last=st.just(9),
            descending=st.booleans(),
            letters=st.booleans(),
        ),
        min_size=2,
        max_size=2,
    ),
)
def test_hexes_with_one_oblique_number_run_straight_in_its_direction(kind, oblique, shifted, axes):
    grid = Grid(board(kind, *axes, oblique=oblique, shifted=shifted, separator="."))
    assert all(grid.cell(grid.name(cell)) == cell for cell in grid.cells)
    runs = {}
    for cell in grid.cells:
        runs.setdefault(grid.sheets[0].printed(cell)[kind == "flat-hexes"], []).append(cell)
    for run in (sorted(each, key=grid.centre) for each in runs.values() if len(each) > 1):
        assert grid.distance(run[0], run[-1]) == len(run) - 1
        assert (grid.centre(run[-1])[1] < grid.centre(run[0])[1]) == (oblique == "north-east")


@pytest.mark.parametrize(("shifted", "beside"), [(None, "E0204"), ("even", "E0202")])
def test_a_sheet_may_have_the_other_columns_lower(shifted, beside):
    east = Sheet(id="E", shifted=shifted, join=Join(hex="E0101", same_as="W0801"))
    grid = Grid(board(sheets=(Sheet(id="W"), east)))
    touching = {grid.name(cell) for cell in grid.neighbours(grid.cell("E0103"))}
    assert {name for name in touching if name.startswith("E02")} == {"E0203", beside}


def test_a_hex_answers_to_its_label_and_to_its_sheets_id():
    grid = Grid(board(sheets=(Sheet(id="b", label="Map B {hex}"),)))
    assert [grid.tidy(name) for name in ("mapb0203", "B0203")] == ["Map B 0203"] * 2
