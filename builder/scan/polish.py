"""Moving columns and rows the last pixel or two, by their outlines in the scan itself."""

import numpy as np
from numpy.typing import NDArray

from builder.scan.alignment import evened
from builder.scan.boxes import Grid, Lanes
from builder.scan.sections import PER_PIXEL, Section, sections_of
from builder.scan.sheet import Sheet
from builder.scan.signals import Floats, smoothed, summit


def polished(sheet: Sheet, grid: Grid) -> Grid:
    """The search works on a reduced image, and is misled by what is printed off centre."""
    left, right, top, bottom = sections_of(sheet, grid)
    scale = PER_PIXEL * sheet.factor
    columns = _moved(grid.columns, left, right, np.nonzero(grid.filled)[1], scale)
    rows = _moved(grid.rows, top, bottom, np.nonzero(grid.filled.T)[1], scale)
    return Grid(columns, rows, grid.filled)


def _moved(
    lanes: Lanes, before: Section, after: Section, lane_of: NDArray[np.intp], scale: int
) -> Lanes:
    if len(lanes.middles) < 2 or len(set(lane_of)) < len(lanes.middles):
        return lanes
    (back, one), (forth, other) = (
        _further(section, lane_of, lanes.width * scale) for section in (before, after)
    )
    weights = one + other
    shifts = (forth * other - back * one) / weights
    moved = evened(lanes._replace(middles=lanes.middles + shifts / scale), np.sqrt(weights))
    return moved._replace(width=min(lanes.width, moved.room))


def _further(section: Section, lane_of: NDArray[np.intp], size: float) -> tuple[Floats, Floats]:
    """How many samples further out than the rest each lane's outline begins, and how surely.

    Its inner edge looks the same beside a gutter and beside a neighbour's outline.
    """
    side, reach = round(size / 2), round(2 * PER_PIXEL + 0.012 * size)
    depth = round(2.5 * PER_PIXEL + 0.02 * size)
    first, end = max(0, side - depth - reach), side + PER_PIXEL + reach
    # The step from a gap into the neighbour's outline is the steeper, but leads to nothing darker.
    falls = -np.diff(np.minimum.accumulate(section.colours[:, first:end].mean(axis=2), axis=1))
    lanes = np.array([
        smoothed(np.sqrt(falls[lane_of == lane].mean(axis=0)), 1.0)
        for lane in range(lane_of.max() + 1)
    ])  # fmt: skip
    width, places = lanes.shape[1] - 2 * reach, np.full(len(lanes), reach)
    for _ in range(2):
        usual = np.mean([own[at : at + width] for own, at in zip(lanes, places, strict=True)], 0)
        usual -= usual.mean()
        matches = np.array([np.correlate(own, usual) for own in lanes]) / (usual @ usual + 1e-9)
        # Of two lines that match alike, the nearer is the lane's own.
        places = (matches * (1 - 0.4 * np.linspace(-1, 1, 2 * reach + 1) ** 2)).argmax(axis=1)
    exact = np.array([summit(each, int(at)) for each, at in zip(matches, places, strict=True)])
    sureness = matches[np.arange(len(lanes)), places].clip(0.02, 1)
    return exact - np.average(exact, weights=sureness), sureness
