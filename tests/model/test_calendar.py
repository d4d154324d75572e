import pytest

from builder.model.calendar import Calendar, TurnLookup, turns_of


def named(turns, name):
    turn = TurnLookup(turns_of(Calendar(turns=turns))).get(name)
    return turn and turn.name


@pytest.mark.parametrize(
    "turns",
    [
        ("1.2", "2.1"),
        ("Day 1 Impulse 2", "Day 2 Impulse 1"),
        ("Jun 1 2", "Jun 2 1"),
        ("Turn -1", "Turn 1"),
        ("3", "3*"),
        ("I-II", "II-I"),
    ],
)
def test_turns_that_differ_only_in_order_or_sign_stay_apart(turns):
    assert tuple(named(turns, each) for each in turns) == turns


def test_a_loose_spelling_never_swaps_two_numbers():
    assert named(("1.1", "1.2"), "2.1") is None
    assert named(("1941 Spring 2",), "spring 2, 1941") == "1941 Spring 2"


@pytest.mark.parametrize(
    ("last", "label", "ends"),
    [
        ("1942-06-21", "{month} {day}", ("Jun 22", "Jun 21")),
        ("1942-06-22", "{month} {day}", ("Jun 22 1941", "Jun 22 1942")),
        ("1945-05-08", "{year}: {day} {month}", ("1941: 22 Jun", "1945: 8 May")),
    ],
)
def test_a_calendar_of_more_than_a_year_names_the_year(last, label, ends):
    turns = turns_of(Calendar(first_day="1941-06-22", last_day=last, label=label))
    assert (turns[0].name, turns[-1].name) == ends
    lookup = TurnLookup(turns)
    assert all(lookup.get(turn.name) is turn for turn in turns)
