"""Further windows, decks and cards, as players meet them."""

import pytest

from builder.savegame import names
from builder.vassal.engine.process import EngineError
from tests.support.card_game import card_game
from tests.support.engine import piece_named, playing
from tests.support.games import advance_to
from tests.support.modules import built

pytestmark = pytest.mark.engine

SETUP = "setups/1.vsav"
CARDS = ("Night raid", "Thick fog", "A lull", "The spy")


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    with playing(built(tmp_path_factory.mktemp("cards"), card_game())) as session:
        yield session


@pytest.fixture
def session(engine):
    engine.load_setup(SETUP)
    engine.take_side("Red", "Ann", "ann's word")
    engine.chat()
    return engine


def id_of(session, name):
    return piece_named(session, name).id


def held(session, deck):
    pieces = session.pieces("DeckName", "DeckPosition")
    inside = (each for each in pieces if each.properties["DeckName"] == deck)
    return [p.name for p in sorted(inside, key=lambda p: int(p.properties["DeckPosition"]))]


def is_hidden(session, name):
    return piece_named(session, name, "Obscured").properties["Obscured"] == "true"


def test_a_card_is_drawn_and_handled_in_a_hand_without_a_word_of_its_name(session):
    assert held(session, "Draw pile") == ["Night raid", "Thick fog"]
    raid = id_of(session, "Night raid")
    session.drag(raid, "Red hand", "0201")
    session.command(raid, "Turn over")
    session.drag(raid, "Red hand", "0301")
    session.command(id_of(session, "A lull"), "Remove")
    assert session.chat() == [
        "* Move Draw pile → Red hand: a piece",
        "* In Red hand, a piece changes.",
        "* In Red hand, a piece changes.",
    ]
    assert held(session, "Draw pile") == ["Thick fog"]


def test_a_face_down_card_is_its_drawers_until_he_turns_it(session):
    fog = id_of(session, "Thick fog")
    session.drag(fog, names.MAP, "W0505")
    session.answer("mine")
    session.command(fog, "Label…")
    assert not is_hidden(session, "Thick fog")
    session.take_side("Blue", "Bob", "bob's word")
    assert (is_hidden(session, "Thick fog"), session.menu(fog)) == (True, [])
    assert not any(name in line for line in session.chat() for name in CARDS)
    session.take_side("Red", "Ann", "ann's word")
    session.command(fog, "Turn over")
    assert session.chat() == ["* At W0505, a card is turned over: Thick fog"]


def test_anybody_may_turn_a_card_that_starts_face_down(session):
    assert is_hidden(session, "The spy")
    session.command(id_of(session, "The spy"), "Turn over")
    assert not is_hidden(session, "The spy")


@pytest.mark.parametrize(
    ("side", "shut"), [("Red", []), ("Blue", ["Red hand"]), ("Solo", []), ("Referee", [])]
)
def test_a_secret_window_opens_only_to_its_owners(session, side, shut):
    session.take_side(side, "Cy", "cy's word")
    refused = []
    for window in ("Red hand", "Blue hand", "Display"):
        try:
            session.press(f"{window}   ")
        except EngineError as error:
            assert "is disabled" in str(error)
            refused.append(window)
    assert refused == shut


def test_pieces_arrive_in_a_deck_and_in_a_hand_and_the_deck_is_sent_back(session):
    advance_to(session, 2)
    assert held(session, "Discards") == ["A truce"]
    assert [p.location for p in session.pieces() if p.map == "Blue hand"] == ["0302"]
    session.command("deck.discard", "Send all to Draw pile")
    assert sorted(held(session, "Draw pile")) == ["A truce", "Night raid", "Thick fog"]
    assert session.chat()[-1] == "* Ann sends Discards to Draw pile."
    # VASSAL looks every command of a deck up among its own texts.
    assert session.warnings() == ["No Translation: Send all to Draw pile"]


def test_a_deck_of_units_and_markers_keeps_its_order(tmp_path):
    listed = "{marker: Trench}, Inf BU Co, {marker: Raid}"
    edit = ("setups/opening.yaml", "{marker: Raid}, {marker: Fog}", listed)
    with playing(built(tmp_path, card_game(edit)), SETUP) as session:
        assert held(session, "Draw pile") == ["Trench", "Inf BU Co", "Night raid"]


def test_refreshing_the_counters_keeps_every_deck_and_face(session):
    session.refresh_counters()
    assert held(session, "Draw pile") == ["Night raid", "Thick fog"]
    assert is_hidden(session, "The spy")
    assert piece_named(session, "Anchor").position == (560, 370)


@pytest.mark.parametrize("name", ["Map", "Map0", "null", "{1+1}", "$Step$ <b>", "LOG", "a;b,c/d"])
def test_any_name_serves_for_a_window_and_a_deck(tmp_path, name):
    edits = (
        ("game.yaml", "name: Display,", f'name: "{name}",'),
        ("game.yaml", "name: Discards,", f'name: "{name}",'),
    )
    with playing(built(tmp_path, card_game(*edits)), SETUP) as session:
        advance_to(session, 2)
        spy, truce = (piece_named(session, each, "DeckName") for each in ("The spy", "A truce"))
    shown = name.replace("$", "\uff04")
    assert {spy.map, truce.map, truce.properties["DeckName"]} <= {shown, f"\u200b{shown}"}
    assert (spy.map != names.MAP, spy.location) == (True, "0402")
