"""Where exactly the counters of a grid end: at their outline, or else where the paper begins."""

import math
from typing import Literal, NamedTuple

import numpy as np

from builder.scan.boxes import Grid, Lanes
from builder.scan.outline import outline_of, sizes_of
from builder.scan.sections import PER_PIXEL, Section, sections_of
from builder.scan.sheet import Sheet
from builder.scan.signals import summit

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
    rims = np.array([_rim(each, sizes[side // 2], sheet) for side, each in enumerate(sections)])
    evidence: Evidence = "outline"
    if (reaches := outline_of(sections, rims, sizes, rooms)) is None:
        if np.isnan(rims).any():
            return Sides(grid, "none", 0)
        bleed = max(0, (sizes_of(rims) - rooms).max() / 2)
        reaches, evidence = rims - bleed, "bleed" if bleed > 1.5 * PER_PIXEL else "paper"
    left, right, top, bottom = (reaches / scale).tolist()
    columns, rows = _reaching(grid.columns, left, right), _reaching(grid.rows, top, bottom)
    beyond = float(np.median(np.nan_to_num(rims - reaches)))
    return Sides(Grid(columns, rows, grid.filled), evidence, max(0, beyond) / scale)


def _reaching(lanes: Lanes, before: float, after: float) -> Lanes:
    return Lanes(lanes.middles + (after - before) / 2, min(before + after, lanes.room), lanes.pitch)


def _rim(section: Section, size: float, sheet: Sheet) -> float:
    """Where the counters' colour gives way to paper, or else not a number."""
    near = 2 * PER_PIXEL * sheet.factor
    ending = section.free & (section.rims > 0.3 * size)
    if not ending.any():
        return math.nan
    agreeing = ending & (abs(section.rims[ending, None] - section.rims) <= near)
    # Of two ends with as many votes, the further is a neighbour's.
    most = agreeing[(agreeing.sum(axis=1) - 0.1 * section.rims[ending] / size).argmax()]
    rough = round(np.median(section.rims[most]))
    first = max(0, rough - near - PER_PIXEL)
    contrast = np.abs(section.colours[most, first : rough + near] - sheet.paper).max(axis=2)
    falls = -np.diff(contrast.mean(axis=0))
    return first + 0.5 + summit(falls, int(falls.argmax()))
