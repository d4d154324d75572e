"""Who is in supply, by which path, and which statuses follow."""

from typing import NamedTuple

from builder.resolve.field.tables import POINT, SupplyRule
from builder.rules.field.costs import TerrainCosts, barrier
from builder.rules.field.search import Step, Way, search
from builder.rules.field.situation import Situation, Unit
from builder.rules.field.zones import EnemyZones


class SupplyChange(NamedTuple):
    unit: Unit
    # Empty for a unit that is in supply again.
    gains: str
    loses: frozenset[str]
    rule: str


def supply_paths(situation: Situation, side: str) -> dict[str, Way | None]:
    """For each unit that needs supply, by id: the way from a source to it, or None."""
    # A phase in which units keep to the railways cuts nobody off.
    situation = situation.between_phases()
    own = [unit for unit in situation.units.values() if unit.side == side]
    zones = EnemyZones(situation, side, "supply")
    paths: dict[str, Way | None] = {}
    for line in situation.rules.supply:
        sources = set(line.hexes)
        sources.update(
            unit.hex
            for unit in own
            if situation.kind(unit).number in line.units and paths.get(unit.id, True)
        )
        if line.terrain:
            everywhere = range(len(situation.rules.map.names))
            sources.update(at for at in everywhere if situation.terrain(at) & line.terrain)
        # One search serves all the units that terrain treats alike.
        searched: dict[object, dict[int, Way]] = {}
        for unit in own:
            if situation.covers(line.scope, unit) and not paths.get(unit.id):
                costs = TerrainCosts(situation, unit)
                barred = tuple(situation.covers(each.scope, unit) for each in line.barriers)
                if (key := (costs.profile, barred)) not in searched:
                    searched[key] = _ways(situation, line, unit, costs, zones, sources)
                paths[unit.id] = searched[key].get(unit.hex)
    return paths


def _ways(
    situation: Situation,
    line: SupplyRule,
    unit: Unit,
    costs: TerrainCosts,
    zones: EnemyZones,
    sources: set[int],
) -> dict[int, Way]:
    """The search runs from the sources outward, against the direction of the path."""
    by_units, by_zones, by_terrain = (e in line.blocked_by for e in ("units", "zones", "terrain"))

    def step(entered: int, left: int) -> Step | None:
        if not situation.is_in_play(entered) or (by_zones and zones.on(entered)):
            return None
        if by_units and situation.has_enemy(entered, unit.side):
            return None
        price = costs.price(left, entered)
        if (by_terrain and price.barrier) or barrier(situation, line.barriers, unit, left, entered):
            return None
        return Step(price.cost if line.in_points else POINT)

    def along_road(entered: int, left: int) -> Step | None:
        is_road = situation.terrains(left, entered).hexside & line.then_along
        return Step(0) if is_road and step(entered, left) else None

    board, starts = situation.rules.map, list(map(Way, sources))
    if line.then_along:
        starts = list(search(board, starts, 0, along_road).values())
    return search(board, starts, line.limit, step)


def is_supply_due(situation: Situation, is_first_phase: bool) -> bool:
    """Whether the moving side's statuses are marked, unasked, as this phase begins."""
    own = [unit for unit in situation.units.values() if unit.side == situation.side]
    return any(
        each.automatic
        and each.gives
        and any(situation.covers(each.scope, unit) for unit in own)
        and (situation.phase in each.phases if each.phases else is_first_phase)
        for each in situation.rules.supply
    )


def supply_changes(situation: Situation, side: str) -> list[SupplyChange]:
    """What marking one side's supply changes, in the order of the units' ids."""
    changes = []
    for unit_id, way in sorted(supply_paths(situation, side).items()):
        unit = situation.units[unit_id]
        lines = [e for e in situation.rules.supply if e.gives and situation.covers(e.scope, unit)]
        if not lines:
            continue
        marks = unit.statuses & {name for each in lines for name in (each.gives, *each.worse)}
        if way and marks:
            changes.append(SupplyChange(unit, "", marks, lines[-1].rule))
        elif not way and not marks:
            changes.append(SupplyChange(unit, lines[-1].gives, marks, lines[-1].rule))
    return changes
