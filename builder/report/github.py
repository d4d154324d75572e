"""Diagnostics as GitHub Actions workflow commands, which annotate a pull request."""

from collections.abc import Iterable

from builder.diagnostics import Diagnostic
from builder.report.paths import shown_path
from builder.report.text import message_with_rule

_IN_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTY = _IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def diagnostics_github(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n".join(_command(found) for found in diagnostics)


def _command(found: Diagnostic) -> str:
    source = found.source
    properties = {
        "file": shown_path(source.file),
        "line": source.line,
        "col": source.column,
        "endColumn": source.width and source.column + source.width - 1,
        "title": found.code,
    }
    listed = ",".join(
        f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    message = "\n".join(filter(None, (message_with_rule(found), found.hint)))
    level = "notice" if found.severity == "note" else found.severity
    return f"::{level} {listed}::{message.translate(_IN_MESSAGE)}"
