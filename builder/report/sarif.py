"""Diagnostics as a SARIF 2.1.0 log, for code-scanning services."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from builder.diagnostics import Diagnostic, Source
from builder.report.paths import shown_path
from builder.report.text import message_with_rule
from builder.version import VERSION

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)

Json = dict[str, object]


def diagnostics_sarif(diagnostics: Sequence[Diagnostic], explanations: Mapping[str, str]) -> str:
    """`explanations` says what each code means; a code that it lacks is listed bare."""
    codes = sorted({found.code for found in diagnostics})
    rules = [_rule(code, explanations.get(code)) for code in codes]
    run = {
        "tool": {"driver": {"name": "vmod", "version": VERSION, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(found, codes.index(found.code)) for found in diagnostics],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(code: str, explanation: str | None) -> Json:
    if not explanation:
        return {"id": code}
    first_sentence = explanation.split(". ")[0].removesuffix(".") + "."
    return {
        "id": code,
        "shortDescription": {"text": first_sentence},
        "fullDescription": {"text": explanation},
        "help": {"text": explanation},
    }


def _result(found: Diagnostic, rule_index: int) -> Json:
    text = "; ".join(filter(None, (message_with_rule(found), found.hint)))
    result: Json = {
        "ruleId": found.code,
        "ruleIndex": rule_index,
        "level": found.severity,
        # Single braces would be read as placeholders.
        "message": {"text": text.replace("{", "{{").replace("}", "}}")},
        "properties": {"rule": found.rule, "subject": found.subject},
    }
    if found.source.file:
        result["locations"] = [{"physicalLocation": _location(found.source)}]
    return result


def _location(source: Source) -> Json:
    path = Path(shown_path(source.file))
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {
        "startLine": source.line,
        "startColumn": source.column,
        "endColumn": source.width and source.column + source.width,
    }
    location: Json = {"artifactLocation": {"uri": uri}}
    if source.line:
        location["region"] = {key: value for key, value in region.items() if value}
    return location
