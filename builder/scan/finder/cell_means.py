"""The mean of a picture over parts of each place in a grid."""

import functools

import numpy as np
from numpy.typing import NDArray

from builder.scan.finder.boxes import Lanes
from builder.scan.signals import Floats


@functools.lru_cache(maxsize=64)
def _bounds(reach: float, count: int) -> Floats:
    return np.linspace(-reach, reach, count + 1)


class Tiles:
    def __init__(self, values: NDArray[np.generic]) -> None:
        # For each corner between pixels, the sum of all above it and to its left.
        self._sums = np.pad(values, (1, 0)).cumsum(1, np.uint32).cumsum(0, np.uint32)
        self.total = int(self._sums[-1, -1])

    def parts(self, columns: Lanes, rows: Lanes, reach: float, count: int) -> Floats:
        """By row and column, `count` by `count` parts, out to `reach` widths from the middle."""
        bounds = _bounds(reach, count)
        ys, xs = (
            np.rint(each.middles[:, None] + bounds * each.width).astype(int)
            for each in (rows, columns)
        )
        corners = self._sums.take(ys.ravel(), 0, mode="clip").take(xs.ravel(), 1, mode="clip")
        corners = corners.reshape(*ys.shape, *xs.shape).swapaxes(1, 2).astype(float, order="C")
        strips = corners[:, :, 1:] - corners[:, :, :-1]
        sums = strips[..., 1:] - strips[..., :-1]
        heights, widths = ys[:, 1:] - ys[:, :-1], xs[:, 1:] - xs[:, :-1]
        areas = heights[:, None, :, None] * widths[None, :, None, :]
        means: Floats = sums / np.maximum(areas, 1)
        return means

    def whole(self, columns: Lanes, rows: Lanes, reach: float) -> Floats:
        return self.parts(columns, rows, reach, 1)[..., 0, 0]
