"""One section of a rulebook as running text that remembers its lines."""

import bisect
import csv
import difflib
import re
from collections.abc import Iterable
from typing import NamedTuple

from builder.diagnostics import CannotRunError, Source
from builder.model.names import plain

# A cross-reference that a wrap brings to the start of a line has no capital after it.
NUMBERED_HEADING = re.compile(r"(\d{1,3}(?:\.\d{1,3}){1,3})[a-z]? (?=[A-Z0-9(])")


class Line(NamedTuple):
    """A line of a text, or a row of a spreadsheet."""

    number: int
    raw: str
    cells: tuple[str, ...] | None = None

    @property
    def text(self) -> str:
        return plain(self.raw)

    def cut(self, delimiter: str | None) -> list[str] | None:
        """Its cells. None for a line of text that lacks the delimiter."""
        if self.cells is not None:
            return list(self.cells)
        if delimiter is None or delimiter not in self.raw:
            return None
        # A table in Markdown has a bar at each end.
        text = (
            self.raw.strip().removeprefix("|").removesuffix("|") if delimiter == "|" else self.raw
        )
        try:
            return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error:
            return None


class Passage:
    """Hard wraps and page breaks fall anywhere, so they become spaces."""

    def __init__(self, file: str, lines: Iterable[Line]) -> None:
        self.file = file
        self._starts: list[int] = []
        self._lines: list[Line] = []
        pieces, length = [], 0
        for each in lines:
            if line := each.text:
                self._starts.append(length)
                self._lines.append(each)
                pieces.append(line if line.endswith(("-", "/")) else line + " ")
                length += len(pieces[-1])
        self.text = "".join(pieces)

    def _line_index(self, at: int) -> int:
        return bisect.bisect_right(self._starts, at) - 1

    def starts_line(self, at: int) -> bool:
        return self._starts[self._line_index(at)] == at

    def ends_line(self, at: int) -> bool:
        return not self.text[at : self.next_line(max(at - 1, 0))].strip()

    def next_line(self, at: int) -> int:
        following = self._line_index(at) + 1
        return self._starts[following] if following < len(self._starts) else len(self.text)

    def line(self, at: int) -> Line:
        return self._lines[self._line_index(at)]

    def source(self, at: int) -> Source:
        return Source(self.file, self.line(at).number, 1)


def _numbers(section: str) -> tuple[int, ...]:
    """`4`, `4.0` and `4.0.0` are one section."""
    parts = [int(part) for part in section.split(".")]
    while len(parts) > 1 and parts[-1] == 0:
        parts.pop()
    return tuple(parts)


def section_of(lines: list[Line], file: str, section: str | None) -> Passage:
    """That section with its subsections, or without a section the whole text."""
    if section is None:
        return Passage(file, lines)
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})*", section):
        raise CannotRunError(f'"{section}" is no section number like 12 or 12.3')
    wanted = _numbers(section)
    headings = [
        (at, match[1])
        for at, line in enumerate(lines)
        if (match := NUMBERED_HEADING.match(line.text))
    ]
    spans = [
        (start, _end(headings, start, wanted, len(lines)))
        for start, number in headings
        if _numbers(number)[: len(wanted)] == wanted
    ]
    if not spans:
        close = difflib.get_close_matches(section, [number for _, number in headings], 1)
        advice = f"did you mean {close[0]}?" if close else "leave --section out to read all of it"
        raise CannotRunError(f"{file} has no section {section}; {advice}")
    # A table of contents names the section too, but has little under it.
    start, end = max(spans, key=lambda span: span[1] - span[0])
    return Passage(file, lines[start:end])


def _end(headings: list[tuple[int, str]], start: int, wanted: tuple[int, ...], last: int) -> int:
    """An earlier number of the same chapter is a misnumbered heading, and ends nothing."""
    for at, number in headings:
        found = _numbers(number)
        if at > start and (found[: len(wanted)] > wanted or found[0] != wanted[0]):
            return at
    return last
