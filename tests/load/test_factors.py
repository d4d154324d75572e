import pytest

from builder.files.spreadsheet import read_table
from builder.project import open_project
from tests.support.packs import write_pack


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
    assert open_project(pack, art=art).index.pack == index.pack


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
