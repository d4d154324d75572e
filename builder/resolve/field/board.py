"""The rules of one board, put together."""

import functools

from builder.model.grid import Cell, Grid
from builder.model.index import Index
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
    terrain = terrain_on(binder.index, grid)
    mask = functools.cache(binder.mask)
    around = [[near for near in grid.neighbours(cell) if near in places] for cell in places]
    steps = {step: mask(frozenset(names)) for step, names in terrain.hexsides.items()}
    return HexMap(
        names=tuple(map(grid.name, places)),
        neighbours=tuple(tuple([places[each] for each in near]) for near in around),
        terrain=tuple(mask(frozenset(terrain.hexes.get(cell, (CLEAR,)))) for cell in places),
        hexsides=tuple(
            tuple([steps.get((cell, each), 0) for each in near])
            for cell, near in zip(places, around, strict=True)
        ),
        inferred=frozenset(places[cell] for cell in terrain.inferred if cell in places),
    )


def _markers(binder: Binder) -> dict[str, MarkerTerrain]:
    found = {}
    for marker in binder.index.markers:
        own = (e for e in binder.rules.markers if binder.index.markers.get(e.marker) is marker)
        cancels = binder.mask(name for each in own for name in each.cancels)
        if (adds := binder.mask([marker.id])) or cancels:
            found[marker.id] = MarkerTerrain(marker.id, adds, cancels)
    return found
