import datetime

import openpyxl
import pytest

from builder.files.archive import zip_bytes
from builder.files.spreadsheet import read_table
from builder.project import open_project
from tests.support.packs import edited, write_pack


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack")


def with_table(pack, text):
    art = pack.parent / "art"
    art.mkdir(exist_ok=True)
    (art / "factors.csv").write_text(text, encoding="cp1252")
    return open_project(pack, art=art)


def test_factors_and_steps_reach_the_unit_by_any_of_its_names(pack):
    project = with_table(pack, "Unit;Steps;Factors 1;Factors 2\n1st Art Bn;2,0;'4-3-6;2 1 6\n")
    unit = project.index.counter("1/1 Art Bn").unit
    assert (unit.steps, unit.factors) == (2, ("4-3-6", "2-1-6"))


def test_the_art_folder_lies_over_the_packs_own_table(pack):
    (pack / "factors.csv").write_text("unit,steps,factors 1\n9/1 Tk,3,8-8\n77/7 Art,,1-1\n")
    index = with_table(pack, "unit,steps,factors 1\n9/1 Tk,,9-9\n").index
    tanks, guns = (index.counter(name).unit for name in ("9/1 Tk", "77/7 Art"))
    assert (tanks.steps, tanks.factors, guns.factors) == (3, ("9-9",), ("1-1",))


def test_steps_feed_the_checks(pack):
    assert not [each for each in open_project(pack).diagnostics if "1/70/7" in each.message]
    found = with_table(pack, "unit,steps\n1/70/7 Inf,1\n").diagnostics
    assert [each.severity for each in found if "1/70/7" in each.message] == ["error"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9/1 Tk,,03-Apr,", 'turned "factors 1" into "03-Apr"'),
        ("9/1 Tk,,38810,", 'turned "factors 1" into "38810"'),
        ("9/1 Tk,two,,", '"two" is not a number of steps'),
        ("9/1 Tk,,,2-2", '"factors 1" is blank'),
        ("9/2 Tk Bn,2,,", 'no counter is called "9/2 Tk Bn"'),
        (",2,,", "this row names no unit"),
        ("1st Art Bn,2,,", "already has a row, on line 2"),
    ],
)
def test_a_bad_row_is_an_error_at_its_line(pack, row, cause):
    project = with_table(pack, f"unit,steps,factors 1,factors 2\n1/1 Art,2,,\n{row}\n")
    (fault,) = (each for each in project.diagnostics if each.source.file.endswith(".csv"))
    assert (fault.source.line, fault.severity) == (3, "error")
    assert cause in fault.message


def test_writing_the_table_again_keeps_what_was_filled_in(pack, vmod):
    index = with_table(pack, "unit,steps,factors 1,mine\n9/1 Tk,2,8 8,check this\n").index
    art = pack.parent / "art"
    assert vmod("factors", "--pack", pack, "-o", art).exit_code == 0
    rows = {row["unit"]: row for row in read_table(art / "factors.csv", ["unit"]).rows}
    assert len(rows) == len(index.counters)
    assert [rows["9/1 Tk Bn"][key] for key in ("steps", "factors 1", "mine")] == [
        "2", "8-8", "check this",
    ]  # fmt: skip
    assert open_project(pack, art=art).index.pack.formations == index.pack.formations


def test_a_table_with_errors_is_not_overwritten(pack, vmod):
    with_table(pack, "unit,steps\nNobody,2\n")
    art = pack.parent / "art"
    assert vmod("factors", "--pack", pack, "-o", art).exit_code == 1
    assert "Nobody" in (art / "factors.csv").read_text()


def test_check_holds_the_set_up_against_an_art_folders_steps(pack, vmod, tmp_path):
    (tmp_path / "factors.csv").write_text("unit,steps\n1/70/7 Inf Bn,2\n")
    assert vmod("check", pack).exit_code == 0
    result = vmod("check", pack, "--art", tmp_path)
    assert (result.exit_code, "too-many-losses" in result.stdout) == (1, True)


def found_in_table(project):
    return [(f.code, f.severity) for f in project.diagnostics if "factors." in f.source.file]


@pytest.mark.parametrize(
    ("value", "severity"),
    [
        *((each, "error") for each in ("04.03.06", "4/3/06", "04-avr", "04.paź", "4月3日")),
        *((each, "warning") for each in ("4-dic", "avr-04", "04.03", "10.11.12", "4:03")),
        *((each, None) for each in ("4-3-6", "4/3/6", "1.5-3", "(2)-8", "'4-dic", "10-11-12")),
    ],
)
def test_a_date_of_any_country_is_not_taken_for_factors(pack, value, severity):
    (pack / "factors.csv").write_text(f"unit;factors 1\n9/1 Tk;{value}\n", encoding="utf-8")
    assert [each for _, each in found_in_table(open_project(pack))] == [severity] * bool(severity)


@pytest.mark.parametrize(
    "text",
    [
        "unit,steps,factros 1\n9/1 Tk,2,8 8\n",
        "unit,step,factors 1\n9/1 Tk,2,8 8\n",
        "unit,steps,factors (back)\n9/1 Tk,2,8 8\n",
        "unit,steps,\n9/1 Tk,2,8 8\n",
        "unit,steps,factors 1;\n9/1 Tk,,;8 8\n",
    ],
)
def test_values_under_a_misspelt_heading_or_none_are_reported_and_kept(pack, vmod, text):
    assert found_in_table(with_table(pack, text)) == [("unread-cells", "warning")]
    assert vmod("factors", "--pack", pack, "-o", pack.parent / "art").exit_code == 1
    assert (pack.parent / "art" / "factors.csv").read_text() == text


def test_a_row_whose_name_and_id_disagree_is_a_warning(pack):
    project = with_table(pack, "unit,id,steps\n1/1 Art,9-1-tk-bn,3\n")
    assert found_in_table(project) == [("doubtful-cell", "warning")]


def test_a_blank_cell_keeps_its_face_and_an_overridden_one_gets_a_note(pack):
    write_pack(pack, edited("units/red.yaml", "type: Tk,", "type: Tk, factors: [4 4, 2-4, 1-4],"))
    (pack / "factors.csv").write_text("unit,factors 1,factors 2,factors 3\n9/1 Tk,4 4,3 4,\n")
    project = open_project(pack)
    assert project.index.counter("9/1 Tk").unit.factors == ("4 4", "3-4", "1-4")
    assert found_in_table(project) == [("overridden-value", "note")]


def test_factors_go_out_and_come_back_as_a_workbook_of_text(pack, vmod):
    (pack / "factors.csv").write_text("unit,steps,factors 1,mine\n9/1 Tk,2,4 3 6,=1+1\n")
    assert vmod("factors", "--pack", pack, "-o", pack, "--format", "xlsx").exit_code == 0
    assert sorted(each.name for each in pack.glob("factors*")) == [
        "factors.old.csv",
        "factors.xlsx",
    ]
    book = openpyxl.load_workbook(pack / "factors.xlsx")
    rows = {row[0].value: row for row in book.active.iter_rows()}
    assert {cell.number_format for row in rows.values() for cell in row} == {"@"}
    assert [(c.value, c.data_type) for c in rows["9/1 Tk Bn"][5::2]] == [
        ("4-3-6", "s"),
        ("=1+1", "s"),
    ]
    rows["1/1 Art Bn"][4].value, rows["1/1 Art Bn"][5].value = 2, "04-03"
    book.save(pack / "factors.xlsx")
    assert vmod("factors", "--pack", pack, "-o", pack).stdout.startswith(f"{pack}/factors.xlsx: 2")
    project = open_project(pack)
    guns = project.index.counter("1/1 Art").unit
    assert (guns.steps, guns.factors, project.diagnostics) == (2, ("04-03",), ())


def test_a_date_in_a_workbook_is_an_error_at_its_row(pack):
    book = openpyxl.Workbook()
    for row in (["Mine"], [], ["Unit", "Factors 1"], ["9/1 Tk", datetime.date(2006, 3, 4)]):
        book.active.append(row)
    book.save(pack / "factors.xlsx")
    (fault,) = open_project(pack).diagnostics
    assert (fault.code, fault.source.line) == ("bad-table", 4) and "2006-03-04" in fault.message


@pytest.mark.parametrize("data", [b"unit,steps\n", zip_bytes([("a.txt", b"a")])])
def test_what_is_no_workbook_is_refused(pack, data):
    (pack / "factors.xlsx").write_bytes(data)
    assert found_in_table(open_project(pack)) == [("unreadable-file", "error")]


def test_counter_names_go_out_and_come_back_as_a_workbook(pack, vmod, tmp_path):
    (tmp_path / "counters.csv").write_text("cell,unit,front\nc1,9/1 Tk,c1.png\nc2,,c2.png\n")
    assert vmod("art", "names", tmp_path, "--pack", pack, "--format", "xlsx").exit_code == 0
    book = openpyxl.load_workbook(tmp_path / "counters.xlsx")
    book.active["B3"] = "1/1 Art"
    book.save(tmp_path / "counters.xlsx")
    assert "0 of 2 cells are unnamed" in vmod("art", "names", tmp_path, "--pack", pack).stdout
