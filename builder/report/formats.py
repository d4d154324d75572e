"""Choosing a rendering of diagnostics by name."""

from collections.abc import Sequence

from builder.checks.catalogue import explanations
from builder.diagnostics import Diagnostic
from builder.report.github import diagnostics_github
from builder.report.json_ import diagnostics_json
from builder.report.sarif import diagnostics_sarif
from builder.report.text import diagnostics_text


def diagnostics_as(format_: str, diagnostics: Sequence[Diagnostic], colour: bool) -> str:
    if format_ == "json":
        return diagnostics_json(diagnostics)
    if format_ == "sarif":
        return diagnostics_sarif(diagnostics, explanations())
    if format_ == "github":
        return diagnostics_github(diagnostics)
    return diagnostics_text(diagnostics, colour)
