"""The colours that the scan itself has on the way through each counter's sides."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from builder.scan.boxes import Grid
from builder.scan.sheet import Sheet
from builder.scan.signals import Floats, Mask

# Samples to one of the scan's pixels.
PER_PIXEL = 2
# How many places along a side are sampled, and over how much of it.
_PLACES, _MIDDLE_PART = 21, 0.7


class Section(NamedTuple):
    """For each counter, from its middle outwards through one side."""

    colours: Floats
    # Whether no counter of its own block lies beyond that side.
    free: Mask
    # The sample at which the sheet's shapes end, roughly; 0 if they do not.
    rims: NDArray[np.intp]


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

    bands = np.array([band(middle) for middle in rows.middles])
    row, column = np.nonzero(grid.filled)
    middles = np.round((columns.middles[column, None] - start) * scale - 0.5).astype(int)
    outwards = np.arange(int(columns.width * scale))
    close = np.diff(columns.middles) < min(columns.room + 1, columns.width * 1.5)
    joined = np.pad(grid.filled[:, 1:] & grid.filled[:, :-1] & close, ((0, 0), (1, 1)))
    shapes = sheet.shapes.T if transposed else sheet.shapes
    along = rows.middles[:, None] + np.linspace(-0.3, 0.3, 7) * rows.width
    bare = shapes.take(along.astype(int), 0, mode="clip").mean(axis=1) < 0.5

    def section(way: int) -> Section:
        samples = middles + way * outwards
        xs = (start + (samples + 0.5) / scale).astype(int).clip(0, bare.shape[1] - 1)
        free = ~joined[row, column + (way > 0)]
        return Section(bands[row[:, None], samples], free, bare[row[:, None], xs].argmax(axis=1))

    return section(-1), section(1)
