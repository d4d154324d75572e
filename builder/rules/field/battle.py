"""A battle: who takes part, and whether they may."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.resolve.field.tables import POINT, UNKNOWN, CombatRules, SupportRule
from builder.rules.field.costs import barrier
from builder.rules.field.search import by_hexes
from builder.rules.field.situation import Breach, Situation, Unit


class OwnModifier(NamedTuple):
    """One that the players add. `kind` is attack, defence, shift or die."""

    text: str
    kind: str
    amount: int


class Battle(NamedTuple):
    """Its units are as they stood when the dice were rolled; until then, as they stand."""

    hexes: tuple[int, ...]
    attackers: tuple[Unit, ...]
    # Those outside `hexes` give support.
    defenders: tuple[Unit, ...]
    modifiers: tuple[OwnModifier, ...] = ()

    def involves(self, unit: Unit) -> bool:
        return any(each.id == unit.id for each in (*self.attackers, *self.defenders))


def declare(situation: Situation, attackers: Sequence[Unit], hexes: Sequence[int]) -> Battle:
    """A battle against every enemy in the hexes."""
    there = (unit for at in hexes for unit in situation.stacks.get(at, ()))
    enemies = sorted(unit for unit in there if unit.side != attackers[0].side)
    return Battle(tuple(hexes), tuple(attackers), tuple(enemies))


def hexes_beside(situation: Situation, battle: Battle, attacker: Unit) -> list[int]:
    """The attacked hexes that it can reach without range."""
    barriers = situation.rules.combat.barriers if situation.rules.combat else ()
    return [
        at
        for at in battle.hexes
        if situation.are_adjacent(attacker.hex, at)
        and not barrier(situation, barriers, attacker, attacker.hex, at)
    ]


def support_rule(situation: Situation, unit: Unit) -> SupportRule | None:
    lines = situation.rules.combat.support if situation.rules.combat else ()
    fitting = (each for each in reversed(lines) if situation.covers(each.scope, unit))
    return next((each for each in fitting if situation.factor(unit, each.range) > 0), None)


def hexes_in_range(situation: Situation, battle: Battle, unit: Unit) -> list[int]:
    if not (support := support_rule(situation, unit)):
        return []
    near = by_hexes(situation.rules.map, unit.hex, situation.factor(unit, support.range) // POINT)
    return [at for at in battle.hexes if at in near]


def fighters(situation: Situation, battle: Battle) -> tuple[list[Unit], list[Unit]]:
    """The attackers and the defenders, less those that only give support."""
    return (
        [
            unit
            for unit in battle.attackers
            if hexes_beside(situation, battle, unit) or not support_rule(situation, unit)
        ],
        [unit for unit in battle.defenders if unit.hex in battle.hexes],
    )


def judge_battle(situation: Situation, battle: Battle, earlier: Sequence[Battle]) -> Breach | None:
    """`earlier` are the other battles of this phase. Odds that are too low are `odds`'s to tell."""
    if (combat := situation.rules.combat) is None:
        return None
    reasons = (*_timing(situation, combat, battle, earlier), *_reach(situation, combat, battle))
    return next(iter(reasons), None)


def _timing(
    situation: Situation, combat: CombatRules, battle: Battle, earlier: Sequence[Battle]
) -> Iterator[Breach]:
    if situation.side and any(unit.side != situation.side for unit in battle.attackers):
        yield Breach("out-of-turn", f"it is the {situation.side} player's turn", combat.rule)
    if not situation.is_phase(combat.phases):
        yield Breach("out-of-turn", f"units do not attack in {situation.phase}", combat.rule)
    attacked = {unit.id for each in earlier for unit in each.attackers}
    defended = {unit.id for each in earlier for unit in each.defenders}
    for unit in battle.attackers:
        if combat.attack_once and unit.id in attacked:
            text = f"{situation.kind(unit).name} has already attacked"
            yield Breach("second-attack", text, combat.rule)
    for unit in battle.defenders:
        if combat.defend_once and unit.id in defended:
            text = f"{situation.kind(unit).name} has already defended"
            yield Breach("second-attack", text, combat.rule)
    for at in battle.hexes:
        if combat.hex_once and any(at in each.hexes for each in earlier):
            text = f"{situation.name(at)} has already been attacked"
            yield Breach("second-attack", text, combat.rule)


def _reach(situation: Situation, combat: CombatRules, battle: Battle) -> Iterator[Breach]:
    def breach(text: str, rule: str = combat.rule) -> Breach:
        return Breach("illegal-attack", text, rule)

    if len(battle.hexes) > combat.most_hexes:
        yield breach(f"it attacks {len(battle.hexes)} hexes; the limit is {combat.most_hexes}")
    reached: set[int] = set()
    close, _ = fighters(situation, battle)
    for unit in battle.attackers:
        name, support = situation.kind(unit).name, support_rule(situation, unit)
        own = hexes_beside(situation, battle, unit) or hexes_in_range(situation, battle, unit)
        reached.update(own)
        touched = (at for at in battle.hexes if situation.are_adjacent(unit.hex, at))
        if not own and (at := next(touched, UNKNOWN)) != UNKNOWN:
            line = barrier(situation, combat.barriers, unit, unit.hex, at)
            assert line
            doubtful = not situation.rules.map.inferred.isdisjoint((unit.hex, at))
            yield Breach("illegal-attack", f"{line.name} bars {name}", line.rule, doubtful)
        elif not own:
            yield breach(f"{name} is too far away", support.rule if support else combat.rule)
        elif support and not support.alone and not close:
            yield breach(f"{name} may not attack alone", support.rule)
    everyone = declare(situation, battle.attackers, battle.hexes).defenders
    for at in battle.hexes:
        if not any(unit.hex == at for unit in battle.defenders):
            yield breach(f"nobody defends {situation.name(at)}")
        elif at not in reached:
            yield breach(f"no attacker reaches {situation.name(at)}")
    ids = {unit.id for unit in battle.defenders}
    for unit in everyone:
        if combat.whole_hex and unit.id not in ids:
            yield breach(f"{situation.kind(unit).name} must defend too")
    for unit in battle.defenders:
        support = support_rule(situation, unit)
        helps = support and support.defence != UNKNOWN and hexes_in_range(situation, battle, unit)
        if unit.hex not in battle.hexes and not helps:
            yield breach(f"{situation.kind(unit).name} cannot support the defence")
