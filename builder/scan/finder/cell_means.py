"""The mean of a picture over parts of each place in a grid."""

import numpy as np
from numpy.typing import NDArray

from builder.scan.finder.boxes import Lanes
from builder.scan.signals import Floats


class Tiles:
    def __init__(self, values: NDArray[np.generic]) -> None:
        # For each corner between pixels, the sum of all above it and to its left.
        self._sums = np.pad(values, (1, 0)).cumsum(1, np.uint32).cumsum(0, np.uint32)
        self.total = int(self._sums[-1, -1])

    def parts(self, columns: Lanes, rows: Lanes, reach: float, count: int) -> Floats:
        """By row and column, `count` by `count` parts, out to `reach` widths from the middle."""
        bounds = np.linspace(-reach, reach, count + 1)
        ys, xs = (
            np.round(each.middles[:, None] + bounds * each.width).astype(int)
            for each in (rows, columns)
        )
        height, width = self._sums.shape
        inside = ys.clip(0, height - 1)[:, None, :, None], xs.clip(0, width - 1)[None, :, None, :]
        sums = np.diff(np.diff(self._sums[inside].astype(float), axis=2), axis=3)
        areas = np.diff(ys)[:, None, :, None] * np.diff(xs)[None, :, None, :]
        means: Floats = sums / np.maximum(areas, 1)
        return means

    def whole(self, columns: Lanes, rows: Lanes, reach: float) -> Floats:
        return self.parts(columns, rows, reach, 1)[..., 0, 0]
