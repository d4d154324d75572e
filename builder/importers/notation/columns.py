"""The columns of a set-up table: what their headings mean, and the ways to cut a line into them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from builder.importers.notation.passage import Line
from builder.model.names import slug

Role = Literal[
    "unit", "place", "factors", "type", "size", "formation", "side", "turn", "losses", "status",
    "count", "within", "sheet", "note", "other",
]  # fmt: skip
# A row's cells, without the empty ones.
Cells = dict[Role, str]

_HEADINGS: dict[Role, str] = {
    "unit": "unit(s)?( (name|id|designation))?|name|designation|counter(s)?|piece(s)?|id|desig",
    "place": "((set ?up|start(ing)?|entry|initial|deployment) )?(hex(es)?|location|position|area)"
    "( (no|nr|num|number))?|set ?up|place(ment)?|at|where|space|entry|deployment|start",
    "factors": "((combat|unit) )?(strength|factors|values?|ratings?)( points)?|str|cf|sp",
    "type": "(unit )?type|kind|arm",
    "size": "(unit )?size|echelon",
    "formation": "formation|parent|division|div|brigade|bde|corps|command",
    "side": "side|player|nation(ality)?",
    "turn": "((game|arrival|entry) )?turn( of (arrival|entry))?|gt|arrival|arrives",
    "losses": "(step )?loss(es)?|steps lost|reduced",
    "status": "status|state|mode",
    "count": "count|qty|quantity|copies",
    "within": "within|radius",
    "sheet": "sheet|map",
    "note": "notes?|remarks?|comments?",
}
_TELLING: tuple[Role, ...] = ("turn", "place", "factors", "type", "size", "unit")
_LONGEST_HEADING = 3
_GAP = re.compile(r"\S+(?: \S+)*")
_NO_VALUE = re.compile(r"[-–—]*")


class Column(NamedTuple):
    role: Role
    title: str = ""
    # Where its heading stands in a line of text.
    span: tuple[int, int] = (0, 0)


def role_of(heading: str) -> Role:
    words = slug(heading).replace("-", " ")
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, words)), "other")


def _column(title: str, span: tuple[int, int] = (0, 0)) -> Column:
    """A short heading that is not known whole goes by a word in it, as "Union unit" does."""
    words = slug(title).split("-")
    is_short = len(words) <= _LONGEST_HEADING and not any(map(str.isdigit, words))
    roles = {role_of(word) for word in words if is_short and len(word) > 2}
    by_word: Role = next((role for role in _TELLING if role in roles), "other")
    return Column(by_word if role_of(title) == "other" else role_of(title), title.strip(), span)


class Header(NamedTuple):
    columns: tuple[Column, ...]
    # What parts the cells of a line of text, if not spaces.
    delimiter: str | None = None

    def readings(self, line: Line) -> Iterator[list[Cells]]:
        """The ways to cut the line, likeliest first. Tables side by side give several rows."""
        if (cells := line.cut(self.delimiter)) is not None:
            if not any(cells[len(self.columns) :]):
                yield self._rows(cells)
            return
        parts = list(_GAP.finditer(line.raw))
        if len(parts) == len(self.columns):
            yield self._rows([part[0] for part in parts])
        elif len(parts) > 1:
            yield self._rows(self._by_position(parts))
        yield from (
            [row] for row in by_words(line.raw.split(), [each.role for each in self.columns])
        )

    def _by_position(self, parts: Sequence[re.Match[str]]) -> list[str]:
        """Each part goes to the heading that it lies under, or else nearest to."""
        cells = [""] * len(self.columns)
        for part in parts:
            shared = [
                min(part.end(), end) - max(part.start(), start) for *_, (start, end) in self.columns
            ]
            at = shared.index(max(shared))
            cells[at] = f"{cells[at]} {part[0]}".strip()
        return cells

    def _rows(self, cells: Sequence[str]) -> list[Cells]:
        rows: list[Cells] = [{}]
        seen: set[Role] = set()
        is_doubled = (
            sum(each.role == "place" for each in self.columns)
            > 1
            < sum(each.role == "unit" for each in self.columns)
        )
        for column, cell in zip(self.columns, cells, strict=False):
            if (
                is_doubled
                and column.role in seen
                and {"unit", "place"} <= seen
                and column.role != "other"
            ):
                rows.append({})
                seen.clear()
            if column.role not in seen and not _NO_VALUE.fullmatch(cell.strip()):
                rows[-1][column.role] = cell.strip()
            elif column.role == "formation" and not _NO_VALUE.fullmatch(cell.strip()):
                # Of corps, division and brigade, the last is the unit's own.
                rows[-1][column.role] = cell.strip()
            seen.add(column.role)
        return [row for row in rows if row]

    @property
    def unread(self) -> list[str]:
        """The headings of the columns that mean nothing here, or that repeat another's meaning."""
        roles = [each.role for each in self.columns]
        is_doubled = roles.count("place") > 1 < roles.count("unit")
        return [
            each.title
            for at, each in enumerate(self.columns)
            if each.title and each.role != "formation"
            if each.role == "other" or (each.role in roles[:at] and not is_doubled)
        ]


def header_of(line: Line) -> Header | None:
    """None unless the line names a column of units, and one of places or turns."""
    for header in _possible_headers(line):
        roles = [each.role for each in header.columns]
        if (
            "unit" in roles
            and {"place", "turn"} & set(roles)
            and 2 * roles.count("other") <= len(roles) + 2
        ):
            return header
    return None


def _possible_headers(line: Line) -> Iterator[Header]:
    for delimiter in ("\t", "|", ";", ","):
        if cells := line.cut(delimiter):
            # A sentence has commas too.
            is_strict = line.cells is None and delimiter in ";,"
            columns = (
                Column(role_of(each), each.strip()) if is_strict else _column(each)
                for each in cells
            )
            yield Header(tuple(columns), delimiter)
    yield Header(tuple(_column(each[0], each.span()) for each in _GAP.finditer(line.raw)))
    yield Header(_in_words(line.raw, is_unit_apart=False))
    # "Unit Strength" is two headings where no other names the units.
    yield Header(_in_words(line.raw, is_unit_apart=True))


def _in_words(text: str, *, is_unit_apart: bool) -> tuple[Column, ...]:
    """Text copied from a PDF has single spaces, so there every word must be a known heading."""
    words, columns = list(re.finditer(r"\S+", text)), []
    while words:
        longest = 1 if is_unit_apart and role_of(words[0][0]) == "unit" else _LONGEST_HEADING
        spans = ((words[0].start(), last.end()) for last in words[:longest][::-1])
        span = next((each for each in spans if role_of(text[slice(*each)]) != "other"), None)
        if span is None:
            return ()
        columns.append(Column(role_of(title := text[slice(*span)]), title, span))
        words = [each for each in words if each.start() > span[1]]
    return tuple(columns)


def by_words(words: Sequence[str], roles: Sequence[Role]) -> Iterator[Cells]:
    """Each way to deal the words out to the columns in order. Only a few columns take several."""
    if len(words) > 24 or len(roles) > 8:
        return
    if not roles:
        yield from [{}] * (not words)
        return
    role, *later = roles
    most = (
        len(words)
        if role in ("unit", "note")
        else 4
        if role in ("place", "formation", "turn")
        else 1
    )
    counts = itertools.chain(
        range(1, min(most, len(words)) + 1), [0] * (role not in ("unit", "place"))
    )
    for count in counts:
        for rest in by_words(words[count:], later):
            yield ({role: " ".join(words[:count])} if count else {}) | rest
