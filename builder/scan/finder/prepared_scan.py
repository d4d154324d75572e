"""A scan, reduced and straightened for the search."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from builder.scan.finder.paper import brightened, paper_of, surround_of, without_lid
from builder.scan.finder.patches import patches_of, with_holes_filled, without_thin_parts
from builder.scan.finder.scanner_bed import bed_of
from builder.scan.finder.skew import skew_of, turned
from builder.scan.signals import Mask, Pixels, difference, summit

# A larger scan is reduced by a whole factor for the search, and cut at its full size.
_LONGEST_SIDE = 2000
# Paper that is added all round, so that counters at the scan's very edge have sides too.
_BORDER = 8


@dataclass(frozen=True)
class Sheet:
    scan: Image.Image
    pixels: Pixels
    # Whatever is not paper.
    printed: Mask
    # The same with the inside of outlines, and without specks and frames.
    shapes: Mask
    # Clockwise, in radians.
    skew: float
    # The scan's pixels to one of these.
    factor: int
    # Where their middle lies in the scan.
    scan_middle: tuple[float, float]

    @classmethod
    def of(cls, scan: Image.Image) -> "Sheet | None":
        """None if the scan is too narrow to hold a counter."""
        scan = brightened(scan)
        bed = bed_of(scan)
        left, top, right, bottom = bounds = bed.bounds if bed else (0, 0, *scan.size)
        factor = math.ceil(max(right - left, bottom - top) / _LONGEST_SIDE)
        if min(right - left, bottom - top) < 16 * factor:
            return None
        small = scan.reduce(factor, bounds).filter(ImageFilter.GaussianBlur(0.6))
        crooked = np.asarray(small)
        skew, surround = skew_of(crooked), bed.lid if bed else surround_of(crooked)
        paper = paper_of(crooked, surround)
        fill = tuple((surround or paper).colour.tolist())
        level = ImageOps.expand(small, _BORDER, fill).rotate(
            math.degrees(skew), Image.Resampling.BICUBIC, True, fillcolor=fill
        )
        pixels = without_lid(np.asarray(level), paper)
        printed = ~paper.shows_in(pixels)
        if surround and printed[0].any():
            # Dark counters may differ little from a dark background.
            printed &= difference(pixels, surround.colour) > min(surround.tolerance, 25)
        middle = (left + factor * small.width / 2, top + factor * small.height / 2)
        return cls(scan, pixels, printed, _shapes(printed, skew), skew, factor, middle)

    @property
    def paper(self) -> Pixels:
        colour: Pixels = self.pixels[0, 0]
        return colour

    def in_scan(self, x: float, y: float) -> tuple[float, float]:
        height, width = self.printed.shape
        x, y = turned(x - width / 2, y - height / 2, self.skew)
        return self.scan_middle[0] + x * self.factor, self.scan_middle[1] + y * self.factor

    def printed_corners(self) -> tuple[float, float, float, float]:
        """In the scan, the top left and bottom right of the large blocks, without lettering."""
        height, width = self.shapes.shape
        blocks = patches_of(without_thin_parts(self.shapes, max(2, max(height, width) // 280)))
        if not blocks:
            return 0, 0, *self.scan.size
        largest = max(block.area for block in blocks)
        blocks = [block for block in blocks if block.area > largest / 5]
        left, right = min(each.left for each in blocks), max(each.right for each in blocks)
        top, bottom = min(each.top for each in blocks), max(each.bottom for each in blocks)
        across, down = self.pixels[top:bottom], self.pixels[:, left:right].swapaxes(0, 1)
        return (
            *self.in_scan(_edge_near(across, left), _edge_near(down, top)),
            *self.in_scan(_edge_near(across, right), _edge_near(down, bottom)),
        )


def _shapes(printed: Mask, skew: float) -> Mask:
    longest = max(printed.shape)
    # Wedges of the lid show in this band round a sheet that lay askew in a tight scan.
    down, across = (round(_BORDER + (2 * abs(skew) + 0.01) * n) for n in printed.shape[::-1])
    within = np.zeros_like(printed)
    within[down:-down, across:-across] = True
    # A white counter is a hole in its outline; the paper inside a frame is too large a hole.
    shapes = with_holes_filled(printed, longest // 4)
    for patch in patches_of(shapes):
        bounds, own = np.s_[patch.top : patch.bottom, patch.left : patch.right], patch.mask()
        speck = patch.extent < max(4, longest / 250)
        frame = patch.extent > longest / 2 and own.sum() < 0.015 * patch.extent**2
        if speck or (frame and own.mean() < 0.3) or not within[bounds][own].any():
            shapes[bounds] &= ~own
    return shapes


def _edge_near(pixels: Pixels, column: int) -> float:
    first = max(0, column - 4)
    near = pixels[:, first : column + 4]
    change = difference(near[:, 1:], near[:, :-1]).mean(axis=0)
    return first + 1 + summit(change, int(change.argmax()))
