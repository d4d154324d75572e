import pytest
from PIL import Image

from builder.diagnostics import InputError
from builder.vassal.engine.process import EngineError, EngineStoppedError
from builder.vassal.engine.session import Spot
from builder.vassal.save import read_save
from tests.support.engine import piece_named, playing
from tests.support.plain_module import GREEN, write_plain_module

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    return write_plain_module(tmp_path_factory.mktemp("Bär und Maus") / "plain.vmod")


@pytest.fixture(scope="module")
def engine(module):
    with playing(module) as session:
        yield session


@pytest.fixture
def game(engine):
    engine.load_setup("Sound")
    engine.chat()
    yield engine
    assert engine.warnings() == []


def test_a_set_up_shows_its_pieces_and_properties(game):
    scout = piece_named(game, "Scout", "Note")
    assert (scout.id, scout.gpid, scout.map, scout.location) == ("1", "1", "Field", "B2")
    assert (scout.position, scout.properties) == ((75, 75), {"Note": "fresh"})
    assert game.properties("Weather", "Unset") == {"Weather": "Fog", "Unset": ""}
    assert game.setups() == {"sound.vsav": "Sound", "broken.vsav": "Broken"}


def test_a_drag_snaps_is_reported_and_can_be_undone(game):
    assert game.spots("Field", [(130, 170)]) == [Spot("C4", (125, 175))]
    game.drag("1", "Field", (130, 170))
    assert game.pieces(ids=["1", "9"])[0].position == game.locate("Field", "C4") == (125, 175)
    assert game.chat() == ["* Scout moves B2 → C4 *"]
    game.undo()
    assert piece_named(game, "Scout").location == "B2"


def test_a_piece_comes_from_the_palette_by_its_gpid(game):
    (drawn,) = game.pieces(ids=[game.draw("1", "Field", (130, 170))])
    assert (drawn.name, drawn.location, len(game.pieces())) == ("Scout", "C4", 2)
    with pytest.raises(EngineError, match="the palette has no piece with the gpid 7"):
        game.draw("7", "Field", (130, 170))


def test_a_piece_obeys_its_menu_and_its_keys(game):
    assert sorted(game.menu("1")) == ["Delete", "Rename"]
    game.answer("müde")
    game.command("1", "Rename")
    assert piece_named(game, "Scout", "Note").properties == {"Note": "müde"}
    game.key("1", "ctrl pressed D")
    assert game.pieces() == []


def test_an_unexpected_dialog_is_a_warning_and_blocks_nothing(game):
    game.command("1", "Rename")
    (warning,) = game.warnings()
    assert warning.startswith("a dialog opened")


def test_bad_data_is_a_warning_each_time(engine):
    for _ in range(2):
        engine.load_setup("Broken")
        assert "nonsense" in engine.warnings()[0]


def test_what_cannot_be_done_is_refused_by_name(game):
    with pytest.raises(EngineError, match='"Fly" does not exist'):
        game.press("Fly")
    with pytest.raises(EngineError, match="nothing to undo"):
        game.undo()


def test_a_save_keeps_the_game_and_the_seat(game, tmp_path):
    game.take_side("Red", "Ann", "sesame")
    game.drag("1", "Field", "D5")
    game.save(tmp_path / "game.vsav")
    game.load_setup("Sound")
    game.load(tmp_path / "game.vsav")
    game.refresh_counters()
    assert piece_named(game, "Scout").location == "D5"
    assert game.properties("playerSide") == {"playerSide": "Red"}
    assert read_save(tmp_path / "game.vsav").module.name == "Plain"


def test_a_log_replays_in_a_second_process_and_shows_on_screen(game, module, tmp_path):
    game.start_log()
    game.drag("1", "Field", "D5")
    game.press("Roll")
    game.hotkey("ctrl pressed R")
    game.end_log(tmp_path / "turn.vlog")
    said = game.chat()
    assert len(said) == len(read_save(tmp_path / "turn.vlog").steps()) == 3
    with playing(module, shown=True) as opponent:
        assert opponent.replay(tmp_path / "turn.vlog") == 3
        assert opponent.chat()[-3:] == said
        assert opponent.pieces() == game.pieces()
        opponent.look_at("Field", (700, 500))
        opponent.screenshot(tmp_path / "window.png")
    with Image.open(tmp_path / "window.png") as window:
        assert window.getpixel((600, 600)) == GREEN


def test_a_request_that_takes_too_long_ends_the_session(module):
    with playing(module) as session:
        session._driver._patience = 0.01
        with pytest.raises(EngineStoppedError, match=r"no answer in 0\.01 seconds"):
            session.spots("Field", [(1, 1)] * 10_000)


@pytest.mark.parametrize("name", ["Custom.class", "vmod/vassal/GameRuntime.class"])
def test_a_module_with_its_own_classes_is_not_run(tmp_path, name):
    module = write_plain_module(tmp_path / "a.vmod", [(name, b"")])
    with pytest.raises(InputError, match="Java classes"), playing(module):
        pass
