"""Where a unit may retreat or advance after a battle."""

from collections.abc import Collection

from builder.rules.field.costs import TerrainCosts, barrier
from builder.rules.field.search import Step, Way, by_hexes, search
from builder.rules.field.situation import Situation, Unit
from builder.rules.field.stacking import overstacking
from builder.rules.field.zones import EnemyZones


def _can_enter(situation: Situation, unit: Unit, costs: TerrainCosts, left: int, to: int) -> bool:
    is_open = situation.is_in_play(to) and not situation.has_enemy(to, unit.side)
    return is_open and not costs.price(left, to).barrier


def retreats(situation: Situation, unit: Unit, length: int) -> dict[int, Way]:
    """The hexes, exactly so far away, in which its retreat may end."""
    if (combat := situation.rules.combat) is None:
        return {}
    rules, board, costs = combat.retreat, situation.rules.map, TerrainCosts(situation, unit)
    zones = EnemyZones(situation, unit.side, "retreat", unit.id)
    around = by_hexes(board, unit.hex, length)

    def step(left: int, to: int) -> Step | None:
        if to not in around or around[to].cost <= around[left].cost:
            return None
        if not _can_enter(situation, unit, costs, left, to):
            return None
        if barrier(situation, rules.barriers, unit, left, to):
            return None
        return Step(1) if rules.into_zones or not zones.on(to) else None

    return {
        at: way
        for at, way in search(board, [Way(unit.hex)], length, step).items()
        if way.cost == length and (rules.overstack or not overstacking(situation, at, [unit]))
    }


def advances(
    situation: Situation, unit: Unit, emptied: Collection[int], length: int
) -> dict[int, Way]:
    """An advance enters one of the `emptied` hexes first. Beyond that, enemy zones stop it."""
    costs, zones = TerrainCosts(situation, unit), EnemyZones(situation, unit.side, "movement")

    def step(left: int, to: int) -> Step | None:
        is_first = left == unit.hex
        if (is_first and to not in emptied) or not _can_enter(situation, unit, costs, left, to):
            return None
        return Step(1, not is_first and bool(zones.on(to)))

    return {
        at: way
        for at, way in search(situation.rules.map, [Way(unit.hex)], length, step).items()
        if way.cost and not overstacking(situation, at, [unit])
    }
