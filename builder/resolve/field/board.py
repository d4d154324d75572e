"""The rules of one board, put together."""

import functools

from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.spaces import SpaceGrid
from builder.model.terrain import CLEAR
from builder.resolve.field.combat import battle_dice, combat_rules
from builder.resolve.field.factors import unit_kinds
from builder.resolve.field.movement import movement_rules, stack_limits, zone_rules
from builder.resolve.field.names import Binder
from builder.resolve.field.supply import supply_rules
from builder.resolve.field.tables import FieldRules, HexMap, MarkerTerrain
from builder.resolve.memo import once_per_pack
from builder.resolve.terrain import terrain_on


def has_hexes(grid: Grid) -> bool:
    """A table that is measured in inches has nothing to count."""
    return grid.board.grid != "none"


@once_per_pack
def hex_numbers(_: Index, grid: Grid) -> dict[Cell, int]:
    return {cell: number for number, cell in enumerate(sorted(grid.cells))}


@once_per_pack
def field_rules(index: Index, grid: Grid) -> FieldRules:
    binder, places = Binder(index), hex_numbers(index, grid)
    return FieldRules(
        map=_hex_map(binder, grid, places),
        markers=_markers(binder),
        movement=movement_rules(binder),
        zones=zone_rules(binder),
        stacking=stack_limits(binder),
        combat=combat_rules(binder),
        dice=battle_dice(binder),
        supply=tuple(supply_rules(binder, grid, places)),
        kinds=unit_kinds(binder),
    )


def _hex_map(binder: Binder, grid: Grid, places: dict[Cell, int]) -> HexMap:
    terrain, mask = terrain_on(binder.index, grid), functools.cache(binder.mask)
    neighbours = _neighbours(grid, places)
    ground = [binder.mask([CLEAR])] * len(places)
    for cell, names in terrain.hexes.items():
        ground[places[cell]] = mask(frozenset(names))
    hexsides = [[0] * len(near) for near in neighbours]
    for (one, other), names in terrain.hexsides.items():
        # A road's straight run may cut a corner that is off the board.
        if one in places and places.get(other) in neighbours[places[one]]:
            side = neighbours[places[one]].index(places[other])
            hexsides[places[one]][side] = mask(frozenset(names))
    return HexMap(
        names=tuple(map(grid.name, places)),
        neighbours=neighbours,
        terrain=tuple(ground),
        hexsides=tuple(map(tuple, hexsides)),
        inferred=frozenset(places[cell] for cell in terrain.inferred if cell in places),
    )


def _neighbours(grid: Grid, places: dict[Cell, int]) -> tuple[tuple[int, ...], ...]:
    if isinstance(grid, SpaceGrid):
        return tuple(tuple(places[near] for near in grid.neighbours(cell)) for cell in places)
    # A grid repeats after two columns and two rows, which saves asking it about each cell.
    steps = {
        (x, y): [(near.x - x, near.y - y) for near in grid.neighbours(Cell(x, y))]
        for x in (0, 1)
        for y in (0, 1)
    }
    numbers: dict[tuple[int, int], int] = dict(places.items())
    around = ([(x + east, y + south) for east, south in steps[x % 2, y % 2]] for x, y in places)
    return tuple(tuple([numbers[each] for each in near if each in numbers]) for near in around)


def _markers(binder: Binder) -> dict[str, MarkerTerrain]:
    found = {}
    for marker in binder.index.markers:
        own = (e for e in binder.rules.markers if binder.index.markers.get(e.marker) is marker)
        cancels = binder.mask(name for each in own for name in each.cancels)
        if (adds := binder.mask([marker.id])) or cancels:
            found[marker.id] = MarkerTerrain(marker.id, adds, cancels)
    return found
