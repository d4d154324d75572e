import json
from pathlib import Path

import pytest
import yaml

from builder.load.folder import bundled_packs
from tests.support.packs import ROOT, edited, index_of, write_pack

QUESTION = {"errata.yaml": "format: 1\nquestions: [{id: q, question: Which ford?}]"}


@pytest.fixture
def noted(tmp_path):
    return write_pack(tmp_path, edited("game.yaml", "id: ford", 'id: ford\nversion: "1.0"'))


def test_a_note_is_printed_and_counted_but_fails_nothing(vmod, noted):
    result = vmod("check", noted, "--strict")
    assert result.exit_code == 0 and "note[version-form]" in result.stdout
    assert result.stderr.endswith("0 errors, 0 warnings, 1 note\n")


def test_each_format_has_its_word_for_a_note(vmod, noted):
    def printed(format_):
        return vmod("check", noted, "--format", format_).stdout

    assert json.loads(printed("json"))["diagnostics"][0]["severity"] == "note"
    assert json.loads(printed("sarif"))["runs"][0]["results"][0]["level"] == "note"
    assert printed("github").startswith("::notice ")


def test_errors_only_hides_the_rest_and_still_counts_it(vmod, tmp_path):
    write_pack(tmp_path, QUESTION | edited("scenarios/1.yaml", '"4"', "many"))
    result = vmod("check", tmp_path, "--errors-only")
    assert "bad-stock" in result.stdout and "open-question" not in result.stdout
    assert (result.exit_code, result.stderr.splitlines()[-1]) == (1, "1 error, 1 warning")


def test_default_and_bundled_versions_have_three_numbers(tmp_path):
    assert index_of(write_pack(tmp_path)).game.version == "1.0.0"
    for name in bundled_packs():
        game = yaml.safe_load((ROOT / "source_data" / name / "game.yaml").read_bytes())
        assert len(game.get("version", "1.0.0").split(".")) == 3


@pytest.mark.parametrize(("name", "start"), [("e.md", "# The Ford"), ("e.html", "<!DOCTYPE")])
def test_the_errata_sheet_goes_to_a_file_in_the_format_of_its_name(vmod, tmp_path, name, start):
    pack = write_pack(tmp_path / "pack", QUESTION)
    assert vmod("errata", pack, "-o", tmp_path / name).exit_code == 0
    sheet = (tmp_path / name).read_text(encoding="utf-8")
    assert sheet.startswith(start) and "Which ford?" in sheet
    assert vmod("errata", pack, "-o", pack / "errata.yaml").exit_code == 2


def test_a_module_that_windows_holds_open_is_kept_with_advice(vmod, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (tmp_path / "m.vmod").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    result = vmod("build", write_pack(tmp_path / "pack"), "-o", tmp_path / "m.vmod")
    assert result.exit_code == 2 and "close it in VASSAL" in result.stderr
    assert (tmp_path / "m.vmod").read_bytes() == b"old"


def test_the_hook_runs_even_for_a_commit_that_only_deletes():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    assert hook["always_run"] and not hook["pass_filenames"]
