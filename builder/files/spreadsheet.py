"""CSV as spreadsheets save it, and CSV that they open without changing a value."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import InputError, Source
from builder.files.atomic import write_bytes
from builder.files.text import read_text

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 30

# What a spreadsheet would run as a formula, or turn into a date, a time or another number.
# The pattern suits JavaScript too, so that a page can write the same CSV.
ALTERED = r"^\s*[=+@'-]|^[\t\r]|^0\d|^\d[\d\s/.,:-]*[/.,:-]\d+$|^\d+[eE]\d+$|^\(\d+\)$"
_MONTH = "(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}([-. ]+\d+)?|{_MONTH}[-. ]+\d+"
    r"|\d\d?[-/.]\d\d?[-/.](19|20)\d\d( [\d:]+)?|(19|20)\d\d[-/]\d\d?[-/]\d\d?([ T][\d:]+)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    source: Source
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Table:
    # In lower case, as `Row` knows them.
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def read_table(path: Path, required: Sequence[str]) -> Table:
    """The rows below the first line that names all the `required` columns."""
    text = read_text(path) + "\n"
    for delimiter in _DELIMITERS:
        records = _records(text, delimiter)
        for _, (line, values) in zip(range(_MOST_TITLE_ROWS), records, strict=False):
            header = [" ".join(value.replace("_", " ").casefold().split()) for value in values]
            if set(required) <= set(header):
                return _table(path, line, header, records)
    names = " and ".join(f'"{name}"' for name in required)
    raise InputError.at(path, "bad-table", f"no row names the columns {names}", line=1)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its first line. A broken row comes last, without values."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for values in reader:
            if any(value.strip() for value in values):
                yield line, values
            line = reader.line_num + 1
    except csv.Error:
        yield line, []


def _table(
    path: Path, header_line: int, header: list[str], records: Iterable[tuple[int, list[str]]]
) -> Table:
    columns = tuple(name for name in header if name)
    if repeated := next((name for name in columns if columns.count(name) > 1), None):
        message = f'two columns are called "{repeated}"'
        raise InputError.at(path, "bad-table", message, line=header_line)
    rows = []
    for line, values in records:
        # An open quotation mark swallows the rest of the file, with its last line break.
        if not values or values[-1].endswith("\n"):
            message = "a quotation mark in this row is never closed"
            raise InputError.at(path, "bad-table", message, line=line)
        if any(value.strip() for value in values[len(header) :]):
            message = f"this row has {len(values)} values, but there are {len(header)} columns"
            hint = "put a value that holds the separator in quotation marks"
            raise InputError.at(path, "bad-table", message, line=line, hint=hint)
        cells = {name: _as_typed(value) for name, value in zip(header, values, strict=False)}
        if any(value.casefold() != name for name, value in cells.items()):
            rows.append(Row(Source(str(path), line, 1), cells))
    return Table(columns, tuple(rows))


def _as_typed(value: str) -> str:
    value = value.strip()
    if wrapped := re.fullmatch(r'="(.*)"', value):
        return wrapped[1]
    return value[1:] if value.startswith(("'", "’", "‘")) else value


def looks_like_date(value: str) -> bool:
    """Whether this is what a spreadsheet makes of something like `4-3` or `1/10`."""
    return bool(_DATE.fullmatch(value))


def whole_number(value: str) -> int | None:
    """The number in `3`, `3.0` or `3,00`."""
    match = re.fullmatch(r"\+?([0-9]{1,9})([.,]0{1,2})?", value)
    return int(match[1]) if match else None


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> None:
    write_bytes(path, table_bytes(columns, rows))


def table_bytes(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> bytes:
    """An apostrophe goes before each value that a spreadsheet would alter."""
    text = io.StringIO()
    writer = csv.writer(text)
    for values in (columns, *([row.get(name, "") for name in columns] for row in rows)):
        writer.writerow("'" + value if re.search(ALTERED, value) else value for value in values)
    # Without the byte order mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")
