import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.diagnostics import InputError
from builder.files.spreadsheet import (
    ENDINGS,
    looks_like_date,
    read_table,
    whole_number,
    write_table,
)

CLEAN = 'unit,steps\n"Jäger, 1st",2\nTk Bn,3\n'
ROWS = [{"unit": "Jäger, 1st", "steps": "2"}, {"unit": "Tk Bn", "steps": "3"}]


def read(tmp_path, data):
    (tmp_path / "t.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_table(tmp_path / "t.csv", ["unit"])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.rstrip(),
        "unit;steps\nJäger, 1st;2\nTk Bn;3\n",
        "sep=;\nunit;steps\nJäger, 1st;2\nTk Bn;3\n",
        "unit\tsteps\nJäger, 1st\t2\nTk Bn\t3\n",
        "My units,\n\n" + CLEAN + ",\n\n",
        ' Unit , STEPS\n\n"Jäger, 1st", 2\nunit,steps\nTk Bn\u00a0,="3"\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert [row.cells for row in read(tmp_path, saved).rows] == ROWS


def test_rows_know_their_lines(tmp_path):
    table = read(tmp_path, 'Title\n\nunit,note\nA,"two\nlines"\n\nB,\n')
    assert [row.source.line for row in table.rows] == [4, 7]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("name,steps\nA,1\n", 1, 'no row names the columns "unit"'),
        ("unit,steps,Steps\n", 1, 'two columns are called "steps"'),
        ("unit,steps\nA,1\nB, 2nd,1\n", 3, "3 values"),
        ('unit,steps\n"A,1\nB,2', 2, "never closed"),
    ],
)
def test_an_ambiguous_table_is_refused_at_its_line(tmp_path, text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(tmp_path, text)
    assert refusal.value.diagnostics[0].source.line == line


@pytest.mark.parametrize(
    "value", ["=1+1", "+1", "-2", "@A1", "4-3-6", "1/10", "0512", "(3)", "1e5"]
)
def test_what_a_spreadsheet_would_alter_is_written_as_text(tmp_path, value):
    write_table(tmp_path / "t.csv", ["unit"], [{"unit": value}])
    written = (tmp_path / "t.csv").read_text("utf-8-sig").splitlines()
    assert list(csv.reader(written)) == [["unit"], ["'" + value]]


@given(st.text("ab1 0=+-'\";,\t/äü<&$\\").map(str.strip), st.sampled_from(ENDINGS))
def test_any_text_comes_back_as_it_was_written(tmp_path_factory, value, ending):
    path = tmp_path_factory.getbasetemp() / f"round-trip{ending}"
    write_table(path, ["unit", "text"], [{"unit": "A", "text": value}])
    assert read_table(path, ["unit"]).rows[0]["text"] == value


def test_dates_are_told_from_factors():
    assert all(map(looks_like_date, ["03-Apr", "4. Mrz", "Oct-01", "4/3/2006", "2006-04-03"]))
    assert not any(map(looks_like_date, ["4-3-6", "12-10", "1/10", "(2)-8", "10/1 Inf"]))


def test_whole_numbers_may_have_decimals():
    assert [whole_number(text) for text in ("3", "3.0", "3,00", "3.5", "")] == [3, 3, 3, None, None]
