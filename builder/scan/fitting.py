"""From a panel's rough grid to the exact places of its counters."""

from builder.scan.alignment import WITH_SIDES, refined
from builder.scan.anchoring import anchored
from builder.scan.lattice import Reading
from builder.scan.panels import Panel
from builder.scan.polish import polished
from builder.scan.sheet import Sheet
from builder.scan.sides import Sides, measured

# As shares of a counter, how far a lane is usually off if placed by its print, or by its outline.
_BY_PRINT, _BY_OUTLINE = 0.008, 0.002


def fitted(sheet: Sheet, panel: Panel, reading: Reading) -> Sides | None:
    """In the sheet's pixels. None if the panel turns out to hold no counter."""
    columns, rows = (
        refined(profile, lanes, WITH_SIDES * lanes.pitch)
        for profile, lanes in zip(reading.profiles, reading.grid.both_ways, strict=True)
    )
    grid = reading.judge.grid(columns, rows).moved(panel.left, panel.top)
    if not grid.filled.any():
        return None
    sides = measured(sheet, anchored(sheet, grid, _BY_PRINT))
    if sides.evidence == "outline" and sides.grid.rows.width * sheet.factor >= 60:
        sides = measured(sheet, anchored(sheet, polished(sheet, sides.grid), _BY_OUTLINE))
    grid = reading.judge.grid(*sides.grid.moved(-panel.left, -panel.top).both_ways, sides.bleed)
    return sides._replace(grid=grid.moved(panel.left, panel.top)) if grid.filled.any() else None
