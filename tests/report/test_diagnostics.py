import json
import os
from pathlib import Path

import jsonschema
import pytest

from builder.diagnostics import Diagnostic, Source
from builder.report.formats import diagnostics_as
from builder.report.text import diagnostics_text, summary_text


@pytest.fixture
def found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a, b.yaml").write_text("format: 1\n- {at: W0101, units: [1/21 Inf]}\n")
    source = Source(str(tmp_path / "a, b.yaml"), 2, 23, 8)
    return Diagnostic("unknown-unit", "no {such}", source, rule="4.1", hint="100%?", subject="x")


def test_text_says_where_what_and_what_to_do(found):
    assert diagnostics_text([found]).split("\n") == [
        "a, b.yaml:2:23: error[unknown-unit]: no {such} (rule 4.1)",
        "  2 | - {at: W0101, units: [1/21 Inf]}",
        "    |                       ^^^^^^^^",
        "  100%?",
    ]


def test_colour_is_the_callers_choice(found):
    assert "\x1b[1;31m" in diagnostics_text([found], colour=True)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (Source(), "error[c]: m"),
        (Source("gone.yaml"), "gone.yaml: error[c]: m"),
        (Source("gone.yaml", 3, 1), "gone.yaml:3:1: error[c]: m"),
    ],
)
def test_text_needs_no_readable_line(source, text):
    assert diagnostics_text([Diagnostic("c", "m", source)]) == text


@pytest.mark.parametrize("before", ["x" * 5000, "\t\x1b[2J", "Müller "])
def test_carets_stay_under_their_text(before, tmp_path):
    (tmp_path / "f").write_text(f"{before}HERE{'y' * 300}", encoding="utf-8")
    source = Source(str(tmp_path / "f"), 1, len(before) + 1, 4)
    text = diagnostics_text([Diagnostic("c", "m\x1b[2J", source)])
    _, line, carets = text.split("\n")
    assert line.index("HERE") == carets.index("^^^^")
    assert len(line) < 200 and "\x1b" not in text


def test_the_summary_counts_each_severity(found):
    warning = Diagnostic("c", "m", severity="warning")
    assert summary_text([found, warning, warning]) == "1 error, 2 warnings"


def test_github_commands_escape_their_separators(found):
    assert diagnostics_as("github", [found], False) == (
        "::error file=a%2C b.yaml,line=2,col=23,endColumn=30,title=unknown-unit"
        "::no {such} (rule 4.1)%0A100%25?"
    )


def test_a_message_cannot_start_a_github_command():
    assert "\n" not in diagnostics_as("github", [Diagnostic("c", "m\r\n::error::x")], False)


def test_sarif_gives_a_relative_uri_and_an_exclusive_end(found):
    (run,) = json.loads(diagnostics_as("sarif", [found], False))["runs"]
    (result,) = run["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%2C%20b.yaml"},
        "region": {"startLine": 2, "startColumn": 23, "endColumn": 31},
    }
    assert result["message"]["text"] == "no {{such}} (rule 4.1); 100%?"
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert rule["id"] == "unknown-unit" and rule["shortDescription"]["text"]


@pytest.mark.skipif(
    not os.environ.get("SARIF_SCHEMA"), reason="SARIF_SCHEMA names no sarif-schema-2.1.0.json"
)
def test_sarif_is_valid_against_the_published_schema(found):
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text(encoding="utf-8"))
    others = [Diagnostic("c", "m"), Diagnostic("d", "m", Source("/far/ä b.yaml"), "warning")]
    for diagnostics in ([], [found, *others]):
        jsonschema.validate(json.loads(diagnostics_as("sarif", diagnostics, False)), schema)
