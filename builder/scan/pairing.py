"""Which back belongs to which front."""

import statistics
from typing import Literal

import numpy as np

from builder.scan.finder.search import Found
from builder.scan.signals import Floats

Flip = Literal["sideways", "upwards"]

# In counters: how far a back may lie from where its front's mirror image does.
_NEAR = 0.3


def backs_of(fronts: Found, backs: Found, flip: Flip) -> dict[int, int]:
    """The number of each front's back. The scans may differ in resolution and placing."""
    here, there = _spots(fronts), _spots(backs)
    there[:, int(flip == "upwards")] *= -1
    # Some fronts have no back, so outlines need not agree: try each front for a few backs.
    trials = (there[0], there[len(there) // 2], there[-1])
    shifts = np.concatenate([here - spot for spot in trials])
    # Among shifts that pair equally many, the least is right: both scans show the same page.
    shifts = shifts[np.argsort(np.abs(shifts).sum(axis=1), kind="stable")]
    sample = there[:: 1 + len(there) // 40]
    best = max(shifts, key=lambda shift: len(_pairs(here, sample + shift)))
    return _pairs(here, there + best)


def folded(sheet: Found, flip: Flip) -> tuple[list[int], dict[int, int]]:
    """The fronts, and their backs, on a sheet that is to be folded down its middle."""
    axis = int(flip == "upwards")
    spots = _spots(sheet)
    spots -= _middle(spots)
    mirrored = spots.copy()
    mirrored[:, axis] *= -1
    pairs = {
        front: back
        for front, back in _pairs(spots, mirrored).items()
        if spots[front, axis] < -_NEAR
    }
    backs = set(pairs.values())
    return [number for number in range(len(spots)) if number not in backs], pairs


def _spots(found: Found) -> Floats:
    size = statistics.median(box.width for box in found.boxes)
    spots: Floats = np.array([found.level(box) for box in found.boxes])
    # Across a whole sheet, the distance between neighbours is a truer unit than their width.
    steps = np.abs(np.diff(spots[:, 0]))
    steps = steps[(steps > 0.9 * size) & (steps < 1.3 * size)]
    return spots / (float(np.median(steps)) if len(steps) else size)


def _middle(spots: Floats) -> Floats:
    middle: Floats = (spots.min(axis=0) + spots.max(axis=0)) / 2
    return middle


def _pairs(here: Floats, there: Floats) -> dict[int, int]:
    apart = np.maximum(*(np.abs(here[:, None, axis] - there[None, :, axis]) for axis in (0, 1)))
    return {int(front): int(back) for front, back in np.argwhere(apart < _NEAR)}
