"""Finding a counter: in a deep pile, and in the order of battle."""

import pytest

from builder.savegame import names
from tests.support.engine import piece_named, playing, vassal
from tests.support.modules import built, changed

pytestmark = pytest.mark.engine

EDITS = changed(
    ("setups/opening.yaml", "Inf BU Co, count: 2", "Inf BU Co, count: 7"),
    ("units/blue.yaml", "name: 7th Div\n", "name: 70th Div\n"),
    ("units/blue.yaml", "name: 8th Rgt, size: Rgt", "name: 8th Div, size: Div"),
    ("units/red.yaml", "name: I Corps\n", "name: 1st Inf Corps\n"),
)


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    vassal()
    with playing(built(tmp_path_factory.mktemp("finding"), EDITS), "setups/1.vsav") as game:
        yield game


@pytest.fixture
def game(session):
    session.load_setup("setups/1.vsav")
    return session


def tags(game, map_):
    return [each for id_, each in game.widgets(map_).items() if id_.startswith("pile/")]


def test_on_the_map_only_a_deep_stack_has_a_tag(game):
    (tag,) = tags(game, names.MAP)
    assert (list(tag.buttons), tag.menu) == (["7"], ["Inf BU Co"] * 7)


def test_a_pile_in_a_box_shows_its_depth_and_gives_up_any_of_its_units(game):
    assert tags(game, names.BOXES) == []
    for name in ("77/7 Art Bn", "7th Div HQ"):
        game.key(piece_named(game, name).id, names.ELIMINATE)
    (tag,) = tags(game, names.BOXES)
    assert (list(tag.buttons), tag.menu[-1]) == (["3"], "2/70/7 Inf Bn")
    game.choose(names.BOXES, tag.id, "2/70/7 Inf Bn")
    assert tags(game, names.BOXES)[0].menu == ["2/70/7 Inf Bn", *tag.menu[:-1]]
    game.undo()
    assert tags(game, names.BOXES)[0].menu == tag.menu


def test_formations_sort_by_number_and_say_how_they_fare(game):
    rows = game.order_of_battle()
    assert rows[rows.index("Blue (7) 1 reduced · 1 eliminated · 3 to come") :][1:3] == [
        "  8th Div (2) has no date yet",
        "  70th Div (5) 1 reduced · 1 eliminated · 1 to come",
    ]


def test_a_unit_is_found_by_its_place_and_a_dead_one_has_no_strength(game):
    assert game.order_of_battle("eliminated")[2:] == ["    2/70/7 Inf Bn Eliminated (Blue)"]


def test_words_that_one_name_has_in_a_row_find_that_name_alone(game):
    def units(words):
        return [row.split()[0] for row in game.order_of_battle(words) if "(" not in row]

    # Every Red unit is under the 1st Inf Corps, and "1/1 Art Bn" has the other word.
    assert units("1 inf bn") == ["I/10/1", "II/10/1", "I/11/1", "II/11/1"]
    assert units("bn art corps") == ["1/1"]
