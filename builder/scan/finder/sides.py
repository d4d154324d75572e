"""Where exactly the counters of a grid end: at their outline, or else where the paper begins."""

from typing import Literal, NamedTuple

import numpy as np

from builder.scan.finder.boxes import NARROWEST, Grid, Lanes
from builder.scan.finder.cross_sections import sections_of
from builder.scan.finder.outline import outline_of, sizes_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL, usual_rim

# What shows where counters end. With "bleed", only colour that ends beyond them.
Evidence = Literal["outline", "paper", "bleed", "none"]


class Sides(NamedTuple):
    grid: Grid
    evidence: Evidence
    # How far the colour runs past the sides.
    bleed: float


def measured(sheet: Sheet, grid: Grid) -> Sides:
    scale = PER_PIXEL * sheet.factor
    sections = sections_of(sheet, grid)
    sizes, rooms = np.array([(each.width, each.room) for each in grid.both_ways]).T * scale
    rims = np.array(
        [usual_rim(each.rims[each.free & ~each.cropped], scale)[0] for each in sections]
    )
    ends = np.array([usual_rim(each.rims[each.free], scale)[0] for each in sections])
    evidence: Evidence = "outline"
    if (reaches := outline_of(sections, rims, ends, sizes, rooms)) is None:
        cropped, rims = np.isnan(rims), np.where(np.isnan(rims), ends, rims)
        if not (sizes_of(rims) > 0.9 * NARROWEST * sizes).all():
            return Sides(grid, "none", 0)
        halves = np.minimum(sizes, rooms).repeat(2) / 2
        bleed = max(0, (sizes_of(rims) - rooms).max() / 2)
        reaches, evidence = rims - bleed, "bleed" if bleed > 1.5 * PER_PIXEL else "paper"
        if evidence == "bleed":
            # Where the scan ends, some of the bleed is missing.
            reaches = np.where(cropped, halves, reaches)
    left, right, top, bottom = (reaches / scale).tolist()
    columns, rows = _reaching(grid.columns, left, right), _reaching(grid.rows, top, bottom)
    beyond = float(np.median(np.nan_to_num(rims - reaches)))
    return Sides(Grid(columns, rows, grid.filled), evidence, max(0, beyond) / scale)


def _reaching(lanes: Lanes, before: float, after: float) -> Lanes:
    return Lanes(lanes.middles + (after - before) / 2, min(before + after, lanes.room), lanes.pitch)
