"""The blocks of print on a straightened counter sheet: what is left without paper and text."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from builder.scan.patches import Patch, patches_of, with_holes_filled, without_thin_parts
from builder.scan.signals import Floats, Mask, Pixels, difference

# How far to each side of a block's rough edge the exact one is sought.
_EDGE_REACH = 4


class Paper(NamedTuple):
    colour: Pixels
    # How far from that colour a pixel may be and still be paper.
    tolerance: float

    @classmethod
    def like(cls, samples: Pixels) -> "Paper":
        colour = np.median(samples, axis=0).astype(np.uint8)
        spread = float(np.percentile(difference(samples, colour), 60))
        return cls(colour, min(40.0, 9 + 3 * spread))

    def share_of(self, samples: Pixels) -> float:
        return float((difference(samples, self.colour) <= self.tolerance).mean())


class Box(NamedTuple):
    """A counter's centre and size."""

    x: float
    y: float
    width: float
    height: float


class Span(NamedTuple):
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


@dataclass(frozen=True, eq=False)
class Block:
    """One counter, or many that touch."""

    across: Span
    down: Span
    # Where the mask's first pixel lies.
    left: int
    top: int
    mask: Mask

    @property
    def area(self) -> float:
        return self.across.length * self.down.length

    def window(self, margin: int = 0) -> tuple[slice, slice]:
        height, width = self.mask.shape
        return (
            slice(max(0, self.top - margin), self.top + height + margin),
            slice(max(0, self.left - margin), self.left + width + margin),
        )


def rim_of(pixels: Pixels, inset: int) -> Pixels:
    """The colours along a rectangle that far inside the image."""
    inner = pixels[inset : len(pixels) - inset, inset : pixels.shape[1] - inset]
    return np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])


def paper_of(pixels: Pixels) -> Paper:
    """The colour at the scan's rim, unless that is a lid only slightly whiter than the sheet."""
    outer = Paper.like(rim_of(pixels, 1))
    rim = rim_of(pixels, min(pixels.shape[:2]) // 20)
    inner = Paper.like(rim)
    similar = 4 < difference(inner.colour, outer.colour) <= 32
    return inner if similar and inner.share_of(rim) > 0.75 else outer


def blocks_on(pixels: Pixels, paper: Paper) -> list[Block]:
    longest = max(pixels.shape)
    contrast = difference(pixels, paper.colour)
    # A white counter is a hole in its outline; the paper inside a frame is too large a hole.
    mask = with_holes_filled(contrast > paper.tolerance, longest // 5)
    mask = without_thin_parts(mask, max(2, longest // 280))
    smallest = max(12, longest // 90)
    return [
        _measured(patch, contrast)
        for patch in patches_of(mask)
        if min(patch.right - patch.left, patch.bottom - patch.top) >= smallest
        and patch.mask().mean() > 0.3
    ]


def _measured(patch: Patch, contrast: Pixels) -> Block:
    mask = patch.mask()
    across = _span(contrast[patch.top : patch.bottom], mask, patch.left)
    down = _span(contrast[:, patch.left : patch.right].T, mask.T, patch.top)
    return Block(across, down, patch.left, patch.top, mask)


def _span(contrast: Pixels, mask: Mask, start: int) -> Span:
    width = contrast.shape[1]
    from_end = width - start - mask.shape[1]
    return Span(
        _edge(contrast, mask, start), width - _edge(contrast[:, ::-1], mask[:, ::-1], from_end)
    )


def _edge(contrast: Pixels, mask: Mask, start: int) -> float:
    """Where the block begins, to a fraction of a pixel: half way up from paper to print."""
    # A caption or a smudge that touches the block is no part of its side.
    counts = mask.sum(axis=0)
    side = int(np.argmax(counts >= 0.6 * counts[: max(8, min(mask.shape) // 8)].max()))
    first = max(0, start + side - _EDGE_REACH)
    rows = mask[:, min(side + 2, mask.shape[1] - 1)]
    profile: Floats = contrast[rows, first : start + side + _EDGE_REACH + 1].mean(axis=0)
    gutter = int(profile[: _EDGE_REACH + 1].argmin())
    half = (profile[gutter] + profile[gutter:].max()) / 2
    above = gutter + int(np.argmax(profile[gutter:] >= half))
    if above == gutter or start + side == 0:
        return start + side
    return first + above + 0.5 - float((profile[above] - half) / np.diff(profile)[above - 1])
