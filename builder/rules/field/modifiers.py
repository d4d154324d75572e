"""Which modifiers apply to a battle."""

from collections.abc import Iterable, Sequence

from builder.resolve.field.numbers import adjusted
from builder.resolve.field.tables import POINT, CombatModifier, CombatRules, PartyTest
from builder.rules.field.battle import Battle, fighters, hexes_beside
from builder.rules.field.situation import Situation, Terrains, Unit


class Modifiers:
    def __init__(self, situation: Situation, combat: CombatRules, battle: Battle) -> None:
        self._situation, self._battle = situation, battle
        self._attackers, self._defenders = fighters(situation, battle)
        self._lines = [
            each
            for each in combat.modifiers
            if all(self._passes(test, self._attackers) for test in each.attackers)
            and all(self._passes(test, self._defenders) for test in each.defenders)
        ]

    def _passes(self, test: PartyTest, units: Sequence[Unit]) -> bool:
        count = sum(self._situation.covers(test.scope, unit) for unit in units)
        return {"any": count > 0, "all": 0 < count == len(units), "none": count == 0}[test.count]

    def of_attacker(self, unit: Unit, strength: int) -> list[CombatModifier]:
        situation = self._situation
        beside = hexes_beside(situation, self._battle, unit)
        steps = [situation.terrains(unit.hex, at) for at in beside or self._battle.hexes]
        if not beside:
            steps = [step._replace(hexside=0) for step in steps]
        fitting = (
            each
            for each in self._lines
            if each.kind == "attack"
            and situation.covers(each.line.scope, unit)
            and any(step.fit(each.line.site) for step in steps)
        )
        return _strongest(fitting, strength)

    def of_hex(self, kind: str, at: int, units: Sequence[Unit], value: int) -> list[CombatModifier]:
        """Those of one kind that these defenders have in this hex, to change `value`."""
        fitting = [
            each
            for each in self._lines
            if each.kind == kind
            and any(self._situation.covers(each.line.scope, unit) for unit in units)
            and self._fits(each, at)
        ]
        return fitting if kind == "line" else _strongest(fitting, value)

    def _fits(self, modifier: CombatModifier, at: int) -> bool:
        situation, site = self._situation, modifier.line.site
        if not (site.crossed or site.followed or site.left):
            return Terrains(0, 0, situation.terrain(at)).fit(site)
        fits = [
            situation.terrains(unit.hex, attacked).fit(site)
            for unit in self._attackers
            for attacked in hexes_beside(situation, self._battle, unit)
            if attacked == at or modifier.crossing == "whole-attack"
        ]
        return any(fits) and (modifier.crossing == "any" or all(fits))


def _strongest(modifiers: Iterable[CombatModifier], value: int) -> list[CombatModifier]:
    """Of each group the one that changes the value most; of equals, the first."""

    def effect(modifier: CombatModifier) -> int:
        if modifier.change.kind == "add":
            return abs(modifier.change.amount)
        return abs(adjusted(value or POINT, modifier.change) - (value or POINT))

    best: dict[int, CombatModifier] = {}
    for each in modifiers:
        if each.group not in best or effect(each) > effect(best[each.group]):
            best[each.group] = each
    return list(best.values())
