"""From a panel's rough grid to the exact places of its counters."""

from builder.scan.alignment import WITH_SIDES, refined
from builder.scan.lattice import Reading
from builder.scan.panels import Panel
from builder.scan.polish import polished
from builder.scan.sheet import Sheet
from builder.scan.sides import Sides, measured


def fitted(sheet: Sheet, panel: Panel, reading: Reading) -> Sides | None:
    """In the sheet's pixels. None if the panel turns out to hold no counter."""
    sides, judge = Sides(reading.grid, "none", 0), reading.judge
    # Once the sides are known, the counters are compared without their neighbours' edges,
    # unless they have nothing else.
    for known in (False, not reading.merit.blank):
        columns, rows = (
            refined(profile, lanes, lanes.width if known else WITH_SIDES * lanes.pitch)
            for profile, lanes in zip(reading.profiles, sides.grid.both_ways, strict=True)
        )
        grid = judge.grid(columns, rows, sides.bleed)
        if not grid.filled.any():
            return None
        sides = _within(panel, measured(sheet, grid.moved(panel.left, panel.top)))
    if sides.evidence == "outline":
        grid = polished(sheet, sides.grid.moved(panel.left, panel.top))
        sides = _within(panel, measured(sheet, grid))
    grid = judge.grid(*sides.grid.both_ways, sides.bleed)
    return sides._replace(grid=grid.moved(panel.left, panel.top)) if grid.filled.any() else None


def _within(panel: Panel, sides: Sides) -> Sides:
    """From the sheet's pixels to the panel's."""
    return sides._replace(grid=sides.grid.moved(-panel.left, -panel.top))
