"""Why the counters that were found may be wrong, in words for the sheet's owner."""

from collections.abc import Iterator, Sequence

import numpy as np

from builder.scan.finder.cell_means import Tiles
from builder.scan.finder.grid_choice import Reading
from builder.scan.finder.patches import with_holes_filled, without_thin_parts
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.sides import Sides

# A second reading that scores this much of the best is not ruled out.
_CLOSE_RIVAL = 0.8


def doubts_about(sheet: Sheet, panels: Sequence[tuple[Reading, Sides]]) -> tuple[str, ...]:
    doubts = [doubt for reading, sides in panels for doubt in _about_panel(reading, sides)]
    shapes = Tiles(sheet.shapes)
    if any(
        shapes.whole(*each.grid.both_ways, 0.45)[each.grid.filled].min() < 0.9 for _, each in panels
    ):
        doubts.append("some counters have the paper's colour and no outline, or lie out of line")
    if panels and _print_is_left_over(sheet, [sides for _, sides in panels]):
        doubts.append("print as large as a counter was left out")
    return tuple(dict.fromkeys(doubts))


def _about_panel(reading: Reading, sides: Sides) -> Iterator[str]:
    if sides.evidence == "none":
        yield "nothing shows where the counters end"
    if sides.evidence == "bleed":
        yield "colour runs past the counters, and no cut lines show where they end"
    shorter, longer = sorted(lanes.width for lanes in sides.grid.both_ways)
    if 1.03 * shorter + 1.5 < longer < 1.3 * shorter:
        yield "the counters come out nearly square, but not quite"
    if reading.merit.blank:
        yield "the counters are blank, so what looks like one may be several"
    # The halves of a small block look alike, and a cut line may show between them.
    several = reading.merit.twinned > (0.3 if reading.merit.divided > 0.5 else 0.6)
    if several or reading.rival > _CLOSE_RIVAL or reading.merit.overall < 0.15:
        yield "the print could also be divided into counters of another size"


def _print_is_left_over(sheet: Sheet, panels: Sequence[Sides]) -> bool:
    taken = np.zeros_like(sheet.shapes)
    for grid, _, bleed in panels:
        for x, y, width, height in (box for block in grid.blocks() for box in block):
            across, down = 0.6 * width + bleed, 0.6 * height + bleed
            top, left = max(0, round(y - down)), max(0, round(x - across))
            taken[top : round(y + down), left : round(x + across)] = True
    # A punched-out counter leaves a hole among the others, which is no print.
    rest = sheet.shapes & ~taken & (sheet.printed | ~with_holes_filled(taken, max(taken.shape)))
    side = min(min(each.grid.columns.width, each.grid.rows.width) for each in panels)
    return bool(without_thin_parts(rest, round(max(5, 0.16 * side))).any())
