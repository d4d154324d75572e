"""Turns that VASSAL logged with release 0.1's flagship: three honest ones, and two of a cheat."""

import shutil

import pytest

from builder.referee.audit.audit import audit
from builder.referee.audit.render import audit_text
from builder.referee.audit.series import audit_series
from builder.referee.game import game_of
from builder.vassal.save import read_save
from tests.support.bundled import bundled_project
from tests.support.games import RELEASE_GAMES, Draft, upgraded


def opened(name):
    return game_of(read_save(RELEASE_GAMES / name), bundled_project("wacht-am-rhein"))


def named(verdict):
    return [
        (each.code, each.breach, len(each.subjects))
        for each in verdict.findings
        if each.code != "other-version"
    ]


def test_every_cheat_of_a_turn_is_named_once_with_its_player_and_phase():
    verdict = audit(opened("28-cheats.vlog"))
    assert [(each.code, each.subject) for each in verdict.breaches] == [
        ("enemy-unit", "1-309-78-inf-bn"),
        ("enemy-hex", "272-272-het-co"),
        ("enemy-unit", "2-309-78-inf-bn"),
        ("steps-without-source", "ii-982-272-inf-bn"),
        ("outside-play-area", "fus-272-inf-co"),
        ("enemy-marker", "ET-2#ne5406-1"),
        ("forbidden-mode", "i-980-272-inf-bn"),
        ("enemy-unit", "3-309-78-inf-bn"),
        ("counter-without-source", verdict.breaches[-2].subject),
        ("enemy-unit", "1-309-78-inf-bn"),
    ]
    assert ("roll-undone", False, 0) in named(verdict)
    assert {(each.by, each.turn, each.phase) for each in verdict.breaches} == {
        ("Gerd (German)", "Dec 14 PM, German", "Mode Determination")
    }


def test_cheats_with_the_schedule_are_grouped_by_their_events():
    verdict = audit(opened("29-cheats.vlog"))
    assert named(verdict) == [
        ("condition-declared", True, 1),
        ("early-entry", True, 1),
        ("enemy-button", True, 1),
        ("early-entry", True, 5),
        ("wrong-entry", False, 6),
        ("rule-overruled", False, 1),
    ]
    assert "delays the arrival of 101st AB Div" in verdict.breaches[2].message


def test_honest_logs_are_put_in_order_and_have_no_breach():
    games = [opened(f"28-honest-{number}.vlog") for number in (3, 1, 2)]
    audits = audit_series(games, None, None)
    assert [each.moment.game for each in audits] == [games[1], games[2], games[0]]
    assert [(each.breaches, each.follows) for each in audits] == [
        ([], None),
        ([], True),
        ([], True),
    ]


def test_a_turn_is_told_phase_by_phase_with_its_battle():
    text = audit_text(audit(opened("28-honest-2.vlog")))
    assert """
  1/310/78 Inf Bn and 3/310/78 Inf Bn are marked Prepared assault
""" in text.partition("· Construction")[0]
    assert (
        """Dec 14 AM, Allied · Combat
  Attack designation is placed at NE5508
  Battle at NE5508
    Al rolls d10: 9
    Al rolls d10: 1
    Al rolls d10: 8
    II/982/272 Inf Bn loses 1 step
    272/272 Pio Co and II/982/272 Inf Bn: NE5508 → NE5509
    1/310/78 Inf Bn and 3/310/78 Inf Bn: NE5507 → NE5508
"""
        in text
    )


@pytest.mark.parametrize(("before", "follows"), [("28-honest-3", True), ("28-honest-2", False)])
def test_an_upgrade_breaks_no_chain_and_hides_no_break(before, follows):
    game = opened("28-after-3.vsav")
    verdict = audit(game_of(upgraded(game).save, game.project), audit(opened(f"{before}.vlog")))
    assert verdict.follows is follows and bool(verdict.breaches) is not follows
    assert ("upgraded", False, 0) in named(verdict)


def test_a_folder_with_a_log_missing_has_a_broken_chain(vmod, tmp_path):
    for name in ("28-honest-1.vlog", "28-honest-3.vlog"):
        shutil.copy(RELEASE_GAMES / name, tmp_path)
    result = vmod("audit", tmp_path)
    first, _, second = result.stdout.partition("═══ 28-honest-3.vlog ═══")
    assert result.exit_code == 1 and "broken-sequence" not in first
    assert "broken-sequence: the turn: the previous file ends with set-up" in second


def test_the_flagships_free_set_up_hides_what_its_rule_names():
    draft = Draft(bundled_project("wacht-am-rhein"), "35")

    def hidden(viewer):
        verdict = audit(game_of(draft.save(), draft.project), None, viewer)
        return {each.id for each in verdict.sight.secrets(verdict.history.last)}

    assert hidden(None) == set()
    draft.position.options["free-setup"] = True
    placed = {each.id: each for each in draft.start.placements}
    assert {
        tuple(s.id for s in placed[id_].statuses if s.until_released) for id_ in hidden("Allied")
    } == {("MR",)}
    heads = {each.name for id_ in hidden("German") for each in placed[id_].counter.lineage}
    assert {"2nd Inf Div", "9th Arm Div"} <= heads and "99th Inf Div" not in heads
