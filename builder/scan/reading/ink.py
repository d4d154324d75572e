"""The ink on a counter's face: its type symbol, and the blobs that may be letters, line by line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from builder.scan.signals import Floats, Mask

# A face is measured at this many pixels a side.
SIDE = 200
# What a cut line or the die's bevel takes of each side.
RIM = 5
# Wider than any letter's stroke.
_STROKE = 21
_LEAST_CONTRAST = 30


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def inset(self, pixels: int) -> "Bounds":
        return Bounds(*(n + pixels for n in self[:2]), *(n - pixels for n in self[2:]))

    def holds_middle_of(self, other: "Bounds") -> bool:
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Blob(NamedTuple):
    bounds: Bounds
    # From 0 to 1 over the whole face, and 0 away from this blob.
    ink: Floats
    is_light: bool


class Ink(NamedTuple):
    blobs: list[Blob]
    # The frame of a type symbol.
    frame: Bounds | None
    grey: Floats
    picture: Image.Image


def ink_of(face: Image.Image) -> Ink:
    pixels = face.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    grey = np.asarray(pixels.convert("L"), np.float32)
    # That of the face, and that of a stripe across it.
    grounds = [
        ndimage.median_filter(grey[2::4, 2::4], size).repeat(4, 0).repeat(4, 1)
        for size in ((13, 13), (5, 29))
    ]
    blobs, frames = [], []
    for is_light in (False, True):
        sign = 1 if is_light else -1
        contrast = ndimage.white_tophat(sign * grey, _STROKE, mode="nearest")
        mask = contrast > np.maximum(_LEAST_CONTRAST, 0.5 * ndimage.maximum_filter(contrast, 11))
        if frame := _frame(mask):
            frames.append(frame)
            mask[
                max(0, frame.top - 1) : frame.bottom + 1, max(0, frame.left - 1) : frame.right + 1
            ] = 0
        labels, _ = ndimage.label(mask, np.ones((3, 3)))
        for number, (down, across) in enumerate(ndimage.find_objects(labels), 1):
            bounds = Bounds(across.start, down.start, across.stop, down.stop)
            own = labels[down, across] == number
            # The hole in a letter stands out from the letter, but not from the ground.
            apart = max(sign * (grey - each)[down, across][own].mean() for each in grounds)
            strength = contrast[down, across][own]
            if own.sum() >= 10 and apart > 0.4 * strength.mean() and not _is_rim(bounds):
                near = ndimage.maximum_filter(labels == number, 3)
                blobs.append(
                    Blob(bounds, near * np.minimum(1, contrast / strength.max()), is_light)
                )
    frame = max(frames, key=lambda each: each.width * each.height, default=None)
    outside = [each for each in blobs if not (frame and frame.holds_middle_of(each.bounds))]
    return Ink(outside, frame, grey, pixels)


def _is_rim(bounds: Bounds) -> bool:
    """A cut line, a stripe or a bevel."""
    at_edge = min(bounds.right, bounds.bottom, SIDE - bounds.left, SIDE - bounds.top) < 0.04 * SIDE
    return at_edge or max(bounds.width, bounds.height) > 0.85 * SIDE


def _frame(mask: Mask) -> Bounds | None:
    """The largest rectangle of straight lines, found apart from the letters that touch it."""

    def lines(size: tuple[int, int]) -> Mask:
        straight: Mask = ndimage.maximum_filter(ndimage.minimum_filter(mask, size), size)
        return straight

    level, upright = lines((1, SIDE // 4 + 1)), lines((SIDE // 6, 1))
    labels, _ = ndimage.label(level | upright)
    found = []
    for down, across in ndimage.find_objects(labels):
        rows = np.flatnonzero(level[down, across].mean(axis=1) > 0.75)
        if len(rows) < 2 or rows[-1] - rows[0] < SIDE // 7:
            continue
        top, bottom = down.start + int(rows[0]), down.start + int(rows[-1]) + 1
        columns = across.start + np.flatnonzero(upright[top:bottom, across].mean(axis=0) > 0.9)
        if len(columns) > 1 and SIDE // 4 < columns[-1] - columns[0] < 0.8 * SIDE:
            found.append(Bounds(int(columns[0]), top, int(columns[-1]) + 1, bottom))
    return max(found, key=lambda each: each.width * each.height, default=None)


def bounds_of(blobs: Sequence[Blob]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(blob.bounds for blob in blobs), strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


def lines_of(
    blobs: Sequence[Blob], *, sideways: bool = False, gap: float = 0.7
) -> list[list[Blob]]:
    """Blobs that stand in a row, at most `gap` of their height apart, from the left or the top."""
    if not blobs:
        return []
    boxes = np.array([blob.bounds for blob in blobs])
    start, low, end, high = (boxes[:, [1, 0, 3, 2]] if sideways else boxes).T
    size, light = high - low, np.array([blob.is_light for blob in blobs])
    taller, shorter = np.maximum.outer(size, size), np.minimum.outer(size, size)
    shared = np.minimum.outer(high, high) - np.maximum.outer(low, low)
    apart = np.maximum.outer(start, start) - np.minimum.outer(end, end)
    # A dash or a dot is low, and joins only what is close.
    is_mark = (end - start < 1.2 * taller) & (size == shorter) & (shorter < 0.35 * taller)
    joined = (shorter > 0.55 * taller) & (apart < gap * taller) | is_mark & (apart < 0.4 * taller)
    joined &= (shared > 0.7 * shorter) & (apart > -0.5 * taller) & np.equal.outer(light, light)
    count, labels = connected_components(joined, directed=False)
    order = np.argsort(start, kind="stable")
    return [[blobs[n] for n in order if labels[n] == label] for label in range(count)]


def picture_of(blobs: Sequence[Blob], turn: int = 0) -> Image.Image:
    """These blobs alone, black on white with a margin, turned clockwise."""
    ink = np.max([blob.ink for blob in blobs], axis=0)[bounds_of(blobs).area]
    picture = Image.fromarray((255 - 255 * ink).astype(np.uint8)).rotate(-turn, expand=True)
    return ImageOps.expand(picture, (picture.height // 2, picture.height // 4), 255)
