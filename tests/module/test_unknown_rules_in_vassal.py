"""The flagship has no costs, factors or combat table. What needs none of them still works."""

import pytest

from builder.art.artwork import Artwork
from builder.files.archive import zip_bytes
from builder.module.assemble import module_entries
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame import names
from builder.savegame.set_up import setup_file
from builder.vassal.save import read_save
from tests.support.bundled import bundled_project
from tests.support.engine import playing
from tests.support.games import position_in, unit

pytestmark = pytest.mark.engine


@pytest.fixture
def session(tmp_path):
    project = bundled_project("wacht-am-rhein")
    start, module = project.start("28"), tmp_path / "game.vmod"
    module.write_bytes(
        zip_bytes(
            module_entries(
                project.index, [start], Artwork(project.index), project.fingerprint
            ).items()
        )
    )
    with playing(module, setup_file(start)) as session:
        session.hotkey(names.NEXT_TURN)
        session.start_log()
        session.chat()
        yield session


def findings(session, folder):
    session.end_log(folder / "turn.vlog")
    game = game_of(read_save(folder / "turn.vlog"), bundled_project("wacht-am-rhein"))
    return [(each.code, each.breach) for each in audit(game).findings]


def test_a_player_says_which_victory_hex_a_move_went_through(session, tmp_path):
    runner = unit("1-309-78-inf-bn")
    for at in ("NE5410", "NE5611"):
        session.drag(runner, names.MAP, at)
    assert session.chat()[-1].endswith("If it passed through NE5510, say so in its menu.")
    assert position_in(session).holders["NE5510"] == "German"
    session.command(runner, "Through NE5510")
    assert position_in(session).holders["NE5510"] == "Allied"
    assert not [each for each in session.menu(runner) if each.startswith("Through")]
    assert findings(session, tmp_path) == [("passage-claimed", False)]


def test_a_move_a_battle_and_supply_at_kesternich(session, tmp_path):
    runner = unit("1-309-78-inf-bn")
    session.drag(runner, names.MAP, "NE5509")
    assert session.chat() == ["* Move NE5406 → NE5509: 1/309/78 Inf Bn (4 hexes)"]

    session.select(runner)
    session.command(runner, "Attack NE5508")
    session.answer("Columns to the right")
    for button in ("Add a modifier…", "Roll"):
        session.press_battle_button([each for each, _ in session.battle_buttons()].index(button))
    said = session.chat()[-1]
    assert said.startswith("* Battle 1 at NE5508: 1/309/78 Inf Bn against ")
    assert "(shift +1). first d10: " in said and ", second d10: " in said

    # The corner of the play area has two neighbours within it.
    session.drag(runner, names.MAP, "NE5912")
    for german, at in (("i-982-272-inf-bn", "NE5911"), ("i-980-272-inf-bn", "NE5812")):
        session.drag(unit(german), names.MAP, at)
    session.press("Mark supply")
    assert session.chat()[-1] == "* No supply path, so On-hand supply §28.1.0: 1/309/78 Inf Bn."
    session.drag(unit("i-982-272-inf-bn"), names.MAP, "NE5910")
    session.hotkey(names.NEXT_TURN)
    assert findings(session, tmp_path) == [("own-modifier", False), ("wrong-supply", False)]
