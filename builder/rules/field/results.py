"""What a result still asks of the players: losses, retreats and advances.

All of it follows from comparing the battle's units as they were with the map as it is, so it does
not matter how or when a player carries it out.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from builder.resolve.field.tables import ATTACK, DEFENCE, CombatResult, CombatRules, Loss
from builder.rules.field.battle import Battle, fighters
from builder.rules.field.retreats import advances, retreats
from builder.rules.field.search import Way
from builder.rules.field.situation import Situation, Unit


class Duty(NamedTuple):
    """`amount` is steps or strength that these units must still lose, or hexes to retreat."""

    kind: Literal["eliminate", "steps", "strength", "retreat"]
    units: list[Unit]
    amount: int


class _Party:
    """The attackers or the defenders."""

    def __init__(
        self, situation: Situation, before: Sequence[Unit], loss: Loss, factor: int
    ) -> None:
        self._situation, self._factor = situation, factor
        self.before, self.loss = before, loss
        self.alive = [situation.units[each.id] for each in before if each.id in situation.units]
        hexes = {each.id: each.hex for each in before}
        self.unmoved = [each for each in self.alive if each.hex == hexes[each.id]]
        self.steps_lost = {each.id: self._lost(each) for each in before}

    def _lost(self, was: Unit) -> int:
        if now := self._situation.units.get(was.id):
            return max(now.losses - was.losses, 0)
        return max(self._situation.kind(was).steps - was.losses, 1)

    def strength(self, units: Sequence[Unit]) -> int:
        return sum(max(self._situation.factor(each, self._factor), 0) for each in units)

    @property
    def strength_lost(self) -> int:
        return self.strength(self.before) - self.strength(self.alive)

    @property
    def steps_owed(self) -> int:
        """Of those that the owner shares out."""
        each = self.loss.steps_each
        return self.loss.steps - sum(max(lost - each, 0) for lost in self.steps_lost.values())

    def takers(self, units: Sequence[Unit]) -> list[Unit]:
        return [each for each in units if self._situation.kind(each).steps != 0]


class Aftermath:
    def __init__(
        self, situation: Situation, combat: CombatRules, battle: Battle, result: CombatResult
    ) -> None:
        self._situation, self._combat, self._result = situation, combat, result
        attackers, defenders = fighters(situation, battle)
        self._attack = _Party(situation, attackers, result.attacker, ATTACK)
        self._defence = _Party(situation, defenders, result.defender, DEFENCE)

    def duties(self) -> list[Duty]:
        """At most one for each side, the defenders' first. A side's losses precede its retreat."""
        pairs = ((self._defence, self._attack), (self._attack, self._defence))
        found = (self._duty(party, other) for party, other in pairs)
        return [duty for duty in found if duty]

    def _duty(self, party: _Party, other: _Party) -> Duty | None:
        if duty := self._own_losses(party, other):
            return duty
        if party.loss.exchange and party.takers(party.alive):
            if self._own_losses(other, party):
                return None
            if (owed := other.strength_lost - party.strength_lost) > 0 and not (
                other.loss.exchange and not self._is_weaker(other, party)
            ):
                return Duty("strength", party.takers(party.alive), owed)
        return self._retreat(party)

    def _is_weaker(self, party: _Party, other: _Party) -> bool:
        return party.strength(party.before) <= other.strength(other.before)

    def _own_losses(self, party: _Party, other: _Party) -> Duty | None:
        loss, takers = party.loss, party.takers(party.alive)
        both = loss.exchange and other.loss.exchange
        if party.alive and (loss.eliminated or (both and self._is_weaker(party, other))):
            return Duty("eliminate", party.alive, 0)
        for unit in takers:
            if (owed := loss.steps_each - party.steps_lost[unit.id]) > 0:
                return Duty("steps", [unit], owed)
        return Duty("steps", takers, party.steps_owed) if takers and party.steps_owed > 0 else None

    def _retreat(self, party: _Party) -> Duty | None:
        length, blocked = party.loss.retreat, self._combat.retreat.blocked
        if not (length and party.unmoved):
            return None
        if free := [each for each in party.unmoved if retreats(self._situation, each, length)]:
            return Duty("retreat", free, length)
        if blocked == "eliminated":
            return Duty("eliminate", party.unmoved, 0)
        takers = party.takers(party.unmoved)
        if blocked == "step" and takers and party.steps_owed == 0:
            return Duty("steps", takers, 1)
        return None

    def retreat_length(self, unit: Unit) -> int:
        """The hexes that this unit has yet to retreat."""
        parties = (self._attack, self._defence)
        return sum(party.loss.retreat for party in parties if unit in party.unmoved)

    def advances(self) -> dict[str, dict[int, Way]]:
        """Where each winner may go, by id."""
        rules, situation, found = self._combat.advance, self._situation, {}
        for party, other in ((self._attack, self._defence), (self._defence, self._attack)):
            gone = len(party.alive) - len(party.unmoved)
            if party.loss.retreat or other.loss == Loss() or gone >= rules.units:
                continue
            if party is self._defence and not rules.defenders:
                continue
            emptied = {each.hex for each in other.before}
            for unit in party.unmoved:
                if situation.covers(rules.scope, unit) and (
                    ways := advances(situation, unit, emptied, self._result.advance)
                ):
                    found[unit.id] = ways
        return found

    def explains_loss(self, unit: Unit, steps: int | None) -> bool:
        """Whether the result calls for the unit to lose so many steps now; None stands for all."""
        if steps is None:
            steps = max(self._situation.kind(unit).steps - unit.losses, 1)
        if self._result.has_more or steps < 0:
            return self._result.has_more
        for party, other in ((self._defence, self._attack), (self._attack, self._defence)):
            if unit not in party.alive:
                continue
            duty, loss = self._duty(party, other), party.loss
            # In an exchange, a player may take his losses before the other side has taken its own.
            if (duty and duty.kind in ("eliminate", "strength") and unit in duty.units) or (
                loss.exchange and self._own_losses(other, party)
            ):
                return True
            owed = max(loss.steps_each - party.steps_lost[unit.id], 0) + party.steps_owed
            is_due = loss.retreat and unit in party.unmoved
            if is_due and not retreats(self._situation, unit, loss.retreat):
                if self._combat.retreat.blocked == "eliminated":
                    return True
                owed += self._combat.retreat.blocked == "step"
            return steps <= owed
        return False


def after_loss(situation: Situation, unit: Unit) -> Situation:
    """One step less; the last takes the unit off the map."""
    if 0 < situation.kind(unit).steps <= unit.losses + 1:
        return situation.without(unit.id)
    return situation.with_unit(unit._replace(losses=unit.losses + 1))
