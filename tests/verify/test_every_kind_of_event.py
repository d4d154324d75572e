import pytest

from builder.module.names import SCHEDULE
from builder.verify.forecast import Forecast
from tests.support.packs import edited, index_of, start_of, write_pack
from tests.support.verifying import messages, outcomes_of, scenario_file

EVENTS = """
options: [{id: extra, title: More tanks}]
triggers:
  - {id: seen, text: Red is near the ridge, presence: {side: Red, hexes: [E0909], within: 1}}
  - {id: close, text: Red is near the staff, presence: {side: Red, units: [7th Div HQ], within: 2}}
  - {id: bled, text: Two Red units are lost, destroyed: {side: Red, count: 2}}
  - {id: luck, text: A low roll, roll: {die: d10, from: 0, to: 3}}
  - {id: wet, text: The river has risen}
  - {id: cold, text: The river has frozen}
  - {id: after, text: The first battalion is in, happened: first}
  - {id: both, text: Risen and frozen, all: [wet, cold]}
  - {id: either, text: Bled or close, any: [bled, close]}
events:
  - {id: first, turn: Jun 1 PM, when: seen, delay: {game_turns: 1}, at: W0105, units: [I/11/1 Inf]}
  - {id: second, turn: Jun 1 PM, when: after, delay: {player_turns: 1}, areas: [B],
     units: [{formation: 8B}]}
  - {id: third, turn: Jun 1 Night, when: luck, forced: Jun 2 Night, at: W0106, units: [II/11/1 Inf]}
  - {id: flood, turn: Jun 1 PM, until: Jun 2 AM, kind: remind, when: both, text: Close the ford}
  - {id: free, turn: Jun 1 Night, kind: release, when: either, units: [1/70/7 Inf]}
  - {id: leave, turn: Jun 1 PM, kind: withdraw, units: [77/7 Art, 2/70/7 Inf]}
  - {id: back, turn: Jun 2 PM, returns: true, at: E1105, units: [77/7 Art]}
  - {id: tanks, turn: Jun 1 AM, at: W0104, units: [{unit: 9/1 Tk, losses: 1, status: [March]}]}
  - {id: spare, turn: Jun 2 AM, option: extra, optional: true, at: E1106, units: [700/7 Tk]}
"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, scenario_file("2", EVENTS, last="Jun 3 AM"))


def forecast_after(pack, steps, act=lambda forecast, start: None):
    start = start_of(pack, "2")
    forecast = Forecast(index_of(pack), start, [])
    act(forecast, start)
    for _ in range(steps):
        forecast.advance([])
    return forecast


def test_left_alone_only_dated_and_forced_events_happen(pack):
    happened = forecast_after(pack, 14).happened
    assert happened == {"tanks": 0, "leave": 3, "back": 9, "third": 10}


def test_a_wait_runs_from_the_turn_in_which_the_condition_is_met(pack):
    forecast = forecast_after(pack, 4)
    forecast.conditions.fighters("Red")[0].cell = start_of(pack, "2").grid.cell("E0908")
    forecast.advance([])
    assert forecast.conditions.met == {"seen": 3, "after": 4}
    forecast.advance([])
    assert (forecast.happened["first"], forecast.happened["second"]) == (4, 5)


def test_a_dead_unit_is_not_withdrawn(pack):
    forecast = forecast_after(pack, 4)
    assert [each.piece.name for each in forecast.affected["leave"]] == ["77/7 Art Bn"]
    assert forecast.standings["700-7-tk-bn"].map == SCHEDULE


@pytest.mark.engine
def test_the_module_plays_every_kind_of_event_and_trigger_both_ways(pack):
    outcomes = outcomes_of(pack)
    assert [messages(each) for each in outcomes.values()] == [[], []]
    assert outcomes["1"].summary() == (
        "ok     1: 20 pieces, 210 cells, 18 player turns, 6 events, "
        "2 of 2 conditional ones both ways, save and log"
    )
    assert (outcomes["2"].play.events, outcomes["2"].play.both_ways) == (9, 6)


@pytest.mark.engine
def test_a_condition_that_the_set_up_meets_is_still_seen_both_ways(tmp_path):
    pack = write_pack(tmp_path, edited("reinforcements.yaml", "[E0303]", "[W0806]"))
    outcome = outcomes_of(pack)["1"]
    assert (messages(outcome), outcome.play.both_ways) == ([], 2)


THIN = """
sections: [{formation: I Corps, place: [{at: W0305, units: [I Corps HQ]}]}]
triggers:
  - {id: seen, text: Blue is near the staff, presence: {side: Blue, units: [I Corps HQ], within: 2}}
  - {id: bled, text: Twelve Red units are lost, destroyed: {side: Red, count: 12}}
  - {id: routed, text: Fifty Blue units are lost, destroyed: {side: Blue, count: 50}}
  - {id: sure, text: Any roll, roll: {die: d10, from: 0, to: 9}}
events:
  - {id: alarm, turn: Jun 2 AM, kind: remind, when: seen, text: Alarm}
  - {id: help, turn: Jun 1 Night, when: bled, at: W0105, units: [I/11/1 Inf]}
  - {id: rout, turn: Jun 2 AM, kind: remind, when: routed, text: Rout}
  - {id: dawn, turn: Jun 1 PM, kind: remind, when: sure, text: Dawn}
"""


@pytest.mark.engine
def test_a_thin_set_up_draws_on_the_palette_and_says_what_it_could_not_bring_about(tmp_path):
    files = {"scenarios/1.yaml": None} | scenario_file("thin", THIN, setup="")
    (outcome,) = outcomes_of(write_pack(tmp_path, files)).values()
    assert (messages(outcome), outcome.play.both_ways) == ([], 2)
    # Twelve copies of Red's generic company, and each of Blue's six combat units once.
    assert outcome.remarks()[1:] == [
        'gave up after 40 tries on Jun 1 PM (Red): the roll for "sure" was to fail',
        "drew 18 units from the palette",
        "seen one way only: dawn, rout",
    ]
