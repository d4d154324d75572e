"""Blocks of one size that share some of their columns, or rows, but not all."""

import itertools
from collections.abc import Iterator

import numpy as np

from builder.scan.finder.block_spans import spans_of
from builder.scan.finder.boxes import Grid, Lanes
from builder.scan.finder.exact_grid import fitted
from builder.scan.finder.grid_choice import Reading, reading_of
from builder.scan.finder.grid_error import Misfit, changes_along
from builder.scan.finder.panels import Panel, halves_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.sides import Sides
from builder.scan.signals import Floats

# Counters of the paper's colour only seem out of line, and need their neighbours to place them.
_SOLID = 0.95


def staggered_halves(panel: Panel, whole: Reading, shortest: float) -> list[Panel]:
    """Its halves, if no one grid has the places of both. The one with the most print first."""

    def grid_of(half: Panel) -> Grid | None:
        own = reading_of(half, shortest, [whole.grid])
        if not own or own.merit.solid < _SOLID:
            return None
        # One counter alone is measured with its bleed.
        sure = own.grid.filled.sum() > 1 or _of_one_size(own.grid, whole.grid)
        return own.grid.moved(half.left, half.top) if sure else None

    shared = whole.grid.moved(panel.left, panel.top)
    for halves, shown in _suspects(panel, whole.grid):
        larger, smaller = sorted(halves, key=lambda half: -half.shapes.sum())
        one = grid_of(smaller)
        if not one or not (shown or _are_staggered(one, shared)):
            continue
        if (other := grid_of(larger)) and _are_staggered(one, other):
            return [larger, smaller]
    return []


def misfitting_halves(sheet: Sheet, panel: Panel, whole: Sides, shortest: float) -> list[Panel]:
    """Its halves, if their own grids meet the paper better. The one with the most print first.

    A rough grid cannot tell a few pixels, nor a gutter that blur or cutting marks close.
    """
    misfit = Misfit.of(sheet, whole)
    for halves in _where_lanes_shift(panel, whole.grid.moved(-panel.left, -panel.top), misfit):
        own = [sides for half in halves if (sides := _fitted_alone(sheet, half, whole, shortest))]
        if len(own) < 2 or sum(each.grid.filled.sum() for each in own) < whole.grid.filled.sum():
            continue
        # White print gives a misfit that comes and goes with the slightest move.
        if max(_furthest(each.grid, whole.grid) for each in own) * sheet.factor < 1:
            continue
        left = sum(Misfit.of(sheet, each).total for each in own)
        if left < min(misfit.total - 1, 0.8 * misfit.total):
            return sorted(halves, key=lambda half: -half.shapes.sum())
    return []


def _where_lanes_shift(panel: Panel, grid: Grid, misfit: Misfit) -> Iterator[list[Panel]]:
    """Each way, the panel cut through bare paper where the misfit changes most, if it does."""
    ways = (panel, grid.rows, misfit.columns), (panel.transposed, grid.columns, misfit.rows)
    for turned, rows, lanes in ways:
        side = round(min(each.width for each in grid.both_ways))
        strips = spans_of(turned, side)[1].astype(int).tolist()
        changes = [0, *changes_along(lanes), 0]
        cuts = [
            (changes[np.searchsorted(rows.middles, end)], start - end, end, start)
            for (_, end), (start, _) in itertools.pairwise(strips)
        ]
        change, _, end, start = max(cuts, default=(0, 0, 0, 0))
        if change:
            halves = _cut(turned, end, start)
            yield halves if turned is panel else [half.transposed for half in halves]


def _fitted_alone(sheet: Sheet, half: Panel, whole: Sides, shortest: float) -> Sides | None:
    own = reading_of(half, shortest, [whole.grid])
    if not own or own.merit.solid < _SOLID or not (sides := fitted(sheet, half, own)):
        return None
    return sides if _of_one_size(sides.grid, whole.grid) else None


def _of_one_size(one: Grid, other: Grid) -> bool:
    both = zip(one.both_ways, other.both_ways, strict=True)
    return all(abs(ones.width / others.width - 1) < 0.15 for ones, others in both)


def _furthest(one: Grid, other: Grid) -> float:
    """How far a side of one's lanes lies, at most, from the nearest such side of the other's."""
    return max(
        float(abs(ones.middles[:, None] - others.middles).min(axis=1).max())
        + abs(ones.width - others.width) / 2
        for ones, others in zip(one.both_ways, other.both_ways, strict=True)
    )


def _cut(panel: Panel, end: int, start: int) -> list[Panel]:
    """Above where one strip of print ends, and below where the next starts."""
    return [panel.rows(0, min(start, end + 2)), panel.rows(max(end, start - 2), len(panel.shapes))]


def _suspects(panel: Panel, grid: Grid) -> Iterator[tuple[list[Panel], bool]]:
    """Ways to halve the panel, and whether the paper shows some blocks to be out of line."""
    for turned, own in ((panel, grid), (panel.transposed, grid.transposed)):
        shown = _above_and_below(turned, own)
        # Blur and cutting marks can close the gutters that would show it.
        for halves in filter(None, (shown, halves_of(turned, 0.42 * own.rows.width))):
            yield halves if turned is panel else [half.transposed for half in halves], bool(shown)


def _above_and_below(panel: Panel, grid: Grid) -> list[Panel]:
    """The panel cut where the gutters between its columns change most, if they do."""
    side = round(min(lanes.width for lanes in grid.both_ways))
    strips = [
        (int(start), int(end))
        for start, end in spans_of(panel, side)[1]
        if ((grid.rows.middles > start) & (grid.rows.middles < end)).any()
    ]
    if len(strips) < 2:
        return []
    above, *rest = (_beyond(spans_of(panel.rows(*each), side)[0], grid.columns) for each in strips)
    changes = []
    for beyond in rest:
        changes.append(np.nan_to_num(abs(beyond - above)).max())
        # Past the end of a short row, the next is compared with the one before.
        above = np.where(np.isnan(beyond), above, beyond)
    if max(changes) < _slack(side):
        return []
    (_, end), (start, _) = strips[int(np.argmax(changes)) :][:2]
    return _cut(panel, end, start)


def _beyond(spans: Floats, lanes: Lanes) -> Floats:
    """For each lane, how far its span reaches past its first and last; not a number without one."""
    beyond = np.full((len(lanes.middles), 2), np.nan)
    for start, end in spans:
        if (within := (lanes.middles > start) & (lanes.middles < end)).any():
            beyond[within] = lanes.middles[within][0] - start, end - lanes.middles[within][-1]
    return beyond


def _are_staggered(one: Grid, other: Grid) -> bool:
    """Whether lanes of one overlap those of the other, without lying where they do."""
    for ones, others in zip(one.both_ways, other.both_ways, strict=True):
        apart = abs(ones.middles[:, None] - others.middles)
        slack, touching = _slack(ones.width), (ones.width + others.width) / 2
        if ((apart > slack) & (apart < touching - slack)).any():
            return True
    return False


def _slack(side: float) -> float:
    return 1.5 + 0.01 * side
