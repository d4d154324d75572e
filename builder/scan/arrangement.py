"""Telling the counters of a new scan from their places on an earlier one."""

from collections.abc import Sequence

import numpy as np

# Two scans of a sheet may each lie 5° askew.
_TURNS = np.exp(1j * np.radians(np.arange(-10, 10.1, 0.25)))


def predecessors(old: Sequence[complex], new: Sequence[complex], reach: float) -> list[int] | None:
    """For each new centre, the old one in the same place on the sheet. There are as many of each.

    The scans may differ in resolution, placing and skew. None if the centres are arranged
    otherwise, so that one is further than `reach` from its predecessor.
    """
    then, now = (np.array(each) - np.mean(each) for each in (old, new))
    if not np.abs(then).any():
        return None
    then *= np.linalg.norm(now) / np.linalg.norm(then)
    tries = (np.abs(now[:, None] - then * turn) for turn in _TURNS)
    apart = min(tries, key=lambda each: each.min(axis=1).sum())
    nearest: list[int] = apart.argmin(axis=1).tolist()
    return nearest if apart.min(axis=1).max() < reach and len(set(nearest)) == len(new) else None
