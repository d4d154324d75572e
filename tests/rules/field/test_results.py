"""What a result asks of the players, and what a dragged unit is taken to do."""

import dataclasses
import itertools

import pytest

from builder.resolve.field.tables import POINT
from builder.rules.field.battle import OwnModifier, declare, judge_battle
from builder.rules.field.drags import judge_drag
from builder.rules.field.movement import judge_move
from builder.rules.field.odds import odds
from builder.rules.field.records import BattleRecord
from builder.rules.field.results import after_loss
from builder.rules.field.supply import is_supply_due, supply_changes
from tests.support.field import FIELD_PACK, changed_pack, rules_in, situation_of

RULES = rules_in(FIELD_PACK)
hex_ = RULES.map.names.index


def fought(situation, result, at="0604"):
    reds = [unit for unit in situation.units.values() if unit.side == "Red"]
    return BattleRecord(1, (0, 2), declare(situation, reds, [hex_(at)]), "rolled", entry=result)


def duties(situation, battle):
    found = battle.duties(situation)
    return [(kind, [unit.id for unit in units], amount) for kind, units, amount in found]


def lose(situation, *ids):
    for each in ids:
        situation = after_loss(situation, situation.units[each])
    return situation


def test_losses_come_before_the_retreat_and_the_owner_shares_them():
    now = situation_of(RULES, r1="0605", b1="0604", b2="0604")
    battle = fought(now, "DL")
    assert duties(now, battle) == [("steps", ["b1", "b2"], 2)]
    assert duties(lose(now, "b2"), battle) == [("steps", ["b1", "b2"], 1)]
    assert duties(lose(now, "b2", "b2"), battle) == [("retreat", ["b1"], 1)]


def test_an_exchange_waits_for_the_other_side_and_spares_support():
    now = situation_of(RULES, r1="0605", r2="0605", ra="0606", b2="0604")
    battle = fought(now, "EX")
    assert duties(now, battle) == [("eliminate", ["b2"], 0)]
    now = now.without("b2")
    assert duties(now, battle) == [("strength", ["r1", "r2"], 3 * POINT)]
    assert duties(lose(now, "r1"), battle) == [("strength", ["r1", "r2"], POINT)]
    assert duties(lose(now, "r1", "r2"), battle) == []


def test_in_a_mutual_exchange_the_weaker_side_is_eliminated():
    now = situation_of(RULES, r1="0605", b3="0604")
    battle = fought(now, "XX")
    assert duties(now, battle) == [("eliminate", ["r1"], 0)]
    assert duties(now.without("r1"), battle) == [("strength", ["b3"], 4 * POINT)]


@pytest.mark.parametrize(
    ("blocked", "owed"),
    [("eliminated", [("eliminate", ["b1"], 0)]), ("step", [("steps", ["b1"], 1)]), ("stays", [])],
)
def test_a_unit_without_a_retreat_pays_as_the_rules_say(blocked, owed, tmp_path):
    edit = ("rules.yaml", "  advance:", f"  retreat: {{blocked: {blocked}}}\n  advance:")
    now = situation_of(rules_in(changed_pack(tmp_path, edit)), r1="0708", b1="0808")
    battle = fought(now, "DR", "0808")
    assert duties(now, battle) == owed
    assert duties(lose(now, "b1"), battle) == (owed if blocked == "eliminated" else [])


def test_a_drag_is_a_retreat_then_an_advance_for_only_so_many():
    now = situation_of(RULES, r1="0605", r2="0605", r3="0705", b1="0604")
    now.side, now.phase = "Red", "Combat"
    battle = [fought(now, "DR")]

    def drag(unit, to):
        nonlocal now
        kind, move = judge_drag(now, battle, now.units[unit], hex_(to))
        now = now if move.breach else now.with_unit(move.unit)
        return kind, move.breach and move.breach.code

    assert drag("r1", "0604") == ("move", "out-of-turn")
    assert drag("b1", "0603") == ("retreat", "illegal-retreat")
    assert drag("b1", "0602") == ("retreat", None)
    assert drag("r1", "0606") == ("advance", "illegal-advance")
    assert drag("r1", "0603") == ("advance", None)
    assert drag("r2", "0604") == ("advance", None)
    assert drag("r3", "0604") == ("move", "out-of-turn")


def test_units_fight_once_a_phase():
    now = situation_of(RULES, r1="0605", r2="0603", b1="0604", b2="0606")
    first, again, twice = (
        declare(now, [now.units[unit]], [hex_(at)])
        for unit, at in (("r1", "0604"), ("r1", "0606"), ("r2", "0604"))
    )
    assert judge_battle(now, again, []) is None
    assert judge_battle(now, again, [first]).text == "R1 has already attacked"
    assert judge_battle(now, twice, [first]).text == "B1 has already defended"


def test_the_breakdown_lists_each_factor_and_modifier_with_its_rule():
    now = situation_of(RULES, rt="0101", b1="0201")
    battle = declare(now, [now.units["rt"]], [hex_("0201")])
    worked = odds(now, battle._replace(modifiers=(OwnModifier("surprise", "shift", 4),)))
    assert worked.terms == [
        ("attack", "RT", "6", "5.0"),
        ("attack", "Woods", "x0.5 = 3", "2.2"),
        ("defence", "B1", "2", "5.0"),
        ("shift", "Woods", "-1", "2.1"),
        ("shift", "surprise", "+4", ""),
        ("shift", "at most", "+2", "5.0"),
    ]
    assert worked.heading == "3:1"


@pytest.mark.parametrize(
    ("units", "to", "code", "rule", "inferred"),
    [
        ({"r1": "0605", "b1": "0604"}, "0604", "enemy-hex", "2.0", False),
        ({"r1": "0608"}, "0603", "too-far", "2.0", False),
        ({"r1": "0606", "b1": "0604"}, "0603", "zone-of-control", "3.0", False),
        ({"r3": "0403"}, "0503", "prohibited-terrain", "2.5", False),
        ({"rt": "0106"}, "0107", "prohibited-terrain", "2.4", True),
        ({"rt": "0606", "r1": "0605", "r2": "0605"}, "0605", "overstacked", "4.0", False),
    ],
)
def test_an_illegal_move_names_its_reason_and_rule(units, to, code, rule, inferred):
    now = situation_of(RULES, **units)
    breach = judge_move(now, now.units[next(iter(units))], hex_(to)).breach
    assert (breach.code, breach.rule, breach.inferred) == (code, rule, inferred)


@pytest.mark.parametrize(
    ("unchecked", "spent", "to", "inferred"),
    [
        # A road may be missing beside the straight way, which is all confirmed.
        (["0707", "0706", "0705", "0704"], 0, "0603", True),
        (["0101"], 0, "0603", False),
        # No terrain in one hex makes up for so much.
        (["0607"], 0, "0601", False),
        (["0608"], 4, "0606", True),
        (["0601"], 4, "0606", False),
    ],
)
def test_a_move_is_only_doubted_where_other_terrain_could_allow_it(unchecked, spent, to, inferred):
    board = dataclasses.replace(RULES.map, inferred=frozenset(map(hex_, unchecked)))
    now = situation_of(dataclasses.replace(RULES, map=board), r1="0608")
    breach = judge_move(now, now.units["r1"]._replace(spent=spent * POINT), hex_(to)).breach
    assert (breach.code, breach.inferred) == ("too-far", inferred)


def test_a_move_in_parts_shares_one_allowance_and_a_stop_ends_it():
    now = situation_of(RULES, r1="0608", b1="0604")
    first = judge_move(now, now.units["r1"], hex_("0607"))
    assert (first.cost, first.left) == (POINT, 3 * POINT)
    second = judge_move(now.with_unit(first.unit), first.unit, hex_("0605"))
    assert (second.cost, second.left, second.breach) == (2 * POINT, 0, None)


def test_supply_gives_and_ends_statuses_but_keeps_a_worse_one():
    now = situation_of(RULES, r1="0808", r2="0808", r3="0102")
    for each in ("r2", "r3"):
        now = now.with_unit(now.units[each]._replace(statuses=frozenset({"Starved"})))
    changes = [(each.unit.id, each.gains, each.loses) for each in supply_changes(now, "Red")]
    assert changes == [("r1", "Cut", set()), ("r3", "", {"Starved"})]


def test_each_side_marks_supply_when_its_own_line_says():
    now, due = situation_of(RULES, r1="0101", b1="0808"), set()
    for now.side, now.phase in itertools.product(("Red", "Blue"), ("Rail", "Movement", "Combat")):
        if is_supply_due(now, now.phase == "Rail"):
            due.add((now.side, now.phase))
    assert due == {("Red", "Rail"), ("Blue", "Combat")}
