"""Where on the scanner's bed a sheet lies: often in a corner, with the lid on two sides only."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from builder.scan.finder.paper import Paper
from builder.scan.finder.patches import grown, patches_of, with_holes_filled
from builder.scan.signals import Mask, Pixels, difference

# The scan is reduced to about this, which evens out its noise.
_LONGEST_SIDE = 400
# Cream paper differs little from a white lid, and a dark lid is lit unevenly.
_PALE_TOLERANCE, _DARK_TOLERANCE = 10, 30


class Bed(NamedTuple):
    # The sheet's left, top, right and bottom in the scan.
    bounds: tuple[int, int, int, int]
    lid: Paper


def bed_of(scan: Image.Image) -> Bed | None:
    """None unless a lid runs along a whole side of the scan, and a sheet lies against it."""
    step = max(2, max(scan.size) // _LONGEST_SIDE)
    coarse, (width, height) = np.asarray(scan.reduce(step)), scan.size
    sides = [(0, 0, width, 1), (0, height - 1, width, height)]
    sides += [(0, 0, 1, height), (width - 1, 0, width, height)]
    tried: list[Pixels] = []
    for rim in (np.asarray(scan.crop(side)).reshape(-1, 3) for side in sides):
        lid = Paper.like(rim)
        if lid.shows_in(rim).mean() < 0.8 or any(difference(lid.colour, c) < 5 for c in tried):
            continue
        tried.append(lid.colour)
        if bounds := _sheet_against(lid, coarse):
            left, top, right, bottom = (step * each for each in bounds)
            return Bed((max(0, left), max(0, top), min(width, right), min(height, bottom)), lid)
    return None


def _sheet_against(lid: Paper, pixels: Pixels) -> tuple[int, int, int, int] | None:
    """Its bounds, with a little of the lid round them."""
    other = difference(pixels, lid.colour) > (_PALE_TOLERANCE if lid.is_pale else _DARK_TOLERANCE)
    other = with_holes_filled(other, max(other.shape))
    if not (patches := patches_of(other)):
        return None
    sheet = max(patches, key=lambda patch: patch.area)
    own = sheet.mask()
    if own.mean() < 0.7 or own.sum() < 0.95 * other.sum():
        return None
    within = pixels[sheet.top : sheet.bottom, sheet.left : sheet.right]
    # Thick card casts a shadow, so its margin may begin further in.
    has_margin = any(_is_paper(within[_ring(own, depth)]) for depth in (1, 4))
    # A narrow dark band may be the outline or the ground of closely cropped counters.
    if not has_margin and (lid.is_pale or sheet.area > 0.75 * other.size):
        return None
    return sheet.left - 2, sheet.top - 2, sheet.right + 2, sheet.bottom + 2


def _ring(mask: Mask, depth: int) -> Mask:
    outside = ~np.pad(mask, 1)
    return (grown(outside, depth + 2) & ~grown(outside, depth))[1:-1, 1:-1]


def _is_paper(samples: Pixels) -> bool:
    if not len(samples):
        return False
    paper = Paper.like(samples)
    return paper.is_pale and bool(paper.shows_in(samples).mean() > 0.7)
