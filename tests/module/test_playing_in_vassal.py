"""What players do by hand, in real VASSAL. `vmod verify` plays the turn track."""

import re

import pytest

from builder.rules.position import Stage
from builder.savegame import names
from builder.savegame.state import GameState
from tests.support.engine import piece_named, playing, vassal
from tests.support.games import choose_on_card, position_in, stage
from tests.support.modules import built, changed

pytestmark = pytest.mark.engine

TABLES = """\
  - id: fire
    title: Fire
    die: d10
    dice: 2
    min_modifier: -30
    max_modifier: 30
    columns: [Near, Far]
    rows:
      - {to: -1, results: [Miss, Wide]}
      - {from: 0, to: 29, results: [Graze, Short]}
      - {from: 30, results: [Hit, $Lucky$], then: weather}
  - id: nerve
    title: Nerve
    die: d10
    dice: 2
    against: Rank
    rows: [{roll: 0, result: Runs}, {roll: 1, result: Wavers}, {roll: 2, result: Stands}]
"""
EDITS = changed(
    ("tables.yaml", "tables:\n", "tables:\n" + TABLES),
    ("game.yaml", "{id: Bn, echelon: battalion}", "{id: Bn, echelon: battalion, steps: 3}"),
    ("game.yaml", "name: March mode,", "name: March mode, area: A,"),
    ("game.yaml", "name: Dug in,", "name: Dug in, until_released: true,"),
    (
        "reinforcements.yaml",
        "events:\n",
        "events:\n"
        "  - {id: free, turn: Jun 2 Night, kind: release, units: [1/70/7 Inf, 77/7 Art]}\n",
    ),
    ("setups/opening.yaml", "units: [7th Div HQ]", "units: [7th Div HQ], option: staff"),
    ("scenarios/1.yaml", "stocks:", "options: [{id: staff, title: Staff}]\nstocks:"),
    ("scenarios/1.yaml", "victory:\n", "victory:\n  outcomes: [{result: Peace, ends: true}]\n"),
    ("scenarios/1.yaml", "setup:", "opens_campaign: true\nsetup:"),
)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    vassal()
    with playing(built(tmp_path_factory.mktemp("play"), EDITS), patience=300) as session:
        yield session


@pytest.fixture
def game(running):
    running.load_setup("setups/1.vsav")
    running.chat()
    yield running
    assert running.warnings() == []


def choose(game, name, entry):
    game.command(piece_named(game, name).id, entry)


def shown(game, name, property_):
    return piece_named(game, name, property_).properties[property_]


def advance(game, times):
    for _ in range(times):
        game.press("Next turn")


def test_the_last_step_lost_eliminates_and_the_box_has_a_way_back(game):
    choose(game, "77/7 Art Bn", "Lose a step")
    assert game.chat() == ["* At E0405, 77/7 Art Bn loses a step: 1 lost in all."]
    choose(game, "1/70/7 Inf Bn", "Lose a step")
    assert game.chat() == ["* Move E0204 → Eliminated (Blue): 1/70/7 Inf Bn"]
    choose(game, "1/70/7 Inf Bn", "Return from box")
    choose(game, "1/70/7 Inf Bn", "Regain a step")
    assert game.chat()[-1] == "* At E0204, 1/70/7 Inf Bn regains a step: 1 lost in all."
    back = piece_named(game, "1/70/7 Inf Bn", names.LOSSES)
    assert (back.location, back.properties[names.LOSSES]) == ("E0204", "1")
    assert "Return from box" not in game.menu(back.id)


def test_a_status_replaces_its_group_and_warns_outside_its_area(game):
    choose(game, "1/70/7 Inf Bn", "March mode")
    assert shown(game, "1/70/7 Inf Bn", names.STATUSES) == "March"
    assert game.chat() == ["* At E0204, 1/70/7 Inf Bn: March mode."]
    unit = piece_named(game, "1/70/7 Inf Bn").id
    game.drag(unit, names.MAP, "W0103")
    assert not any("outside" in line for line in game.chat())
    game.drag(unit, names.MAP, "W0203")
    assert any("is outside its area: A" in line for line in game.chat())


def test_a_unit_joins_the_highlighted_formation(game):
    choose(game, "1st Div HQ", "Highlight its formation")
    lit = {each.name for each in game.pieces("Lit") if each.properties["Lit"] == "1"}
    assert {"I/10/1 Inf Bn", "9/1 Tk Bn"} <= lit
    assert "I Corps HQ" not in lit
    choose(game, "I Corps HQ", "Attach to highlighted formation")
    assert shown(game, "I Corps HQ", names.ATTACHED) == "1D"
    game.answer("7D")
    game.press("Highlight a formation…")
    assert (shown(game, "I Corps HQ", "Lit"), shown(game, "77/7 Art Bn", "Lit")) == ("0", "1")


def test_a_battalion_breaks_down_into_companies_in_its_hex(game):
    choose(game, "I/10/1 Inf Bn", "Add Inf BU Co")
    choose(game, "I/10/1 Inf Bn", "Breakdown")
    here = sorted(each.name for each in game.pieces() if each.location == "W0804")
    assert here == ["II/10/1 Inf Bn", "Inf BU Co", "Trench"]
    assert piece_named(game, "I/10/1 Inf Bn").location == "Breakdown (Red)"


def test_moved_marks_stay_for_the_opponent_and_clear_in_the_movers_next_turn(game):
    advance(game, 1)
    game.drag(piece_named(game, "I Corps HQ").id, names.MAP, "W0405")
    advance(game, 1)
    assert shown(game, "I Corps HQ", "Moved") == "true"
    advance(game, 1)
    assert shown(game, "I Corps HQ", "Moved") == "false"
    assert shown(game, "9/1 Tk Bn", "Moved") == "false"


def test_phases_run_into_the_next_player_turn(game):
    readings = []
    for button in ("Next phase", "Next phase", "Next phase", "Step back"):
        game.press(button)
        readings.append(game.properties(names.NOW)[names.NOW].removeprefix("GT 1 · Jun 1 AM · "))
    assert readings == ["Red · Movement", "Red · Combat", "Blue · Movement", "Red · Movement"]


def test_a_tray_goes_when_its_last_counter_does_and_returns_with_undo(game):
    advance(game, 7)
    for name, left in (("I/11/1 Inf Bn", Stage.DUE), ("II/11/1 Inf Bn", Stage.DONE)):
        game.drag(piece_named(game, name).id, names.MAP, "W0102")
        assert stage(game, "master-arrive-1d") is left
    assert game.properties(names.TASKS) == {names.TASKS: "1"}
    game.undo()
    assert stage(game, "master-arrive-1d") is Stage.DUE
    assert piece_named(game, "II/11/1 Inf Bn").map == names.TO_DO


def test_a_card_delays_the_counters_that_have_not_moved(game):
    advance(game, 3)
    card = "event/master-arrive-9-1-tk"
    game.click(names.TO_DO, card, "Show")
    game.click(names.TO_DO, card, "Delay")
    assert piece_named(game, "9/1 Tk Bn").map == names.SCHEDULE
    advance(game, 2)
    assert piece_named(game, "9/1 Tk Bn").location == "W0105"


def test_an_option_brings_its_pieces_and_takes_them_back_during_the_set_up(game):
    places = []
    for _ in range(3):
        places.append(piece_named(game, "7th Div HQ").location)
        choose_on_card(game, "option", "staff", "Switch on or off")
    assert places == [names.SCHEDULE, "E0505", names.SCHEDULE]


def test_victory_hexes_keep_the_score(game):
    game.choose(names.MAP, "holder/E0505", "Held by Blue")
    assert game.chat() == ["* E0505 is held by Blue. Victory hexes: Red 0, Blue 2."]
    game.drag(piece_named(game, "I/10/1 Inf Bn").id, names.MAP, "E0505")
    game.press("Give victory hexes to their occupants")
    assert game.properties("Score_Red", "Score_Blue") == {"Score_Red": "4", "Score_Blue": "0"}


def test_tracks_keep_within_their_limits(game):
    for _ in range(5):
        game.click(names.TRACKS, "track/ammo", "−")
    game.answer("Rain")
    game.choose(names.TRACKS, "track/weather", "Set…")
    assert game.properties("Track_ammo", "Track_weather") == {
        "Track_ammo": "0",
        "Track_weather": "Rain",
    }


@pytest.mark.parametrize(
    ("table", "answers", "report"),
    [
        ("Fire", ["30", "2: Far"], r"\d\+\d \+30 = \d\d → Far: \$Lucky\$ Then roll on Weather\."),
        ("Fire", ["-30", "0: All columns"], r"\d\+\d -30 = -\d+ → Near: Miss; Far: Wide"),
        ("Nerve", ["9"], r"\d \d against Rank 9 passes 2 → Stands"),
        ("Nerve", ["-1"], r"\d \d against Rank -1 passes 0 → Runs"),
        ("Weather", [], r"([0-6] → Clear|[7-9] → Rain)"),
    ],
)
def test_a_table_reports_its_dice_and_result(game, table, answers, report):
    for answer in answers:
        game.answer(answer)
    game.press(table)
    (line,) = game.chat()
    assert re.fullmatch(rf"\* {table} \(.*\): {report}", line)


def test_the_die_shows_the_games_own_numbers(game):
    for _ in range(150):
        game.press("d10")
    assert {line[-2:] for line in game.chat()} == {f" {face}" for face in range(10)}


def test_a_result_can_be_declared_early(game):
    game.press("Declare the result")
    game.chat()
    game.click(names.TO_DO, "event/end/result/Peace", "Accept")
    assert game.chat() == ["* Result: Peace. The campaign ends."]


def test_refresh_counters_keeps_all_that_has_happened(game):
    advance(game, 7)
    choose(game, "77/7 Art Bn", "Lose a step")
    game.choose(names.MAP, "holder/E0505", "Held by Blue")

    def everything():
        kept = (names.ID, names.LOSSES, names.STATUSES, names.ATTACHED, names.CALL)
        return position_in(game), sorted(
            (p.name, p.map, p.position, *p.properties.values()) for p in game.pieces(*kept)
        )

    before = everything()
    game.refresh_counters()
    assert everything() == before
    advance(game, 7)
    assert piece_named(game, "700/7 Tk Bn").location == "E1105"


def test_a_release_ends_the_status_that_waits_for_it_and_no_other(game):
    mode = names.STATUSES
    choose(game, "77/7 Art Bn", "March mode")
    for _ in range(12):
        game.hotkey(names.NEXT_TURN)
    assert shown(game, "1/70/7 Inf Bn", mode) == "Dug"
    game.click(names.TO_DO, "event/free", "Release")
    assert [shown(game, name, mode) for name in ("1/70/7 Inf Bn", "77/7 Art Bn")] == ["", "March"]


def trail(game, name):
    """The points that it has come by."""
    view = piece_named(game, name)
    piece = GameState(game.game().state()).pieces[view.id]
    (state,) = (trait.state for trait in piece.traits if trait.kind == "footprint")
    points = {(int(x), int(y)) for x, y in re.findall(r"(-?[0-9]+),(-?[0-9]+)", state)}
    return points - {view.position}


def test_a_trail_begins_on_the_map_and_not_in_the_tray(game):
    advance(game, 7)
    for name in ("I/11/1 Inf Bn", "II/11/1 Inf Bn"):
        assert trail(game, name) == set()
        game.drag(piece_named(game, name).id, names.MAP, "W0102")
        assert trail(game, name) == set()
    game.drag(piece_named(game, name).id, names.MAP, "W0202")
    assert trail(game, name) == {game.locate(names.MAP, "W0102")}


def test_a_report_says_whether_a_step_is_lost_or_regained_and_the_total(game):
    for entry in ("Lose a step", "Regain a step"):
        choose(game, "I/10/1 Inf Bn", entry)
    assert [line.split("Bn ")[1] for line in game.chat()] == [
        "loses a step: 2 lost in all.",
        "regains a step: 1 lost in all.",
    ]


def test_next_turn_asks_while_units_of_the_set_up_are_in_their_tray(game):
    game.drag(piece_named(game, "7th Div HQ").id, names.TO_DO, (100, 100))
    game.hotkey("pressed F6")
    (asked,) = game.warnings()
    assert "Begin play with" in asked and game.properties(names.STEP) == {names.STEP: "-1"}
    game.answer("OK")
    game.hotkey("pressed F6")
    assert game.properties(names.STEP) == {names.STEP: "0"}


def test_a_save_holds_the_count_of_things_to_do(game):
    advance(game, 7)
    saved = GameState(game.game().state()).properties
    assert saved[names.TASKS] == game.properties(names.TASKS)[names.TASKS] == "2"


def test_refresh_counters_keeps_a_status_after_the_pack_adds_one(game, tmp_path):
    game.save(tmp_path / "game.vsav")
    added = ("game.yaml", "statuses:\n", "statuses:\n  - {id: Worn, name: Worn out, group: Mode}\n")
    with playing(built(tmp_path, changed(added))) as later:
        later.load(tmp_path / "game.vsav")
        later.refresh_counters()
        assert shown(later, "1/70/7 Inf Bn", names.STATUSES) == "Dug"
        assert any(
            "Worn out" in each for each in later.menu(piece_named(later, "1/70/7 Inf Bn").id)
        )
