"""The terrain of a board, hex by hex and hexside by hexside."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.terrain import Feature, River, Road, Unchecked
from builder.resolve.memo import once_per_pack

OUTWARD = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@dataclass
class BoardTerrain:
    """Terrain goes by the keys of its names. A hex without any is absent."""

    hexes: dict[Cell, set[str]] = field(default_factory=dict)
    # By the hex that is left and the hex that is entered.
    hexsides: dict[tuple[Cell, Cell], set[str]] = field(default_factory=dict)
    # The roads that leave the map, by hex and edge.
    exits: dict[tuple[Cell, str], set[str]] = field(default_factory=dict)
    # The hexes whose terrain or lack of it, or that of a hexside, nobody has confirmed.
    inferred: set[Cell] = field(default_factory=set)


@once_per_pack
def terrain_on(index: Index, grid: Grid) -> BoardTerrain:
    found = BoardTerrain()
    files = [each for each in index.pack.terrain if index.grid(each.board) is grid]
    for terrain in files:
        for ground in terrain.ground:
            for cell in grid.region(ground):
                below = set() if ground.replaces else found.hexes.get(cell, set())
                found.hexes[cell] = below | {name_key(ground.name)}
                if ground.inferred:
                    found.inferred.add(cell)
                elif ground.replaces:
                    found.inferred.discard(cell)
        for feature in terrain.on_hexsides:
            names = set(map(name_key, feature.names))
            one_way = isinstance(feature, Feature) and feature.one_way
            for one, other in hexsides_of(grid, feature):
                for step in [(one, other)] if one_way else [(one, other), (other, one)]:
                    found.hexsides.setdefault(step, set()).update(names)
                if feature.inferred:
                    found.inferred |= {one, other}
            for leaving in feature.exits if isinstance(feature, Road) else ():
                if last := grid.cell(leaving.hex):
                    found.exits.setdefault((last, leaving.edge), set()).update(names)
    for region in (region for terrain in files for region in terrain.unchecked):
        found.inferred |= unchecked_hexes(grid, region)
    return found


def unchecked_hexes(grid: Grid, region: Unchecked) -> frozenset[Cell]:
    is_given = region.sheets or region.boundary or region.line or region.hexes
    return grid.region(region) if is_given else grid.cells


def hexsides_of(grid: Grid, feature: Road | River | Feature) -> Iterator[tuple[Cell, Cell]]:
    """Each as its two hexes. What is no hexside is left out, and the checks report it."""
    if isinstance(feature, Road):
        for leg in itertools.pairwise(grid.known(feature.hexes)):
            yield from itertools.pairwise(grid.line(leg))
    for names in feature.hexsides:
        if len(cells := grid.known(names)) == 2 and cells[1] in grid.neighbours(cells[0]):
            yield cells[0], cells[1]
