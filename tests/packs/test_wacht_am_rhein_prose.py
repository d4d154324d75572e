"""What the book says in sentences and headings, where no count of hexes would miss it."""

import functools

import pytest

from builder.resolve.scenario import resolve
from tests.support.packs import FLAGSHIP, index_of


@functools.cache
def index():
    return index_of(FLAGSHIP)


@functools.cache
def start(name):
    return resolve(index(), index().scenarios.get(name))


def among(pieces, unit):
    counter = index().counter(unit)
    assert counter, unit
    return [piece for piece in pieces if piece.counter == counter]


def placed(name, unit):
    (piece,) = among(start(name).placements, unit)
    return piece


def events_of(name, unit, kind):
    return [each for each in start(name).events if each.kind == kind and among(each.pieces, unit)]


def statuses(piece):
    return [status.id for status in piece.statuses]


@pytest.mark.parametrize("name", ["31", "35", "52-dec16"])
def test_von_der_heydte_drops_wherever_6th_panzer_army_attacks(name):
    (drop,) = events_of(name, "1-2-6 Inf BU Co", "arrive")
    assert (drop.turn.name, drop.forced.name, len(drop.pieces)) == ("Dec 16 AM", "Dec 17 AM", 3)


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("82nd AB Div HQ", ["Strat"]),
        ("7th Arm Div HQ", ["Strat"]),
        ("1/CCR/7A hybrid Co", ["Strat"]),
        ("115/CZ FA Bn", ["Held"]),
        ("11Hus/XXX Recon Bn", ["Held"]),
        ("53rd Inf Div HQ", ["Held"]),
        ("160/53 Inf Bde unnamed 1", []),
    ],
)
def test_a_unit_arrives_in_the_state_that_the_rules_give(unit, expected):
    (event,) = events_of("52-dec16", unit, "arrive")
    assert [statuses(piece) for piece in among(event.pieces, unit)] == [expected]


@pytest.mark.parametrize(
    ("name", "unit", "turn"),
    [("52-dec21", "160/53 Inf Bde unnamed 1", "Dec 27 PM"), ("33", "73/9A AFA Bn", "Dec 17 AM")],
)
def test_a_unit_is_released_with_its_formation(name, unit, turn):
    releases = events_of(name, unit, "release")
    assert [each.turn.name for each in releases if not each.trigger] == [turn]


def test_the_household_cavalry_is_free_in_a_set_up_that_follows_its_release():
    found = {name: statuses(placed(name, "2HH/XXX Recon Bn")) for name in ("47", "40")}
    assert found == {"47": ["Held"], "40": []}


@pytest.mark.parametrize(
    ("name", "unit", "commander"), [("47", "FG Bde HQ", "FG"), ("35", "95/5A AFA Bn", "78Inf")]
)
def test_a_unit_has_the_commander_that_the_book_gives(name, unit, commander):
    assert placed(name, unit).attached == commander


@pytest.mark.parametrize("formation", ["2Pz", "LVIII"])
def test_5th_panzer_army_has_units_in_the_north_on_dec_28(formation):
    assert start("50").superiors[formation] == "5PzArmy"


def test_only_3rd_armored_is_tied_to_eupen():
    units = ("391/3A AFA Bn", "268/1A FA Bn")
    assert ["Eupen" in " ".join(placed("47", unit).notes) for unit in units] == [True, False]


def test_an_eliminated_company_does_not_return_with_its_division():
    assert events_of("42", "116th Pz Div HQ", "arrive")
    assert events_of("42", "Res/116P StG Co", "arrive") == []


@pytest.mark.parametrize("name", ["43", "45"])
def test_allied_supply_at_st_vith_comes_from_a_sheet_in_play(name):
    notes = " ".join(note.text for note in start(name).scenario.notes)
    assert ("NE2727" in notes, "NW2727" in notes) == (True, False)
