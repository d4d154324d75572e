"""What terrain costs one unit."""

from typing import NamedTuple

from builder.resolve.field.numbers import adjusted, rounded
from builder.resolve.field.tables import MOVE, POINT, UNKNOWN, UNLIMITED, ChartLine, MoveCost
from builder.rules.field.situation import Situation, Terrains, Unit


class Price(NamedTuple):
    cost: int
    stop: ChartLine | None
    barrier: ChartLine | None


def allowance(situation: Situation, unit: Unit) -> int:
    """Its movement points in this phase, or UNKNOWN."""
    movement, points = situation.rules.movement, situation.factor(unit, MOVE)
    if movement is None or points == UNKNOWN:
        return UNKNOWN
    for each in movement.allowances:
        if situation.covers(each.scope, unit):
            points = rounded(adjusted(points, each.change), each.rounding)
    return points


def barrier(
    situation: Situation, lines: tuple[ChartLine, ...], unit: Unit, left: int, entered: int
) -> ChartLine | None:
    """The first of the lines that applies to this unit's step."""
    for line in lines:
        if situation.terrains(left, entered).fit(line.site) and situation.covers(line.scope, unit):
            return line
    return None


class TerrainCosts:
    def __init__(self, situation: Situation, unit: Unit) -> None:
        self._situation = situation
        movement = self._movement = situation.rules.movement
        costs, stops = (movement.costs, movement.stops) if movement else ((), ())
        self._costs = [each for each in costs if situation.covers(each.line.scope, unit)]
        self._stops = [each for each in stops if situation.covers(each.scope, unit)]
        takes_all = any(each.amount == UNLIMITED for each in self._costs)
        self._whole = max(allowance(situation, unit), 0) if takes_all else 0
        self._prices: dict[Terrains, Price] = {}

    @property
    def profile(self) -> tuple[int, ...]:
        """Equal for units that pay the same."""
        return (self._whole, *map(id, self._costs))

    def price(self, left: int, entered: int) -> Price:
        terrains = self._situation.terrains(left, entered)
        if terrains not in self._prices:
            self._prices[terrains] = self._price(terrains)
        return self._prices[terrains]

    def _price(self, terrains: Terrains) -> Price:
        chosen: dict[tuple[int, str], MoveCost] = {}
        for each in self._costs:
            if terrains.fit(each.line.site):
                chosen.pop((each.subject, "no"), None)
                chosen[each.subject, each.kind] = each
        lines = [chosen[key] for key in sorted(chosen)]

        def amounts(kind: str) -> list[int]:
            return [each.amount for each in lines if each.kind == kind]

        usual, sums = (
            (self._movement.usual_cost, self._movement.sums) if self._movement else (POINT, 0)
        )
        hexes = amounts("hex") or [usual]
        cost = min([sum(hexes) if sums else max(hexes), UNLIMITED, *amounts("road")])
        for factor in amounts("times"):
            cost = cost if cost == UNLIMITED else min(cost * factor // POINT, UNLIMITED)
        cost += sum(amounts("add"))
        return Price(
            self._whole if cost >= UNLIMITED else cost,
            next((each for each in self._stops if terrains.fit(each.site)), None),
            next((each.line for each in lines if each.kind == "no"), None),
        )
