"""Whatever a pack calls things reaches the players as plain text."""

import json
import re

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.savegame import names
from tests.support.engine import piece_named, playing, vassal
from tests.support.packs import FILES, write_pack
from tests.support.verifying import messages, outcomes_of

pytestmark = pytest.mark.engine

HOSTILE = "a;b/c\\d $Step$ {1+1} \"q\" 's' <b> & Bär,|~"
UNIT, SIDE, TEXT = f"{HOSTILE} Tk", f"{{Red}} {HOSTILE}", f"Tab\t{HOSTILE} end\\"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    vassal()
    renamed = {
        "9/1 Tk Bn": UNIT,
        "9/1 Tk": UNIT,
        "Ldr Marsh": f"'{HOSTILE}'",
        "I Corps HQ": f"\\{HOSTILE} HQ\\",
        "Roll for the weather": TEXT,
        "A Red unit is in E0303": f"<html>{HOSTILE}",
        "First Light": f"<html>{HOSTILE}",
        "The Ford": HOSTILE,
        "Eliminated": f"Lost {HOSTILE}",
        "Red": SIDE,
        "1st Div": f"1st {HOSTILE}",
    }
    # Only whole values are replaced, in one pass.
    value = re.compile(rf"(?:(?<=[:,] )|(?<=\[))({'|'.join(renamed)})(?=[],}}\n])")
    files = {
        file: value.sub(lambda found: json.dumps(renamed[found[0]], ensure_ascii=False), text)
        for file, text in FILES.items()
    }
    folder = write_pack(tmp_path_factory.mktemp("pack"), files)
    return folder, build_module(open_project(folder), folder / "output" / "game.vmod")


def test_the_module_verifies(built):
    pack, module = built
    assert messages(outcomes_of(pack, module=module)["1"]) == []


@pytest.fixture(scope="module")
def log(built):
    """The lines of some advances, and then one line for each of four things done to a unit."""
    with playing(built[1], "setups/1.vsav") as game:
        for _ in range(7):
            game.hotkey(names.NEXT_TURN)
        advances = "\n".join(game.chat())
        unit = piece_named(game, UNIT).id
        game.drag(unit, names.MAP, "W0206")
        game.key(unit, names.LOSE_STEP)
        game.command(unit, "March mode")
        game.key(unit, names.ELIMINATE)
        return advances, game.chat()


def test_the_log_shows_units_sides_and_reminders_as_typed(log):
    advances, actions = log
    for text in (UNIT, SIDE, TEXT.replace("\t", " ")):
        assert text in advances
    assert [UNIT in line for line in actions] == [True] * 4, actions


def test_the_log_shows_a_box_as_typed(log):
    assert f"Lost {HOSTILE}" in log[1][-1]
