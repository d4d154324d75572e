import pytest

from builder.diagnostics import CannotRunError
from tests.support.notation import BOOK, lines_of


def headings(record):
    return [(each.formation, each.under, each.rule) for each in record.sections]


def test_headings_give_the_chain_of_command_and_the_rule(imported):
    record, found = imported(BOOK, "2")
    assert headings(record) == [
        ("I Corps", None, "2.1"),
        ("1D", "I Corps", "2.1"),
        ("7D", None, "2.2"),
    ]
    assert record.sections[1].status == ("March",)
    assert (len(lines_of(record)), found) == (8, [])


def test_a_part_stands_under_its_parent_and_a_bracket_names_a_superior(imported):
    record, _ = imported("1st Div (I Corps)\nW0101: 1st Div HQ\n10/1 Inf Rgt:\nW0102: I/10/1 Inf")
    assert headings(record) == [("1D", "I Corps", None), ("10/1", "1D", None)]


def test_a_formation_that_the_pack_lacks_still_gets_its_heading(imported):
    record, found = imported("I Corps\nW0101: I Corps HQ\n2nd Div\nW0102: 9/1 Tk Bn.")
    assert headings(record) == [("I Corps", None, None), ("2nd Div", "I Corps", None)]
    assert [(each.code, each.source.line) for each in found] == [("unknown-formation", 3)]


def test_a_sentence_that_ends_in_a_label_word_does_not_swallow_the_next_heading(imported):
    record, _ = imported(
        "I Corps\nW0101: I Corps HQ\nNote: It lends guns to 7th\nDiv.\n1st Div\nDiv: 9/1 Tk"
    )
    assert [each.formation for each in record.sections] == ["I Corps", "1D"]


def test_a_group_marks_the_sections_after_it_until_the_side_changes(imported):
    record, _ = imported(
        """
        Red:
        Flank Group
        The Outposts
        W0101: Inf BU Co.
        Blue:
        E0202: 77/7 Art
        """
    )
    assert [(each.side, each.option, each.tags, each.note) for each in record.sections] == [
        ("Red", "flank", ("flank",), "Forward of the river."),
        ("Blue", None, (), None),
    ]


def test_a_sheet_holds_for_a_heading_and_those_under_it(imported):
    text = "I Corps\nEveryone is on sheet W.\n1st Div\n0101: 1st Div HQ\n7th Div\n0202: 7th Div HQ"
    record, (found,) = imported(text)
    assert [each.place[0].at for each in record.sections[1:]] == ["W0101", "0202"]
    assert (found.severity, found.source.line) == ("error", 6)
    record, found = imported(text, sheet="E")
    assert ([each.place[0].at for each in record.sections[1:]], found) == (["W0101", "E0202"], [])


def test_dated_lines_become_events(imported):
    record, found = imported(
        """
        Red:
        Jun 1 PM GT: W0105: 9/1 Tk Bn. (-1)
        2 June Night:
        Entry A-B: What is left of 1st Div {2 units}
        Leaving: 1/1 Art Bn.
        West (B): Ldr Marsh
        """
    )
    assert found == []
    assert lines_of(record) == [
        "{turn: Jun 1 PM, side: Red, at: W0105, units: [{unit: 9/1 Tk Bn, losses: 1}]}",
        "{turn: Jun 2 Night, side: Red, areas: [A, B], "
        "units: [{formation: 1st Div, count: 2, rest: true}]}",
        "{turn: Jun 2 Night, kind: withdraw, side: Red, units: [1/1 Art Bn]}",
        # B lies on the east edge.
        "{turn: Jun 2 Night, side: Red, areas: [West (B)], units: [Ldr Marsh]}",
    ]


def test_text_with_both_kinds_says_which_it_left_out(imported):
    setup, (found,) = imported(BOOK)
    assert len(lines_of(setup)) == 8
    assert "--reinforcements" in found.hint
    schedule, _ = imported(BOOK, reinforcements=True)
    assert len(schedule.events) == 1


@pytest.mark.parametrize(("section", "lines"), [("2", 8), ("2.0", 8), ("2.1", 6), ("2.2.0", 2)])
def test_a_section_includes_its_subsections_and_no_more(imported, section, lines):
    assert len(lines_of(imported(BOOK, section).record)) == lines


def test_contents_and_cross_references_are_no_headings(imported):
    contents = "2.0 THE OPENING 4\n3.0 LATER 9\n"
    book = contents + BOOK.replace("2.2 Blue", "See also\n3.0 and the errata.\n2.2 Blue")
    assert len(lines_of(imported(book, "2").record)) == 8


def test_a_misnumbered_heading_does_not_end_its_section(imported):
    book = "2.3 Set-up\n2.2.1 Red\nW0101: 9/1 Tk\n2.4 Victory\nW0102: 1/1 Art"
    assert lines_of(imported(book, "2.3").record) == ["{at: W0101, units: [9/1 Tk]}"]


@pytest.mark.parametrize("options", [{"section": "9"}, {"section": "two"}, {"sheet": "N"}])
def test_a_section_or_sheet_that_does_not_exist_is_a_wrong_call(imported, options):
    with pytest.raises(CannotRunError):
        imported(BOOK, **options)
