"""The colours that the scan itself has on the way through each counter's sides."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from builder.scan.boxes import Grid
from builder.scan.sheet import Sheet
from builder.scan.signals import Floats, Mask, filled_rows, summit

# Samples to one of the scan's pixels.
PER_PIXEL = 2
# How many places along a side are sampled, and over how much of it.
_PLACES, _MIDDLE_PART = 21, 0.7
# In the scan's pixels. Blur shifts the edges of a narrower strip of paper.
_CLEAR_PAPER = 2


class Section(NamedTuple):
    """For each counter, from its middle outwards through one side."""

    colours: Floats
    # The number of its column, or of its row.
    lanes: NDArray[np.intp]
    # Whether no counter of its own block lies beyond that side.
    free: Mask
    # The sample at which the print gives way to paper, or else not a number.
    rims: Floats
    # Whether that is only where the scan ends.
    cropped: Mask


def sections_of(sheet: Sheet, grid: Grid) -> list[Section]:
    """Through the left, right, top and bottom sides."""
    return [*_sections(sheet, grid, False), *_sections(sheet, grid.transposed, True)]


def _sections(sheet: Sheet, grid: Grid, transposed: bool) -> tuple[Section, Section]:
    columns, rows = grid.columns, grid.rows
    scale = PER_PIXEL * sheet.factor
    start, end = columns.middles[0] - columns.width - 1, columns.middles[-1] + columns.width + 1
    size = round((end - start) * scale), _PLACES

    paper = tuple(sheet.paper.tolist())

    def in_scan(x: float, y: float) -> Floats:
        return np.array(sheet.in_scan(y, x) if transposed else sheet.in_scan(x, y))

    def band(middle: float) -> Floats:
        """The median along the sides, which shows only what runs most of their length."""
        top, step = middle - _MIDDLE_PART * rows.width / 2, _MIDDLE_PART * rows.width / _PLACES
        origin = in_scan(start, top)
        steps = in_scan(start + 1 / scale, top) - origin, in_scan(start, top + step) - origin
        matrix = np.column_stack([*steps, origin]).ravel().tolist()
        strip = sheet.scan.transform(
            size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=paper
        )
        ranked = np.sort(np.asarray(strip), axis=0, kind="stable")
        usual: Floats = ranked[_PLACES // 3 : -(_PLACES // 3)].mean(axis=0, dtype=np.float32)
        return usual

    def is_cropped(x: float, y: float) -> bool:
        ends = np.array([in_scan(x, y + way * rows.width / 4) for way in (-1, 1)])
        return bool(np.minimum(ends, sheet.scan.size - ends).min() < 0.6 + 0.5 * sheet.factor)

    bands = np.array([band(middle) for middle in rows.middles])
    row, column = np.nonzero(grid.filled)
    middles = (columns.middles[column] - start) * scale - 0.5
    nearest = np.round(middles).astype(int)
    outwards = np.arange(int(columns.width * scale))
    close = np.diff(columns.middles) < min(columns.room + 1, columns.width * 1.5)
    joined = np.pad(grid.filled[:, 1:] & grid.filled[:, :-1] & close, ((0, 0), (1, 1)))
    printed = sheet.printed.T if transposed else sheet.printed
    along = rows.middles[:, None] + np.linspace(-0.3, 0.3, 7) * rows.width
    xs = (start + (np.arange(size[0]) + 0.5) / scale).astype(int)
    bare = (
        printed.take(along.astype(int), 0, mode="clip").mean(axis=1).take(xs, 1, mode="clip") < 0.5
    )
    # The search's image is too coarse to show a hairline of paper.
    bare |= np.abs(bands - sheet.paper).max(axis=2) < 12
    paired = grid.filled[:, 1:] & grid.filled[:, :-1]
    halfway = np.where(paired, np.diff(columns.middles) / 2 * scale, np.inf)
    halfway = np.pad(halfway, ((0, 0), (1, 1)), constant_values=np.inf)

    def section(way: int) -> Section:
        samples, side = (row[:, None], nearest[:, None] + way * outwards), (row, column + (way > 0))
        each = zip(bands[samples], bare[samples], halfway[side], strict=True)
        rims = np.array([_rim(*one, scale) for one in each]) + way * (nearest - middles)
        places = zip(columns.middles[column] + way * rims / scale, rows.middles[row], strict=True)
        cropped = np.array([is_cropped(*at) for at in places])
        return Section(bands[samples], column, ~joined[side], rims, cropped)

    return section(-1), section(1)


def _rim(colours: Floats, blank: Mask, halfway: float, scale: int) -> float:
    """Where the paper round a counter starts. `halfway` to the next is infinite without one."""
    length = len(blank)
    for start, end in filled_rows(blank[:, None]):
        if end < min(halfway, 0.58 * length) and start < 0.47 * length:
            continue
        far = max(start, round(min(halfway, 0.58 * length, (start + 3 * end) / 4)) - 1)
        paper = np.median(colours[far : max(far + 1, min(end, far + 4 * scale))], axis=0)
        contrast = np.abs(colours - paper).max(axis=1)
        # A faint outline round a white counter shows only in the mean of many pixels.
        first = start + int(np.flatnonzero(contrast[start:far] > 14).max(initial=0))
        # White print, on this counter or the next, lies to one side of the gap between them.
        if halfway < 0.65 * length:
            is_paper = min(halfway - first, end - halfway) > 0.2 * (end - first)
        else:
            is_paper = first < halfway
        if is_paper and first > 0.25 * length and end >= first + _CLEAR_PAPER * PER_PIXEL:
            return _steepest_fall(
                contrast, max(0, first - 2 * scale - 2 * PER_PIXEL), first + scale + 1
            )
    return np.nan


def _steepest_fall(contrast: Floats, start: int, end: int) -> float:
    falls = np.convolve(-np.diff(contrast[start:end]), [1, 2, 1], "same")
    return start + 0.5 + summit(falls, int(falls.argmax()))


def usual_rim(rims: Floats, sheet: Sheet) -> tuple[float, int]:
    """Where most of these lie, and how many do. Not a number if there are none."""
    rims = rims[~np.isnan(rims)]
    if not len(rims):
        return np.nan, 0
    agreeing = abs(rims[:, None] - rims) <= 1.5 * PER_PIXEL * sheet.factor
    # White print hides a rim more often than a heading adds to one, so the further counts.
    votes = agreeing.sum(axis=1)
    most = agreeing[np.where(votes >= 0.45 * votes.max(), rims, 0).argmax()]
    return float(np.median(rims[most])), int(most.sum())
