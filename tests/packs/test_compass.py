"""Every expected value is typed from the two Compass Games cards."""

import pytest

from builder.model.events import Delay
from tests.support.bundled import bundled_project

GAME_TURN, PLAYER_TURN = Delay(game_turns=1), Delay(player_turns=1)


@pytest.fixture(scope="module")
def project():
    return bundled_project("compass-bulge")


def event_of(start, kind, unit):
    [event] = [
        each
        for each in start.events
        if each.kind == kind and unit in [piece.name for piece in each.pieces]
    ]
    return event


def test_the_campaign_runs_from_16_december_to_2_january(project):
    turns = project.start("campaign").turns
    assert (turns[0].name, turns[-1].name, len(turns)) == ("16 Dec AM", "2 Jan PM", 36)


@pytest.mark.parametrize("note", ["B4", "B5", "B6", "B7"])
def test_emergency_arrivals_open_on_22am_and_wait_a_game_turn(project, note):
    arrival = event_of(project.start("campaign"), "arrive", f"Campaign {note} unit")
    assert (arrival.turn.name, arrival.event.delay) == ("22 Dec AM", GAME_TURN)


def test_b6_needs_both_b4_and_b5_and_b7_needs_65_destroyed(project):
    start = project.start("campaign")
    b4, b5, b6, b7 = (event_of(start, "arrive", f"Campaign B{n} unit").trigger for n in range(4, 8))
    assert b6.all == (b4.id, b5.id)
    assert (b7.destroyed.side, b7.destroyed.count) == ("Allied", 65)


def test_r_force_withdraws_on_23am(project):
    withdrawal = event_of(project.start("campaign"), "withdraw", "XXX-R-Force")
    assert (withdrawal.turn.name, withdrawal.conditional) == ("23 Dec AM", False)


def test_the_paratroops_follow_kg_peiper_by_a_player_turn(project):
    start = project.start("meuse")
    arrival = event_of(start, "arrive", "82/505")
    assert [piece.name for piece in arrival.pieces] == ["82/505", "82/508"]
    assert arrival.trigger.happened == event_of(start, "arrive", "KG Peiper").id
    assert (arrival.event.delay, arrival.event.areas) == (PLAYER_TURN, ("A-B",))


@pytest.mark.parametrize(
    ("scenario", "unit", "delay"),
    [
        *[("campaign", f"Campaign B{n} unit", None) for n in (1, 2, 3)],
        *[("meuse", f"29th Armored unit {n}", None) for n in (1, 2, 3)],
        ("meuse", "53/71", None),
        ("meuse", "Meuse B1 unit", PLAYER_TURN),
    ],
)
def test_a_german_within_three_hexes_activates_that_unit(project, scenario, unit, delay):
    release = event_of(project.start(scenario), "release", unit)
    presence = release.trigger.presence
    assert (presence.side, presence.within, release.event.delay) == ("German", 3, delay)
    assert [entry.unit for entry in presence.units] == [unit]
    assert [status.id for status in release.pieces[0].statuses] == ["Active"]


def test_53rd_division_sends_one_unit_on_25am_and_two_only_after_a_crossing(project):
    start = project.start("meuse")
    first, rest = event_of(start, "arrive", "53/71"), event_of(start, "arrive", "53/158")
    assert (first.turn.name, first.event.areas, first.conditional) == ("25 Dec AM", ("J",), False)
    assert [piece.name for piece in rest.pieces] == ["53/158", "53/160"]
    assert "south of Namur" in rest.trigger.text


@pytest.mark.parametrize(
    ("scenario", "unit", "inside", "outside"),
    [
        ("meuse", "Antwerp X/Liège AAA Regiment", "2602 2702 2703 2704", "2603 2705"),
        ("campaign", "Campaign B3 unit", "2602 2707 2202 3103", "2708 2102"),
        ("campaign", "Campaign B8 unit", "0125 0225 3125", "0126 0226"),
    ],
)
def test_operating_areas_hold_the_hexes_named(project, scenario, unit, inside, outside):
    start = project.start(scenario)
    [piece] = [each for each in start.placements if each.name == unit]
    [area] = [project.index.areas.get(status.area) for status in piece.statuses if status.area]
    hexes = {start.grid.name(cell) for cell in project.index.cells_of(area)}
    assert hexes >= set(inside.split())
    assert hexes.isdisjoint(outside.split())


def test_no_unit_gets_a_hex_or_factors_that_the_cards_do_not_give(project):
    assert {piece.cell for start in project.starts for piece in start.placements} == {None}
    assert not any(counter.unit.factors for counter in project.index.counters)
