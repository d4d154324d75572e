"""The best places for columns that lie at least a pitch apart, by dynamic programming."""

import numpy as np
from numpy.typing import NDArray

from builder.scan.signals import Floats

# What a column gains, beside its own score of about 1, if it follows the one before by a step
# more than the pitch, by the pitch, or by a step less.
_IN_STEP = np.array([0.2, 0.25, 0.2])


def totals_of(scores: Floats, pitch: int) -> Floats:
    """Along the last axis, the most that columns can score if the last of them lies there."""
    totals, best = scores.copy(), np.maximum.accumulate(np.maximum(scores, 0), axis=-1)
    length = scores.shape[-1]
    for start in range(pitch + 1, length, pitch - 1):
        end = min(start + pitch - 1, length)
        before = best[..., start - pitch + 1 : end - pitch + 1]
        for slip, gain in enumerate(_IN_STEP, -1 - pitch):
            before = np.maximum(before, totals[..., start + slip : end + slip] + gain)
        totals[..., start:end] += before
        rising = np.maximum.accumulate(totals[..., start:end], axis=-1)
        best[..., start:end] = np.maximum(rising, best[..., start - 1 : start])
    return totals


def chain_of(totals: Floats, pitch: int) -> NDArray[np.intp]:
    """The places of the columns that give the highest total."""
    places = [int(totals.argmax())]
    while (back := places[-1] - pitch) > 0:
        before = totals[: back + 2].copy()
        before[-3:] += _IN_STEP
        if before.max() <= 0:
            break
        places.append(int(before.argmax()))
    return np.array(places[::-1])
