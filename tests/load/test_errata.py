"""Each kind of erratum, seen in the resolved scenario."""

import pytest

from builder.load.pack import load_pack
from tests.support.packs import FILES, edited, index_of, start_of, write_pack

REPRINT = {
    "setups/part.yaml": FILES["setups/opening.yaml"].replace(
        "id: opening", "id: part\nreprint_of: opening"
    )
}


@pytest.fixture
def mended(tmp_path):
    def write(*errata, files=None):
        lines = [
            f"  - {{id: e{number}, status: inferred, reason: test, {erratum}}}"
            for number, erratum in enumerate(errata)
        ]
        text = "\n".join(["format: 1", "errata:", *lines])
        return write_pack(tmp_path, {"errata.yaml": text, **(files or {})})

    return write


def spots(start):
    return {each.name: each.where.hex or each.where.box for each in start.placements}


def arrivals(start):
    return {
        piece.name: event.turn.name
        for event in start.events
        for piece in event.pieces
        if event.kind == "arrive"
    }


def test_move_mends_a_whole_line_and_every_reprint(mended):
    pack = mended("action: move, in: [opening], old: w 0804, new: W0803", files=REPRINT)
    for setup in index_of(pack).setups:
        assert setup.sections[1].place[1].at == "W0803"
    for setup in index_of(pack, as_printed=True).setups:
        assert setup.sections[1].place[1].at == "W0804"


def test_move_takes_one_unit_out_of_a_formation_and_leaves_the_works(mended):
    start = start_of(
        mended("action: move, in: [opening], unit: II/10/1 Inf, old: W0804, new: W0703")
    )
    assert (spots(start)["I/10/1 Inf Bn"], spots(start)["II/10/1 Inf Bn"]) == ("W0804", "W0703")
    assert [each.where.hex for each in start.markers if each.name == "Trench"] == ["W0804"]


def test_move_reaches_boxes_works_and_victory_hexes(mended):
    start = start_of(
        mended(
            "action: move, in: [opening], unit: 2/70/7 Inf, old: eliminated, new: E0506",
            "action: move, in: [opening], unit: Trench, old: W0804, new: W0806",
            "action: move, in: ['1'], old: E0505, new: E0606",
        )
    )
    assert spots(start)["2/70/7 Inf Bn"] == "E0506"
    assert [each.where.hex for each in start.markers if each.name == "Trench"] == ["W0806"]
    assert [each.hex for each in start.victory_hexes] == ["W0505", "E0606"]


def test_rename_in_a_manifest_mends_a_misprinted_name(mended):
    slip = edited("setups/opening.yaml", "77/7 Art", "71/7 Art")
    pack = mended("action: rename, in: [opening], old: 71/7 Art, new: 77/7 Art", files=slip)
    assert spots(start_of(pack))["77/7 Art Bn"] == "E0405"


def test_a_renamed_counter_keeps_its_id_and_its_lines(mended):
    start = start_of(mended("action: rename, old: 77/7 Art, new: 78/7 Art Bn"))
    assert [each.name for each in start.placements if each.id == "77-7-art-bn"] == ["78/7 Art Bn"]


def test_add_gives_a_counter_a_line_and_an_event(mended):
    start = start_of(
        mended(
            "action: add, in: [opening], under: 7D, counter: {name: 3/70/7 Inf Bn},"
            " place: {at: E0606, units: [3/70/7 Inf Bn]}",
            "action: add, in: [master], under: 7D, counter: {name: 701/7 Tk Bn},"
            " event: {turn: Jun 3 PM, at: E1101, units: [701/7 Tk Bn]}",
        )
    )
    assert spots(start)["3/70/7 Inf Bn"] == "E0606"
    assert arrivals(start)["701/7 Tk Bn"] == "Jun 3 PM"


def test_remove_picks_one_of_two_equal_mentions(mended):
    twice = edited("setups/opening.yaml", "W0305, units: [", "W0305, units: [7th Div HQ, ")
    pack = mended("action: remove, in: [opening], unit: 7th Div HQ, occurrence: 1", files=twice)
    start = start_of(pack, keep_repeats=True)
    assert [each.where.hex for each in start.placements if each.name == "7th Div HQ"] == ["E0505"]


def test_a_removed_counter_leaves_lines_counts_and_roster(mended):
    pack = mended(*(f"action: remove, unit: {x}" for x in ("I/11/1 Inf", "9/1 Tk", "1/1 Art")))
    index = index_of(pack)
    assert index.counter("I/11/1 Inf") is None
    remainder = index.pack.schedules[0].events[0].units[0]
    assert (remainder.count, remainder.except_) == (1, ())
    assert {"I/11/1 Inf Bn", "9/1 Tk Bn"}.isdisjoint(arrivals(start_of(pack)))


def test_a_removed_counter_leaves_the_filters_that_name_it(mended):
    use = "[{use: master, except: [9/1 Tk], changes: [{units: [9/1 Tk], later: 1}]}]"
    pack = mended("action: remove, unit: 9/1 Tk", files=edited("scenarios/1.yaml", "[master]", use))
    (borrowed,) = index_of(pack).pack.scenarios[0].reinforcements
    assert (borrowed.except_, borrowed.changes) == ((), ())


def test_reschedule_keeps_the_id_of_a_whole_event(mended):
    pack = mended("action: reschedule, in: [master], unit: 9/1 Tk, old: 1 jun pm, new: Jun 2 PM")
    (event,) = [each for each in start_of(pack).events if each.id == "master-arrive-9-1-tk"]
    assert (event.turn.name, event.pieces[0].losses) == ("Jun 2 PM", 1)


def test_reschedule_splits_one_unit_from_a_remainder(mended):
    pack = mended("action: reschedule, in: [master], unit: I/11/1 Inf, new: Jun 3 AM")
    due = arrivals(start_of(pack))
    assert (due["I/11/1 Inf Bn"], due["II/11/1 Inf Bn"]) == ("Jun 3 AM", "Jun 2 AM")


def test_change_sets_a_field_of_an_entry_a_line_a_counter_or_one_victory_hex(mended):
    start = start_of(
        mended(
            "action: change, in: [opening], unit: 1/70/7 Inf, field: losses, old: '2', new: '1'",
            "action: change, in: [opening], at: E0405, field: within, old: '2', new: '4'",
            "action: change, unit: 77/7 Art, field: type, old: Art, new: Tk",
            "action: change, in: ['1'], at: E0505, field: points, old: '2', new: '5'",
        )
    )
    pieces = {each.name: each for each in start.placements}
    assert pieces["1/70/7 Inf Bn"].losses == 1
    assert (pieces["77/7 Art Bn"].where.within, pieces["77/7 Art Bn"].counter.type.id) == (4, "Tk")
    assert {each.hex: each.points for each in start.victory_hexes} == {"W0505": 2, "E0505": 5}


@pytest.mark.parametrize(
    ("erratum", "code"),
    [
        ("action: move, in: [opening], unit: 7th Div HQ, old: E0101, new: E0102", "stale"),
        ("action: reschedule, in: [master], unit: 9/1 Tk, old: Jun 1 AM, new: Jun 2 AM", "stale"),
        ("action: change, in: [opening], unit: 1/70/7 Inf, field: losses, old: '1'", "stale"),
        ("action: rename, old: Nobody, new: Somebody", "stale"),
        ("action: remove, in: [opening], unit: 9/1 Tk", "stale"),
        ("action: move, in: [openng], old: W0804, new: W0803", "faulty"),
        ("action: move, in: [opening], old: W0804", "faulty"),
        ("action: change, in: [opening], at: E0405, field: within, new: far", "faulty"),
        ("action: add, counter: {name: Stray}", "faulty"),
    ],
)
def test_an_erratum_that_cannot_apply_is_an_error_and_changes_nothing(mended, erratum, code):
    folder = mended(erratum)
    pack, faults = load_pack(folder)
    assert [(each.code, each.source.line) for each in faults] == [(f"{code}-erratum", 3)]
    printed = load_pack(folder, as_printed=True)[0]
    assert (pack.setups, pack.schedules) == (printed.setups, printed.schedules)
