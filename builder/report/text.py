"""Diagnostics for a terminal: where, what, and what to do."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files.text import read_text
from builder.report.paths import shown_path

_BOLD, _DIM, _CYAN = "1", "2", "36"
_SEVERITY_STYLE = {"error": "1;31", "warning": "1;33", "note": "1;36"}
_WIDEST_EXCERPT = 160


def diagnostics_text(diagnostics: Iterable[Diagnostic], colour: bool = False) -> str:
    """Each diagnostic with its source line, carets and hint. There is no final newline."""
    files: dict[str, list[str]] = {}
    return "\n".join(line for found in diagnostics for line in _lines(found, files, colour))


def summary_text(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as `1 error, 3 warnings`. Notes are counted only if there are any."""
    counts = Counter({"error": 0, "warning": 0})
    counts.update(found.severity for found in diagnostics)
    return ", ".join(f"{count} {word}{'s' * (count != 1)}" for word, count in counts.items())


def message_with_rule(found: Diagnostic) -> str:
    return f"{found.message} (rule {found.rule})" if found.rule else found.message


def _lines(found: Diagnostic, files: dict[str, list[str]], colour: bool) -> Iterable[str]:
    def styled(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    source, style = found.source, _SEVERITY_STYLE[found.severity]
    position = [shown_path(source.file), source.line, source.line and source.column]
    where = _printable("".join(f"{part}:" for part in position if part))
    label = styled(f"{found.severity}[{found.code}]", style)
    lead = f"{styled(where, _BOLD)} " if where else ""
    yield f"{lead}{label}: {_printable(message_with_rule(found))}"
    if source.line and source.file not in files:
        files[source.file] = _read_lines(source.file)
    if source.line and source.line <= len(files[source.file]):
        before, marked, after = _excerpt(files[source.file][source.line - 1], source)
        yield f"{styled(f'  {source.line} |', _DIM)} {before}{marked}{after}".rstrip()
        if source.column:
            gutter = styled(f"  {' ' * len(str(source.line))} |", _DIM)
            carets = styled("^" * max(1, _width(marked)), style)
            yield f"{gutter} {' ' * _width(before)}{carets}"
    if found.hint:
        yield "  " + styled(_printable(found.hint), _CYAN)


def _read_lines(file: str) -> list[str]:
    try:
        return read_text(Path(file)).split("\n")
    except (InputError, ValueError):
        return []


def _excerpt(line: str, source: Source) -> tuple[str, str, str]:
    """The text before, in and after the stretch, cut so that a long line stays readable."""
    start = max(source.column - 1, 0)
    end = start + min(source.width, _WIDEST_EXCERPT)
    before, marked, after = line[:start], line[start:end], line[end:]
    if len(line) > _WIDEST_EXCERPT:
        room = max((_WIDEST_EXCERPT - len(marked)) // 2, 20)
        before = "..." + before[-room:] if len(before) > room else before
        after = after[:room] + "..." if len(after) > room else after
    return _printable(before), _printable(marked), _printable(after)


def _printable(text: str) -> str:
    """Control characters in a pack must not reach the terminal."""
    return "".join(" " if unicodedata.category(each) == "Cc" else each for each in text)


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )
