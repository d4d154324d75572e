"""Logs written by hand: what the module refuses to do, and the finer terms of the rules."""

from dataclasses import replace

import pytest

from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.rules.position import Stage
from builder.savegame import format2
from builder.vassal.piece import nest
from builder.vassal.save import LOG
from builder.vassal.sequence import encode
from tests.support.games import FIXTURES, RULED, Draft, errata, said, upgraded
from tests.support.packs import edited

OWN, GUNS, FOE = "i-10-1-inf-bn", "77-7-art-bn", "1-70-7-inf-bn"
SEATS = ["PLAYER\tann's\tAnn\tRed", "PLAYER\tbob's\tBob\tBlue"]


def move(draft, id_, to, password="ann's"):
    place = encode(map(str, draft.spot(to)), "/")
    return f"M/{draft.pieces[id_].piece_id}/{place}/null/Map/0/0/null/{password}"


def change(draft, id_, **state):
    piece = draft.pieces[id_]
    states = (
        nest(e.states()) for e in (piece._replace(state=piece.state._replace(**state)), piece)
    )
    return "D/" + encode((piece.piece_id, *states), "/")


def fact(name, value):
    return format2.CHANGE + encode((name, "", value), "\t")


def logged(draft, *steps, previous=None):
    draft.others = SEATS
    save = draft.save()
    joined = (encode((e,) if isinstance(e, str) else e, "\x1b") for e in steps)
    log = replace(save, commands=(*save.commands, *(LOG + each for each in joined)))
    return audit(game_of(log, draft.project), previous)


def with_rules(project_with, text):
    return Draft(project_with({"rules.yaml": f"format: 1\n{text}\n"})).at(0)


def test_a_mode_that_the_scenario_forbids(project_with):
    limit = '{id: calm, text: Nobody marches., forbid: [March], rule: "7.1"}'
    draft = with_rules(project_with, f"limits: [{limit}]")
    steps = move(draft, OWN, "W0904"), change(draft, OWN, statuses=frozenset({"March"}))
    assert said(logged(draft, *steps)) == [
        ("forbidden-mode", True, "Ann (Red) puts I/10/1 Inf Bn in March mode. Nobody marches")
    ]
    assert said(logged(draft, change(draft, OWN, statuses=frozenset({"Dug"})))) == []


@pytest.mark.parametrize(
    ("terms", "found"),
    [
        ("outside: {hexes: [W0904]}", [("broken-limit", True)]),
        ("outside: {hexes: [W0904]}, binding: false", [("broken-limit", False)]),
        ("outside: {hexes: [W0903]}", []),
        ("stay: true", [("held-unit-moved", True)]),
    ],
)
def test_a_move_against_a_limit(project_with, terms, found):
    draft = with_rules(project_with, f"limits: [{{id: line, text: Keep back, {terms}}}]")
    assert [each[:2] for each in said(logged(draft, move(draft, OWN, "W0904")))] == found


@pytest.mark.parametrize(("spent", "breach"), [("ammo", False), (None, True)])
def test_a_step_that_is_paid_for_by_hand_is_only_remarked_on(project_with, spent, breach):
    draft = with_rules(project_with, "replacements: [{track: ammo, cost: 1}]").put(OWN, losses=1)
    steps = [change(draft, OWN, losses=0), *[fact(f"track/{spent}", "3")] * bool(spent)]
    verdict = logged(draft, move(draft, "1st-div-hq", "W0504"), *steps)
    assert [each[:2] for each in said(verdict)] == [("steps-without-source", breach)]
    if spent:
        assert said(logged(draft, steps)) == []


def test_points_that_are_written_in_and_a_hex_that_is_given_away(project_with):
    draft = with_rules(project_with, "replacements: [{track: ammo}]\ncontrol: {}")
    steps = move(draft, OWN, "W0904"), fact("track/ammo", "9"), fact("holder/E0505", "Red")
    assert [message for _, breach, message in said(logged(draft, *steps)) if not breach] == [
        "Ann (Red) raises Red ammunition by hand, from 4 to 9",
        "Ann (Red) gives E0505 to Red by hand",
    ]


def test_an_undo_that_takes_nothing_back_is_judged_by_what_it_does(draft):
    forged = "UNDO\ttrue", move(draft.at(0), FOE, "E0304"), "UNDO\tfalse"
    verdict = logged(draft, move(draft, OWN, "W0904"), forged)
    assert [(each.code, each.subject) for each in verdict.breaches] == [("enemy-unit", FOE)]


def test_the_signature_of_a_move_counts_and_not_whose_turn_it_is(draft):
    assert said(logged(draft.at(0), move(draft, FOE, "E0304", "bob's"))) == []
    (found,) = logged(draft, move(draft, OWN, "W0904", "bob's")).breaches
    assert (found.by, found.turn) == ("Bob (Blue)", "Jun 1 AM, Red")


def test_an_unsigned_log_accuses_only_the_side_whose_turn_it_ends(draft):
    mark = change(draft.at(0), FOE, statuses=frozenset())
    assert said(logged(draft, mark)) == []
    assert [each[:2] for each in said(logged(draft, mark, fact("step", "1")))] == [
        ("enemy-unit", True)
    ]


def test_a_unit_that_goes_by_way_of_a_box(draft):
    steps = move(draft.at(0), OWN, "withdrawn"), move(draft, OWN, "E0707")
    assert [each[:2] for each in said(logged(draft, *steps))] == [("returned-to-map", True)]


def test_what_an_earlier_log_has_caused_is_not_found_again(draft):
    draft.at(0).put("9-1-tk-bn", "W0105")
    verdict = logged(draft, move(draft, OWN, "W0904"))
    assert said(verdict) == []
    assert "1 breach that an earlier log has caused" in verdict.not_judged
    assert [each.code for each in draft.findings()] == ["early-entry"]


def test_an_arrival_that_is_left_out_is_put_down_to_its_own_turn(draft):
    draft.at(6).put("9-1-tk-bn", "W0105")
    (found,) = logged(draft, fact("step", "7")).findings
    assert (found.code, found.turn, found.by) == (
        "overdue-arrival",
        "Jun 2 AM, Red",
        "the Red player",
    )
    assert found.subjects == ("i-11-1-inf-bn", "ii-11-1-inf-bn")


def test_a_bad_set_up_is_found_in_its_own_players_first_log(draft):
    draft.put("7th-div-hq", "E0605")
    assert said(logged(draft, move(draft, "1-1-art-bn", "W0504"))) == []
    assert [e.code for e in logged(draft, move(draft, GUNS, "E0406", "bob's")).breaches] == [
        "illegal-set-up"
    ]


def test_a_free_set_up_is_not_judged(project_with):
    option = "options: [{id: free, title: Free, free_setup: true}]\n"
    draft = Draft(project_with({"scenarios/1.yaml": RULED["scenarios/1.yaml"] + option}))
    assert [each.code for each in draft.put("7th-div-hq", "E0605").findings()] == ["illegal-set-up"]
    draft.position.options["free"] = True
    assert draft.findings() == []


@pytest.mark.parametrize(
    ("terms", "step", "found"),
    [
        ("grace: 1", 15, []),
        ("grace: 1", 16, [True]),
        ("grace: 1, fine: [{track: ammo, add: 1}]", 16, [False]),
        ("enemy_free: 1", 14, [True]),
        ("enemy_free: 9", 14, [False]),
    ],
)
def test_a_withdrawal_within_its_terms_is_no_breach(project_with, terms, step, found):
    project = project_with(edited("reinforcements.yaml", "withdraw,", f"withdraw, {terms},"))
    draft = Draft(project).at(step).event("master-withdraw-77-7-art", Stage.DUE)
    assert [each.breach for each in draft.findings() if each.code == "overdue-withdrawal"] == found


def test_an_upgrade_to_a_changed_pack_between_two_logs_breaks_no_chain(draft, project_with):
    renamed = errata("action: rename, old: I/10/1 Inf Bn, new: I/10/1 Guards Bn")
    added = "events:\n  - {id: more, turn: Jun 3 AM, at: W0105, units: [Inf BU Co]}\n"
    project = project_with(renamed | edited("reinforcements.yaml", "events:\n", added))
    old = game_of(draft.save(), project)
    verdict = audit(game_of(upgraded(old).save, project), audit(old))
    message = "the game was upgraded since the previous file, which changed Inf BU Co"
    assert verdict.follows and said(verdict) == [("upgraded", False, message)]


def test_a_folder_without_logs_and_a_side_that_the_game_lacks_are_refused(vmod, tmp_path):
    empty = vmod("audit", tmp_path)
    assert empty.exit_code == 1 and "this folder holds no log" in empty.stderr
    wrong = vmod("audit", FIXTURES / "turn.vlog", "--pack", FIXTURES / "pack", "--as", "Green")
    assert wrong.exit_code == 2 and "the game has Red, Blue" in wrong.stderr
