"""The cells that a limit or a count speaks of, a side of a river among them."""

from builder.model.counts import Bank, Hexes
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.resolve.memo import once_per_pack
from builder.resolve.terrain import hexsides_of


def cells_of(index: Index, grid: Grid, given: Hexes) -> frozenset[Cell] | None:
    """None while one of its areas has no hexes, or its river is not drawn."""
    known = _known(index, grid)
    if given not in known:
        areas = filter(None, map(index.areas.get, given.areas))
        parts = [index.cells_of(each) for each in areas]
        parts += [_bank(index, grid, given.bank)] if given.bank else []
        cells = grid.region(given).union(*parts)
        reach = grid.around(cells, given.within) if given.within else cells
        known[given] = reach if all(parts) else None
    return known[given]


@once_per_pack
def _known(index: Index, grid: Grid) -> dict[Hexes, frozenset[Cell] | None]:
    """Scenarios share their rules, and a wide region is slow to work out."""
    return {}


def _bank(index: Index, grid: Grid, bank: Bank) -> frozenset[Cell]:
    """Empty unless the river runs from edge to edge, so that its far side cannot be reached."""
    sides = {
        frozenset(pair)
        for terrain in index.pack.terrain
        for river in terrain.rivers
        if index.grid(terrain.board) is grid and name_key(river.name or "") == name_key(bank.river)
        for pair in hexsides_of(grid, river)
    }
    reached = set(grid.known([bank.with_]) if sides else ())
    waiting = list(reached)
    while waiting:
        here = waiting.pop()
        for cell in grid.neighbours(here):
            if cell in grid.cells and cell not in reached and frozenset((here, cell)) not in sides:
                reached.add(cell)
                waiting.append(cell)
    return frozenset() if reached >= grid.cells else frozenset(reached)
