"""Missions, reactions and sudden death, played in VASSAL by a seated player and then audited."""

import pytest

from builder.project import open_project
from builder.savegame import names
from tests.support.engine import piece_named
from tests.support.games import advance_to, position_in, said, unit
from tests.support.packs import edited, write_pack

pytestmark = pytest.mark.engine

OWN, GUNS, FOE = unit("i-10-1-inf-bn"), unit("1-1-art-bn"), unit("1-70-7-inf-bn")
RULES = """
format: 1
factors: [{values: {move: 9}, units: [Inf, Art]}]
movement: {}
missions:
  - {id: shell, name: Shell, side: Red, target: {side: Blue}, size: guns, track: ammo,
     text: <b>Loud.}
  - {id: raid, name: Raid, side: Blue, target: {}}
limits:
  - {id: few, text: Two guns at most., missions: [shell], most: 2, rule: "8.1"}
  - {id: guns, text: Guns never attack., units: [Art], no_attack: true}
  - {id: truce, text: A truce holds., side: Blue, units: [Inf], not_attacked: true}
  - {id: march, text: The march goes on., keep: [March]}
  - {id: alone, text: One gun a hex., units: [Art],
     require: [{side: Red, in: {here: true}, at_most: 1}]}
  - {id: wait, text: Stay away., away: 1}
  - {id: ditch, text: One hex at a time., markers: [Trench], furthest: 1}
reactions:
  - {after: targeted, units: [Inf], if: [{track: ammo, at_least: 4}], text: It raises the alarm.,
     effects: [{meet: alarm}]}
  - {after: targeted, units: [HQ], text: It is shaken., effects: [{track: ammo, add: 2}]}
  - {after: attacking, text: It shakes the enemy.,
     effects: [{clear: [Dug], to: {side: Blue, in: {here: true, within: 1}}}]}
  - after: entering
    side: Red
    in: {markers: [Depot]}
    text: It takes the depot.
    effects: [{roll: loot}, {send: withdrawn, to: {markers: [Depot], in: {here: true}}}]
"""
LOOT = """
format: 1
tables:
  - {id: loot, title: Loot, die: d10, max_modifier: 3, modifiers: [{add: 2}],
     rows: [{result: Shells, effects: [{track: ammo, add: 1}]}]}
"""
SCENARIO = """
format: 1
id: raid
title: Raid
first_turn: Jun 1 AM
last_turn: Jun 1 Night
setup: [opening]
triggers: [{id: alarm, text: The alarm is raised}]
sections: [{side: Blue, place: [{at: W0802, units: [{marker: Depot}]}]}]
stocks: [{track: ammo, value: 5}]
victory: {verdicts: [{result: Red wins, sudden: true, if: [{side: Red, in: {hexes: [W0901]}}]}]}
"""
PACK = {
    **edited(
        "game.yaml", "- {id: Bridge,", "- {id: Depot, name: Depot, side: Blue}\n  - {id: Bridge,"
    ),
    "rules.yaml": RULES,
    "tables/loot.yaml": LOOT,
    "scenarios/raid.yaml": SCENARIO,
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return open_project(write_pack(tmp_path_factory.mktemp("missions"), PACK)).require_clean()


@pytest.fixture
def session(engine):
    """Ann's first turn as Red, with a log begun."""
    engine.load_setup("setups/raid.vsav")
    engine.drag(GUNS, names.MAP, "E0104")
    advance_to(engine, 0)
    engine.take_side("Blue", "Bob", "bob's secret")
    engine.take_side("Red", "Ann", "open sesame")
    engine.start_log()
    # A log names its player only where a piece moves.
    engine.drag(unit("i-corps-hq"), names.MAP, "W0306")
    engine.chat()
    return engine


def told(verdict):
    return [line.text for chapter in verdict.story for line in chapter.lines]


def test_a_mission_is_paid_for_held_to_its_cap_and_audited(session, audited):
    assert "Shell…" in session.menu(FOE)
    assert not {"Shell…", "Raid"} & set(session.menu(OWN))
    for guns in ("2", "3"):
        session.answer(guns)
        session.command(FOE, "Shell…")
    assert session.chat() == [
        "* At E0204, 1/70/7 Inf Bn: Shell (guns: 2). <b>Loud.",
        "* Red ammunition: 3.",
        "* At E0204, 1/70/7 Inf Bn: Shell (guns: 3). <b>Loud.",
        "* Not allowed against 1/70/7 Inf Bn: Two guns at most. §8.1",
        "* Red ammunition: 0.",
    ]
    assert "Shell…" not in session.menu(FOE)
    verdict = audited()
    text = "Ann (Red) orders Shell (guns: 3) against 1/70/7 Inf Bn at E0204. Two guns at most"
    assert said(verdict) == [("broken-limit", True, text)]
    assert "Shell (guns: 2): 1/70/7 Inf Bn at E0204" in told(verdict)


def test_the_target_of_a_mission_reacts(session, audited):
    session.answer("1")
    session.command(unit("7th-div-hq"), "Shell…")
    assert session.chat()[-2:] == ["* 7th Div HQ: It is shaken.", "* Red ammunition: 6."]
    assert said(audited()) == []


def test_a_condition_that_a_target_meets_is_not_taken_for_a_declaration(session, audited):
    session.answer("1")
    session.command(FOE, "Shell…")
    assert position_in(session).conditions["alarm"].met is not None
    assert said(audited()) == []


@pytest.mark.parametrize("end", ["W0802", "W0801"])
def test_a_depot_falls_to_a_unit_that_enters_or_passes(session, audited, end):
    session.drag(OWN, names.MAP, end)
    chat = "\n".join(session.chat())
    assert "I/10/1 Inf Bn: It takes the depot." in chat and " +2 = " in chat
    assert piece_named(session, "Depot").map == names.BOXES
    assert position_in(session).tracks["ammo"] == "6"
    assert session.pieces(ids=[OWN])[0].location == end
    assert said(audited()) == []


def test_a_unit_whose_way_is_unknown_takes_it_on_its_players_word(session, audited):
    staff = unit("1st-div-hq")
    for at in ("W0803", "W0801"):
        session.drag(staff, names.MAP, at)
    assert piece_named(session, "Depot").map == names.MAP
    session.command(staff, "Through W0802")
    assert piece_named(session, "Depot").map == names.BOXES
    assert said(audited()) == [
        ("passage-claimed", False, "Ann (Red) says that 1st Div HQ went through W0802")
    ]


def test_one_undo_takes_back_a_move_with_its_reaction(session):
    before = position_in(session)
    session.drag(OWN, names.MAP, "W0802")
    session.undo()
    assert piece_named(session, "Depot").location == "W0802"
    assert position_in(session) == before


def test_a_battle_has_its_reaction_and_its_limit(session, audited):
    session.select(GUNS)
    session.command(GUNS, "Attack E0204")
    session.press_battle_button([each for each, _ in session.battle_buttons()].index("Roll"))
    assert session.chat()[-4:] == [
        "* Not allowed for 1/1 Art Bn: Guns never attack.",
        "* 1/1 Art Bn: It shakes the enemy.",
        "* Units back to normal: 1.",
        "* Not allowed against 1/70/7 Inf Bn: A truce holds.",
    ]
    assert said(audited()) == [
        ("illegal-attack", True, "Ann (Red) attacks with 1/1 Art Bn from W1104. Guns never attack"),
        ("illegal-attack", True, "Ann (Red) attacks 1/70/7 Inf Bn at E0204. A truce holds"),
    ]


def test_limits_on_modes_stacks_returns_and_markers_are_logged_and_audited(session, audited):
    session.command(OWN, "March mode")
    session.command(OWN, "Dug in")
    session.drag(GUNS, names.MAP, "W0804")
    session.command(OWN, "Withdrawn")
    session.drag(piece_named(session, "Trench").id, names.MAP, "W0806")
    session.drag(OWN, names.MAP, "W0804")
    assert [each for each in session.chat() if "Not allowed" in each] == [
        "* Not allowed for I/10/1 Inf Bn: The march goes on.",
        "* Not allowed for 1/1 Art Bn: One gun a hex.",
        "* Not allowed for Trench: One hex at a time.",
        "* Not allowed for I/10/1 Inf Bn: Stay away.",
    ]
    assert sorted(message.rpartition(". ")[2] for _, _, message in said(audited())) == [
        "One gun a hex",
        "One hex at a time",
        "Stay away",
        "The march goes on",
    ]


@pytest.mark.parametrize(
    ("way", "faults"), [(["W0805", "W0806"], 1), (["W0806", "W0807"], 1), (["W0806", "W0805"], 0)]
)
def test_a_move_in_two_drags_is_as_long_as_its_ends_are_apart(session, audited, way, faults):
    trench = piece_named(session, "Trench")
    assert trench.location == "W0804"
    for at in way:
        session.drag(trench.id, names.MAP, at)
    text = f"Ann (Red) moves Trench from W0804 to {way[-1]}. One hex at a time"
    assert said(audited()) == [("broken-limit", True, text)] * faults


def test_a_table_offers_its_own_modifier_first(session):
    session.answer("OK")
    session.press("Loot")
    assert " +2 = " in session.chat()[0]


def test_sudden_death_stops_the_clock_until_the_players_go_on(session, audited):
    session.drag(OWN, names.MAP, "W0901")
    assert any("The game is over." in each for each in session.chat())
    session.press("Next turn")
    assert "Result: Red wins" in "".join(session.warnings())
    assert position_in(session).step == 0
    session.answer("OK")
    session.press("Next turn")
    session.press("Next phase")
    position = position_in(session)
    assert (position.step, position.phase, position.verdict) == (1, 1, "Red wins")
    assert "Ann (Red) plays on, though the game is over: Red wins" in [
        message for _, _, message in said(audited())
    ]
