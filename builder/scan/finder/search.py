"""Finding the counters on a scanned sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from builder.scan.finder.boxes import Box, Grid, in_reading_order
from builder.scan.finder.doubts import doubts_about
from builder.scan.finder.exact_grid import fitted
from builder.scan.finder.grid_choice import Reading, reading_of
from builder.scan.finder.offset_blocks import misfitting_halves, staggered_halves
from builder.scan.finder.panels import Panel, halves_of, panels_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.remaining_skew import lean_of
from builder.scan.finder.sides import Sides
from builder.scan.finder.skew import turned


@dataclass(frozen=True)
class Found:
    """The counters of a sheet in reading order, with their centres in the scan's own pixels."""

    boxes: tuple[Box, ...]
    # Clockwise, in radians.
    skew: float
    # Of the sheet, in the scan.
    middle: tuple[float, float]
    # Why the boxes may be wrong, in words for the sheet's owner.
    doubts: tuple[str, ...] = ()

    def level(self, box: Box) -> tuple[float, float]:
        """Where the centre would be on a sheet that lay straight, from its middle."""
        return turned(box.x - self.middle[0], box.y - self.middle[1], -self.skew)


class DeclaredGrid(NamedTuple):
    """A block of counters, from the first one's top left corner to the last one's bottom right."""

    columns: int
    rows: int
    corners: tuple[float, float, float, float] | None


def find_counters(scan: Image.Image, grids: Sequence[DeclaredGrid] = ()) -> Found:
    if not (sheet := Sheet.of(scan)):
        return Found((), 0.0, (scan.width / 2, scan.height / 2))
    if grids:
        whole = sheet.printed_corners()
        declared = (box for grid in grids for box in _declared(grid, whole, sheet.skew))
        return Found(tuple(declared), sheet.skew, sheet.scan_middle)
    if not (found := _search(sheet)):
        return Found((), sheet.skew, sheet.scan_middle)
    lean = lean_of(sheet, [sides.grid for _, sides in found])
    boxes = (
        Box(*sheet.in_scan(box.x, box.y), box.width * sheet.factor, box.height * sheet.factor)
        for box in in_reading_order(
            block for _, sides in found for block in _leaning(sides.grid, lean)
        )
    )
    return Found(tuple(boxes), sheet.skew + lean, sheet.scan_middle, doubts_about(sheet, found))


def _leaning(grid: Grid, lean: float) -> Iterator[list[Box]]:
    """Its blocks, turned about the middle of its counters, where its lanes are right."""
    blocks = list(grid.blocks())
    x, y = np.mean([box[:2] for block in blocks for box in block], axis=0).tolist()
    for block in blocks:
        yield [
            box._replace(x=box.x - lean * (box.y - y), y=box.y + lean * (box.x - x))
            for box in block
        ]


def _declared(grid: DeclaredGrid, whole: Sequence[float], skew: float) -> list[Box]:
    left, top, right, bottom = grid.corners or whole
    across, down = turned(right - left, bottom - top, -skew)
    width, height = across / grid.columns, down / grid.rows
    offsets = (
        turned((column + 0.5) * width, (row + 0.5) * height, skew)
        for row in range(grid.rows)
        for column in range(grid.columns)
    )
    return [Box(left + x, top + y, width, height) for x, y in offsets]


def _search(sheet: Sheet) -> list[tuple[Reading, Sides]]:
    """The panels that hold counters."""
    found: list[tuple[Reading, Sides]] = []
    shortest = max(14, max(sheet.printed.shape) / 60)
    waiting = panels_of(sheet)
    while waiting:
        panel = waiting.pop(0)
        # Blur makes a rough grid wider than the exact one, so both sizes are familiar.
        known = [each.grid for pair in found for each in pair]
        reading = reading_of(panel, shortest, known)
        if reading and (
            halves := _of_two_sizes(panel, reading, shortest)
            or staggered_halves(panel, reading, shortest)
        ):
            waiting[:0] = halves
            continue
        # Once some counters are found, the rest may be titles and logos.
        if not reading or (found and not _convinces(reading, known)):
            continue
        sides = fitted(sheet, panel, reading)
        if not sides:
            continue
        if halves := misfitting_halves(sheet, panel, sides, shortest):
            waiting[:0] = halves
            continue
        side = min(sides.grid.columns.width, sides.grid.rows.width)
        if not found:
            shortest = max(shortest, 0.45 * side)
        elif sides.evidence == "none" or side < shortest:
            continue
        found.append((reading, sides))
    return found


def _of_two_sizes(panel: Panel, whole: Reading, shortest: float) -> list[Panel]:
    """Its halves, if one has counters of another size whose sides happen to line up."""
    if not (halves := halves_of(panel, 0.42 * whole.grid.rows.width)):
        return []
    for half in reversed(halves):
        own = reading_of(half, shortest, [whole.grid])
        if not own or own.grid.filled.sum() < 2 or own.merit.solid < 0.7:
            break
        one, other = own.grid.columns, whole.grid.columns
        if min(abs(one.width / other.width - 1), abs(one.pitch / other.pitch - 1)) > 0.15:
            return halves
        # A grid that suits one half far better than the whole does not suit the other.
        if own.merit.overall < 1.4 * whole.merit.overall:
            break
    return []


def _convinces(reading: Reading, known: Sequence[Grid]) -> bool:
    """Whether a further panel holds counters. One alone must have the size of others."""
    widths = np.array([grid.columns.width for grid in known])
    familiar = (abs(reading.grid.columns.width / widths - 1) < 0.1).any()
    several = reading.grid.filled.sum() > 1
    return bool(familiar or several) and reading.merit.solid >= 0.7 and reading.merit.overall >= 0.1
