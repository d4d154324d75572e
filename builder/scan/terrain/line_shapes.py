"""What five examples cannot teach of rivers and roads: that they are thin, and that they go on."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from builder.scan.signals import Floats, Mask
from builder.scan.terrain.samples import Lines

# By these the odds of a hexside grow if it closes a gap, and shrink if it stands alone.
_GAP, _ALONE = 20, 5


def hidden_sides(lines: Lines, shown: Mask, has: Collection[int]) -> Mask:
    """Where the line's own ink fills the ground, as a lake has a river's and a town a road's."""
    length, width = (np.median(e[list(has)], axis=0) for e in (lines.lengthwise, lines.sideways))
    telling = length - lines.lengthwise[shown].mean(axis=0)
    # The examples may happen to lie in one kind of ground, but its ink reaches both ways.
    inks = (telling > max(0.3, 0.75 * telling.max())) & (width < 0.6 * length)
    filled = lines.filled[:, :, inks].sum(axis=2)
    # One lake hides a river, but a road shows if it does in either hex.
    hidden: Mask = (filled.min(axis=1) if lines.crosses else filled.max(axis=1)) > 0.65
    return hidden


def joined_up(chances: Floats, ends: NDArray[np.int_]) -> Floats:
    """A bridge or a name may cover one hexside of a line, and a stray mark is seldom a line."""
    found = chances > 0.5
    others = np.bincount(ends[found].ravel(), minlength=ends.max() + 1)[ends] - found[:, None]
    factors = np.select([(others == 1).all(axis=1), ~others.any(axis=1)], [_GAP, 1 / _ALONE], 1)
    joined: Floats = factors * chances / (factors * chances + 1 - chances)
    return joined
