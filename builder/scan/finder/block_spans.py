"""The stretches of a panel that blocks of counters take up, between bare paper."""

import numpy as np

from builder.scan.finder.boxes import NARROWEST, Grid, Lanes
from builder.scan.finder.panels import Panel
from builder.scan.finder.patches import without_thin_parts
from builder.scan.signals import Floats, filled_rows


def spans_of(panel: Panel, side: int) -> tuple[Floats, Floats]:
    """Across and down, where each starts and ends, for counters with about this shorter side."""
    # Headings and cutting marks would join one block to the next.
    reach = round(0.2 * side)
    solid = without_thin_parts(np.pad(panel.shapes, 1), reach)[1:-1, 1:-1]
    across, down = (np.array(filled_rows(each), float).reshape(-1, 2) for each in (solid.T, solid))
    return across, down


def lanes_in(spans: Floats, pitch: float) -> Lanes | None:
    """As many as fit in each span, in its middle. None if there is room for none."""
    lengths = spans[:, 1] - spans[:, 0]
    counts = (lengths / pitch + 1 - NARROWEST).astype(int)
    if not counts.any():
        return None
    # A heading that touches a block's bleed must not pass for one more row.
    bleeds = np.median((lengths - counts * pitch)[counts > 0])
    counts = np.minimum(counts, np.round((lengths - bleeds) / pitch)).astype(int)
    middles = [
        span.mean() + pitch * (np.arange(count) - (count - 1) / 2)
        for span, count in zip(spans, counts, strict=True)
    ]
    width = np.median((lengths - (counts - 1) * pitch)[counts > 0])
    lanes = Lanes(np.concatenate(middles), min(pitch, float(width)), pitch)
    # With paper between all of them, the pitch that was tried means nothing.
    return (
        lanes
        if counts.max() > 1
        else lanes._replace(pitch=min(lanes.room, lanes.width / NARROWEST))
    )


def overhangs(spans: tuple[Floats, Floats], grid: Grid) -> Floats:
    """In counters, the print that each span has left over: at its ends, and between its lanes."""
    side, found = min(lanes.width for lanes in grid.both_ways), []
    for own, lanes in zip(spans, grid.both_ways, strict=True):
        for start, end in own:
            within = lanes.middles[(lanes.middles > start) & (lanes.middles < end)]
            if len(within):
                found += [each - lanes.width / 2 for each in (within[0] - start, end - within[-1])]
                # Print with room for a counter is no gutter full of bleed.
                between = np.diff(within) - lanes.width
                found += between[between > NARROWEST * side].tolist()
            else:
                found += [end - start] * 2
    return np.array([each / side for each in found or [0]])
