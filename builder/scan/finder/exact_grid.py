"""From a panel's rough grid to the exact places of its counters."""

from builder.scan.finder.boxes import Grid
from builder.scan.finder.column_alignment import refined
from builder.scan.finder.columns_at_pitch import lanes_on
from builder.scan.finder.even_spacing import BY_BARE_OUTLINE, BY_OUTLINE, BY_PRINT, anchored
from builder.scan.finder.grid_choice import Reading
from builder.scan.finder.outline_alignment import polished
from builder.scan.finder.panels import Panel
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.sides import Sides, measured

# In the scan's pixels. On a smaller counter the print runs into the outline.
_SMALLEST_POLISHED = 48
# Without bleed the rims are off by half a cut line at most, which only a fine scan shows.
_SMALLEST_POLISHED_BARE = 140


def fitted(sheet: Sheet, panel: Panel, reading: Reading) -> Sides | None:
    """In the sheet's pixels. None if the panel turns out to hold no counter."""
    guesses = [grid.moved(panel.left, panel.top) for grid in _guesses(reading)]
    grid = anchored(sheet, guesses, BY_PRINT)
    # Where white counters hide the bleed, the rims can mislead; the print then tells.
    if _likeness(reading, panel, grid) <= 0.9 * _likeness(reading, panel, guesses[0]):
        grid = guesses[0]
    sides = measured(sheet, grid)
    bare = sides.bleed * sheet.factor <= 1.5
    smallest = _SMALLEST_POLISHED_BARE if bare else _SMALLEST_POLISHED
    if sides.evidence == "outline" and sides.grid.rows.width * sheet.factor >= smallest:
        placing = BY_BARE_OUTLINE if bare else BY_OUTLINE
        sides = measured(sheet, anchored(sheet, [polished(sheet, sides.grid)], placing))
    grid = reading.judge.grid(*sides.grid.moved(-panel.left, -panel.top).both_ways, sides.bleed)
    return sides._replace(grid=grid.moved(panel.left, panel.top)) if grid.filled.any() else None


def _likeness(reading: Reading, panel: Panel, grid: Grid) -> float:
    both = zip(grid.moved(-panel.left, -panel.top).both_ways, reading.grid.both_ways, strict=True)
    columns, rows = (lanes._replace(width=first.width) for lanes, first in both)
    return reading.judge.merit(Grid(columns, rows, grid.filled), reading.profiles).alike


def _guesses(reading: Reading) -> list[Grid]:
    """The grid with its lanes moved to where they look alike, and as the search left it."""
    grid = reading.judge.without_margins(reading.judge.without_headings(reading.grid))
    near, far = [], []
    for profile, lanes in zip(reading.profiles, grid.both_ways, strict=True):
        near.append(refined(profile, lanes))
        # Blur closes a narrow gutter, and lanes that are spread evenly over it lie too far off.
        anew = refined(profile, lanes_on(profile, lanes.pitch))
        same = anew.middles.shape == lanes.middles.shape
        same = same and abs(anew.middles - lanes.middles).max() < 0.15 * lanes.width
        far.append(anew._replace(width=min(lanes.width, anew.room)) if same else lanes)
    return [Grid(columns, rows, grid.filled) for columns, rows in (near, far, grid.both_ways)]
