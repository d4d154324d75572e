import pytest

from builder.load.folder import bundled_packs
from builder.referee.audit.audit import audit
from builder.referee.upgrade.traits import OUR_TRAITS
from builder.rules.position import Call, Stage
from builder.savegame import names
from builder.savegame.state import GameState
from builder.vassal.piece import Piece, Stack, Trait
from tests.support.bundled import bundled_project
from tests.support.games import RULED, Draft, Upgraded, errata, unit
from tests.support.packs import FILES, edited

TANKS, ARTILLERY = "9-1-tk-bn", "77-7-art-bn"


def arrived(draft):
    """The tanks entered on Jun 1 PM, and it is now Blue's turn."""
    return draft.at(3).put(TANKS, "W0205").event("master-arrive-9-1-tk", Stage.DONE)


@pytest.mark.parametrize("pack", bundled_packs())
def test_a_fresh_set_up_upgrades_to_itself(pack):
    project = bundled_project(pack)
    save = Draft(project, project.index.scenarios.all[0].id).save()
    before, after = GameState(save.state()), Upgraded(save, project).game.state
    assert after.stacks == before.stacks
    assert after.facts == before.facts
    assert {id_: (p.traits[:-1], p.spot, p.data) for id_, p in after.pieces.items()} == {
        id_: (p.traits[:-1], p.spot, p.data) for id_, p in before.pieces.items()
    }


def test_every_trait_that_a_module_writes_is_known_as_ours(draft):
    pieces = GameState(draft.save().state()).pieces.values()
    assert {trait.kind for piece in pieces for trait in piece.traits} <= OUR_TRAITS


def test_a_future_arrival_takes_its_new_turn_and_hex(draft, project_with):
    mended = errata(
        "action: reschedule, in: [master], unit: 9/1 Tk, old: Jun 1 PM, new: Jun 2 AM",
        "action: move, in: [master], old: W0105, new: W0107",
    )
    after = Upgraded(draft.at(0).save(), project_with(mended))
    assert after.applied == [
        "9/1 Tk Bn is now to arrive on Jun 2 AM (W0107, 1 lost, 1D); "
        "it was to arrive on Jun 1 PM (W0105, 1 lost, 1D)"
    ]
    assert after.position.events["master-arrive-9-1-tk"].due == 6


def test_a_unit_that_has_entered_stays_and_is_reported_once(draft, project_with):
    project = project_with(
        errata("action: reschedule, in: [master], unit: 9/1 Tk, old: Jun 1 PM, new: Jun 2 AM")
    )
    after = Upgraded(arrived(draft).save(), project)
    assert len(after.past) == 1 and after.applied == []
    assert after.place(TANKS) == "W0205"
    assert [(each.code, each.breach) for each in audit(after.game).findings] == [
        ("early-entry", False)
    ]
    again = Upgraded(after.result.save, project)
    assert again.result.changes == [] and again.pieces[TANKS].piece.unsettled == {"arrive"}


def test_an_old_erratum_excuses_only_its_own_kind_of_breach(draft, project_with):
    project = project_with(errata("action: move, in: [opening], old: E0405, new: E0406"))
    findings = audit(Upgraded(draft.at(14).save(), project).game).breaches
    assert ("overdue-withdrawal", ARTILLERY) in {(each.code, each.subject) for each in findings}


def test_an_arrival_moved_into_the_past_is_offered_until_accepted(draft, project_with):
    project = project_with(
        errata("action: reschedule, in: [master], unit: 9/1 Tk, old: Jun 1 PM, new: Jun 1 AM")
    )
    after = Upgraded(draft.at(1).save(), project)
    assert len(after.past) == 1
    for each in (after, Upgraded(after.result.save, project)):
        state = each.position.events["master-arrive-9-1-tk"]
        assert (state.stage, state.unsettled, each.place(TANKS)) == (
            Stage.OFFERED,
            True,
            names.SCHEDULE,
        )
        assert audit(each.game).breaches == []


def test_a_unit_added_to_the_set_up_waits_in_the_schedule(draft, project_with):
    added = errata(
        "action: add, under: 7D, counter: {name: 3/70/7 Inf Bn, type: Inf, size: Bn}",
        "action: add, in: [opening], under: 7D, place: {at: E0606, units: [3/70/7 Inf]}",
    )
    after = Upgraded(draft.at(0).save(), project_with(added))
    assert after.past == ["3/70/7 Inf Bn is now to set up (E0606, 7D)"]
    assert after.place("3-70-7-inf-bn") == names.SCHEDULE
    assert any(unit("3-70-7-inf-bn") in s.members for s in after.game.state.stacks.values())


def test_a_marker_that_a_player_removed_does_not_come_back(draft, ruled):
    del draft.pieces["Trench#w0804-1"]
    after = Upgraded(draft.save(), ruled)
    assert "Trench#w0804-1" not in after.pieces and after.result.changes == []


def test_a_dropped_counter_keeps_its_place_and_losses_behind_a_plain_face(draft, project_with):
    project = project_with(errata("action: remove, unit: 1/70/7 Inf Bn"))
    after = Upgraded(draft.save(), project)
    piece = after.pieces["1-70-7-inf-bn"]
    assert (piece.name, after.place(piece.key), piece.record.state.losses) == (
        "1/70/7 Inf Bn",
        "E0204",
        2,
    )
    assert "unit-" not in piece.piece.traits[-1].type
    assert "1/70/7 Inf Bn has left the pack; a plain counter stands in for it" in after.past
    assert Upgraded(after.result.save, project).result.changes == []


def test_a_status_keeps_its_meaning_when_another_is_listed_before_it(draft, project_with):
    first = "statuses:\n  - {id: Rout, name: Routed, group: Mode}\n"
    project = project_with({"game.yaml": RULED["game.yaml"].replace("statuses:\n", first)})
    assert Upgraded(draft.save(), project).pieces["1-70-7-inf-bn"].record.state.statuses == {"Dug"}


def test_a_withdrawal_that_is_dropped_takes_its_flag_along(draft, project_with):
    draft.at(13).put(ARTILLERY, call=Call.WITHDRAW)
    draft.event("master-withdraw-77-7-art", Stage.DUE)
    kept = Upgraded(draft.save(), draft.project)
    dropped = edited(
        "reinforcements.yaml", "  - {turn: Jun 3 AM, kind: withdraw, units: [77/7 Art]}\n", ""
    )
    after = Upgraded(draft.save(), project_with(dropped))
    assert [each.pieces[ARTILLERY].record.state.call for each in (kept, after)] == [
        Call.WITHDRAW,
        Call.NONE,
    ]
    assert after.past == ["77/7 Art Bn is no longer to withdraw on Jun 3 AM"]


def test_the_turn_keeps_its_name_when_earlier_turns_are_dropped(draft, project_with):
    shorter = {"scenarios/1.yaml": RULED["scenarios/1.yaml"] + "skip: [Night]\n"}
    after = Upgraded(draft.at(7).meet("alarm", 6).save(), project_with(shorter))
    assert audit(after.game).moment.reading(after.position.step) == "Jun 2 AM, Blue"
    assert (after.position.step, after.position.conditions["alarm"].met) == (5, 4)


def test_new_victory_points_apply_and_a_new_stock_is_only_reported(draft, project_with):
    scenario = RULED["scenarios/1.yaml"].replace("points: 2", "points: 5").replace('"4"}', '"6"}')
    draft.position.holders["W0505"], draft.position.tracks["ammo"] = "Red", "3"
    after = Upgraded(draft.save(), project_with({"scenarios/1.yaml": scenario}))
    assert (audit(after.game).scores["Red"], after.position.tracks["ammo"]) == (5, "3")
    assert "Points for W0505: now 5; it was 2" in after.applied
    assert after.past == ["Red ammunition now starts at 6; it started at 4"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("columns: {first: 1,", "columns: {first: 0,"),
        ("same_as: W1101", "same_as: W0901"),
        ("boxes:\n", "boxes:\n  - {id: pool, name: Pool}\n"),
    ],
)
def test_pieces_keep_their_hexes_and_boxes_when_the_boards_change(draft, project_with, old, new):
    assert old in FILES["game.yaml"]
    after = Upgraded(
        draft.at(0).save(), project_with({"game.yaml": RULED["game.yaml"].replace(old, new)})
    )
    places = [after.place(id_) for id_ in ("i-corps-hq", "7th-div-hq", "2-70-7-inf-bn")]
    assert places == ["W0305", "E0505", "Eliminated"]
    fresh = Draft(after.game.project)
    assert after.pieces["7th-div-hq"].spot == fresh.spot("E0505")


def test_what_is_not_understood_is_kept_byte_for_byte(draft, project_with):
    alien = Piece("9", (Trait("mark;Kind", "ghost"), Trait("piece;;;x.png;Ghost", "Map;7;9;;0")))
    draft.others = [
        alien.encode(),
        "+/10/deck;true/odd state",
        Stack("11", "Map", 7, 9, ("9", "10"), 4).encode(),
        "PLAYER\topen sesame\tAnn\tRed",
        "NOTES\tAttack at dawn\x1bSNOTE\tx\t\\;'\udcff",
        "GlobalProperty\t;HouseRule;on;Module",
    ]
    project = project_with(errata("action: rename, old: 7th Div HQ, new: 7th Guards HQ"))
    after = Upgraded(draft.save(), project)
    assert [each for each in after.result.save.commands if each in draft.others] == draft.others
    assert after.applied == ["7th Div HQ is now called 7th Guards HQ"]
    assert after.result.foreign == 1


def test_a_hidden_counter_stays_hidden_and_unnamed(draft, project_with):
    project = project_with(errata("action: rename, old: 7th Div HQ, new: 7th Guards HQ"))
    after = Upgraded(draft.hide("7th-div-hq", "open sesame").save(), project)
    assert (
        after.pieces["7th-div-hq"].piece.hidden
        and after.pieces["7th-div-hq"].name == "7th Guards HQ"
    )
    assert after.result.changes == []


def test_the_save_takes_the_new_version(draft, project_with):
    project = project_with({"game.yaml": RULED["game.yaml"] + 'version: "1.1"\n'})
    assert Upgraded(draft.save(), project).result.save.module.version == "1.1"


def test_piece_ids_outlast_added_renamed_and_reordered_units(draft, project_with):
    text = FILES["units/blue.yaml"]
    hq = "      - {name: 7th Div HQ, type: HQ, size: Div}\n"
    tanks = "      - {name: 700/7 Tk Bn, type: Tk, size: Bn}\n"
    new = "      - {name: 3/70/7 Inf Bn, type: Inf, size: Bn}\n"
    assert hq in text and tanks in text
    reordered = {"units/blue.yaml": text.replace(hq, new).replace(tanks, tanks + hq)}
    renamed = errata("action: rename, old: 7th Div HQ, new: 7th Guards HQ")
    later = Draft(project_with(reordered | renamed))
    assert {id_: piece.definition.gpid for id_, piece in later.pieces.items()} == {
        id_: piece.definition.gpid for id_, piece in draft.pieces.items()
    }
