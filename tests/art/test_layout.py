import math
import random

import pytest

from builder.art.layout import Layout
from builder.diagnostics import InputError
from builder.model.boards import Axis, BoardPicture, Join, Sheet
from builder.model.grid import Cell
from builder.model.polygons import contains
from builder.model.spaces import grid_of
from tests.support.boards import LETTERED_SHEETS, SPACES, TABLE, board

GRIDS = [
    *(
        board(
            kind,
            Axis(first=first, last=7, descending=down),
            Axis(first=first, last=6, descending=down),
            shifted=shifted,
        )
        for kind in ("flat-hexes", "pointy-hexes")
        for shifted in ("odd", "even")
        for first, down in ((1, False), (2, True))
    ),
    board("squares"),
    LETTERED_SHEETS,
    TABLE,
]


@pytest.mark.parametrize("record", GRIDS)
def test_centres_lie_on_a_lattice_whose_odd_lines_are_shifted(record):
    layout = Layout(grid_of(record))
    for cell in layout.grid.cells:
        x, y = (a - b for a, b in zip(layout.centre(cell), layout.origin, strict=True))
        if record.grid == "flat-hexes":
            y -= x // layout.dx % 2 * layout.dy // 2
        elif record.grid == "pointy-hexes":
            x -= y // layout.dy % 2 * layout.dx // 2
        assert (x % layout.dx, y % layout.dy) == (0, 0)
        assert min(x, y) >= 0


@pytest.mark.parametrize("record", GRIDS)
def test_every_cell_is_inside_the_picture_and_found_from_its_pixels(record):
    layout = Layout(grid_of(record))
    for cell in layout.grid.cells:
        x, y = layout.centre(cell)
        assert layout.cell_at((x + 20, y - 20)) == cell
        assert all(0 < a < layout.width and 0 < b < layout.height for a, b in layout.polygon(cell))


@pytest.mark.parametrize("record", [each for each in GRIDS if each.grid.endswith("hexes")])
def test_neighbouring_hexes_are_a_pitch_apart_and_meet_on_a_whole_pixel(record):
    layout = Layout(grid_of(record))
    for cell in layout.grid.cells:
        assert {each for each, _, _ in layout.sides(cell)} == set(layout.grid.neighbours(cell))
        for other in layout.grid.neighbours(cell):
            here, there = layout.centre(cell), layout.centre(other)
            assert math.dist(here, there) == pytest.approx(layout.pitch, abs=1)
            assert layout.between(cell, other) == (
                (here[0] + there[0]) / 2,
                (here[1] + there[1]) / 2,
            )


@pytest.mark.parametrize("record", [*GRIDS, SPACES])
def test_outlines_enclose_exactly_their_cells(record):
    layout, chance = Layout(grid_of(record)), random.Random(1)
    for share in (0.3, 0.8, 1):
        cells = frozenset(cell for cell in sorted(layout.grid.cells) if chance.random() < share)
        outlines = layout.outlines(cells)
        for cell in layout.grid.cells:
            crossed = sum(contains(outline, layout.centre(cell)) for outline in outlines)
            assert crossed % 2 == (cell in cells)


@pytest.mark.parametrize("size", [(121, 68), (300, 300), (500, 500), (1200, 3)])
def test_a_large_board_gets_smaller_hexes_rather_than_a_huge_picture(size):
    layout = Layout(grid_of(board(columns=Axis(last=size[0]), rows=Axis(last=size[1]))), 120)
    assert layout.width * layout.height <= 52_000_000
    assert layout.width <= 20_000


def test_sheets_joined_far_apart_are_refused():
    sheets = (Sheet(id="A"), Sheet(id="B", join=Join(hex="B1-1", same_as="A9000-9000")))
    with pytest.raises(InputError, match="too large to draw"):
        Layout(grid_of(board(separator="-", sheets=sheets)))


@pytest.mark.parametrize(("shifted", "second"), [("even", (96, 72)), ("odd", (96, 8))])
def test_a_board_with_a_picture_keeps_its_pixels(shifted, second):
    picture = BoardPicture(width=900, height=700, x=40, y=40, dx=56, dy=64)
    layout = Layout(grid_of(board(columns=Axis(last=9), shifted=shifted, picture=picture)))
    assert (layout.width, layout.height) == (900, 700)
    assert [layout.centre(Cell(x, 1)) for x in (1, 2)] == [(40, 40), second]
