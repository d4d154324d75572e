import numpy as np

from tests.support.boxed_game import skip_without_scan_extra

skip_without_scan_extra()

from builder.scan.terrain.line_shapes import joined_up  # noqa: E402


def test_a_faint_hexside_closes_a_gap_but_neither_starts_a_branch_nor_stands_alone():
    ends = np.array([(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (1, 6), (7, 8)])
    chances = np.array([1, 0.9, 0.2, 0.9, 0.9, 0.2, 0.7])
    assert (joined_up(chances, ends) > 0.5).tolist() == [True] * 5 + [False] * 2
