import itertools

import openpyxl
import pytest

from builder.importers.notation.importer import import_section, vocabulary_of
from tests.support.notation import lines_of
from tests.support.packs import ROOT

HEADINGS = ("Unit", "Strength", "Set-up hex")
ROWS = [
    HEADINGS,
    ("1/Riv Inf Bn", "3-4", "0605"),
    ("2/Riv Inf Bn", "2-4", "0602"),
    ("Riv Art Bn", "2-3", "0405"),
]
LINES = [
    '{at: "0605", units: [1/Riv Inf Bn]}',
    '{at: "0602", units: [{unit: 2/Riv Inf Bn, losses: 1}]}',
    '{at: "0405", units: [Riv Art Bn]}',
]
FORMS = {
    "aligned.txt": lambda row: "".join(cell.ljust(16) for cell in row),
    "spaces.txt": " ".join,
    "tabs.txt": "\t".join,
    "markdown.txt": lambda row: f"| {' | '.join(row)} |",
    "commas.txt": ", ".join,
    "commas.csv": ",".join,
    "semicolons.csv": ";".join,
}


@pytest.fixture(scope="module")
def vocabulary():
    return vocabulary_of(ROOT / "source_data" / "starter")


@pytest.fixture
def read(tmp_path, vocabulary):
    def run(text, name="book.txt", **options):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        record, found = import_section(tmp_path / name, None, vocabulary, **options)
        return record, [(each.code, each.source.line, each.message) for each in found]

    return run


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
def test_columns_come_in_any_order_and_any_form(read, name, order):
    rows = (FORMS[name]([row[at] for at in order]) for row in ROWS)
    record, found = read("\n".join(("River Brigade", *rows)), name)
    assert (lines_of(record), found) == (LINES, [])
    assert [each.formation for each in record.sections] == ["river"]


@pytest.mark.parametrize("name", ["aligned.txt", "spaces.txt", "tabs.txt", "commas.csv"])
def test_rows_that_explain_themselves_need_no_headings(read, name):
    record, found = read("\n".join(FORMS[name](row[::-1]) for row in ROWS[1:]), name)
    assert (lines_of(record), found) == (LINES, [])


def test_every_sheet_of_a_workbook_is_read_and_hexes_get_their_zero_back(read, tmp_path):
    book = openpyxl.Workbook()
    for sheet, rows in ((book.active, ROWS[:3]), (book.create_sheet(), ROWS[::3])):
        for unit, factors, hex_ in rows:
            sheet.append([None, int(hex_) if hex_.isdigit() else hex_, unit, factors])
    book.save(tmp_path / "book.xlsx")
    record, found = read(None, "book.xlsx")
    assert (lines_of(record), found) == (LINES, [])


def test_further_columns_give_headings_losses_and_arrivals(read):
    text = """\
Brigade        Designation  Type  Size  Turn   Location          Losses  Morale
River Brigade  1/Riv        Inf   Bn    Start  Millbrook                 4
               2/Riv        Inf   Bn           within 1 of 0602  1       3
Guard Brigade  1/Gd         Inf   Bn    2      East                      5
"""
    record, found = read(text)
    assert lines_of(record) == [
        '{at: "0605", place: Millbrook, units: [1/Riv Inf Bn]}',
        '{at: "0602", within: 1, units: [{unit: 2/Riv Inf Bn, losses: 1}]}',
    ]
    assert found[0] == ("unread-text", 1, 'the column "Morale" is left out')
    (event,) = read(text, reinforcements=True)[0].events
    assert (event.turn, event.areas, event.units[0].unit) == ("Turn 2", ("East",), "1/Gd Inf Bn")


def test_headings_may_say_more_and_a_turn_may_head_its_rows(read):
    text = "Defending Unit  Hex Nr.\nRiv Art Bn  0405\nTurn 3\nHussars Cav Bn  West\n"
    assert lines_of(read(text)[0]) == LINES[2:]
    (event,) = read(text, reinforcements=True)[0].events
    assert (event.turn, event.units[0].unit) == ("Turn 3", "Hussars Cav Bn")


@pytest.mark.parametrize(
    "before", ["In any entry area, the unit may", "Unit  Hex\n2.1 Later", "Unit  Hex\n0605: Trench"]
)
def test_prose_opens_no_table_and_a_table_ends(read, before):
    _, found = read(f"{before}\n0405: Riv Art Bn.\nThe Invader moves first.  He may not attack.")
    assert {code for code, *_ in found} == {"unread-text"}


def test_two_tables_side_by_side_are_both_read(read):
    text = "Unit,Hex,Unit,Hex\n1/Riv Inf Bn,0605,2/Riv Inf Bn (-1),0602\nRiv Art Bn,0405,,\n"
    assert (lines_of(read(text, "a.csv")[0]), read(text, "a.csv")[1]) == (LINES, [])


@pytest.mark.parametrize(
    ("row", "code", "words"),
    [
        ("2/Riv Inf Bn\t3-4\t", "unread-line", "it gives no hex"),
        ("2/Riv Inf Bn\t3-4\tsomewhere", "unread-line", '"somewhere" is no hex'),
        ("2/Riv Inf Bn\t3-4\t0602\t7", "unread-line", "more cells"),
        ("2/Riv Inf Bn\t3-4\t7702", "unknown-hex", "7702"),
        ("2/Riv Inf Bn\t9-4\t0602", "other-factors", "3-4 or 2-4 in the pack, not 9-4"),
        ("Pontoon Train\t0-3\t0602", "unknown-unit", "Pontoon Train"),
        ("The Defender sets up first.", "unread-text", "prose"),
    ],
)
def test_a_row_that_is_amiss_is_reported_and_the_next_is_read(read, row, code, words):
    record, ((found, line, message),) = read(f"Unit\tStrength\tHex\n{row}\nRiv Art Bn\t2-3\t0405")
    assert (found, line, words in message) == (code, 2, True)
    assert lines_of(record)[-1] == LINES[-1]


def test_factors_in_brackets_follow_a_name_in_running_text(read):
    record, found = read(
        "0605: 1/Riv Inf Bn (3-4/2-4)\n0602: 2/Riv Inf Bn [2-4]\n0405: Riv Art Bn (2-3)."
    )
    assert (lines_of(record), found) == (LINES, [])
