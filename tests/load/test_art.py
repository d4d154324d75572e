import pytest

from builder.diagnostics import Source
from builder.files.spreadsheet import Row
from builder.load.art import name_cells
from tests.support.packs import index_of, write_pack


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return index_of(write_pack(tmp_path_factory.mktemp("pack")))


def named(index, *sheets):
    typed = [(str(sheet), unit) for sheet, units in enumerate(sheets) for unit in units]
    rows = [
        Row(Source("counters.csv", line), {"cell": f"c{line}", "unit": unit, "sheet": sheet})
        for line, (sheet, unit) in enumerate(typed, 1)
    ]
    naming = name_cells(rows, index)
    return [piece and piece.name for piece in naming.pieces], naming


def test_names_match_through_aliases_and_markers(index):
    names, naming = named(index, ["1ST ART BN", "9/1 Tk", "trench", "-", ""])
    assert names == ["1/1 Art Bn", "9/1 Tk Bn", "Trench", None, None]
    assert [row["cell"] for row in naming.unnamed] == ["c5"]


def test_a_formation_fills_the_blank_cells_that_follow(index):
    names, naming = named(index, ["7D", "", "-", "700/7 Tk", "", "", ""])
    assert names == [
        "7th Div HQ", "1/70/7 Inf Bn", None, "700/7 Tk Bn", "2/70/7 Inf Bn", "77/7 Art Bn", None,
    ]  # fmt: skip
    assert not naming.diagnostics


@pytest.mark.parametrize("sheets", [[["10/1", "11/1", ""]], [["10/1"], [""]]])
def test_a_run_stops_at_the_next_formation_or_sheet(index, sheets):
    names, naming = named(index, *sheets)
    assert "II/10/1 Inf Bn" not in names
    assert [(each.code, each.source.line) for each in naming.diagnostics] == [("uneven-run", 1)]


def test_only_markers_and_generic_counters_may_be_named_twice(index):
    _, naming = named(index, ["1/1 Art", "Trench", "Trench", "Inf BU", "Inf BU", "1st Art Bn"])
    assert [each.message for each in naming.diagnostics] == ['"1/1 Art Bn" names both c1 and c6']


def test_an_unknown_name_gets_a_suggestion(index):
    _, naming = named(index, ["9/1 Tank Bn", "01-Oct"])
    assert naming.diagnostics[0].hint == 'did you mean "9/1 Tk Bn"?'
    assert "date" in naming.diagnostics[1].hint
