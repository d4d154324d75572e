"""Edges, smoothing and peaks in arrays of pixels."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]

# A change of colour this far above the noise counts as a whole edge; a sharper one adds nothing.
_WHOLE_EDGE = 40


def difference(one: Pixels, other: Pixels) -> Pixels:
    """How far apart two colours are, in the channel where they differ most."""
    apart = np.maximum(one, other) - np.minimum(one, other)
    most: Pixels = np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2])
    return most


def edges_across(pixels: Pixels) -> Floats:
    """From 0 to 1, how clearly the colour changes from left to right at each pixel."""
    change = np.zeros(pixels.shape[:2], np.float32)
    change[:, 1:-1] = difference(pixels[:, 2:], pixels[:, :-2])
    noise = 2 * float(np.median(change[::3, ::3])) + 3
    return np.clip((change - noise) / _WHOLE_EDGE, 0, 1)


def edges_down(pixels: Pixels) -> Floats:
    return edges_across(pixels.transpose(1, 0, 2)).T


def smoothed(values: Floats, sigma: float) -> Floats:
    reach = math.ceil(3 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    return np.convolve(np.pad(values, reach, "edge"), kernel / kernel.sum(), "valid")


def summit(values: Floats, at: int) -> float:
    """Where, between the samples, the peak at index `at` really lies."""
    if not 0 < at < len(values) - 1:
        return at
    before, top, after = (float(value) for value in values[at - 1 : at + 2])
    bend = before - 2 * top + after
    return at + max(-0.5, min(0.5, (before - after) / (2 * bend))) if bend < 0 else at


def filled_rows(mask: Mask) -> list[tuple[int, int]]:
    """Where each unbroken run of rows with anything in them starts and ends."""
    changes = np.flatnonzero(np.diff(mask.any(axis=1), prepend=False, append=False)).tolist()
    return list(zip(changes[0::2], changes[1::2], strict=True))
