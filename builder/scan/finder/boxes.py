"""Where counters lie, one by one and in rows and columns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from builder.scan.signals import Floats, Mask

# A counter takes at least this much of the distance to the next.
NARROWEST = 0.75


class Box(NamedTuple):
    """A counter's centre and size."""

    x: float
    y: float
    width: float
    height: float


class Lanes(NamedTuple):
    """The columns of a grid, or its rows."""

    middles: Floats
    width: float
    # The least distance between two middles; across a gutter it is more.
    pitch: float

    @property
    def room(self) -> float:
        """The widest that they can be."""
        return float(np.diff(self.middles).min(initial=np.inf))

    @property
    def slack(self) -> float:
        """How much a step between two of them may pass the pitch without crossing a gutter."""
        return 1.2 + 0.012 * self.pitch

    @property
    def gaps(self) -> Floats:
        return np.diff(self.middles) - self.width


@dataclass(frozen=True)
class Grid:
    """Counters of one size, where columns and rows cross."""

    columns: Lanes
    rows: Lanes
    # By row and column, whether a counter is there.
    filled: Mask

    @property
    def both_ways(self) -> tuple[Lanes, Lanes]:
        return self.columns, self.rows

    @property
    def transposed(self) -> "Grid":
        return Grid(self.rows, self.columns, self.filled.T)

    def moved(self, x: float, y: float) -> "Grid":
        columns = self.columns._replace(middles=self.columns.middles + x)
        return Grid(columns, self.rows._replace(middles=self.rows.middles + y), self.filled)

    def keeping(self, filled: Mask) -> "Grid":
        """With only these counters, and without the columns and rows that have none."""
        across, down = filled.any(axis=0), filled.any(axis=1)
        columns = self.columns._replace(middles=self.columns.middles[across])
        rows = self.rows._replace(middles=self.rows.middles[down])
        return Grid(columns, rows, filled[down][:, across])

    def blocks(self) -> Iterator[list[Box]]:
        """The counters between gutters, row by row."""
        xs, ys = self.columns.middles.tolist(), self.rows.middles.tolist()
        usual = min([*self.columns.gaps, *self.rows.gaps], default=0.0)
        widest = usual + max(2, 0.04 * self.rows.width)
        across, down = (
            np.split(np.arange(len(lanes.middles)), 1 + np.flatnonzero(lanes.gaps > widest))
            for lanes in (self.columns, self.rows)
        )
        for rows in down:
            for columns in across:
                if block := [
                    Box(xs[column], ys[row], self.columns.width, self.rows.width)
                    for row in rows
                    for column in columns
                    if self.filled[row, column]
                ]:
                    yield block


def in_reading_order(blocks: Iterable[list[Box]]) -> list[Box]:
    """Block by block, from left to right among blocks that start at the same height."""
    bands: list[list[list[Box]]] = []
    for block in sorted(blocks, key=lambda block: block[0].y):
        if not bands or block[0].y - bands[-1][0][0].y > block[0].height / 2:
            bands.append([])
        bands[-1].append(block)
    return [box for band in bands for block in sorted(band) for box in block]
