"""The colours that the scan itself has on the way through each counter's sides."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from builder.scan.finder.boxes import Grid
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL, blurred_rim_of, rim_of
from builder.scan.signals import Floats, Mask

# How many places along a side are sampled, and over how much of it.
_PLACES, _MIDDLE_PART = 21, 0.7
# How far from the paper's colour a sample of bare paper may be.
PAPER_TOLERANCE = 12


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
    # The sample half way to the next counter; infinite without one.
    halfway: Floats


def sections_of(sheet: Sheet, grid: Grid) -> list[Section]:
    """Through the left, right, top and bottom sides."""
    sections = [*_sections(sheet, grid, False), *_sections(sheet, grid.transposed, True)]
    if _mostly_paper(sheet, grid):
        # Their lettering would pass for their rim.
        return [each._replace(rims=each.rims * np.nan) for each in sections]
    return sections


def _mostly_paper(sheet: Sheet, grid: Grid) -> bool:
    xs, ys = (
        (lanes.middles[:, None] + np.linspace(-0.4, 0.4, 7) * lanes.width).astype(int)
        for lanes in grid.both_ways
    )
    printed = sheet.printed.take(ys, 0, mode="clip").take(xs, 2, mode="clip")
    return bool(np.median(printed.mean(axis=(1, 3))[grid.filled]) < 0.5)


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
    bare = printed.take(along.astype(int), 0, mode="clip").mean(axis=1) < 0.5
    # The search's image is too coarse to show a hairline of paper.
    bare = bare.take(xs, 1, mode="clip") | (
        np.abs(bands - sheet.paper).max(axis=2) < PAPER_TOLERANCE
    )
    paired = grid.filled[:, 1:] & grid.filled[:, :-1]
    halfway = np.where(paired, np.diff(columns.middles) / 2 * scale, np.inf)
    halfway = np.pad(halfway, ((0, 0), (1, 1)), constant_values=np.inf)

    def section(way: int) -> Section:
        samples, side = (row[:, None], nearest[:, None] + way * outwards), (row, column + (way > 0))
        rims = _rims(bands[samples], bare[samples], halfway[side], column, sheet)
        rims += way * (nearest - middles)
        places = zip(columns.middles[column] + way * rims / scale, rows.middles[row], strict=True)
        cropped = np.array([is_cropped(*at) for at in places])
        return Section(bands[samples], column, ~joined[side], rims, cropped, halfway[side])

    return section(-1), section(1)


def _rims(
    colours: Floats, bare: Mask, halfway: Floats, lanes: NDArray[np.intp], sheet: Sheet
) -> Floats:
    rims = np.array([rim_of(*each, sheet) for each in zip(colours, bare, halfway, strict=True)])
    unseen = np.flatnonzero(np.isnan(rims))
    blurred = rims.copy()
    blurred[unseen] = [blurred_rim_of(colours[n], halfway[n], sheet) for n in unseen]
    # A gap runs the whole way along a lane; a pale stripe belongs to a few counters.
    shown = np.bincount(lanes, ~np.isnan(blurred)) > 0.6 * np.bincount(lanes)
    return np.where(shown[lanes], blurred, rims)
