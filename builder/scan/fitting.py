"""From a panel's rough grid to the exact places of its counters."""

from builder.scan.alignment import WITH_SIDES, refined
from builder.scan.anchoring import BY_OUTLINE, BY_PRINT, anchored
from builder.scan.boxes import Grid
from builder.scan.lanes import lanes_on
from builder.scan.lattice import Reading
from builder.scan.panels import Panel
from builder.scan.polish import polished
from builder.scan.sheet import Sheet
from builder.scan.sides import Sides, measured

# In the scan's pixels. On a smaller counter the print runs into the outline.
_SMALLEST_POLISHED = 60


def fitted(sheet: Sheet, panel: Panel, reading: Reading) -> Sides | None:
    """In the sheet's pixels. None if the panel turns out to hold no counter."""
    guesses = [grid.moved(panel.left, panel.top) for grid in _guesses(reading)]
    sides = measured(sheet, anchored(sheet, guesses, BY_PRINT))
    if sides.evidence == "outline" and sides.grid.rows.width * sheet.factor >= _SMALLEST_POLISHED:
        sides = measured(sheet, anchored(sheet, [polished(sheet, sides.grid)], BY_OUTLINE))
    grid = reading.judge.grid(*sides.grid.moved(-panel.left, -panel.top).both_ways, sides.bleed)
    return sides._replace(grid=grid.moved(panel.left, panel.top)) if grid.filled.any() else None


def _guesses(reading: Reading) -> list[Grid]:
    """The grid with its lanes moved to where they look alike, and as the search left it."""
    grid, near, far = reading.judge.without_margins(reading.grid), [], []
    for profile, lanes in zip(reading.profiles, grid.both_ways, strict=True):
        near.append(refined(profile, lanes, WITH_SIDES * lanes.pitch))
        # Blur closes a narrow gutter, and lanes that are spread evenly over it lie too far off.
        anew = refined(profile, lanes_on(profile, lanes.pitch), WITH_SIDES * lanes.pitch)
        same = anew.middles.shape == lanes.middles.shape
        same = same and abs(anew.middles - lanes.middles).max() < 0.15 * lanes.width
        far.append(anew._replace(width=min(lanes.width, anew.room)) if same else lanes)
    return [Grid(columns, rows, grid.filled) for columns, rows in (near, far, grid.both_ways)]
