"""The odds of a battle, with each factor and modifier that goes into them, and its results."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.resolve.field.numbers import adjusted, rounded, shown, signed
from builder.resolve.field.tables import (
    ATTACK,
    DEFENCE,
    POINT,
    UNKNOWN,
    Column,
    CombatModifier,
    CombatResult,
    CombatRules,
    Headings,
)
from builder.rules.field.battle import Battle, fighters, support_rule
from builder.rules.field.modifiers import Modifiers
from builder.rules.field.situation import Breach, Situation, Unit


class Term(NamedTuple):
    """One line of the breakdown. `kind` is attack, defence, line, shift or die."""

    kind: str
    text: str
    effect: str
    rule: str


class Odds(NamedTuple):
    attack: int
    defence: int
    # After shifts. Without a table, the two strengths.
    heading: str
    # Counted from the table's first; below 0 the attack is off the table.
    column: int
    die: int
    terms: list[Term]
    breach: Breach | None


def odds(situation: Situation, battle: Battle) -> Odds | None:
    """None where the pack lacks the rules, or a unit's factor."""
    if (combat := situation.rules.combat) is None:
        return None
    tally = _Tally(situation, combat, battle)
    attack, defence = tally.strength("attack"), tally.strength("defence")
    if UNKNOWN in (attack, defence):
        return None
    line = tally.line()
    shift, die = tally.shift_and_die()
    if line is None:
        heading = f"{shown(attack)} to {shown(defence)}"
        return Odds(attack, defence, heading, 0, die, tally.terms, None)
    reached = sum(_reaches(each, attack, defence, combat.by_ratio) for each in line.columns)
    column, last = max(reached - 1, 0) - line.first, line.count - 1
    if combat.shifts_from_table:
        column = min(max(column, 0) if combat.below == "first" else column, last)
    column = min(max(column + shift, 0 if combat.below == "first" else -line.first), last)
    heading, breach = line.columns[line.first + column].heading, None
    if column < 0 and combat.below == "no":
        text = f"odds under {line.columns[line.first].heading} are not allowed"
        breach = Breach("illegal-attack", text, combat.rule)
    return Odds(attack, defence, heading, column, die, tally.terms, breach)


def _reaches(column: Column, attack: int, defence: int, by_ratio: bool) -> bool:
    if not by_ratio:
        return attack - defence >= column.attack
    margin = attack * column.defence - defence * column.attack
    return attack > 0 and (margin > 0 if column.exclusive else margin >= 0)


def result_of(combat: CombatRules, worked: Odds, roll: int) -> CombatResult | None:
    """`roll` is the sum of the table's dice. None without a table."""
    if not combat.rows:
        return None
    if worked.column < 0 and combat.below == "result":
        return combat.results[-1]
    total = roll + worked.die
    row = next((row for row in combat.rows if total <= row.highest), combat.rows[-1])
    return combat.results[row.results[max(worked.column, 0)]]


class _Tally:
    """Adds a battle up, and notes each term."""

    def __init__(self, situation: Situation, combat: CombatRules, battle: Battle) -> None:
        self._situation, self._combat, self._battle = situation, combat, battle
        self._modifiers = Modifiers(situation, combat, battle)
        self._attackers, self._defenders = fighters(situation, battle)
        self.terms: list[Term] = []

    def strength(self, kind: str) -> int:
        battle = self._battle
        hexes: dict[int, int] = {}
        for unit in battle.attackers if kind == "attack" else battle.defenders:
            if (own := self._of_unit(kind, unit)) == UNKNOWN:
                return UNKNOWN
            hexes[unit.hex] = hexes.get(unit.hex, 0) + self._rounded(kind, own, "unit")
        total = sum(self._rounded(kind, each, "hex") for each in hexes.values())
        for at in battle.hexes if kind == "defence" else ():
            for each in self._modifiers.of_hex("hex", at, self._defenders_in(at), 0):
                self._note(kind, each, signed(each.change.amount))
                total += each.change.amount
        return max(self._rounded(kind, total, "side") + self._own(kind) * POINT, 0)

    def _rounded(self, kind: str, value: int, of: str) -> int:
        combat = self._combat
        whole = rounded(value, combat.fractions) if combat.fractions_of == of else value
        if combat.at_least_one and whole == 0 < value:
            whole = POINT
        if whole != value:
            self.terms.append(Term(kind, f"{shown(value)} rounded", shown(whole), combat.rule))
        return whole

    def _of_unit(self, kind: str, unit: Unit) -> int:
        situation, is_attack = self._situation, kind == "attack"
        factor, name, rule = ATTACK if is_attack else DEFENCE, situation.kind(unit).name, ""
        is_close = unit in (self._attackers if is_attack else self._defenders)
        if not is_close and (support := support_rule(situation, unit)):
            factor = support.attack if is_attack else support.defence
            name, rule = f"{name}, at range", support.rule
        value = UNKNOWN if factor == UNKNOWN else situation.factor(unit, factor)
        if value == UNKNOWN:
            # A leader needs no factors.
            return 0 if situation.kind(unit).steps == 0 else UNKNOWN
        self.terms.append(Term(kind, name, shown(value), rule or self._combat.rule))
        if is_attack:
            modifiers = self._modifiers.of_attacker(unit, value)
        else:
            modifiers = self._modifiers.of_hex(kind, unit.hex, [unit], value) if is_close else []
        for each in modifiers:
            value, amount = adjusted(value, each.change), each.change.amount
            words = {"times": f"x{shown(amount)}", "add": signed(amount), "set": "instead"}
            self._note(kind, each, f"{words[each.change.kind]} = {shown(value)}")
        return value

    def line(self) -> Headings | None:
        lines = self._combat.lines
        offered = [
            each
            for at in self._battle.hexes
            for each in self._modifiers.of_hex("line", at, self._defenders_in(at), 0)
        ]
        if not (lines and offered):
            return lines[-1] if lines else None
        best = min(offered, key=lambda each: each.change.amount)
        self._note("line", best, lines[best.change.amount].name)
        return lines[best.change.amount]

    def shift_and_die(self) -> tuple[int, int]:
        """Those of the hex that is best for the defenders."""

        def total(modifiers: Sequence[CombatModifier]) -> int:
            return sum(each.change.amount for each in modifiers)

        choices = [
            [
                self._modifiers.of_hex(kind, at, self._defenders_in(at), 0)
                for kind in ("shift", "die")
            ]
            for at in self._battle.hexes
        ]
        best = min(choices, key=lambda both: list(map(total, both)))
        limits, net = {"shift": self._combat.most_shift, "die": self._combat.most_die}, []
        for (kind, most), modifiers in zip(limits.items(), best, strict=True):
            for each in modifiers:
                self._note(kind, each, signed(each.change.amount * POINT))
            amount = total(modifiers) + self._own(kind)
            net.append(min(max(amount, -most), most))
            if net[-1] != amount:
                self.terms.append(Term(kind, "at most", signed(net[-1] * POINT), self._combat.rule))
        return net[0], net[1]

    def _defenders_in(self, at: int) -> list[Unit]:
        return [unit for unit in self._defenders if unit.hex == at]

    def _own(self, kind: str) -> int:
        own = [each for each in self._battle.modifiers if each.kind == kind]
        self.terms += [Term(kind, each.text, signed(each.amount * POINT), "") for each in own]
        return sum(each.amount for each in own)

    def _note(self, kind: str, modifier: CombatModifier, effect: str) -> None:
        self.terms.append(Term(kind, modifier.line.name, effect, modifier.line.rule))
