import random

import pytest

from builder.model.spaces import grid_of
from tests.support.boards import LETTERED_SHEETS, SPACES, TABLE, board

BOARDS = [board(), board("pointy-hexes"), board("squares"), LETTERED_SHEETS, SPACES, TABLE]


@pytest.mark.parametrize("record", BOARDS, ids=lambda each: each.grid)
@pytest.mark.parametrize("radius", [0, 1, 2, 5, 9999])
def test_the_reach_of_many_cells_is_that_of_each_together(record, radius):
    grid = grid_of(record)
    for size in (0, 1, 3, len(grid.cells) * 3 // 4):
        cells = random.Random(size).sample(sorted(grid.cells), size)
        expected = {near for cell in cells for near in grid.within(cell, radius)}
        assert grid.around(cells, radius) == expected
