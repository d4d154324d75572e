"""A panel summed down its columns. Its rows are the columns of its transpose."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from builder.scan.finder.boxes import Lanes
from builder.scan.finder.panels import Panel
from builder.scan.signals import Floats, Pixels


class Profile(NamedTuple):
    """What a panel holds at each x, from 0 to about 1."""

    # Upright edges about as long as a counter's side.
    lines: Floats
    # Those of them that do not border on the paper.
    inner_lines: Floats
    # Shorter upright and level edges: the print on the counters.
    upright: Floats
    level: Floats
    shapes: Floats

    @classmethod
    def both_ways(cls, panel: Panel, side: int) -> tuple["Profile", "Profile"]:
        """For the columns and for the rows, of counters with about this shorter side."""
        length = round(0.65 * side)
        down, across = _long(panel.upright, length), _long(panel.level.T, length).T
        upright, level = panel.upright - down, panel.level - across
        return (
            cls._of(down, down * panel.inside, upright, level, panel.shapes),
            cls._of(across.T, (across * panel.inside).T, level.T, upright.T, panel.shapes.T),
        )

    @classmethod
    def _of(cls, *maps: NDArray[np.generic]) -> "Profile":
        lines, inner, upright, level, shapes = (each.sum(0, np.uint32) for each in maps)
        height = max(1, int(shapes.max()))
        full = 255 * height
        usual = 2 * level[shapes > 0].mean() + 0.03 * full
        return cls(lines / full, inner / full, upright / usual, level / usual, shapes / height)

    @property
    def printed(self) -> Floats:
        """1 wherever there is a counter, however many of its column are missing."""
        return (self.shapes / 0.06).clip(0, 1)

    def outlines(self, lanes: Lanes) -> float:
        """From 0 to 1, how far nearly all the columns have lines along both sides."""
        sides = np.add.outer(lanes.middles, [-lanes.width / 2, lanes.width / 2]).astype(int)
        reach = 1 + round(lanes.pitch / 30)
        near = self.lines.take(sides.reshape(-1, 1) + np.arange(-reach, reach + 1), mode="clip")
        return min(1, 2 * float(np.percentile(near.max(axis=1), 20)))


class Ruler(NamedTuple):
    """Measures in whole steps to a pitch, from one pitch before the panel."""

    pitch: float
    steps: int

    def resampled(self, values: Floats) -> Floats:
        count = math.ceil((len(values) / self.pitch + 2) * self.steps)
        sums = np.concatenate([[0], values.cumsum()])
        at_bounds = np.interp(self.pixels(np.arange(count + 1) - 0.5), np.arange(len(sums)), sums)
        means: Floats = np.maximum(0, np.diff(at_bounds) * self.steps / self.pitch)
        return means

    def places(self, pixels: Floats) -> NDArray[np.intp]:
        return np.array(np.round((pixels / self.pitch + 1) * self.steps - 0.5), np.intp)

    def pixels(self, places: Floats | NDArray[np.intp]) -> Floats:
        return np.array(((places + 0.5) / self.steps - 1) * self.pitch, np.float64)


def _long(edges: Pixels, length: int) -> Pixels:
    """The edges that run down unbroken for that many pixels."""
    kept = np.pad(edges, ((0, 1), (0, 0)))
    jumps = [min(1 << n, length - (1 << n)) for n in range((length - 1).bit_length())]
    for jump in jumps:
        kept[:-jump] = np.minimum(kept[:-jump], kept[jump:])
        kept[-jump:] = 0
    for jump in jumps:
        kept[jump:] = np.maximum(kept[jump:], kept[:-jump])
    return kept[:-1]
