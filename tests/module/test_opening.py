from builder.module import names, signals
from builder.module.names import State
from tests.support.modules import changed, opened

SCENARIO, SETUP = "scenarios/1.yaml", "setups/opening.yaml"


def test_a_game_opens_in_the_set_up_of_its_first_turn(tmp_path):
    opening, _ = opened(tmp_path)
    wanted = {names.STEP: "-1", names.STEPS: "18", names.TURN: "Jun 1 AM", "Track_ammo": "4"}
    assert {name: opening.properties[name] for name in wanted} == wanted


def test_a_state_that_the_scenario_does_not_give_stays_unknown(tmp_path):
    opening, _ = opened(tmp_path)
    assert opening.properties[names.track("weather")] == "?"


def test_each_counter_is_in_one_place(tmp_path):
    opening, pieces = opened(tmp_path)
    assert len({cast.piece_id for cast in opening.casts}) == len(opening.casts)
    maps = {id_: pieces[id_].spot.map for id_ in ("7th-div-hq", "2-70-7-inf-bn", "9-1-tk-bn")}
    assert list(maps.values()) == [names.MAP, names.BOXES, names.SCHEDULE]


def test_a_counter_that_two_events_offer_is_one_piece_that_knows_both(tmp_path):
    second = "  - {id: early, turn: Jun 1 PM, optional: true, at: E1101, units: [700/7 Tk]}\n"
    edit = ("reinforcements.yaml", "events:\n", "events:\n" + second)
    opening, pieces = opened(tmp_path, changed(edit))
    assert [cast.id for cast in opening.casts].count("700-7-tk-bn") == 1
    assert {names.member("early"), names.member("tanks")} <= set(pieces["700-7-tk-bn"].properties)


def test_an_event_is_due_in_its_own_sides_player_turn(tmp_path):
    _, pieces = opened(tmp_path)
    due = {id_: pieces[id_].properties[names.DUE] for id_ in ("master-arrive-9-1-tk", "reserve")}
    assert due == {"master-arrive-9-1-tk": "2", "reserve": "9"}


def test_skipped_turns_are_not_on_the_track(tmp_path):
    opening, _ = opened(tmp_path, changed((SCENARIO, "setup:", "skip: [Night]\nsetup:")))
    assert opening.properties[names.STEPS] == "12"
    assert "Night" not in opening.properties[signals.TURNS]


def test_pieces_whose_place_the_player_chooses_lie_on_a_card_in_the_to_do_window(tmp_path):
    edit = (SETUP, "{at: E0505, units", "{tray: in any wood, units")
    opening, pieces = opened(tmp_path, changed(edit))
    card, counter = pieces["set-up//Blue/in any wood"], pieces["7th-div-hq"]
    assert card.properties[names.STATE] == str(State.DUE)
    assert card.spot.map == counter.spot.map == names.TO_DO
    assert 0 < counter.spot.y - card.spot.y < 100
    assert opening.properties[signals.TASKS] == "2"


def test_the_schedule_runs_in_the_order_of_play(tmp_path):
    _, pieces = opened(tmp_path)
    events = [cast for cast in pieces.values() if "Open" in cast.properties and cast.id != "alarm"]
    by_row = sorted(events, key=lambda cast: int(cast.properties["Home"]))
    dues = [int(cast.properties[names.DUE]) for cast in by_row]
    assert dues == sorted(dues)
