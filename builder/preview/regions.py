"""Outlines that the page draws: named areas, and the play area under each choice of options."""

import itertools
from collections.abc import Iterator

from builder.art.layout import Layout, Pixel
from builder.model.boards import Area
from builder.model.grid import Cell
from builder.model.index import Index
from builder.model.names import name_key
from builder.resolve.scenario import play_area
from builder.resolve.start import Start

# Every choice among so many options is worked out. Further ones count as switched on.
_MOST_OPTIONS = 5


def outlines_of(index: Index, layout: Layout, area: Area) -> list[list[Pixel]]:
    """An area whose hexes are unknown is the edge that it lies on, else the whole of its sheets."""
    if cells := index.cells_of(area):
        return [list(each) for each in layout.outlines(cells)]
    named = set(map(name_key, area.on_sheets))
    sheets = [each for each in layout.grid.sheets if name_key(each.id) in named]
    on_sheets = layout.grid.cells.intersection(cell for each in sheets for cell in each.cells())
    left, top, right, bottom = layout.bounds(on_sheets or layout.grid.cells)
    left, top, right, bottom = {
        "north": (left, top - layout.margin, right, top),
        "south": (left, bottom, right, bottom + layout.margin),
        "west": (left - layout.margin, top, left, bottom),
        "east": (right, top, right + layout.margin, bottom),
        None: (left, top, right, bottom),
    }[area.edge]
    return [[(left, top), (right, top), (right, bottom), (left, bottom)]]


def play_areas(index: Index, start: Start) -> Iterator[tuple[list[str], frozenset[Cell]]]:
    """The options that must be on for each, the most first. The whole board is given as empty."""
    opening = [each for each in start.options if each.opens]
    chosen, others = opening[:_MOST_OPTIONS], opening[_MOST_OPTIONS:]
    for size in reversed(range(len(chosen) + 1)):
        for on in itertools.combinations(chosen, size):
            cells = play_area(index, start.grid, start.scenario, (*on, *others))
            yield [each.id for each in on], frozenset() if cells == start.grid.cells else cells
