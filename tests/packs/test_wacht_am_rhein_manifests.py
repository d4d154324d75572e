from collections import Counter

import pytest

from builder.project import open_project
from builder.resolve.scenario import resolve_schedule, resolve_setup
from tests.support.packs import FLAGSHIP, index_of


@pytest.fixture(scope="module")
def index():
    return index_of(FLAGSHIP)


@pytest.fixture(scope="module")
def found_as_printed():
    diagnostics = open_project(FLAGSHIP, as_printed=True).diagnostics
    return {(each.code, each.subject) for each in diagnostics}


def units_of(index, setup):
    placed = resolve_setup(index, index.setups.get(setup)).placements
    return [piece for piece in placed if piece.counter]


def test_kesternich_has_ten_german_and_nine_us_units(index):
    assert Counter(piece.side for piece in units_of(index, "s28")) == {"German": 10, "Allied": 9}


@pytest.mark.parametrize(
    "mistake",
    [
        ("unit-placed-twice", "489/7A AFA Bn"),
        ("unit-placed-twice", "2/CCR/7A hybrid Co"),
        ("malformed-hex", "NE5110NE"),
        ("unknown-unit", "271/272 Pio Co"),
        ("unit-set-up-and-arriving", "771/VIII FA Bn"),
        ("unit-arrives-twice", "46/5 FA Bn"),
        ("far-from-formation", "SE6901"),
    ],
)
def test_the_checks_find_the_book_s_mistakes(found_as_printed, mistake):
    assert mistake in found_as_printed


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("559/Lehr JpV", "559/Lehr IV"),
        ("II/1/Hans/1ss Mot Inf", "II/1/Hans/1ss SPA"),
        ("551/XVIII Para Inf", "551/XVIII FA"),
        ("818/5 TD", "818/26 TD"),
    ],
)
def test_look_alikes_are_different_counters(index, one, other):
    assert len({index.counter(one), index.counter(other)} - {None}) == 2


def test_every_counter_is_set_up_or_arrives_somewhere(index):
    used = {piece.counter for setup in index.setups for piece in units_of(index, setup.id)}
    events = resolve_schedule(index, index.schedules.get("master")).events
    used |= {piece.counter for event in events for piece in event.pieces}
    assert [counter.name for counter in index.counters if counter not in used] == []


def test_the_divisions_of_a_side_have_stripes_of_their_own(index):
    stripes = [
        (index.side_of(formation), formation.colour)
        for formation in index.formations
        if formation.size == "Div"
    ]
    assert all(colour for _, colour in stripes)
    assert len(set(stripes)) == len(stripes)
