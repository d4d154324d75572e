"""Moving columns and rows the last pixel or two, by their outlines in the scan itself."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from builder.scan.finder.boxes import Grid, Lanes
from builder.scan.finder.column_alignment import evened
from builder.scan.finder.cross_sections import Section, sections_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL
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
    size = lanes.width * scale
    if not 1 < len(lanes.middles) == len(set(lane_of)):
        return lanes
    reach = round(0.5 * PER_PIXEL + 0.024 * size)
    first, last = (_darkening(each, lane_of, size, reach) for each in (before, after))
    # Both sides of a lane move together, so a stripe along one cannot mislead it.
    sides = np.stack([first[:, ::-1], last], axis=1)
    views = sliding_window_view(sides, sides.shape[2] - 2 * reach, axis=2).swapaxes(1, 2)
    shifts, sureness = _shifts(views.reshape(*views.shape[:2], -1))
    moved = evened(lanes._replace(middles=lanes.middles + shifts / scale), np.sqrt(sureness))
    # Blur draws an outline towards the paper beside it, but counters cannot overlap.
    if moved.room < lanes.width - PER_PIXEL / 4 / scale:
        return lanes
    return moved._replace(width=min(lanes.width, moved.room))


def _darkening(section: Section, lane_of: NDArray[np.intp], size: float, reach: int) -> Floats:
    """For each lane, where its outline begins on the way out through one side.

    That inner edge looks the same beside a gutter and beside a neighbour's outline.
    """
    side, depth = round(size / 2), round(1.5 * PER_PIXEL + 0.016 * size)
    near = section.colours[:, max(0, side - depth - reach) : side + PER_PIXEL + reach]
    # The step from a gap into the neighbour's outline is the steeper, but leads to nothing darker.
    falls = -np.diff(np.minimum.accumulate(near.mean(axis=2), axis=1))
    lanes = range(lane_of.max() + 1)
    return np.array([smoothed(np.sqrt(falls[lane_of == n].mean(axis=0)), 1.0) for n in lanes])


def _shifts(views: Floats) -> tuple[Floats, Floats]:
    """The shift at which each lane looks most like the rest, and how like, from 0 to 1.

    `views` has each lane's sides at every shift.
    """
    views = views - views.mean(axis=2, keepdims=True)
    views /= np.linalg.norm(views, axis=2, keepdims=True) + 1e-9
    lanes, middle = np.arange(len(views)), views.shape[1] // 2
    # Of two lines that match alike, the nearer is the lane's own.
    nearness = 1 - 0.2 * np.linspace(-1, 1, views.shape[1]) ** 2
    # The mean of lanes that are still out of line is a blur, so one of them is the first model.
    usual = max(views[:, middle], key=lambda model: (views @ model * nearness).max(axis=1).sum())
    for _ in range(2):
        matches = views @ usual
        places = (matches * nearness).argmax(axis=1)
        usual = views[lanes, places].mean(axis=0)
    exact = np.array([summit(each, int(at)) for each, at in zip(matches, places, strict=True)])
    sureness = matches[lanes, places].clip(0.02, 1)
    return exact - np.average(exact, weights=sureness), sureness
