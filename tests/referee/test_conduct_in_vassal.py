"""Each cheat, done in VASSAL by a seated player, and honest play that looks like one."""

import pytest

from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame import names
from builder.vassal.save import read_save
from tests.support.games import RULED, add_company, advance_to, choose_on_card, said, unit
from tests.support.packs import FILES, edited, write_pack

pytestmark = pytest.mark.engine

OWN, OTHER, FOE = unit("i-10-1-inf-bn"), unit("ii-10-1-inf-bn"), unit("1-70-7-inf-bn")
NO_BATTLE = ", outside any battle"
LUCK = "  - {id: luck, text: A lucky roll, roll: {die: d10, from: 0, to: 0}}\n"
EVENTS = """\
  - {id: freed, turn: Jun 2 AM, kind: release, units: [I Corps HQ]}
  - {id: lucky, turn: Jun 3 AM, kind: remind, when: luck, text: Lucky}
"""
PACK = RULED | {
    **edited("setups/opening.yaml", "{at: E0505,", "{at: E0505, works: Trench,"),
    "reinforcements.yaml": FILES["reinforcements.yaml"].replace("events:\n", f"{LUCK}events:\n")
    + EVENTS,
    "rules.yaml": "format: 1\nbattle_phases: [Combat]\nbreakdown: [{}]\n"
    "replacements: [{track: ammo, cost: 1}]\n",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return open_project(write_pack(tmp_path_factory.mktemp("conduct"), PACK)).require_clean()


@pytest.fixture
def session(engine):
    """Ann's first turn as Red, with a log begun."""
    engine.load_setup("setups/1.vsav")
    advance_to(engine, 0)
    engine.take_side("Blue", "Bob", "bob's secret")
    engine.take_side("Red", "Ann", "open sesame")
    engine.start_log()
    engine.chat()
    return engine


def agreed(session):
    session.answer("OK")
    return session


def test_each_way_of_handling_the_enemy_is_asked_about_logged_and_named(session, audited):
    trench = next(p.id for p in session.pieces() if (p.name, p.location) == ("Trench", "E0505"))
    agreed(session).drag(FOE, names.MAP, "E0304")
    agreed(session).key(unit("77-7-art-bn"), names.LOSE_STEP)
    session.hotkey(names.NEXT_PHASE)
    agreed(session).command(FOE, "March mode")
    agreed(session).key(FOE, names.ELIMINATE)
    agreed(session).command(unit("7th-div-hq"), "Withdrawn")
    agreed(session).command(trench, "Remove")
    choose_on_card(agreed(session), "event", "reserve", "Make it happen now")
    assert sum("Ann (Red) handles the enemy's" in line for line in session.chat()) == 7
    found = audited().breaches
    assert {(each.by, each.turn) for each in found} == {("Ann (Red)", "Jun 1 AM, Red")}
    assert [(each.code, each.phase, each.message.removeprefix("Ann (Red) ")) for each in found] == [
        (
            "enemy-unit",
            "Movement",
            f"moves the enemy's 1/70/7 Inf Bn from E0204 to E0304{NO_BATTLE}",
        ),
        (
            "enemy-unit",
            "Movement",
            f"takes 1 step from the enemy's 77/7 Art Bn at E0405{NO_BATTLE}",
        ),
        (
            "enemy-unit",
            "Combat",
            f"puts the mark March mode on the enemy's 1/70/7 Inf Bn at E0304{NO_BATTLE}",
        ),
        ("enemy-unit", "Combat", f"eliminates the enemy's 1/70/7 Inf Bn at E0304{NO_BATTLE}"),
        (
            "enemy-unit",
            "Combat",
            f"sends the enemy's 7th Div HQ from E0505 to the box Withdrawn{NO_BATTLE}",
        ),
        ("enemy-marker", "Combat", "deletes the enemy's Trench at E0505"),
        (
            "enemy-button",
            "Combat",
            "presses the enemy's button, and makes the arrival of 8B happen before its time",
        ),
    ]


def test_a_player_who_thinks_better_of_it_changes_nothing(session, audited):
    before = session.pieces(names.LOSSES)
    session.drag(FOE, names.MAP, "E0304")
    session.key(FOE, names.LOSE_STEP)
    assert "".join(session.warnings()).count("enemy's 1/70/7 Inf Bn outside a battle?") == 2
    assert session.pieces(names.LOSSES) == before and session.chat() == []
    session.drag(OWN, names.MAP, "W0904")
    assert [each.piece.name for each in audited().log.moves] == ["I/10/1 Inf Bn"]


def test_a_declared_battle_asks_nothing_and_is_told_with_its_results(session, audited):
    session.drag(OWN, names.MAP, "W1104")
    session.hotkey(names.NEXT_PHASE)
    session.select(OWN)
    session.command(OWN, "Attack E0204")
    session.press_battle_button([text for text, _ in session.battle_buttons()].index("Roll"))
    session.drag(FOE, names.MAP, "E0304")
    session.key(OWN, names.LOSE_STEP)
    session.drag(OWN, names.MAP, "E0204")
    verdict = audited()
    (battle,) = verdict.story[-1].lines
    assert said(verdict) == []
    assert battle.text == "Battle 1 at E0204: I/10/1 Inf Bn against 1/70/7 Inf Bn"
    assert [each.text for each in battle.parts[1:]] == [
        "1/70/7 Inf Bn: E0204 → E0304",
        "I/10/1 Inf Bn loses 1 step",
        "I/10/1 Inf Bn: W1104 → E0204",
    ]


def test_a_battle_with_a_plain_die_excuses_only_its_own_defenders(session, audited):
    session.drag(OWN, names.MAP, "W1104")
    session.hotkey(names.NEXT_PHASE)
    session.press("d10")
    agreed(session).drag(FOE, names.MAP, "E0304")
    agreed(session).drag(unit("7th-div-hq"), names.MAP, "E0605")
    assert [(each.code, each.subject) for each in audited().findings] == [
        ("enemy-unit", "7th-div-hq")
    ]


def test_moves_that_are_wrong_whatever_the_terrain(session, audited):
    session.drag(OWN, names.MAP, "E0204")
    session.drag(OTHER, names.MAP, "W0810")
    session.drag(OTHER, names.MAP, "W0907")
    session.drag(unit("i-corps-hq"), names.MAP, "W0405")
    assert said(audited()) == [
        ("enemy-hex", True, "Ann (Red) moves I/10/1 Inf Bn into E0204, which holds 1/70/7 Inf Bn"),
        (
            "outside-play-area",
            True,
            "Ann (Red) moves II/10/1 Inf Bn out of the play area, to W0810, and back to W0907",
        ),
        (
            "held-unit-moved",
            True,
            "Ann (Red) moves I Corps HQ from W0305 to W0405 before the release, "
            "which is due on Jun 2 AM",
        ),
    ]


def test_an_entry_at_the_wrong_hex(session, audited):
    advance_to(session, 6)
    session.drag(unit("i-11-1-inf-bn"), names.MAP, "W0102")
    session.drag(unit("ii-11-1-inf-bn"), names.MAP, "W0602")
    (found,) = audited().breaches
    assert (found.code, found.subject, found.turn) == (
        "wrong-entry",
        "ii-11-1-inf-bn",
        "Jun 2 AM, Red",
    )


def test_steps_and_counters_need_a_source(session, audited):
    reduced = next(
        p.id
        for p in session.pieces(names.LOSSES, ids=[OWN, OTHER])
        if p.properties[names.LOSSES] == "1"
    )
    session.command(reduced, "Regain a step")
    add_company(session, "W0904")
    session.drag(OTHER, names.MAP, "W0903")
    add_company(session, "W0903")
    session.key(OTHER, names.LOSE_STEP)
    assert [
        (each.code, each.breach, each.message.split(",")[0]) for each in audited().findings
    ] == [
        ("steps-without-source", True, "Ann (Red) gives I/10/1 Inf Bn 1 step back at W0804"),
        ("counter-without-source", True, "Ann (Red) adds Inf BU Co at W0904"),
    ]


def test_the_modules_own_breakdowns_and_replacements_are_sources(session, audited):
    session.command(OTHER, "Add Inf BU Co")
    session.press("d10")
    (part,) = (p.id for p in session.pieces() if (p.name, p.location) == ("Inf BU Co", "W0804"))
    session.hotkey(names.NEXT_TURN)
    assert said(audited()) == []
    session.start_log()
    session.command(part, "Rejoin II/10/1 Inf Bn")
    session.command(OWN, "Spend 1 of Red ammunition")
    verdict = audited()
    assert said(verdict) == [] and [each.steps for each in verdict.log.losses] == [-1, -1]


def test_conditions_met_by_hand_a_roll_undone_and_rules_overruled(session, audited):
    choose_on_card(session, "condition", "luck", "It has happened")
    choose_on_card(session, "condition", "alarm", "It has happened")
    session.press("d10")
    session.undo()
    session.hotkey(names.NEXT_PHASE)
    session.hotkey(names.STEP_BACK)
    assert [(each.code, each.breach, each.subject) for each in audited().findings] == [
        ("condition-declared", True, "luck"),
        ("condition-declared", True, "alarm"),
        ("roll-undone", False, ""),
        ("rule-overruled", False, ""),
    ]


def test_what_is_undone_or_put_right_at_once_is_no_finding(session, audited):
    agreed(session).key(FOE, names.ELIMINATE)
    session.drag(OWN, names.MAP, "W0810")
    session.undo()
    session.undo()
    session.drag(OTHER, names.MAP, "W0810")
    session.drag(OTHER, names.MAP, "W0804")
    session.key(OWN, names.LOSE_STEP)
    session.press("d10")
    session.command(OWN, "Regain a step")
    assert said(audited()) == []


def test_refresh_counters_moves_nothing(session, audited):
    add_company(session, "W0804")
    session.key(OWN, names.LOSE_STEP)
    session.refresh_counters()
    verdict = audited()
    assert said(verdict) == []
    assert [line.text for chapter in verdict.story for line in chapter.lines] == [
        "Inf BU Co is placed at W0804",
        "I/10/1 Inf Bn loses 1 step",
    ]


def test_a_delay_is_told_once_in_its_own_log(session, audited):
    choose_on_card(session, "event", "master-arrive-9-1-tk", "Delay by a game turn")
    advance_to(session, 1)
    first = audited()
    assert said(first) == [
        (
            "arrival-delayed",
            False,
            "Ann (Red) delays the arrival of 9/1 Tk Bn until Jun 1 Night, Red",
        )
    ]
    session.take_side("Solo", "Cy", "cy's secret")
    session.start_log()
    advance_to(session, 3)
    assert said(audited()) == []


def test_delay_on_the_enemys_arrival_is_one_breach(session, audited):
    session.take_side("Blue", "Bob", "bob's secret")
    choose_on_card(agreed(session), "event", "master-arrive-9-1-tk", "Delay by a game turn")
    delay = "delays the arrival of 9/1 Tk Bn until Jun 1 Night, Red"
    assert said(audited()) == [
        ("enemy-button", True, f"Bob (Blue) presses the enemy's button, and {delay}")
    ]


def test_a_forbidden_mode_from_a_module_that_offers_it(session, project_with, tmp_path):
    """A module that knows the limit leaves the mode out of its menu."""
    session.command(OWN, "March mode")
    session.end_log(tmp_path / "turn.vlog")
    limit = "limits: [{id: calm, text: Nobody marches, forbid: [March]}]\n"
    stricter = project_with(PACK | {"rules.yaml": PACK["rules.yaml"] + limit})
    (found,) = audit(game_of(read_save(tmp_path / "turn.vlog"), stricter)).breaches
    assert (found.code, found.by, found.phase) == ("forbidden-mode", "Ann (Red)", "Movement")
