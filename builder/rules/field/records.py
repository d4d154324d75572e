"""A battle from its declaration to its end. A saved game holds these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from builder.resolve.field.tables import CombatResult, FieldRules
from builder.rules.field.battle import Battle
from builder.rules.field.odds import odds, result_of
from builder.rules.field.results import Aftermath, Duty
from builder.rules.field.situation import Situation


class BattleRecord(NamedTuple):
    number: int
    # The step and phase in which it was declared.
    moment: tuple[int, int]
    battle: Battle
    # A settled battle has had its losses and retreats, so that only advances are left.
    stage: Literal["declared", "rolled", "settled"] = "declared"
    dice: tuple[int, ...] = ()
    heading: str = ""
    # The table's entry, if there is a table.
    entry: str = ""

    def rolled(self, situation: Situation, dice: Sequence[int]) -> "BattleRecord":
        worked, rules = odds(situation, self.battle), situation.rules
        total = sum(shown for shown, die in zip(dice, rules.dice, strict=False) if die.counts)
        result = result_of(rules.combat, worked, total) if worked and rules.combat else None
        heading, entry = worked.heading if worked else "", result.name if result else ""
        return self._replace(stage="rolled", dice=tuple(dice), heading=heading, entry=entry)

    def result(self, rules: FieldRules) -> CombatResult | None:
        results = rules.combat.results if rules.combat and self.stage != "declared" else ()
        return next((each for each in results if each.name == self.entry), None)

    def aftermath(self, situation: Situation) -> Aftermath | None:
        """None unless the pack says what the result means."""
        result, combat = self.result(situation.rules), situation.rules.combat
        is_known = result is not None and result.known
        return (
            Aftermath(situation, combat, self.battle, result)
            if is_known and combat and result
            else None
        )

    def duties(self, situation: Situation) -> list[Duty]:
        aftermath = self.aftermath(situation) if self.stage == "rolled" else None
        return aftermath.duties() if aftermath else []

    def settled_if_done(self, situation: Situation) -> "BattleRecord":
        is_done = self.stage == "rolled" and not self.duties(situation)
        return self._replace(stage="settled") if is_done else self
