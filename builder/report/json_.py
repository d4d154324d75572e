"""Diagnostics as JSON. Keys may be added, never removed."""

import json
from collections.abc import Iterable

from builder.diagnostics import Diagnostic
from builder.report.paths import shown_path


def diagnostics_json(diagnostics: Iterable[Diagnostic]) -> str:
    listed = [
        {
            "code": found.code,
            "severity": found.severity,
            "message": found.message,
            "file": shown_path(found.source.file) or None,
            "line": found.source.line or None,
            "column": found.source.column or None,
            "rule": found.rule,
            "hint": found.hint,
            "subject": found.subject,
        }
        for found in diagnostics
    ]
    return json.dumps({"diagnostics": listed}, indent=2)
