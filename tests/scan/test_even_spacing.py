import numpy as np
import pytest

from builder.scan.finder.block_spans import lanes_in
from builder.scan.finder.print_edges import hairline_at, usual_rim
from builder.scan.finder.robust_least_squares import Equation, solved
from builder.scan.signals import smoothed

WHITE = np.full(3, 255.0)


def test_one_sharp_but_wrong_measurement_is_disregarded():
    rough = [Equation({"x": 1}, value, 1, trust=3) for value in (9.5, 10, 10.5, 10)]
    values, cost = solved(rough, [Equation({"x": 1}, 30, 0.1, trust=4)])
    assert values["x"] == pytest.approx(10, abs=0.05)
    assert 4 < cost < 4.5


def test_a_sharp_measurement_near_the_rough_ones_decides():
    rough = [Equation({"x": 1}, value, 1, trust=3) for value in (9.5, 10, 10.5, 10)]
    values, _ = solved(rough, [Equation({"x": 1}, 10.6, 0.1, trust=4)])
    assert values["x"] == pytest.approx(10.6, abs=0.05)


@pytest.mark.parametrize("blur", [0.5, 2])
@pytest.mark.parametrize("gap", [0, 1, 4])
def test_blur_does_not_change_a_hairline(gap, blur):
    grey = np.full(200, 100.0)
    grey[99 : 99 + gap] = 255
    colours = smoothed(grey, blur)[:, None].repeat(3, axis=1)
    assert hairline_at(colours, 100, WHITE) == pytest.approx(gap, abs=0.1)


def test_no_hairline_is_measured_between_unlike_colours():
    colours = np.repeat([[60.0] * 3, [140.0] * 3], 100, axis=0)
    assert np.isnan(hairline_at(colours, 100, WHITE))


def test_the_further_rim_counts_unless_it_is_rare():
    assert usual_rim(np.array([50, 50, 50, 60, 60, np.nan]), 2) == (60, 2)
    assert usual_rim(np.array([50, 50, 50, 50, 60.0]), 2) == (50, 4)


def test_a_heading_on_the_bleed_adds_no_row():
    spans = np.array([[0, 280], [320, 570], [610, 860.0]])
    assert lanes_in(spans, 100).middles.tolist() == [90, 190, 395, 495, 685, 785]
