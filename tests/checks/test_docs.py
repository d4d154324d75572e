"""The pages on checks, errata and CI say what the code does."""

import json
import re
from pathlib import Path

import pytest
import yaml

from builder.checks.catalogue import CHECKS
from builder.checks.manual import READING_CODES, manual
from builder.project import open_project
from builder.report.json_ import diagnostics_json
from tests.support.examples import EXAMPLE_PACK, example_pack, findings

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


ERRATA_FILES = [block for block in blocks("errata.md", "yaml") if block.startswith("format")]
ERRATA = re.findall(r"^- \{(action: .*)\}$", page("errata.md"), re.MULTILINE)


def test_the_reference_of_checks_is_current():
    assert page("checks.md") == manual(), "run: python -m builder.checks.manual > docs/checks.md"


def test_the_reference_lists_every_code_that_the_loader_gives():
    # The names of an art folder's cells are no part of a pack.
    files = (path for path in (ROOT / "builder/load").rglob("*.py") if path.stem != "art")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    given = set(re.findall(r'(?:Diagnostic\(|InputError\.at\(\s*\w+,)\s*"([a-z-]+)"', source))
    assert len(given) > 5
    assert given <= {*READING_CODES, *(check.code for check in CHECKS)}


@pytest.mark.parametrize("erratum", ERRATA)
def test_each_erratum_in_the_manual_changes_the_example_pack(erratum, tmp_path):
    line = f"errata: [{{id: it, status: official, reason: So it is., {erratum}}}]"
    assert findings(tmp_path, errata=[line]) == ()
    mended, printed = (open_project(folder).index.pack for folder in (tmp_path, EXAMPLE_PACK))
    parts = ("game", "formations", "setups", "schedules", "scenarios")
    assert any(getattr(mended, part) != getattr(printed, part) for part in parts)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (ERRATA_FILES[0], ["place-at-two-hexes"]),
        (ERRATA_FILES[1], ["open-question"]),
        (ERRATA_FILES[2], []),
    ],
)
def test_each_errata_file_in_the_manual_does_as_it_says(text, codes, tmp_path):
    example_pack(tmp_path, "@@ lines\n  {at: W0605, place: Millford, units: [3/12 Inf Bn]}")
    (tmp_path / "errata.yaml").write_text(text, encoding="utf-8")
    assert sorted(found.code for found in open_project(tmp_path).diagnostics) == codes


def test_the_json_in_the_manual_is_real(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = findings(tmp_path, lines=["{at: W0506, units: [3/21 Inf Bn]}"])
    printed = json.loads(diagnostics_json(found))
    assert printed == {"diagnostics": [json.loads(blocks("ci.md", "json")[0])]}


def test_the_manual_names_the_pre_commit_hook():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    _, config = map(yaml.safe_load, blocks("ci.md", "yaml"))
    assert config["repos"][0]["hooks"] == [{"id": hook["id"]}]
