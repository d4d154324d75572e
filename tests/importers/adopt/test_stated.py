"""Sides, factors and turns, where a module states them."""

import pytest

from tests.support import handmade as made
from tests.support.handmade import at_start, board, hexes, palette, part, slot, window, zone

MAIN = window("Main", [board("Field", hexes())])
ROSTER = part("PlayerRoster", "<entry>Germans</entry><entry>Allied Powers</entry>")


def marked(**values):
    return f"mark;{','.join(values)}", ",".join(map(str, values.values()))


@pytest.mark.parametrize(
    ("traits", "tab", "side"),
    [
        ([marked(Side="German")], "Units", "Germans"),
        ([marked(Side="AP")], "German", "Allied Powers"),
        ([("restrict;Allied Powers;false", "")], "Units", "Allied Powers"),
        ([("prototype;German Unit", "")], "Units", "Germans"),
        ([], "Germany", "Germans"),
    ],
)
def test_a_stated_side_is_taken_and_marked(adopted, traits, tab, side):
    project, _ = adopted(MAIN, ROSTER, palette(slot("A", "red.png", 1, *traits), tab=tab))
    (counter,) = project.index.counters
    assert counter.side == side
    assert side in counter.unit.inferred


def test_a_side_that_no_player_has_is_a_nation_of_unknown(adopted):
    project, _ = adopted(MAIN, ROSTER, palette(slot("A", "red.png", 1, marked(Side="Prussia"))))
    assert [(each.side, each.nation.id) for each in project.index.counters] == [
        ("Unknown", "Prussia")
    ]


def test_markers_share_a_hex_with_anybody_but_enemies_that_do_lose_their_sides(adopted):
    def unit(name, side):
        return slot(name, "red.png", name, marked(Side=side))

    stacks = (
        at_start(152, 160, slot("Fort", "blue.png", 1), unit("A", "German")),
        at_start(264, 160, unit("B", "German"), unit("C", "AP")),
    )
    project, _ = adopted(window("Main", [board("Field", hexes())], *stacks), ROSTER)
    sides = {each.name: each.side for each in project.index.counters}
    assert sides == {"Fort": "Unknown", "A": "Germans", "B": "Unknown", "C": "Unknown"}


NAMED_LEVELS = (
    "emb2;;2;;;2;;;2;;;;1;false;0;0;red.png,pink.png;+4-4,+2-4;true;Flip;;;false;;1",
    "1",
)


@pytest.mark.parametrize(
    ("name", "traits", "factors", "steps"),
    [
        ("A", [marked(Move=6, Attack=4, Defense=3)], ("4-3-6",), 1),
        ("A", [marked(Factors="5-4"), made.layer("red.png,pink.png", 1, "Flip")], ("5-4",), 2),
        ("A", [NAMED_LEVELS], ("4-4", "2-4"), 2),
        ("1/9 Inf (3-4)", [], ("3-4",), 1),
        ("Inf 1-9", [marked(Strength=4)], (), None),
    ],
)
def test_stated_factors_are_taken_and_marked(adopted, name, traits, factors, steps):
    project, _ = adopted(MAIN, palette(slot(name, "red.png", 1, *traits)))
    (counter,) = project.index.counters
    assert (counter.unit.factors, counter.steps) == (factors, steps)
    assert ("factors" in (counter.unit.inferred or "")) == bool(factors)


def test_the_turn_counter_gives_the_turns_the_phases_and_each_start(adopted):
    phases = part("ListTurnLevel", name="Phase", list="Move,Fight")
    seasons = part("ListTurnLevel", phases, name="Season", list="Spring,Fall")
    years = part("CounterTurnLevel", seasons, name="Year", start=1805, loop="true", loopLimit=1806)
    save = made.saved_game("TURNTurnTracker0\t0|1805;0;true;1806;1\\;0\\;0\\;true,true")
    project, _ = adopted(
        MAIN, part("TurnTracker", years), made.setup("Ulm", "a.vsav"), files={"a.vsav": save}
    )
    game, (start,) = project.index.game, project.starts
    assert [turn.name for turn in start.turns] == ["1805 Fall", "1806 Spring", "1806 Fall"]
    assert game.phases == ("Move", "Fight")
    assert "turn counter" in game.calendar.inferred


def test_a_turn_track_ends_a_counter_that_has_no_end(adopted):
    boxes = (zone(f"Turn {n}", (700, 100 * n, 790, 100 * n + 90)) for n in (1, 2, 3))
    main = window("Main", [board("Field", part("ZonedGrid", *boxes, hexes()))])
    project, _ = adopted(main, part("TurnTracker", part("CounterTurnLevel", name="Turn", start=1)))
    assert project.index.game.calendar.turns == ("Turn 1", "Turn 2", "Turn 3")
