"""What is left of a sheet's skew once its counters are found, by their rims in the scan itself."""

from collections.abc import Iterator, Sequence

import numpy as np

from builder.scan.finder.boxes import Grid
from builder.scan.finder.cross_sections import sections_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL
from builder.scan.signals import Floats

# In the sheet's pixels. Rims that lie further out of line are not those of one straight side.
_MOST_ASIDE = 2


def lean_of(sheet: Sheet, grids: Sequence[Grid]) -> float:
    """Clockwise, in radians. The skew comes from all the print, and lettering can sway it."""
    if sheet.factor == 1:
        # The search saw the scan whole, and a few small counters would only add noise.
        return 0.0
    pairs = np.concatenate([each for grid in grids for each in _pairs(sheet, grid)], axis=1)
    along, aside = pairs[:, (pairs[0] > 0) & (abs(pairs[1]) < _MOST_ASIDE)]
    if not len(along):
        return 0.0
    order = np.argsort(aside / along)
    weights = (along[order] ** 2).cumsum()
    return float((aside / along)[order][np.searchsorted(weights, weights[-1] / 2)])


def _pairs(sheet: Sheet, grid: Grid) -> Iterator[Floats]:
    """For any two rims on one side of a lane, how far apart they lie along it and across it."""
    places = (
        grid.rows.middles[np.nonzero(grid.filled)[0]],
        grid.columns.middles[np.nonzero(grid.filled.T)[0]],
    )
    # Further along a sheet that leans clockwise, the left and bottom rims reach further out.
    for side, (section, way) in enumerate(
        zip(sections_of(sheet, grid), (1, -1, -1, 1), strict=True)
    ):
        rims = np.where(section.cropped, np.nan, way * section.rims / PER_PIXEL / sheet.factor)
        for lane in np.unique(section.lanes):
            own = np.array([places[side // 2], rims])[:, (section.lanes == lane) & ~np.isnan(rims)]
            yield (own[:, None] - own[..., None]).reshape(2, -1)
