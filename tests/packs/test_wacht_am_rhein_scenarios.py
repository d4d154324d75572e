"""The starts of Wacht am Rhein, against facts typed from the book."""

import functools

import pytest

from builder.load.pack import load_pack
from builder.model.index import Index
from builder.resolve.scenario import resolve
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from tests.support.packs import FLAGSHIP


@functools.cache
def index(as_printed=False):
    pack, faults = load_pack(FLAGSHIP, as_printed=as_printed)
    assert faults == []
    return Index(pack)


@functools.cache
def start(name):
    return resolve(index(), index().scenarios.get(name))


def events_of(name, unit, kind="arrive"):
    counter = index().counter(unit)
    assert counter, unit
    return [
        event
        for event in start(name).events
        if event.kind == kind and any(piece.counter == counter for piece in event.pieces)
    ]


def entry(event):
    return event.where.hex or "/".join(area.id for area in event.where.areas) or event.where.tray


SPANS = {
    "28": ("Dec 14 AM", "Dec 15 PM", 4),
    "29": ("Dec 18 PM", "Dec 20 Night", 8),
    "31": ("Dec 16 Pre-dawn", "Dec 20 PM", 15),
    "32": ("Dec 16 Pre-dawn", "Dec 20 PM", 15),
    "33": ("Dec 16 Pre-dawn", "Dec 20 PM", 15),
    "34": ("Dec 16 Pre-dawn", "Dec 18 Night", 10),
    "35": ("Dec 16 Pre-dawn", "Dec 20 Night", 16),
    "37": ("Dec 21 AM", "Dec 24 PM", 11),
    "38": ("Dec 21 AM", "Dec 26 Night", 18),
    "39": ("Dec 21 AM", "Dec 26 Night", 18),
    "40": ("Dec 22 AM", "Dec 25 Night", 12),
    "41": ("Dec 21 AM", "Dec 25 Night", 15),
    "42": ("Dec 21 AM", "Dec 25 Night", 15),
    "43": ("Dec 21 AM", "Dec 24 Night", 12),
    "44": ("Dec 21 PM", "Dec 25 Night", 14),
    "45": ("Dec 21 PM", "Dec 26 PM", 16),
    "46": ("Dec 21 PM", "Dec 26 Night", 17),
    "47": ("Dec 21 AM", "Dec 26 Night", 18),
    "49": ("Dec 28 AM", "Jan 4 Night", 24),
    "50": ("Dec 28 AM", "Jan 4 Night", 24),
    "51": ("Dec 28 AM", "Jan 5 Night", 27),
    "52-dec16": ("Dec 16 Pre-dawn", "Jan 8 Night", 73),
    "52-dec21": ("Dec 21 AM", "Jan 8 Night", 57),
    "52-dec28": ("Dec 28 AM", "Jan 8 Night", 36),
}


def test_the_pack_has_every_start_of_the_book():
    assert sorted(each.id for each in index().scenarios) == sorted(SPANS)


@pytest.mark.parametrize("name", SPANS)
def test_a_start_runs_as_long_as_the_book_says(name):
    turns = start(name).turns
    assert (turns[0].name, turns[-1].name, len(turns)) == SPANS[name]


@pytest.mark.parametrize("name", SPANS)
def test_every_start_has_a_verdict_that_is_still_open(name):
    position = first_position(index(), start(name), rules_of(index(), start(name)))
    assert position.verdict
    assert not position.is_decided


def test_the_campaign_leaves_few_rules_to_bare_reminders():
    reminders = [each for each in start("52-dec16").events if each.kind == "remind"]
    assert sum(not each.event.effects for each in reminders) <= 25


def test_defaults_keep_to_the_division_and_use_all_their_hexes():
    cells = {each.name: each.cell for each in start("51").placements}
    assert start("51").grid.distance(cells["609/10A TD Bn"], cells["10th Arm Div HQ"]) == 0
    assert len({each.cell for each in start("51").placements if each.line.spread}) == 5


@pytest.mark.parametrize(
    ("number", "turn"),
    [(1, "Dec 16 Pre-dawn"), (39, "Dec 28 PM"), (41, "Dec 29 AM"), (73, "Jan 8 Night")],
)
def test_game_turns_meet_the_books_checkpoints(number, turn):
    assert index().turn(turn).number == number


@pytest.mark.parametrize(
    "bridge",
    ["NE1806 NE1705", "NE3326 NE3227", "SE4822 SE4721", "SE4517 SE4418", "NE3224 NE3324"],
)
def test_the_two_hexes_of_a_bridge_touch(bridge):
    grid = index().grid()
    assert grid.distance(*map(grid.cell, bridge.split())) == 1


def test_the_four_sheets_meet_in_one_hex():
    grid = index().grid()
    assert {grid.cell(name) for name in ("NW7034", "NE1034", "SW7001")} == {grid.cell("SE1001")}


@pytest.mark.parametrize(
    ("name", "unit", "turn", "where"),
    [
        ("29", "420/10A AFA Bn", "Dec 18 PM", "SE2218"),
        ("29", "101st AB Div HQ", "Dec 19 AM", "SE1818"),
        ("29", "705/101AB TD Bn", "Dec 19 PM", "SE1308"),
        ("29", "I/130/vPors/Lehr SPA Bn", "Dec 20 AM", "SE2917"),
        ("31", "I/8/3Fj Para Inf Bn", "Dec 17 AM", "NE4626"),
        ("31", "634/1 TD Bn", "Dec 17 PM", "NE2904"),
        ("31", "1/504/82AB Para Inf Bn", "Dec 18 Night", "NE1029"),
        ("32", "1560/560 Het Co", "Dec 18 AM", "5P"),
        ("32", "2/401/82AB Glider Inf Bn", "Dec 18 Night", "NE1528"),
        ("33", "705/101AB TD Bn", "Dec 19 PM", "SE1604"),
        ("34", "2/8/4 Inf Bn", "Dec 17 AM", "A"),
        ("35", "XVIII Corps HQ", "Dec 18 AM", "H-I"),
        ("35", "82nd AB Div HQ", "Dec 18 Night", "West edge of the SE map"),
        ("37", "79th VG Div HQ", "Dec 21 AM", "7A"),
        ("37", "818/5 TD Bn", "Dec 21 PM", "A"),
        ("38", "741/5P Het Co", "Dec 24 AM", "East edge by a primary road"),
        ("38", "731/III FA Bn", "Dec 22 AM", "B/C/D"),
        ("39", "741/5P Het Co", "Dec 23 AM", "5P"),
        ("40", "116th Pz Div HQ", "Dec 24 AM", "SW7008"),
        ("41", "489/7A AFA Bn", "Dec 24 Night", "NE2628"),
        ("42", "2nd SS Pz Div HQ", "Dec 22 PM", "SE2606"),
        ("43", "2nd Pz Div HQ", "Dec 22 PM", "SE2705"),
        ("45", "2nd Pz Div HQ", "Dec 22 PM", "SE2705"),
        ("46", "1308/CZ Const Eng Bn", "Dec 24 PM", "NW"),
        ("47", "VII Corps HQ", "Dec 21 PM", "H-I"),
        ("49", "1st SS Pz Div HQ", "Dec 31 PM", "SE2607"),
        ("49", "9th SS Pz Div HQ", "Jan 2 AM", "SE2607"),
        ("50", "809/XVIII FA Bn", "Dec 28 AM", "H-I"),
        ("51", "91C/XII FA Bn", "Dec 30 PM", "B/C/D"),
        ("52-dec16", "82nd AB Div HQ", "Dec 18 AM", "SW"),
        ("52-dec21", "666/VII FA Bn", "Dec 27 PM", "H-I"),
        ("52-dec28", "243/III CE Bn", "Dec 30 AM", "B/C/D"),
    ],
)
def test_a_unit_arrives_once_when_and_where_the_book_says(name, unit, turn, where):
    dated = [each for each in events_of(name, unit) if each.id != "1st-infantry-arrives-early"]
    assert [(each.turn.name, entry(each)) for each in dated] == [(turn, where)]


@pytest.mark.parametrize(
    ("name", "unit"),
    [
        ("29", "Ldr McAuliffe"),
        ("31", "217/OKW StMrV Co"),
        ("31", "3rd PzG Div HQ"),
        ("31", "1/508/82AB Para Inf Bn"),
        ("34", "XVIII Corps HQ"),
        ("35", "1313/CZ Const Eng Bn"),
        ("35", "2HH/XXX Recon Bn"),
        ("37", "80th Inf Div HQ"),
        ("37", "I SS Pz Corps HQ"),
        ("38", "241/XII FA Bn"),
        ("42", "75th Inf Div HQ"),
        ("49", "809/XVIII FA Bn"),
        ("50", "243/III CE Bn"),
    ],
)
def test_a_scenario_leaves_out_what_it_does_not_take(name, unit):
    assert events_of(name, unit) == []


@pytest.mark.parametrize(
    ("name", "unit", "kind", "turn"),
    [
        ("31", "150th Pz Bde HQ", "release", "Dec 16 Night"),
        ("31", "1st SS Pz Div HQ", "release", "Dec 16 PM"),
        ("32", "I/5/3Fj Para Inf Bn", "withdraw", "Dec 19 AM"),
        ("33", "1/CCR/9A hybrid Co", "release", "Dec 17 AM"),
        ("41", "116th Pz Div HQ", "withdraw", "Dec 23 PM"),
        ("50", "9th SS Pz Div HQ", "withdraw", "Dec 30 AM"),
        ("52-dec16", "969/VIII FA Bn", "withdraw", "Dec 28 PM"),
        ("52-dec21", "10th Arm Div HQ", "withdraw", "Dec 28 PM"),
    ],
)
def test_a_unit_is_withdrawn_or_released_on_its_turn(name, unit, kind, turn):
    assert [each.turn.name for each in events_of(name, unit, kind)] == [turn]


def test_the_paratroops_at_bastogne_get_one_roll_of_0_to_3():
    (event,) = events_of("29", "I/14/5Fj Para Inf Bn")
    assert [turn.name for turn in event.turns] == ["Dec 20 AM"]
    assert (event.trigger.roll.from_, event.trigger.roll.to, event.forced) == (0, 3, None)


def test_ii_ss_corps_is_sure_to_come_only_where_the_span_reaches_dec_19():
    forced = {name: events_of(name, "II SS Pz Corps HQ")[0].forced for name in ("31", "35")}
    assert forced == {"31": None, "35": index().turn("Dec 19 PM")}


def test_ccb_9a_leaves_the_campaign_by_the_morning_after_3rd_army_activates():
    (event,) = events_of("52-dec16", "1/CCB/9A hybrid Co", "withdraw")
    assert event.forced.name == "Dec 22 AM"


@pytest.mark.parametrize(("name", "teams"), [("31", 4), ("35", 6)])
def test_the_commando_teams_that_arrive_are_removed_on_dec_20(name, teams):
    found = [
        (each.kind, each.turn.name, len(each.pieces))
        for kind in ("arrive", "withdraw")
        for each in events_of(name, "stielau-unnamed-1", kind)
    ]
    assert found == [("arrive", "Dec 16 PM", teams), ("withdraw", "Dec 20 AM", teams)]


@pytest.mark.parametrize(
    ("name", "german", "allied"),
    [
        ("28", 0, 2),
        ("31", 14, 5),
        ("32", 4, 4),
        ("33", 6, 3),
        ("34", 7, 3),
        ("35", 34, 17),
        ("37", 7, 3),
        ("38", 6, 3),
        ("40", 11, 4),
        ("41", 10, 7),
        ("43", 5, 3),
        ("44", 7, 4),
        ("45", 0, 0),
        ("46", 12, 7),
        ("47", 46, 24),
        ("49", 11, 11),
        ("50", 12, 10),
    ],
)
def test_each_side_has_as_many_victory_hexes_as_the_book_lists(name, german, allied):
    sides = [each.side for each in start(name).victory_hexes]
    assert (sides.count("German"), sides.count("Allied")) == (german, allied)


@pytest.mark.parametrize(
    ("place", "printed", "right"),
    [("St. Vith", "NE4403", "NE4430"), ("Vielsalm", "SE3429", "NE3429")],
)
def test_a_misprinted_place_stays_in_the_data_and_off_the_map(place, printed, right):
    def hexes(pack):
        return {name for each in pack.places if each.name == place for name in each.hexes}

    assert hexes(index(as_printed=True)) == {printed, right}
    assert hexes(index()) == {right}
