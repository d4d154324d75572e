"""A pack adopted from a module, built back into it."""

import pytest

from builder.vassal.save import decode_save
from tests.support import handmade as made
from tests.support.engine import playing
from tests.support.handmade import at_start, board, hexes, layer, part, piece, slot, window, zone
from tests.support.into import entries, erratum, setups, spots
from tests.support.round_trip import position

LEVELS = "red.png,pink.png,blue.png"
DEAL = part(
    "DeckGlobalKeyCommand",
    name="Deal",
    hotkey="70,130",
    deckCount=1,
    filter="",
    reportFormat="",
    reportSingle="false",
    target="DECK|false|MAP|||||0|0||false|||EQUALS",
)
SCOUT = slot("Scout", "red.png", 1, ("delete;Remove;68,130", ""))
CARDS = [
    slot(f"C{n}", "pink.png", 10 + n, made.mask("blue.png"), kind="CardSlot") for n in range(3)
]
DECK = {"faceDown": "Always", "shuffle": "Never", "width": 40, "height": 40}
DECK |= {"allowMultiple": "false", "allowSelect": "true", "reversible": "false"}
GRID = part("ZonedGrid", zone("Reserve", (700, 20, 790, 110)), hexes(dx=53.3, dy=61.5))
MAIN = window(
    "Main",
    [board("Field", GRID)],
    at_start(146, 155, SCOUT, slot("Fort", "wide.png", 2, ("immob;i;N", ""))),
    at_start(255, 160, slot("Inf", "red.png", 3, layer(LEVELS, 1)), slot("Inf", "blue.png", 4)),
    at_start(500, 400, DEAL, *CARDS, kind="DrawPile", name="Cards", **DECK),
)
DAWN = made.saved_game(
    "SETUP_STACK\t",
    piece("Scout", "red.png", 1, ("delete;Remove;68,130", ""), id_=1, at="Main;146;155"),
    piece("Inf", "red.png", 3, layer(LEVELS, 3), id_=2, at="Main;146;155"),
    "+/3/stack/Main;146;155;1;2",
    piece("Inf", "blue.png", 4, id_=4, at="Main;253;216"),
    "+/5/stack/Main;253;216;4",
)


@pytest.fixture
def mended(tmp_path, vmod):
    def run(errata, *menu, files=()):
        old = made.write_module(tmp_path / "old.vmod", MAIN, *menu, files=files)
        assert vmod("init", tmp_path / "pack", "--from", old).exit_code == 0
        if errata:
            (tmp_path / "pack" / "errata.yaml").write_text(errata)
        result = vmod("build", tmp_path / "pack", "--into", old, "-o", tmp_path / "new.vmod")
        assert (result.exit_code, "warning[" in result.stderr) == (0, False), result.output
        return old, tmp_path / "new.vmod"

    return run


WITH_DAWN = {"files": {"a.vsav": DAWN}}
MENU = made.setup("Dawn", "a.vsav"), part("PredefinedSetup", name="Own", useFile="false")


def test_without_an_erratum_the_module_stays_as_it_was(mended):
    old, new = mended(None, *MENU, **WITH_DAWN)
    assert entries(new) == entries(old)


def test_a_moved_unit_joins_the_stack_there_and_no_other_command_changes(mended):
    _, new = mended(erratum("Scout", "0504", "dawn"), *MENU, **WITH_DAWN)
    before, after = (set(decode_save(each, "").state()) for each in (DAWN, entries(new)["a.vsav"]))
    assert after - before == {
        piece("Scout", "red.png", 1, ("delete;Remove;68,130", ""), id_=1, at="Main;253;216"),
        "+/3/stack/Main;146;155;2",
        "+/5/stack/Main;253;216;4;1",
    }
    assert len(after) == len(before)


def test_a_unit_goes_to_a_zone_in_every_start_that_has_it(mended):
    _, new = mended(erratum("Scout", "Reserve", "dawn, own"), *MENU, **WITH_DAWN)
    found = {name: spots(game)["Scout"] for name, game in setups(new).items()}
    assert found.keys() == {"Dawn", "Own"}
    assert all(700 < x < 790 and 20 < y < 110 for ((_, x, y),) in found.values())


def test_a_removed_unit_is_gone_and_its_namesake_stays(mended):
    removal = "{id: a, action: remove, unit: Inf (blue), status: official, reason: No.}"
    _, new = mended(f"format: 1\nerrata: [{removal}]")
    assert [each.gpid for each in setups(new)["New game"].pieces if each.name == "Inf"] == ["3"]


@pytest.mark.engine
def test_vassal_finds_the_at_start_stacks_and_decks_as_it_would_make_them(mended, tmp_path):
    old, new = mended(erratum("Scout", "0606", "new-game"))
    (empty := tmp_path / "empty.vsav").write_bytes(made.saved_game("MainBoardPicker\tField\t0\t0"))
    with playing(old) as session:
        session.load(empty)
        before = position(session)
    with playing(new, "New game") as session:
        after = position(session)
        ((name, place, traits),), ((_, _, old_traits),) = after - before, before - after
        assert (name, place[1], traits) == ("Scout", "0606", old_traits)
        assert session.spots("Main", [place[2]])[0].snap == place[2]
