"""What happens on which turn."""

from tests.support.packs import FILES, start_of, write_pack


def timeline(folder, *changes):
    text = FILES["scenarios/1.yaml"]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return start_of(write_pack(folder, {"scenarios/1.yaml": text}))


def arrivals(start):
    return {
        piece.name: (event.turn.name, event.where.tray or event.where.hex)
        for event in start.events
        for piece in event.pieces
        if event.kind == "arrive"
    }


def event(start, name):
    return next(each for each in start.events if each.id == name)


def test_a_remainder_is_what_is_neither_set_up_nor_listed(tmp_path):
    rest = event(timeline(tmp_path), "master-arrive-1d")
    assert [each.name for each in rest.pieces] == ["I/11/1 Inf Bn", "II/11/1 Inf Bn"]


def test_a_conditional_arrival_is_open_until_it_is_forced(tmp_path):
    start = timeline(tmp_path)
    tanks = event(start, "tanks")
    assert (tanks.turn.name, len(tanks.turns), tanks.forced.name) == ("Jun 1 Night", 5, "Jun 3 AM")
    assert list(start.triggers) == ["alarm"]


def test_skipped_turns_are_never_open(tmp_path):
    start = timeline(tmp_path, ("setup: ", "skip: [Night]\nsetup: "))
    assert len(start.turns) == 6
    assert [each.name for each in event(start, "tanks").turns] == [
        "Jun 2 AM",
        "Jun 2 PM",
        "Jun 3 AM",
    ]


def test_a_late_start_drops_the_past_but_keeps_what_is_still_open(tmp_path):
    start = timeline(tmp_path, ("first_turn: Jun 1 AM", "first_turn: Jun 2 Night"))
    assert arrivals(start) == {
        "700/7 Tk Bn": ("Jun 2 Night", "E1105"),
        "8th Rgt unnamed 1": ("Jun 2 Night", "B"),
        "8th Rgt unnamed 2": ("Jun 2 Night", "B"),
    }


def test_an_early_end_forces_nothing(tmp_path):
    start = timeline(tmp_path, ("last_turn: Jun 3 Night", "last_turn: Jun 2 AM"))
    assert event(start, "tanks").forced is None


def test_filters_pick_by_side_turn_area_and_sheet(tmp_path):
    use = "[{use: master, side: Red, areas: [A]}, {use: master, sheets: [E], to: Jun 2 AM}]"
    start = timeline(tmp_path, ("[master]", use))
    assert set(arrivals(start)) == {"I/11/1 Inf Bn", "II/11/1 Inf Bn", "700/7 Tk Bn"}
    assert len({each.id for each in start.events}) == len(start.events)


def test_the_first_change_that_fits_a_piece_applies(tmp_path):
    changes = "[{units: [I/11/1 Inf], turn: Jun 3 PM}, {areas: [A], later: 2, enter: {at: W0201}}]"
    start = timeline(tmp_path, ("[master]", f"[{{use: master, changes: {changes}}}]"))
    due = arrivals(start)
    assert due["I/11/1 Inf Bn"] == ("Jun 3 PM", "A")
    assert due["II/11/1 Inf Bn"] == ("Jun 2 Night", "W0201")
    assert due["9/1 Tk Bn"] == ("Jun 1 PM", "W0105")


def test_a_withdrawal_goes_with_its_unit(tmp_path):
    start = timeline(tmp_path, ("[opening]", "[{use: opening, side: Red}]"))
    assert "withdraw" in {each.kind for each in timeline(tmp_path).events}
    assert "withdraw" not in {each.kind for each in start.events}


def test_a_counter_on_the_map_does_not_arrive_as_well(tmp_path):
    own = "events: [{turn: Jun 1 PM, at: W0101, units: [1st Div HQ, 9/1 Tk]}]\nstocks:"
    start = timeline(tmp_path, ("stocks:", own))
    names = [piece.name for each in start.events for piece in each.pieces]
    assert (names.count("1st Div HQ"), names.count("9/1 Tk Bn")) == (0, 1)
