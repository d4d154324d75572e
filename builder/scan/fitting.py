"""From a panel's rough grid to the exact places of its counters."""

from builder.scan.alignment import WITH_SIDES, refined
from builder.scan.anchoring import BY_OUTLINE, BY_PRINT, anchored
from builder.scan.lattice import Reading
from builder.scan.panels import Panel
from builder.scan.polish import polished
from builder.scan.sheet import Sheet
from builder.scan.sides import Sides, measured

# In the scan's pixels. On a smaller counter the print runs into the outline.
_SMALLEST_POLISHED = 60


def fitted(sheet: Sheet, panel: Panel, reading: Reading) -> Sides | None:
    """In the sheet's pixels. None if the panel turns out to hold no counter."""
    columns, rows = (
        lanes if reading.is_flush else refined(profile, lanes, WITH_SIDES * lanes.pitch)
        for profile, lanes in zip(reading.profiles, reading.grid.both_ways, strict=True)
    )
    grid = reading.judge.grid(columns, rows).moved(panel.left, panel.top)
    if not grid.filled.any():
        return None
    sides = measured(sheet, anchored(sheet, grid, BY_PRINT))
    if sides.evidence == "outline" and sides.grid.rows.width * sheet.factor >= _SMALLEST_POLISHED:
        sides = measured(sheet, anchored(sheet, polished(sheet, sides.grid), BY_OUTLINE))
    grid = reading.judge.grid(*sides.grid.moved(-panel.left, -panel.top).both_ways, sides.bleed)
    return sides._replace(grid=grid.moved(panel.left, panel.top)) if grid.filled.any() else None
