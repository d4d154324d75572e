import json

import pytest

from tests.support.examples import EXAMPLE_PACK, example_pack

WARNING = "@@ lines\n  {at: W0605, place: Millford, units: [3/12 Inf Bn]}"
MENDED = """\
@@ lines
  {at: W0506W, units: [3/12 Inf Bn]}
@@ errata
  errata: [{id: a, action: move, in: [opening], old: W0506W, new: W0506, status: official, reason: X}]
"""  # noqa: E501


def test_a_clean_pack_prints_only_its_folder_and_count_to_stderr(vmod):
    result = vmod("check", EXAMPLE_PACK, "--strict")
    said = f"Using the pack in {EXAMPLE_PACK}.\n0 errors, 0 warnings\n"
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", said)


def test_a_warning_fails_only_when_strict(vmod, tmp_path):
    example_pack(tmp_path, WARNING)
    assert [vmod("check", tmp_path, *flag).exit_code for flag in ((), ("--strict",))] == [0, 1]


def test_as_printed_shows_what_an_erratum_mends(vmod, tmp_path):
    example_pack(tmp_path, MENDED)
    assert vmod("check", tmp_path).exit_code == 0
    result = vmod("check", tmp_path, "--as-printed")
    assert result.exit_code == 1
    assert 'error[malformed-hex]: "W0506W"' in result.stdout
    assert 'did you mean "W0506"?' in result.stdout


@pytest.mark.parametrize("format_", ["json", "sarif"])
def test_an_unreadable_pack_still_gives_the_format_asked_for(vmod, tmp_path, format_):
    (tmp_path / "game.yaml").write_text("a: [")
    result = vmod("check", tmp_path, "--format", format_)
    assert result.exit_code == 1
    assert "yaml-syntax" in json.dumps(json.loads(result.stdout))


def test_a_missing_pack_is_a_wrong_call(vmod, tmp_path):
    assert vmod("check", tmp_path / "gone").exit_code == 2


@pytest.mark.parametrize(("format_", "start"), [("markdown", "# The Valley"), ("html", "<!DOC")])
def test_errata_prints_the_sheet(vmod, tmp_path, format_, start):
    result = vmod("errata", example_pack(tmp_path, MENDED), "--format", format_)
    assert result.stdout.startswith(start) and "W0506W" in result.stdout
