import pytest

from builder.rules.actions import Action, Verb, play
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import WAITING, Call, in_hex
from tests.support.packs import edited, index_of, start_of, write_pack
from tests.support.verifying import EVERY_KIND, messages, outcomes_of, scenario_file


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, scenario_file("2", EVERY_KIND, last="Jun 3 AM"))


class Game:
    """Played by the rules alone, with a die that never helps."""

    def __init__(self, pack):
        index, start = index_of(pack), start_of(pack, "2")
        self.rules, self.happened = rules_of(index, start), {}
        self.position = first_position(index, start, self.rules)

    def do(self, *action, **more):
        self.position, reports = play(
            self.rules, self.position, Action(*action, **more), lambda *_: 9
        )
        self.happened |= {r.subject: self.position.step for r in reports if r.news == "happens"}

    def advance(self, steps):
        for _ in range(steps):
            self.do(Verb.NEXT_TURN)
        return self


def test_left_alone_only_dated_and_forced_events_happen(pack):
    game = Game(pack).advance(4)
    game.do(Verb.CARRY_OUT, "leave")
    assert game.advance(10).happened == {"tanks": 0, "leave": 3, "back": 9, "third": 10}


def test_a_wait_runs_from_the_turn_in_which_the_condition_is_met(pack):
    game = Game(pack).advance(4)
    board = game.rules.board
    game.do(Verb.MOVE, "i-10-1-inf-bn", to=in_hex(board.numbers[board.grid.cell("E0908")]))
    met = {id_: each.met for id_, each in game.advance(1).position.conditions.items()}
    assert {id_: step for id_, step in met.items() if step is not None} == {"seen": 3, "after": 4}
    assert (game.advance(1).happened["first"], game.happened["second"]) == (4, 5)


def test_a_dead_unit_is_not_withdrawn(pack):
    pieces = Game(pack).advance(4).position.pieces
    assert [id_ for id_, each in pieces.items() if each.call is Call.WITHDRAW] == ["77-7-art-bn"]
    assert pieces["700-7-tk-bn"].place == WAITING


@pytest.mark.engine
def test_the_module_plays_every_kind_of_event_and_trigger_both_ways(pack):
    outcomes = outcomes_of(pack)
    assert [messages(each) for each in outcomes.values()] == [[], []]
    assert outcomes["1"].summary() == (
        "ok     1: 20 pieces, 210 cells, 18 player turns, 6 events, "
        "2 of 2 conditional ones both ways, save and log"
    )
    assert (outcomes["2"].play.events, outcomes["2"].play.both_ways) == (9, (6, 6))


@pytest.mark.engine
def test_a_condition_that_the_set_up_meets_is_still_seen_both_ways(tmp_path):
    pack = write_pack(tmp_path, edited("reinforcements.yaml", "[E0303]", "[W0806]"))
    outcome = outcomes_of(pack)["1"]
    assert (messages(outcome), outcome.play.both_ways) == ([], (2, 2))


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
    assert (messages(outcome), outcome.play.both_ways) == ([], (2, 4))
    # Twelve copies of Red's generic company, and each of Blue's six combat units once.
    assert outcome.remarks()[1:] == [
        "drew 18 units from the palette",
        'gave up after 40 tries on Jun 1 PM (Red): the roll for "sure" was to fail',
        '"dawn" is seen one way only: the unwilling player could not avoid "sure"',
        '"rout" is seen one way only: the willing player could not meet "routed"',
    ]
