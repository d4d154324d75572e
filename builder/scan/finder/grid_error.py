"""How far a fitted grid lies from where the paper shows its counters to end."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from builder.scan.finder.cell_means import Tiles
from builder.scan.finder.cross_sections import PAPER_TOLERANCE, Section, sections_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL
from builder.scan.finder.sides import Sides
from builder.scan.signals import Floats

# In the scan's pixels: what blur and noise explain, and what is simply wrong.
_NOISE, _WRONG = 0.6, 3
# A counter is searched for paper in this many strips each way.
_STRIPS = 24


class Misfit(NamedTuple):
    """By side, lane and place along the lane, in the scan's pixels. Not a number in a hole.

    Above 0, print runs past the side by more than the bleed; below, paper lies within it.
    """

    columns: Floats
    rows: Floats

    @classmethod
    def of(cls, sheet: Sheet, sides: Sides) -> "Misfit":
        grid, scale = sides.grid, PER_PIXEL * sheet.factor
        sections = sections_of(sheet, grid)
        printed = Tiles(sheet.printed).parts(*grid.both_ways, 0.47, _STRIPS)
        ways = (
            (grid, sections[:2], printed.mean(axis=2)),
            (grid.transposed, sections[2:], printed.mean(axis=3).swapaxes(0, 1)),
        )
        both = []
        for own, pair, strips in ways:
            end = (own.columns.width / 2 + sides.bleed) * scale
            apart = np.full((2, *own.filled.shape), np.nan)
            apart[:, own.filled] = [_apart(each, end, sheet) for each in pair]
            # A gutter that runs through a counter gives no rim.
            crossed = np.min(np.split(strips, 2, axis=2), axis=3) < 0.4
            both.append(np.where(crossed & own.filled, -_WRONG, apart).swapaxes(1, 2))
        return cls(*both)

    @property
    def total(self) -> float:
        return float(sum(np.nansum((abs(each) - _NOISE).clip(0)) for each in self))


def changes_along(lanes: Floats) -> Iterator[float]:
    """After each place but the last, how much the lanes that go on lie otherwise than before."""
    for place in range(1, lanes.shape[2]):
        before, after = (np.ma.masked_invalid(each) for each in np.split(lanes, [place], axis=2))
        steps = abs(before.mean(axis=2) - after.mean(axis=2)).filled(0)
        counts = np.minimum(before.count(axis=2), after.count(axis=2))
        yield float((steps * np.sqrt(counts))[steps > 1.5 * _NOISE].sum())


def _apart(section: Section, end: float, sheet: Sheet) -> Floats:
    """`end` is the sample at which the print should give way to paper."""
    past = round(end + _WRONG * PER_PIXEL)
    near = section.colours[:, max(0, round(end - _WRONG * PER_PIXEL)) : past + 1]
    bare = (abs(near - sheet.paper).max(axis=2) < PAPER_TOLERANCE).any(axis=1)
    runs_on = np.isnan(section.rims) & (section.halfway > past) & ~bare
    apart = np.nan_to_num((section.rims - end) / PER_PIXEL).clip(-_WRONG, _WRONG)
    return np.select([section.cropped, runs_on], [0, _WRONG], apart)
