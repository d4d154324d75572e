"""Audits and upgrades of a game with further windows and decks."""

import pytest

from builder.diagnostics import InputError
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of, open_game
from builder.savegame import names
from builder.savegame.names import Spot
from tests.support import games
from tests.support.card_game import EDITS, card_game
from tests.support.engine import piece_named, playing
from tests.support.games import Draft, audited, errata
from tests.support.modules import built, changed
from tests.support.packs import write_pack

RENAMED = ("game.yaml", "name: Display,", "name: Table,")
RESCALED = (
    "game.yaml",
    "width: 600, height: 400, x: 50, y: 50, dx: 100, dy: 100",
    "width: 1200, height: 800, x: 100, y: 100, dx: 200, dy: 200",
)
DECK_MOVED = ("game.yaml", 'display, at: "0101"', 'display, at: "0103"')


@pytest.fixture
def pack(tmp_path_factory):
    def opened(overrides):
        return open_project(write_pack(tmp_path_factory.mktemp("pack"), overrides)).require_clean()

    return opened


def named(game):
    return {piece.name: piece for piece in game.state.pieces.values()}


def upgraded(save, project):
    return game_of(games.upgraded(game_of(save, project)).save, project)


def test_what_lies_in_a_secret_window_a_face_down_deck_or_face_down_is_hidden(pack):
    draft = Draft(pack(card_game()))
    game = game_of(draft.save(), draft.project)
    hidden = {name for name, piece in named(game).items() if piece.hidden}
    assert hidden == {"A lull", "Ldr Marsh", "Night raid", "Thick fog", "The spy"}
    assert not audit(game).findings


def test_a_piece_that_has_left_its_window_breaks_the_set_up(pack):
    (finding,) = Draft(pack(card_game())).put("7th-div-hq", "E0505").findings()
    assert finding.message == "7th Div HQ is at E0505, but starts at Display"


def test_an_upgrade_follows_a_window_that_is_renamed_and_redrawn_and_a_deck_that_moves(pack):
    game = upgraded(Draft(pack(card_game())).save(), pack(card_game(RENAMED, RESCALED, DECK_MOVED)))
    pieces = named(game)
    assert (pieces["The spy"].spot, pieces["The spy"].hidden) == (Spot("Table", 700, 300), True)
    (deck,) = (each for each in game.state.decks.values() if each.name == "Draw pile")
    assert deck.place == ("Table", 100, 500)
    assert deck.members == (pieces["Thick fog"].id, pieces["Night raid"].id)
    pickers = [each.partition("BoardPicker") for each in game.save.state()]
    assert {name for name, found, _ in pickers if found} - set(names.MAPS) == {
        "Red hand", "Blue hand", "Table",
    }  # fmt: skip


def test_a_game_from_before_the_windows_gains_them_and_their_empty_decks(pack):
    game = upgraded(Draft(pack({})).save(), pack(changed(*EDITS[:2])))
    decks = game.state.decks.values()
    assert [(each.name, each.members) for each in decks] == [
        ("Draw pile", ()), ("Discards", ()), ("Cup", ()),
    ]  # fmt: skip
    assert "DisplayBoardPicker\tdisplay\t0\t0" in game.save.state()


def test_a_window_that_holds_pieces_cannot_be_dropped(pack):
    with pytest.raises(InputError, match='no longer has the window "Display", with 5 pieces'):
        upgraded(Draft(pack(card_game())).save(), pack({}))


def test_an_erratum_moves_a_card_between_decks_and_within_a_window(pack):
    moves = errata(
        "action: move, in: [opening], unit: Fog, old: draw, new: discard",
        'action: move, in: [opening], unit: Spy, old: "0402", new: "0503"',
    )
    places = {p.name: p.where.aside.label for p in pack(card_game() | moves).starts[0].markers[2:]}
    assert (places["Night raid"], places["Thick fog"], places["The spy"]) == (
        "Draw pile", "Discards", "Display: 0503",
    )  # fmt: skip


@pytest.mark.engine
def test_a_real_log_keeps_its_secrets_and_its_save_is_upgraded_and_played_on(tmp_path, vmod):
    log, saved = tmp_path / "turn.vlog", tmp_path / "turn.vsav"
    with playing(built(tmp_path / "old", card_game()), "setups/1.vsav") as session:
        session.take_side("Red", "Ann", "open sesame")
        session.hotkey(names.NEXT_TURN)
        session.start_log()
        session.drag(piece_named(session, "Night raid").id, "Red hand", "0201")
        session.drag(piece_named(session, "I Corps HQ").id, names.MAP, "W0110")
        session.answer("OK")
        session.drag(piece_named(session, "7th Div HQ").id, "Display", "0201")
        session.end_log(log)
        session.save(saved)
    report = str(audited(vmod, log, tmp_path / "old" / "pack"))
    assert "7th Div HQ" in report and "Discards" in report
    assert "Night raid" not in report and "I Corps HQ" not in report
    module = built(tmp_path / "new", card_game(RENAMED, RESCALED, DECK_MOVED))
    saved.write_bytes(
        games.upgraded(open_game(saved, str(tmp_path / "new" / "pack"))).save.encode()
    )
    with playing(module) as session:
        session.load(saved)
        seen = {p.name: (p.map, p.location) for p in session.pieces()}
        assert [seen[name] for name in ("Night raid", "Thick fog", "7th Div HQ", "I Corps HQ")] == [
            ("Red hand", "0201"), ("Table", "Draw pile"), ("Table", "Discards"), ("Map", "Cup"),
        ]  # fmt: skip
        session.drag(piece_named(session, "Thick fog").id, "Table", "0501")
        assert piece_named(session, "Thick fog").location == "0501"
