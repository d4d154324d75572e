"""Limits, replacements, breakdown, markers and the order of battle, as players use them."""

import pytest

from builder.savegame import names
from tests.support.engine import piece_named, playing, vassal
from tests.support.games import position_in
from tests.support.modules import built, changed

pytestmark = pytest.mark.engine

RULES = """
    format: 1
    control: {}
    breakdown: [{units: [Inf]}]
    replacements: [{units: [Inf], track: ammo, cost: 3}]
    limits:
      - {id: guard, text: The staff stays at home., units: [HQ], inside: {hexes: [W0505]}}
      - {id: modes, text: Guns do not march., units: [Art], forbid: [March]}
"""
EDITS = {"rules.yaml": RULES} | changed(
    ("game.yaml", "name: Dug in,", "name: Dug in, key: D,"),
    ("game.yaml", "name: Trench,", "name: Trench, key: T, lasts: player-turn, becomes: [Bridge],"),
    ("scenarios/1.yaml", "victory:\n", "victory:\n  most_points: true\n"),
    ("tables.yaml", "result: Clear}", "result: Clear, effects: [{track: weather, set: Clear}]}"),
    ("tables.yaml", "result: Rain}", "result: Rain, effects: [{track: weather, set: Rain}]}"),
)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    vassal()
    with playing(built(tmp_path_factory.mktemp("rules"), EDITS), patience=300) as session:
        yield session


@pytest.fixture
def game(running):
    running.load_setup("setups/1.vsav")
    running.press("Next turn")
    running.chat()
    yield running
    assert running.warnings() == []


def shown(game, name, property_):
    return piece_named(game, name, property_).properties[property_]


def at(game, location, name):
    pieces = game.pieces("Attached")
    return [each for each in pieces if (each.location, each.name) == (location, name)]


def test_a_move_against_a_limit_is_named_and_a_hex_changes_hands(game):
    game.drag(piece_named(game, "1st Div HQ").id, names.MAP, "W0506")
    assert "* Not allowed for 1st Div HQ: The staff stays at home." in game.chat()
    game.drag(piece_named(game, "I/10/1 Inf Bn").id, names.MAP, "E0505")
    assert "Red 4, Blue 0 · If it ended now: Red victory" in "".join(game.chat())


def test_a_drag_without_known_costs_takes_no_hex_on_its_way(game):
    unit = piece_named(game, "I/10/1 Inf Bn").id
    for hex_ in ("E0504", "E0506"):
        game.drag(unit, names.MAP, hex_)
    assert position_in(game).holders.get("E0505", "") == ""


def test_a_forbidden_mode_is_not_offered(game):
    assert "March mode" not in game.menu(piece_named(game, "1/1 Art Bn").id)
    assert "March mode" in game.menu(piece_named(game, "I/10/1 Inf Bn").id)


def test_replacement_points_are_spent_on_a_step(game):
    unit = piece_named(game, "I/10/1 Inf Bn").id
    game.command(unit, "Spend 3 of Red ammunition")
    assert shown(game, "I/10/1 Inf Bn", names.LOSSES) == "0"
    assert position_in(game).tracks["ammo"] == "1"


def test_a_company_takes_a_step_and_its_commander_and_gives_the_step_back(game):
    game.command(piece_named(game, "II/10/1 Inf Bn").id, "Add Inf BU Co")
    (company,) = at(game, "W0804", "Inf BU Co")
    assert company.properties["Attached"] == "1D"
    assert shown(game, "II/10/1 Inf Bn", names.LOSSES) == "1"
    game.command(company.id, "Rejoin II/10/1 Inf Bn")
    assert shown(game, "II/10/1 Inf Bn", names.LOSSES) == "0"
    assert not at(game, "W0804", "Inf BU Co")
    assert not position_in(game).lost


def test_a_key_gives_and_takes_a_status_and_clear_all_takes_it_from_a_side(game):
    unit, seen = piece_named(game, "1st Div HQ").id, []
    for _ in range(3):
        game.key(unit, "shift pressed D")
        seen.append(shown(game, "1st Div HQ", "Statuses"))
    assert seen == ["Dug", "", "Dug"]
    game.answer("Red: Dug in")
    game.hotkey("ClearAll")
    assert [shown(game, name, "Statuses") for name in ("1st Div HQ", "1/70/7 Inf Bn")] == [
        "",
        "Dug",
    ]


def test_a_marker_has_a_key_a_successor_and_an_end(game):
    for name in ("1st Div HQ", "I Corps HQ"):
        game.key(piece_named(game, name).id, "shift pressed T")
    game.command(at(game, "W0305", "Trench")[0].id, "Becomes Bridge")
    assert (len(at(game, "W0305", "Bridge")), len(at(game, "W0305", "Trench"))) == (1, 0)
    assert at(game, "W0505", "Trench")
    game.press("Next turn")
    assert not at(game, "W0505", "Trench")
    assert at(game, "W0804", "Trench"), "the scenario's own stays"


def test_a_tables_result_sets_a_track(game):
    game.click(names.TRACKS, "table/weather", "Weather")
    assert f"→ {position_in(game).tracks['weather']}" in game.chat()[0]


def test_the_order_of_battle_is_a_tree_that_can_be_searched(game):
    assert game.order_of_battle("1st div tk") == [
        "Red (1) 1 reduced · arrives Jun 1 PM",
        "  I Corps (1) 1 reduced · arrives Jun 1 PM",
        "    1st Div (1) 1 reduced · arrives Jun 1 PM",
        "      9/1 Tk Bn −1 · arrives Jun 1 PM",
    ]
