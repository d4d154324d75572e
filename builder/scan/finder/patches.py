"""The connected patches of a mask."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from builder.scan.signals import Mask


@dataclass(frozen=True)
class Patch:
    left: int
    top: int
    right: int
    bottom: int
    # The row, first column and end column of each run of its pixels.
    runs: NDArray[np.intp]

    @property
    def extent(self) -> int:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def area(self) -> int:
        """That of its bounds."""
        return (self.right - self.left) * (self.bottom - self.top)

    def mask(self) -> Mask:
        """Its pixels, within its bounds."""
        steps = np.zeros((self.bottom - self.top, self.right - self.left + 1), np.int8)
        rows, starts, ends = self.runs.T
        steps[rows - self.top, starts - self.left] = 1
        steps[rows - self.top, ends - self.left] = -1
        return steps.cumsum(axis=1, dtype=np.int8)[:, :-1] > 0


def patches_of(mask: Mask) -> list[Patch]:
    """Pixels that meet only at a corner are not connected."""
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts, ends = changes[0::2], changes[1::2]
    if not len(starts):
        return []
    labels = _labels(starts, ends, stride)
    order = np.argsort(labels, kind="stable")
    runs = np.stack([starts // stride, starts % stride, ends % stride], axis=1)[order]
    firsts = np.flatnonzero(np.diff(labels[order], prepend=-1))
    low, high = np.minimum.reduceat(runs, firsts), np.maximum.reduceat(runs, firsts)
    return [
        Patch(left, top, right, bottom + 1, own)
        for (top, left, _), (bottom, _, right), own in zip(
            low.tolist(), high.tolist(), np.split(runs, firsts[1:]), strict=True
        )
    ]


def _labels(starts: NDArray[np.intp], ends: NDArray[np.intp], stride: int) -> NDArray[np.intp]:
    """For each run, the first run of its patch."""
    first_above = np.searchsorted(ends, starts - stride, "right")
    count = np.searchsorted(starts, ends - stride, "left") - first_above
    lower = np.repeat(np.arange(len(starts)), count)
    upper = np.repeat(first_above - (count.cumsum() - count), count) + np.arange(count.sum())
    labels = np.arange(len(starts))
    while ((one := labels[lower]) != (other := labels[upper])).any():
        np.minimum.at(labels, np.maximum(one, other), np.minimum(one, other))
        while ((onward := labels[labels]) != labels).any():
            labels = onward
    return labels


def with_holes_filled(mask: Mask, largest: int) -> Mask:
    filled = mask.copy()
    height, width = mask.shape
    for hole in patches_of(~mask):
        enclosed = hole.left > 0 and hole.top > 0 and hole.right < width and hole.bottom < height
        if enclosed and hole.extent <= largest:
            filled[hole.top : hole.bottom, hole.left : hole.right] |= hole.mask()
    return filled


def without_thin_parts(mask: Mask, reach: int) -> Mask:
    """What a square of side `2 * reach + 1` can cover without leaving the mask."""
    return grown(~grown(~mask, reach), reach)


def grown(mask: Mask, reach: int) -> Mask:
    larger = mask.copy()
    for view in (larger, larger.T):
        done = 0
        while done < reach:
            step = min(done + 1, reach - done)
            view[step:] |= view[:-step].copy("K")
            view[:-step] |= view[step:].copy("K")
            done += step
    return larger
