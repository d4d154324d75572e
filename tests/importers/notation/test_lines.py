import pytest

from tests.support.notation import lines_of

READ = {
    "W0305: 9/1 Tk Bn.": "{at: W0305, units: [9/1 Tk Bn]}",
    "W0305 (4) [2]: 9/1 Tk Bn.": "{at: W0305, within: 4, enemy_distance: 2, units: [9/1 Tk Bn]}",
    "W0305 Trench: 9/1 Tk": "{at: W0305, works: Trench, units: [9/1 Tk]}",
    "W0305 (Trench): 9/1 Tk": "{at: W0305, works: Trench, units: [9/1 Tk]}",
    "W0305: Trench: 9/1 Tk": "{at: W0305, works: Trench, units: [9/1 Tk]}",
    "W0505 (Millbrook):1st Div HQ": "{at: W0505, place: Millbrook, units: [1st Div HQ]}",
    "W0305 or W0306: 9/1 Tk": "{at: W0305, or: [W0306], units: [9/1 Tk]}",
    "E0305/0405: Bridge": "{hexside: [E0305, E0405], units: [{marker: Bridge}]}",
    "W0305: 9/1 Tk Bn. (-\n1)": "{at: W0305, units: [{unit: 9/1 Tk Bn, losses: 1}]}",
    "W0305: 9/1 Tk Bn. (−2)": "{at: W0305, units: [{unit: 9/1 Tk Bn, losses: 2}]}",
    "W0305: 9/1 Tk (–2) Bn.": "{at: W0305, units: [{unit: 9/1 Tk, losses: 2}]}",
    "W0305: 9/1 Tk Bn, (-1)": "{at: W0305, units: [{unit: 9/1 Tk Bn, losses: 1}]}",
    "W0305: 9/1 Tk Bn. 1/1 Art Bn.": "{at: W0305, units: [9/1 Tk Bn, 1/1 Art Bn]}",
    "W0305: 9/1\n\n Tk Bn.,1st Art Bn": "{at: W0305, units: [9/1 Tk Bn, 1st Art Bn]}",
    "W0305: 3x Inf BU Co.’s": "{at: W0305, units: [{unit: Inf BU Co, count: 3}]}",
    "W0305: 1 Inf BU Co.": "{at: W0305, units: [Inf BU Co]}",
    "W0305: Redland 9/1 Tk Bn.": "{at: W0305, units: [9/1 Tk Bn]}",
    "W0305: 10/1 Inf Rgt [2 Bn.'s] (-3)": (
        "{at: W0305, units: [{formation: 10/1 Inf Rgt, count: 2, losses: 3}]}"
    ),
    "W0305: 1st Div (without 10/1)": (
        "{at: W0305, units: [{formation: 1st Div, except: [I/10/1 Inf Bn, II/10/1 Inf Bn]}]}"
    ),
    "W0305: 9/1 Tk Bn. (Dug in) (lent to I Corps)": (
        "{at: W0305, units: [{unit: 9/1 Tk Bn, status: [Dug], attached: I Corps}]}"
    ),
    "W0305: 9/1 Tk Bn., in March mode": "{at: W0305, status: [March], units: [9/1 Tk Bn]}",
    "W0305: 9/1 Tk Bn. (crowding allowed)": "{at: W0305, overstack: true, units: [9/1 Tk Bn]}",
    "W0305: 9/1 Tk Bn. (may split up)": "{at: W0305, units: [9/1 Tk Bn]}",
    "W0305 (2): 9/1 Tk Bn.; no further south than row 6": (
        "{at: W0305, within: 2, bounds: {max_row: 6}, units: [9/1 Tk Bn]}"
    ),
    "Breakdown: 9/1 Tk Bn.": "{box: breakdown, units: [9/1 Tk Bn]}",
    "Div: 9/1 Tk Bn.": "{near: division, units: [9/1 Tk Bn]}",
    "Beside 1st Div (2): 9/1 Tk": "{within: 2, near: 1D, units: [9/1 Tk]}",
    "Up to three hexes from W0305\n9/1 Tk Bn.   1/1 Art Bn.\n10/1 Inf Rgt": (
        "{at: W0305, within: 3, units: [9/1 Tk Bn, 1/1 Art Bn, {formation: 10/1 Inf Rgt}]}"
    ),
    "On the lane from W0101 to\n0104: 9/1 Tk": (
        "{along: [W0101, W0104], note: On the lane., units: [9/1 Tk]}"
    ),
    "Somewhere behind the mill: 9/1 Tk": "{tray: Behind the mill, units: [9/1 Tk]}",
    "1st Div\nW0305: all 8 counters": "{at: W0305, units: [{formation: 1D, count: 8}]}",
    "1st Div\nEveryone else is lost.": "{box: eliminated, units: [{formation: 1D, rest: true}]}",
}


@pytest.mark.parametrize("text", READ)
def test_a_line_reads_as_its_yaml(imported, text):
    record, found = imported(text)
    assert (lines_of(record), found) == ([READ[text]], [])


def test_a_unit_marked_e_goes_to_the_box_for_eliminated_units(imported):
    record, _ = imported("W0305: 9/1 Tk Bn. (e), 1/1 Art Bn.")
    assert lines_of(record) == [
        "{box: eliminated, units: [9/1 Tk Bn]}",
        "{at: W0305, units: [1/1 Art Bn]}",
    ]


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("W0305: 8/1 Tk Bn.", "{at: W0305, units: [8/1 Tk Bn]}", "unknown-unit"),
        ("W0305: 9/1 Tk Co.", "{at: W0305, units: [9/1 Tk Co]}", "unknown-unit"),
        (
            "W0305: 12/1 Inf Rgt {2 Bn.'s}",
            "{at: W0305, units: [{formation: 12/1 Inf Rgt, count: 2}]}",
            "unknown-unit",
        ),
        ("W0305W: 9/1 Tk", "{at: W0305W, units: [9/1 Tk]}", "unknown-hex"),
        ("W9905: 9/1 Tk", "{at: W9905, units: [9/1 Tk]}", "unknown-hex"),
    ],
)
def test_a_misprint_is_kept_as_printed_with_a_warning(imported, text, line, code):
    record, found = imported(text)
    assert lines_of(record) == [line]
    assert [(each.code, each.severity) for each in found] == [(code, "warning")]


@pytest.mark.parametrize(
    "damaged",
    [
        "W03O6: 1/1 Art Bn.",
        "W0306 1/1 Art Bn.",
        "W0306: the guns",
        "W0306:",
        "W0306: 1/1 Art Bn. stays at home",
        "Around the mill: 1/1 Art Bn.",
        "Anywhere between W0101 and\nW0104: 1/1 Art Bn.",
        "Dug in: 1/1 Art Bn.",
    ],
)
def test_a_line_that_cannot_be_read_is_an_error_and_spares_its_neighbours(imported, damaged):
    record, found = imported(f"W0305: 9/1 Tk Bn.\n{damaged}\nW0307: 1st Div HQ")
    assert lines_of(record) == [
        "{at: W0305, units: [9/1 Tk Bn]}",
        "{at: W0307, units: [1st Div HQ]}",
    ]
    assert [(each.code, each.severity, each.source.line) for each in found] == [
        ("unread-line", "error", 2)
    ]


def test_a_loss_without_its_sign_is_not_guessed(imported):
    record, (found,) = imported("W0305: 9/1 Tk Bn. (1), 1/1 Art Bn.")
    assert lines_of(record) == ["{at: W0305, units: [9/1 Tk Bn, 1/1 Art Bn]}"]
    assert (found.severity, found.message) == ("error", 'cannot read "(1)"')


def test_a_counter_named_in_a_sentence_is_not_placed(imported):
    record, (found,) = imported("W0305: 9/1 Tk Bn.\nNote: It was once part of\n1/1 Art Bn.")
    assert lines_of(record) == ["{at: W0305, units: [9/1 Tk Bn]}"]
    assert (found.code, found.source.line) == ("unread-text", 2)
    assert "(to line 3)" in found.message
