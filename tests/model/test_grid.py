import itertools
import math
from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.model.boards import Area, Axis, Join, Region, Sheet
from builder.model.grid import Cell, Grid
from builder.model.polygons import contains
from tests.support.boards import LETTERED_SHEETS, TABLE, board

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def axes(draw, letters):
    first = draw(st.integers(1 if letters else 0, 30))
    return Axis(
        first=first,
        last=first + draw(st.integers(1, 7)),
        digits=draw(st.integers(2, 3)),
        letters=letters,
        descending=draw(st.booleans()),
    )


@st.composite
def grids(draw, kinds=("flat-hexes", "pointy-hexes", "squares")):
    letters = draw(st.tuples(st.booleans(), st.booleans()))
    return Grid(
        board(
            draw(st.sampled_from(kinds)),
            draw(axes(letters[0])),
            draw(axes(letters[1])),
            shifted=draw(st.sampled_from(["odd", "even"])),
            row_first=draw(st.booleans()),
            separator=draw(st.sampled_from([".", "-"] if all(letters) else ["", ".", "-"])),
        )
    )


@st.composite
def grids_with_cells(draw, count, **kinds):
    grid = draw(grids(**kinds))
    return grid, *(draw(st.sampled_from(sorted(grid.cells))) for _ in range(count))


def names(grid, cells):
    return sorted(grid.name(cell) for cell in cells)


def steps_walked(grid, start, goal):
    seen, queue = {start: 0}, deque([start])
    while goal not in seen:
        here = queue.popleft()
        for there in grid.neighbours(here):
            if there not in seen:
                seen[there] = seen[here] + 1
                queue.append(there)
    return seen[goal]


@seeded
@given(grids())
def test_every_cell_has_a_name_of_its_own_that_reads_back(grid):
    assert all(grid.cell(grid.name(cell)) == cell for cell in grid.cells)
    assert all(grid.cell(f" {grid.name(cell).lower()} ") == cell for cell in grid.cells)


@seeded
@given(grids_with_cells(2))
def test_distance_is_the_fewest_steps_between_neighbours(case):
    grid, one, other = case
    assert grid.distance(one, other) == grid.distance(other, one) == steps_walked(grid, one, other)


@seeded
@given(grids_with_cells(1, kinds=("flat-hexes", "pointy-hexes")))
def test_a_hex_shares_one_side_with_each_of_six_neighbours(case):
    grid, cell = case
    assert len(set(grid.neighbours(cell))) == 6
    for other in grid.neighbours(cell):
        assert math.dist(grid.centre(cell), grid.centre(other)) == pytest.approx(1)
        pairs = itertools.product(grid.outline(cell), grid.outline(other))
        assert sum(math.dist(*pair) < 1e-9 for pair in pairs) == 2


@seeded
@given(grids_with_cells(1), st.integers(0, 9))
def test_within_lists_exactly_the_cells_in_range_nearest_first(case, radius):
    grid, cell = case
    found = grid.within(cell, radius)
    assert set(found) == {each for each in grid.cells if grid.distance(cell, each) <= radius}
    distances = [grid.distance(cell, each) for each in found]
    assert distances == sorted(distances)


@seeded
@given(grids_with_cells(2))
def test_a_line_is_a_shortest_unbroken_way_on_the_board(case):
    grid, one, other = case
    line = grid.line([one, other])
    assert (line[0], line[-1], len(line)) == (one, other, grid.distance(one, other) + 1)
    assert all(after in grid.neighbours(before) for before, after in itertools.pairwise(line))
    assert set(line) <= grid.cells


@seeded
@given(grids())
def test_the_four_corners_enclose_the_whole_board(grid):
    (west, north), (east, south) = min(grid.cells), max(grid.cells)
    corners = [Cell(west, north), Cell(east, north), Cell(east, south), Cell(west, south)]
    assert grid.enclosed(corners) == grid.cells


@seeded
@given(grids_with_cells(5))
def test_an_outline_encloses_itself_and_the_cells_whose_centres_it_holds(case):
    grid, *corners = case
    polygon = [grid.centre(corner) for corner in corners]
    inside = {cell for cell in grid.cells if contains(polygon, grid.centre(cell))}
    assert grid.enclosed(corners) == inside | set(grid.line([*corners, corners[0]]))


@pytest.mark.parametrize(
    ("kind", "shifted", "around_0303"),
    [
        ("flat-hexes", "even", "0202 0203 0302 0304 0402 0403"),
        ("flat-hexes", "odd", "0203 0204 0302 0304 0403 0404"),
        ("pointy-hexes", "even", "0202 0203 0204 0302 0304 0403"),
        ("pointy-hexes", "odd", "0203 0302 0304 0402 0403 0404"),
        ("squares", "even", "0202 0203 0204 0302 0304 0402 0403 0404"),
    ],
)
def test_neighbours_follow_the_stagger(kind, shifted, around_0303):
    grid = Grid(board(kind, shifted=shifted))
    assert names(grid, grid.neighbours(grid.cell("0303"))) == around_0303.split()


def test_descending_numbers_start_in_the_south_east():
    grid = Grid(board("squares", Axis(last=7, descending=True), Axis(last=6, descending=True)))
    assert (grid.name(min(grid.cells)), grid.name(max(grid.cells))) == ("0706", "0101")


def test_letters_double_after_z():
    grid = Grid(board(columns=Axis(last=33, letters=True), rows=Axis(last=10, digits=1)))
    assert [grid.name(Cell(x, 10)) for x in (1, 26, 27, 33)] == ["A10", "Z10", "AA10", "GG10"]
    assert grid.cell("AB1") is None
    assert grid.tidy("gg 07") == "GG7"


@pytest.mark.parametrize("name", ["", "03", "303", "00303", "0803", "0300", "A0303", "03.03"])
def test_a_malformed_or_absent_hex_is_no_cell(name):
    assert Grid(board()).cell(name) is None


def test_hexes_of_lettered_sheets_are_neighbours_across_the_join():
    grid = Grid(LETTERED_SHEETS)
    assert grid.distance(grid.cell("A0617"), grid.cell("B0417")) == 4
    assert "B0117" in names(grid, grid.neighbours(grid.cell("A0617")))
    assert "C0314" in names(grid, grid.neighbours(grid.cell("A0319")))
    assert len(grid.region(Region(sheets=("b",)))) == 36


def test_a_hex_where_sheets_overlap_has_both_names():
    sheets = (Sheet(id="W"), Sheet(id="E", join=Join(hex="E0101", same_as="W0701")))
    grid = Grid(board(sheets=sheets))
    assert grid.name(grid.cell("E0104")) == "W0704"
    assert grid.tidy("e 0104") == "E0104"


def test_a_sheet_whose_id_starts_another_does_not_hide_it():
    sheets = (Sheet(id="A"), Sheet(id="AA", join=Join(hex="AAA1", same_as="AH1")))
    grid = Grid(board(columns=Axis(last=7, letters=True), sheets=sheets))
    assert all(grid.cell(grid.name(cell)) == cell for cell in grid.cells)


def test_a_gridless_table_measures_straight_and_rounds_up():
    grid = Grid(TABLE)
    assert grid.name(grid.cell("3, 4")) == "3,4"
    assert [grid.distance(grid.cell("0,0"), grid.cell(to)) for to in ("3,4", "1,1")] == [5, 2]
    assert grid.cell("13,0") is None
    assert len(grid.region(Region(boundary=("0,0", "12,0", "12,2", "0,2")))) == 13 * 3


def test_an_area_reaches_as_far_as_it_says_but_not_off_the_board():
    grid = Grid(board())
    area = Area(id="town", hexes=("0101",), within=1)
    assert names(grid, grid.region(area)) == ["0101", "0102", "0201"]
