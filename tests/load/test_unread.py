import pytest

from builder.project import open_project
from tests.support.packs import write_pack

ERRATA = "format: 1\nerrata: []\n"


def unread(folder, files):
    found = open_project(write_pack(folder, files)).diagnostics
    assert all((each.code, each.severity) == ("unread-file", "warning") for each in found)
    return [each.source.file.removeprefix(f"{folder}/") for each in found]


@pytest.mark.parametrize(
    "name",
    [
        "errata.yaml.txt",
        "errata.txt",
        "errata-2024.yaml",
        "erratum.yaml",
        "corrections.yaml",
        "game (1).yaml",
        "corrections/mine.yaml",
        "errata/official.txt",
        "scenarios/more/3.yaml.txt",
        "scenarios/3",
        "factors.ods",
        "factor.csv",
        "art/factors.csv.txt",
        "art/counters (1).csv",
    ],
)
def test_a_file_that_is_plainly_meant_for_the_pack_is_reported(tmp_path, name):
    assert unread(tmp_path, {name: ERRATA}) == [name]


def test_backups_documents_and_other_tools_files_pass(tmp_path):
    files = dict.fromkeys(["errata.yaml.bak", "_old/errata.yaml", "scenarios/1.yaml~"], ERRATA)
    files |= dict.fromkeys(["errata.txt", "errata/sheet.pdf", "scenarios/README.txt"], "Words")
    files |= {"mkdocs.yml": "site_name: Ford", "~$factors.xlsx": "", "factors.old.csv": ""}
    assert unread(tmp_path, files) == []


def test_a_tables_name_may_have_capitals_and_a_csv_hides_a_workbook(tmp_path):
    files = {"Factors.CSV": "unit,steps\n9/1 Tk,3\n", "factors.xlsx": ""}
    assert unread(tmp_path, files) == ["factors.xlsx"]
    assert open_project(tmp_path).index.counter("9/1 Tk").steps == 3
