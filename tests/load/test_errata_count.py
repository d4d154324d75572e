"""An erratum takes effect, or a finding says why it does not."""

import pytest

from builder.project import open_project
from builder.report.corrections import corrections
from tests.support.packs import FILES, edited, write_pack

FACTORS = edited("units/red.yaml", "type: Tk, size: Bn", "type: Tk, size: Bn, factors: [3-3]")
MEND_FACTORS = "action: change, unit: 9/1 Tk, field: factors, old: 3-3, new: 9-3"
GUNS, TANKS = "in: [opening], unit: 77/7 Art", "in: [master], unit: 9/1 Tk"


@pytest.fixture
def mended(tmp_path):
    unharmed = edited("reinforcements.yaml", "{unit: 9/1 Tk, losses: 1}", "9/1 Tk")

    def project(*errata, files=None, **options):
        lines = "".join(
            f"  - {{id: e{number}, status: official, reason: r, {erratum}}}\n"
            for number, erratum in enumerate(errata, 1)
        )
        write_pack(
            tmp_path, {"errata.yaml": f"format: 1\nerrata:\n{lines}", **unharmed, **(files or {})}
        )
        return open_project(tmp_path, **options)

    return project


def said(project):
    return [(each.code, each.severity, each.subject) for each in project.diagnostics]


def table(factors):
    return {"factors.csv": f"unit,factors 1\n9/1 Tk,{factors}\n"}


@pytest.mark.parametrize(
    ("files", "found"),
    [
        (FACTORS | table("3 3"), []),
        (table("3 3"), []),
        (table("9 3"), []),
        (table("5 3"), [("stale-erratum", "warning", "e1")]),
    ],
)
def test_an_erratum_to_factors_wins_over_the_spreadsheet(mended, files, found):
    project = mended(MEND_FACTORS, files=files)
    assert (project.index.counter("9/1 Tk").unit.factors, said(project)) == (("9-3",), found)


def test_the_spreadsheet_is_written_as_printed(mended, vmod, tmp_path):
    mended(MEND_FACTORS, files=FACTORS)
    assert vmod("factors", "--pack", tmp_path, "-o", tmp_path).exit_code == 0
    assert said(mended(MEND_FACTORS, files=FACTORS)) == []
    printed = open_project(tmp_path, as_printed=True)
    assert printed.index.counter("9/1 Tk").unit.factors == ("3-3",)


@pytest.mark.parametrize("as_printed", [False, True])
def test_the_spreadsheet_may_list_counters_that_errata_add_or_remove(mended, as_printed):
    errata = "action: remove, unit: 9/1 Tk", "action: add, under: 1D, counter: {name: New Bn}"
    files = {"factors.csv": "unit,steps\n9/1 Tk,3\nNew Bn,2\n"}
    project = mended(*errata, files=files, as_printed=as_printed)
    assert not [each for each in project.diagnostics if each.source.file.endswith(".csv")]


@pytest.mark.parametrize(
    ("erratum", "one", "other"),
    [
        (f"action: change, {GUNS}, field: within", "1", "3"),
        (f"action: change, {GUNS}, field: losses", "1", "2"),
        (f"action: move, {GUNS}", "E0406", "E0407"),
        (f"action: reschedule, {TANKS}", "Jun 1 Night", "Jun 2 AM"),
        ("action: change, in: [opening], unit: I/10/1 Inf, field: within", "1", "2"),
        ('action: change, in: ["1"], at: W0505, field: points', "1", "3"),
        ("action: change, unit: 9/1 Tk, field: type", "Inf", "Art"),
        ("action: change, unit: 9/1 Tk, field: steps", "2", "3"),
        ("action: rename, old: 9/1 Tk Bn", "8/1 Tk Bn", "7/1 Tk Bn"),
    ],
)
def test_two_errata_that_contradict_each_other_are_an_error(mended, erratum, one, other):
    project = mended(f"{erratum}, new: {one}", f"{erratum}, new: {other}")
    (found,) = (each for each in project.diagnostics if each.severity == "error")
    assert (found.code, found.subject) == ("conflicting-errata", "e2")
    assert '"e1"' in found.message


def test_an_erratum_may_correct_another_by_naming_its_value(mended):
    within = f"action: change, {GUNS}, field: within"
    project = mended(f"{within}, new: 1", f"{within}, old: 1, new: 3")
    guns = next(each for each in project.start("1").placements if each.name == "77/7 Art Bn")
    assert (said(project), guns.where.within) == ([], 3)


def test_two_units_of_one_line_may_get_two_values(mended):
    errata = (
        f"action: move, in: [opening], unit: {unit}, new: {hex_}"
        for unit, hex_ in (("I/10/1 Inf", "W0704"), ("II/10/1 Inf", "W0705"))
    )
    assert said(mended(*errata)) == []


@pytest.mark.parametrize(
    "erratum",
    [
        f"action: change, {GUNS}, field: within, new: 2",
        f"action: reschedule, {TANKS}, new: Jun 1 PM",
        "action: change, unit: 9/1 Tk, field: type, new: Tk",
    ],
)
def test_an_erratum_that_changes_nothing_is_a_warning(mended, erratum):
    assert said(mended(erratum)) == [("idle-erratum", "warning", "e1")]


@pytest.mark.parametrize(
    ("erratum", "printed"),
    [
        (f"action: change, {GUNS}, field: within, new: 1", "2"),
        (f"action: change, {GUNS}, field: note, new: Asleep", "(none)"),
        (f"action: move, {GUNS}, new: E0406", "E0405"),
        (f"action: reschedule, {TANKS}, new: Jun 2 AM", "Jun 1 PM"),
        ("action: change, unit: 9/1 Tk, field: factors, new: 9-3", "3-3"),
    ],
)
def test_the_sheet_shows_the_printed_value_that_an_erratum_leaves_out(mended, erratum, printed):
    (row,) = corrections(mended(erratum, files=FACTORS).index)
    assert row.printed == printed


@pytest.mark.parametrize("target", ['"1"', "dawn", '"1", opening'])
def test_a_scenarios_id_reaches_the_manifest_that_it_uses(mended, target):
    project = mended(f"action: move, in: [{target}], old: W0305, new: W0406")
    assert (said(project), project.start("1").placements[0].where.hex) == ([], "W0406")


def test_a_note_names_the_other_scenarios_that_an_erratum_reaches(mended):
    second = FILES["scenarios/1.yaml"].replace('"1"', '"2"').replace("aliases: [dawn]\n", "")
    erratum = 'action: reschedule, in: ["1"], unit: 9/1 Tk, old: GT 2, new: Jun 1 Night'
    (note,) = mended(erratum, files={"scenarios/2.yaml": second}).diagnostics
    assert note.severity == "note" and '"master", which also serves 2' in note.message


def test_a_decimal_comma_in_an_erratum_is_a_warning(mended):
    project = mended('action: change, unit: 9/1 Tk, field: factors, new: "1,5-3"')
    assert [each.code for each in project.diagnostics] == ["decimal-comma"]
