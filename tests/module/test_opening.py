from builder.rules.position import Stage
from builder.savegame import names
from builder.savegame.trays import CLOCK_HEIGHT
from tests.support.modules import changed, opened

SCENARIO, SETUP = "scenarios/1.yaml", "setups/opening.yaml"


def test_a_game_opens_in_the_set_up_of_its_first_turn(tmp_path):
    opening, _ = opened(tmp_path)
    position, clock = opening.position, opening.rules.clock
    assert (position.step, clock.steps, clock.turns[0].name) == (-1, 18, "Jun 1 AM")
    assert position.tracks["ammo"] == "4"


def test_a_state_that_the_scenario_does_not_give_stays_unknown(tmp_path):
    opening, _ = opened(tmp_path)
    assert opening.position.tracks["weather"] == "?"


def test_each_counter_is_in_one_place(tmp_path):
    opening, pieces = opened(tmp_path)
    assert len({piece.piece_id for piece in opening.pieces}) == len(opening.pieces)
    maps = {id_: pieces[id_].spot.map for id_ in ("7th-div-hq", "2-70-7-inf-bn", "9-1-tk-bn")}
    assert list(maps.values()) == [names.MAP, names.BOXES, names.SCHEDULE]


def test_a_counter_that_two_events_offer_is_one_piece_that_knows_both(tmp_path):
    second = "  - {id: early, turn: Jun 1 PM, optional: true, at: E1101, units: [700/7 Tk]}\n"
    edit = ("reinforcements.yaml", "events:\n", "events:\n" + second)
    opening, _ = opened(tmp_path, changed(edit))
    assert [piece.id for piece in opening.pieces].count("700-7-tk-bn") == 1
    assert [each.id for each in opening.rules.events_of["700-7-tk-bn"]] == ["early", "tanks"]


def test_an_event_is_due_in_its_own_sides_player_turn(tmp_path):
    events = opened(tmp_path)[0].position.events
    assert (events["master-arrive-9-1-tk"].due, events["reserve"].due) == (2, 9)


def test_skipped_turns_are_not_on_the_track(tmp_path):
    opening, _ = opened(tmp_path, changed((SCENARIO, "setup:", "skip: [Night]\nsetup:")))
    assert opening.rules.clock.steps == 12
    assert "Night" not in {turn.time for turn in opening.rules.clock.turns}


def test_pieces_whose_place_the_player_chooses_lie_on_a_card_in_the_to_do_window(tmp_path):
    edit = (SETUP, "{at: E0505, units", "{tray: in any wood, units")
    opening, pieces = opened(tmp_path, changed(edit))
    briefing, card, *_ = opening.cards
    assert card.id == "set-up//Blue/in any wood"
    due = [id_ for id_, each in opening.position.events.items() if each.stage is Stage.DUE]
    assert due == [briefing.id, card.id]
    map_, _, y = pieces["7th-div-hq"].spot
    assert map_ == names.TO_DO and 0 < y - CLOCK_HEIGHT - briefing.height < 100


def test_the_schedule_runs_in_the_order_of_play(tmp_path):
    opening, _ = opened(tmp_path)
    by_row = sorted((c for c in opening.cards if c.type == "event"), key=lambda card: card.home)
    steps = [opening.rules.events[card.id].open[0] for card in by_row]
    assert steps == sorted(steps) and len(steps) == 8
