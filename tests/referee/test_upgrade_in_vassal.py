"""A campaign is played, the pack is corrected, and the upgraded game is played on."""

from types import SimpleNamespace

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.referee.game import open_game
from builder.rules.position import Stage
from builder.savegame import names
from builder.savegame.state import GameState
from builder.vassal.save import read_save
from tests.support.engine import piece_named, playing
from tests.support.games import (
    FIXTURES,
    RULED,
    advance_to,
    audited,
    breaches,
    errata,
    piece_id,
    stage,
    unit,
    upgraded,
)
from tests.support.packs import write_pack

pytestmark = pytest.mark.engine

ERRATA = errata(
    "action: rename, old: I/10/1 Inf Bn, new: I/10/1 Guards Bn",
    "action: add, under: 7D, counter: {name: 3/70/7 Inf Bn, type: Inf, size: Bn}",
    "action: add, in: [master], event: {turn: Jun 2 PM, at: E1103, units: [3/70/7 Inf]}",
    "action: remove, unit: 700/7 Tk Bn",
    "action: remove, unit: Ldr Marsh",
    "action: reschedule, in: [master], unit: 77/7 Art, old: Jun 3 AM, new: Jun 2 PM",
    "action: reschedule, in: [master], unit: 8B, old: Jun 2 PM, new: Jun 2 Night",
    "action: move, in: [opening], old: E0505, new: E0506",
)
STATE = ("Id", "Kind", "Losses", "Statuses", "Attached", "Label", "Moved")
PLAYED = ("Step", "Phase", "Turn", "Player", "Now", "Track_ammo", "Scores", "Tasks")


def table_of(session):
    """All that the players have made of each piece on the map and in the boxes."""
    pieces = session.pieces(*STATE)
    return {
        (each.properties["Kind"], each.properties["Id"]): (
            each.location,
            {name: value or "0" for name, value in each.properties.items()},
        )
        for each in pieces
        if each.map in (names.MAP, names.BOXES) and each.properties["Kind"] != "overlay"
    }


def piles_of(save):
    position = GameState(save.state())
    stacks = (each for each in position.stacks.values() if each.map in (names.MAP, names.BOXES))
    return sorted([position.pieces[id_].record.key for id_ in each.members] for each in stacks)


def play(session):
    """Up to Red's turn of Jun 2 AM, with two battalions still in their tray."""
    session.take_side("Red", "Ann", "open sesame")
    advance_to(session, 0)
    session.drag(unit("i-10-1-inf-bn"), names.MAP, "W0904")
    session.drag(unit("1st-div-hq"), names.MAP, "W0904")
    session.key(unit("i-10-1-inf-bn"), names.LOSE_STEP)
    session.command(unit("i-10-1-inf-bn"), "Dug in")
    session.command(unit("i-10-1-inf-bn"), "Add Inf BU Co")
    session.answer("hold; at/all $costs$ <ü>")
    session.command(unit("i-10-1-inf-bn"), "Label…")
    session.key(unit("ii-10-1-inf-bn"), names.ELIMINATE)
    session.command(piece_id("marker", "Trench#w0804-1"), "Remove")
    session.choose(names.MAP, "holder/W0505", "Held by Red")
    session.choose(names.TRACKS, "track/ammo", "Subtract 1")
    advance_to(session, 3)
    session.answer("OK")
    session.drag(unit("1-70-7-inf-bn"), names.MAP, "E0104")
    advance_to(session, 6)
    session.drag(unit("9-1-tk-bn"), names.MAP, "W0405")
    session.hotkey(names.NEXT_PHASE)


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    old, new = write_pack(folder / "old", RULED), write_pack(folder / "new", RULED | ERRATA)
    saved, refreshed = folder / "game.vsav", folder / "refreshed.vsav"
    with playing(build_module(open_project(old), folder / "old.vmod"), "setups/1.vsav") as session:
        play(session)
        session.save(saved)
        table, played = table_of(session), session.properties(*PLAYED)
        session.refresh_counters()
        session.save(refreshed)
    return SimpleNamespace(**locals())


@pytest.fixture(scope="module")
def corrected(campaign):
    module = build_module(open_project(campaign.new), campaign.folder / "new.vmod")
    with playing(module) as session:
        yield session


def reopened(session, game, pack, art=None):
    new = game.with_name(f"upgraded-{game.name}")
    new.write_bytes(upgraded(open_game(game, str(pack), art)).save.encode())
    session.load(new)
    session.load_images(piece.id for piece in session.pieces())
    assert session.warnings() == []
    return new


@pytest.mark.parametrize("game", ["saved", "refreshed"])
def test_the_upgraded_game_reopens_with_nothing_lost(campaign, corrected, game):
    original = getattr(campaign, game)
    new = reopened(corrected, original, campaign.new)
    assert table_of(corrected) == campaign.table
    assert corrected.properties(*PLAYED) == campaign.played
    assert piles_of(corrected.game()) == piles_of(read_save(original))
    assert "PLAYER\topen sesame\tAnn\tRed" in read_save(new).state()
    assert piece_named(corrected, "I/10/1 Guards Bn").location == "W0904"
    assert "700/7 Tk Bn" not in {piece.name for piece in corrected.pieces()}


def test_the_past_is_put_to_both_players(campaign, corrected):
    corrected.chat()
    reopened(corrected, campaign.saved, campaign.new)
    notices = "\n".join(line for line in corrected.chat() if "to settle" in line)
    assert "7th Div HQ is now to set up (E0506" in notices
    assert "Ldr Marsh has left the pack" in notices
    assert piece_named(corrected, "7th Div HQ").location == "E0505"


def test_play_goes_on_by_the_corrected_schedule(campaign, corrected, vmod):
    reopened(corrected, campaign.saved, campaign.new)
    for battalion in ("I/11/1 Inf Bn", "II/11/1 Inf Bn"):
        corrected.drag(piece_named(corrected, battalion).id, names.MAP, "W0103")
    corrected.command(piece_named(corrected, "II/10/1 Inf Bn").id, "Return from box")
    assert piece_named(corrected, "II/10/1 Inf Bn").location == "W0804"
    corrected.drag(piece_named(corrected, "Ldr Marsh").id, names.MAP, "W0506")

    advance_to(corrected, 8)
    assert stage(corrected, "master-arrive-1d") == Stage.DONE
    assert piece_named(corrected, "3/70/7 Inf Bn").map == names.SCHEDULE
    advance_to(corrected, 9)
    assert piece_named(corrected, "3/70/7 Inf Bn").location == "E1103"
    assert stage(corrected, "reserve") == Stage.WAITING
    corrected.click(names.TO_DO, "event/master-withdraw-77-7-art", "Withdraw")
    assert piece_named(corrected, "77/7 Art Bn").location == "Withdrawn (Blue)"
    advance_to(corrected, 11)
    assert stage(corrected, "reserve") == Stage.OFFERED
    corrected.save(campaign.folder / "later.vsav")
    assert breaches(audited(vmod, campaign.folder / "later.vsav", campaign.new)) == set()


def test_refresh_counters_finds_every_piece_that_the_pack_still_has(campaign, corrected):
    corrected.load(campaign.saved)
    corrected.refresh_counters()
    corrected.warnings()  # Of the two counters that are gone, and of old pictures until now.
    assert table_of(corrected) == campaign.table
    guards = piece_named(corrected, "I/10/1 Guards Bn", "Losses")
    assert (guards.location, guards.properties["Losses"]) == ("W0904", "2")


def test_an_unchanged_pack_moves_no_piece_and_reports_nothing(campaign):
    game = open_game(campaign.saved, str(campaign.old))
    result = upgraded(game)
    after = GameState(result.save.state())
    assert result.changes == []
    assert after.progress() == game.progress
    assert after.stacks == game.state.stacks
    assert {id_: (each.spot, each.record) for id_, each in after.pieces.items()} == {
        id_: (each.spot, each.record) for id_, each in game.state.pieces.items()
    }


def test_the_switch_to_an_art_folder_keeps_every_hex(campaign, tmp_path):
    art = tmp_path / "art"
    art.mkdir()
    (art / "factors.csv").write_text("unit,factors\n", encoding="utf-8")
    module = build_module(open_project(campaign.old, art=art), tmp_path / "scanned.vmod")
    with playing(module) as session:
        reopened(session, campaign.saved, campaign.old, art)
        assert table_of(session) == campaign.table
        guards = piece_named(session, "I/10/1 Inf Bn")
        was = GameState(read_save(campaign.saved).state()).pieces[guards.id].spot
        assert guards.position == session.locate(names.MAP, "W0904") != was[1:]
        session.command(unit("ii-10-1-inf-bn"), "Return from box")
        assert piece_named(session, "II/10/1 Inf Bn").position == session.locate(names.MAP, "W0804")


def test_the_frozen_game_opens_in_todays_module(tmp_path):
    pack, game = FIXTURES / "pack", tmp_path / "game.vsav"
    game.write_bytes((FIXTURES / "game.vsav").read_bytes())
    with playing(build_module(open_project(pack), tmp_path / "frozen.vmod")) as session:
        session.load(game)
        assert any('Run "vmod upgrade GAME.vsav' in each for each in session.warnings())
        reopened(session, game, pack)
        battalion = piece_named(session, "I/10/1 Inf Bn", "Losses", "Label")
        assert (battalion.location, *battalion.properties.values()) == ("W1004", "2", "Hold fast")
        advance_to(session, 2)
        assert piece_named(session, "9/1 Tk Bn").location == "W0105"


def test_an_arrival_moved_into_the_past_waits_for_the_players(campaign, tmp_path):
    late = errata(
        "action: add, under: 7D, counter: {name: 3/70/7 Inf Bn, type: Inf, size: Bn}",
        "action: add, in: [master], "
        "event: {id: late, turn: Jun 1 PM, at: E1103, units: [3/70/7 Inf]}",
    )
    pack = write_pack(tmp_path / "pack", RULED | late)
    with playing(build_module(open_project(pack), tmp_path / "late.vmod")) as session:
        reopened(session, campaign.saved, pack)
        advance_to(session, 9)
        assert piece_named(session, "3/70/7 Inf Bn").map == names.SCHEDULE
        session.click(names.TO_DO, "event/late", "Accept")
        assert piece_named(session, "3/70/7 Inf Bn").location == "E1103"
