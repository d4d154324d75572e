"""The parts of a sheet in each of which the print lines up in rows and columns."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from builder.scan.finder.patches import grown
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.signals import Floats, Mask, Pixels, edges_across, filled_rows, smoothed

# How well the edges of two strips of print must line up for them to share their columns.
_LINED_UP = 0.6


@dataclass(frozen=True, eq=False)
class Panel:
    left: int
    top: int
    printed: Mask
    shapes: Mask
    # The shapes without their rim.
    inside: Mask
    # From 0 to 255, how clearly an edge runs down, or across, at each pixel.
    upright: Pixels
    level: Pixels

    @property
    def transposed(self) -> "Panel":
        masks = self.printed.T, self.shapes.T, self.inside.T
        return Panel(self.top, self.left, *masks, self.level.T, self.upright.T)

    def rows(self, start: int, end: int) -> "Panel":
        masks = self.printed[start:end], self.shapes[start:end], self.inside[start:end]
        edges = self.upright[start:end], self.level[start:end]
        return Panel(self.left, self.top + start, *masks, *edges)


def panels_of(sheet: Sheet) -> list[Panel]:
    """The one with the most print first."""
    upright, level = _upright_edges(sheet.pixels), _upright_edges(sheet.pixels.swapaxes(0, 1)).T
    inside = ~grown(~sheet.shapes, 3)
    whole = Panel(0, 0, sheet.printed, sheet.shapes, inside, upright, np.ascontiguousarray(level))
    return sorted(_divided(whole), key=lambda panel: -panel.shapes.sum())


def halves_of(panel: Panel, lowest: float) -> list[Panel]:
    """Above and below its widest stretch of bare paper, the one with the most print first."""
    strips = filled_rows(panel.shapes)
    # A heading between two blocks belongs to neither.
    pairs = itertools.pairwise(each for each in strips if each[1] - each[0] > lowest)
    if not (gaps := [(start - end, end, start) for (_, end), (start, _) in pairs]):
        return []
    _, end, start = max(gaps)
    halves = panel.rows(0, end + 2), panel.rows(max(end, start - 2), len(panel.shapes))
    return sorted(halves, key=lambda half: -half.shapes.sum())


def _upright_edges(pixels: Pixels) -> Pixels:
    # Blurring along a faint cut line lifts it out of the noise.
    along = ImageFilter.BoxBlur((0, 1 if max(pixels.shape) < 800 else 2))
    return (255 * edges_across(np.asarray(Image.fromarray(pixels).filter(along)))).astype(np.uint8)


def _divided(panel: Panel) -> Iterator[Panel]:
    parts = [part.transposed for band in _bands(panel) for part in _bands(band.transposed)]
    if len(parts) == 1:
        yield parts[0]
    else:
        for part in parts:
            yield from _divided(part)


def _bands(panel: Panel) -> Iterator[Panel]:
    """The panel cut from side to side through bare paper, where its columns change."""
    strips = filled_rows(panel.shapes)
    blur = max(1.0, panel.shapes.shape[1] / 600)
    edges = [
        smoothed((end - start) * panel.upright[start:end].mean(axis=0) ** 2, blur)
        for start, end in strips
    ]
    first = 0
    while first < len(strips):
        last, together = first, edges[first]
        height = strips[first][1] - strips[first][0]
        for later in range(first + 1, len(strips)):
            start, end = strips[later]
            as_high = abs(end - start - height) < 2 + 0.04 * height
            if _likeness(together, edges[later]) > (_LINED_UP / 2 if as_high else _LINED_UP):
                last, together = later, together + edges[later]
            # Lower strips may be the print on counters of the paper's colour.
            elif end - start > 0.45 * height:
                break
        before = strips[first - 1][1] if first else 0
        after = strips[last + 1][0] if last + 1 < len(strips) else len(panel.shapes)
        yield panel.rows(max(before, strips[first][0] - 2), min(after, strips[last][1] + 2))
        first = last + 1


def _likeness(one: Floats, other: Floats) -> float:
    one, other = (each - smoothed(each, 4 + len(each) / 60) for each in (one, other))
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-9))
