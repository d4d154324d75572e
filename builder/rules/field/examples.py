"""The answers that the rules give to a worked example, as lines that a person can compare."""

from builder.resolve.field.examples import BoundExample
from builder.resolve.field.numbers import shown
from builder.resolve.field.tables import UNKNOWN, FieldRules
from builder.rules.field.battle import Battle, judge_battle, support_rule
from builder.rules.field.movement import judge_move, reach
from builder.rules.field.odds import odds, result_of
from builder.rules.field.retreats import retreats
from builder.rules.field.situation import MapMarker, Situation, Unit
from builder.rules.field.supply import supply_paths


def answers(rules: FieldRules, example: BoundExample) -> dict[str, str]:
    """By the same keys as `example.expected`."""
    situation = Situation(
        rules,
        (Unit(**vars(each)) for each in example.units),
        (MapMarker(**vars(each)) for each in example.markers),
        facts=example.facts,
        phase=example.phase,
        in_play=example.in_play or None,
    )
    found: dict[str, str] = {}
    for question in example.questions:
        units = [situation.units[each] for each in question.units]
        if question.kind == "reach":
            ways = reach(situation, units)
            found |= {f"reach {situation.name(at)}": shown(way.cost) for at, way in ways.items()}
        elif question.kind == "move":
            move = judge_move(situation, units[0], question.number)
            found["move allowed"] = _yes(not move.breach)
            found["move cost"] = "unknown" if move.cost == UNKNOWN else shown(move.cost)
        elif question.kind == "retreat":
            ways = retreats(situation, units[0], question.number)
            found |= {f"retreat {situation.name(at)}": "yes" for at in ways}
        elif question.kind == "supply":
            paths = supply_paths(situation, units[0].side)
            found["supplied"] = _yes(bool(paths.get(units[0].id, True)))
        else:
            found |= _attack(situation, units[: question.number], units[question.number :])
    return found


def _attack(situation: Situation, attackers: list[Unit], defenders: list[Unit]) -> dict[str, str]:
    def supports(unit: Unit) -> bool:
        line = support_rule(situation, unit)
        is_apart = not any(situation.are_adjacent(unit.hex, each.hex) for each in attackers)
        return line is not None and line.defence != UNKNOWN and is_apart

    attacked = [unit for unit in defenders if not supports(unit)] or defenders
    hexes = tuple(sorted({unit.hex for unit in attacked}))
    battle = Battle(hexes, tuple(attackers), tuple(defenders))
    worked, combat = odds(situation, battle), situation.rules.combat
    refused = judge_battle(situation, battle, ()) or (worked and worked.breach)
    found = {"attack allowed": _yes(not refused)}
    if worked and combat:
        dice = [die for die in situation.rules.dice if die.counts]
        lowest = sum(die.lowest for die in dice)
        rolls = range(lowest, lowest + sum(die.faces - 1 for die in dice) + 1)
        results = filter(None, (result_of(combat, worked, roll) for roll in rolls))
        found |= {"column": worked.heading, "results": ", ".join(each.name for each in results)}
    return found


def _yes(holds: bool) -> str:
    return "yes" if holds else "no"


def mismatches(example: BoundExample, found: dict[str, str]) -> list[str]:
    """A hex that only one of the two lists is a mismatch. Other answers count if they are asked."""
    expected = {each.key: each.value for each in example.expected}
    listed = [key for key in found if key.startswith(("reach ", "retreat "))]
    return [
        f"{key}: the rules give {found.get(key, 'nothing')}, not {expected.get(key, 'nothing')}"
        for key in dict.fromkeys([*expected, *sorted(listed)])
        if found.get(key) != expected.get(key)
    ]
