"""A module's other windows, its decks and its cards."""

import pytest

from builder.build import build_module
from builder.importers.adopt.pack import adopt
from builder.project import open_project
from builder.scan.overlay import ArtFolder
from tests.support import handmade as made
from tests.support.engine import playing
from tests.support.handmade import board, mask, part, piece, slot, window

BACK = mask("blue.png")
SQUARES = part("SquareGrid", part("SquareGridNumbering"), dx=50, dy=50, x0=25, y0=25)
PLOT = {"side": "Referee", "visible": "true", "useBoards": "Main"}
EVENTS = "deck;true;0,0,0;40;40;Always;Never;true;false;false;;;;Events;;;;false"
USED = "deck;true;0,0,0;40;40;Never;Never;true;true;false;Return;Events;;Used;;;;false"
CHOSEN = {"Main": "Field", "Chart": "Winter", "Red hand": "Hand", "Plot": "Unused"}
SAVED = made.saved_game(
    "SETUP_STACK\t",
    *(f"{map_}BoardPicker\t{name}\t0\t0" for map_, name in CHOSEN.items()),
    piece("Ace", "red.png", 1, BACK, id_=1, at="Main;75;75"),
    piece("King", "pink.png", 2, BACK, id_=2, at="Main;75;75"),
    piece("Queen", "wide.png", 3, mask("blue.png", "secret"), id_=3, at="Red hand;333;44"),
    piece("Score", "red.png", 4, id_=4, at="Chart;-20;610"),
    piece("Button", "clear.png", 5, id_=5, at="Chart;31;42"),
    piece("Scout", "pink.png", 6, id_=6, at="Plot;125;175"),
    f"+/7/{EVENTS}/Main;75;75;true;2,1",
    f"+/8/{USED}/Main;210;70;false",
)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    cards = (
        slot(name, image, gpid, BACK, kind="CardSlot")
        for gpid, (name, image) in enumerate((("Ace", "red.png"), ("King", "pink.png")), 1)
    )
    sizes = {"width": 40, "height": 40, "shuffle": "Never"}
    events = part("DrawPile", *cards, name="Events", x=75, y=75, faceDown="Always", **sizes)
    return made.write_module(
        tmp_path_factory.mktemp("windows") / "old.vmod",
        part("PlayerRoster", "<entry>Red</entry><entry>Blue</entry><entry>Referee</entry>"),
        window("Main", [board("Field", SQUARES)], events),
        window("Chart", [board("Summer"), board("Winter")], launch="true"),
        window("Red hand", [board("Hand")], kind="PlayerHand", side="Red,Referee"),
        window("Plot", [board("Unused")], kind="PrivateMap", **PLOT),
        made.setup("Dawn", "a.vsav"),
        part("PredefinedSetup", name="Fresh", useFile="false", isMenu="false"),
        files={"a.vsav": SAVED},
    )


@pytest.fixture(scope="module")
def project(original):
    adopt(original, original.with_name("pack"))
    return open_project(original.with_name("pack")).require_clean()


def places(start):
    pieces = (*start.markers, *start.placements)
    return [(each.name, each.where.aside.label, each.face_down) for each in pieces]


def test_each_window_keeps_its_boards_and_its_owners(project):
    assert [
        (each.name, each.boards, each.owners, each.open_to_view, each.hand)
        for each in project.index.game.windows
    ] == [
        ("Chart", ("winter", "summer"), (), False, False),
        ("Red hand", ("hand",), ("Red",), False, True),
        ("Plot", ("field-plot",), ("Unknown",), True, False),
    ]
    assert [start.scenario.window_boards for start in project.starts] == [(), ("summer",)]


def test_a_deck_keeps_its_rules(project):
    assert [
        (each.name, each.face_down, each.shuffle, each.searchable, each.returns_to)
        for each in project.index.decks
    ] == [("Events", True, "never", False, None), ("Used", False, "never", True, "events")]


def test_a_save_and_a_fresh_game_each_have_their_own_order_of_cards(project):
    saved, fresh = ([name for name, at, _ in places(s) if at == "Events"] for s in project.starts)
    assert (saved, fresh) == (["Ace", "King"], ["King", "Ace"])


def test_a_masked_piece_is_a_card_that_starts_face_down_with_its_own_back(project):
    assert [name for name, _, face_down in places(project.starts[0]) if face_down] == ["Queen"]
    art, queen = ArtFolder(project.art, project.index), project.index.markers.get("Queen")
    faces = (art.marker(queen), art.card_back(queen))
    assert [face.convert("RGB").getpixel((5, 5)) for face in faces] == [made.GREEN, made.BLUE]


def test_a_piece_without_a_picture_holds_its_place_unseen(project):
    assert [each.name for each in project.starts[0].markers if not each.is_seen] == ["Button"]


def standings(module):
    with playing(module, "Dawn") as session:
        pieces = session.pieces("Kind", "DeckName", "DeckPosition")
    own = (each for each in pieces if each.properties.pop("Kind") in ("", "unit", "marker"))
    return {p.name: (p.map.replace("Main", "Map"), p.position, p.properties) for p in own}


@pytest.mark.engine
def test_vassal_finds_every_piece_where_it_was(original, project):
    before = standings(original)
    assert len(before) == 6
    assert standings(build_module(project, original.with_name("new.vmod"))) == before
