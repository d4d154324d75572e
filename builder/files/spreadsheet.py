"""Tables as spreadsheets save them, and tables that they open without changing a value."""

import csv
import difflib
import io
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import limits
from builder.files.atomic import write_bytes
from builder.files.text import read_bytes, read_text

# Where a folder has a table in both forms, the first is read.
ENDINGS = (".csv", ".xlsx")
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 30

# What a spreadsheet would run as a formula, or turn into a date, a time or another number.
# The pattern suits JavaScript too, so that a page can write the same CSV.
ALTERED = r"^\s*[=+@'-]|^[\t\r]|^0\d|^\d[\d\s/.,:-]*[/.,:-]\d+$|^\d+[eE]\d+$|^\(\d+\)$"
_MONTH = "(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_WORD = r"[^\W\d_]{3,9}\.?"
_DATE = re.compile(
    rf"\d\d?[-. /]+{_MONTH}([-. /]+\d+)?|{_MONTH}[-. /]+\d+|0\d[-./] ?{_WORD}([-. /]+\d+)?"
    r"|\d\d?[-/.] ?\d\d?[-/.] ?(19|20)\d\d\.?( [\d:]+)?|\d\d?[/.]\d\d?[/.]0\d"
    r"|(19|20)\d\d[-/.] ?\d\d?[-/.] ?\d\d?\.?([ T][\d:]+)?|(\d+[年년] ?)?\d\d?[月월] ?\d\d?[日일]",
    re.IGNORECASE,
)
_PERHAPS_DATE = re.compile(
    rf"\d\d?[-./] ?{_WORD}([-. /]+\d+)?|{_WORD}[-./]\d\d|\d\d?[/.]\d\d?[/.]\d\d|\d\d?-\d\d?-0\d"
    r"|0\d[-/.]\d\d\.?([-/.]\d\d)?|\d\d?:\d\d(:\d\d)?( [AP]M)?"
)

Records = Iterator[tuple[int, list[str]]]


@dataclass(frozen=True)
class Row:
    source: Source
    cells: Mapping[str, str]
    # The columns whose cells are marked as text, and so are sure to stand as they were typed.
    verbatim: frozenset[str] = frozenset()

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Table:
    # In lower case, as `Row` knows them.
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    # Warnings and notes about how it was read.
    remarks: tuple[Diagnostic, ...] = ()


def table_file(folder: Path, name: str) -> Path:
    """The folder's table of that name, in any case and either form. If it has none, a CSV's."""
    present = {each.name.lower(): each for each in sorted(folder.glob("*.*"))}
    found = (present.get(name + ending) for ending in ENDINGS)
    return next(filter(None, found), folder / f"{name}{ENDINGS[0]}")


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """The rows below the first line that names all the `required` columns.

    Other columns are the user's own, unless their heading is almost an `optional` one.
    """
    remarks: list[Diagnostic] = []
    readings = _readings(path, remarks)
    for records in readings:
        if header := _header(records, required):
            table = _table(path, *header, records)
            if _is_workbook(path) and any(_header(each, required) for each in readings):
                message = "two sheets hold such a table, and only the first is read"
                remarks.append(_unread(message, Source(str(path)), "put all the rows on one sheet"))
            remarks += table.remarks
            remarks += _misspelt(table, [*required, *optional], Source(str(path), header[0], 1))
            return Table(table.columns, table.rows, tuple(remarks))
    names = " and ".join(f'"{name}"' for name in required)
    raise InputError.at(path, "bad-table", f"no row names the columns {names}", line=1)


def read_rows(path: Path, notes: list[Diagnostic]) -> list[list[tuple[int, list[str]]]]:
    """Each sheet's rows with their lines, for a table whose headings the caller knows.

    A text is split by the separator that parts the most rows.
    """
    sheets = [list(records) for records in _readings(path, notes)]
    if not _is_workbook(path):
        sheets = [max(sheets, key=lambda rows: sum(len(values) > 1 for _, values in rows))]
    for line, values in (row for rows in sheets for row in rows):
        if not values:
            raise InputError.at(path, "bad-table", "this row is broken", line=line)
    return [[(line, list(map(_as_typed, values))) for line, values in rows] for rows in sheets]


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _readings(path: Path, notes: list[Diagnostic]) -> Iterator[Records]:
    """A workbook's sheets, or a text as each separator would split it."""
    if _is_workbook(path):
        from builder.files.workbook import read_workbook  # Slow to import.

        for rows in read_workbook(path).values():
            yield ((line, row) for line, row in enumerate(rows, 1) if "".join(row).strip())
    else:
        text = read_text(path, notes) + "\n"
        yield from (_records(text, delimiter) for delimiter in _DELIMITERS)


def _header(records: Records, required: Sequence[str]) -> tuple[int, list[str]] | None:
    for line, values in itertools.islice(records, _MOST_TITLE_ROWS):
        header = [" ".join(_as_typed(each).replace("_", " ").casefold().split()) for each in values]
        if set(required) <= set(header):
            return line, header
    return None


def _records(text: str, delimiter: str) -> Records:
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


def _table(path: Path, header_line: int, header: list[str], records: Records) -> Table:
    columns = tuple(name for name in header if name)
    if repeated := next((name for name in columns if columns.count(name) > 1), None):
        message = f'two columns are called "{repeated}"'
        raise InputError.at(path, "bad-table", message, line=header_line)
    rows, remarks = [], []
    for line, values in records:
        source = Source(str(path), line, 1)
        if not _is_workbook(path):
            _require_whole(path, line, header, values)
        pairs = list(itertools.zip_longest(header, values, fillvalue=""))
        for stray in [_as_typed(value) for name, value in pairs if value.strip() and not name][:1]:
            message = f'"{stray}" stands under no heading, and is not read'
            remarks.append(_unread(message, source, "move it, or give its column a heading"))
        cells = {name: _as_typed(value) for name, value in pairs[: len(values)] if name}
        verbatim = frozenset(name for name, value in pairs if _as_typed(value) != value.strip())
        if any(value.casefold() != name for name, value in cells.items()):
            rows.append(Row(source, cells, verbatim))
    return Table(columns, tuple(rows), tuple(remarks))


def _require_whole(path: Path, line: int, header: list[str], values: list[str]) -> None:
    # An open quotation mark swallows the rest of the file, with its last line break.
    if not values or values[-1].endswith("\n"):
        message = "a quotation mark in this row is never closed"
        raise InputError.at(path, "bad-table", message, line=line)
    if any(value.strip() for value in values[len(header) :]):
        message = f"this row has {len(values)} values, but there are {len(header)} columns"
        hint = "put a value that holds the separator in quotation marks"
        raise InputError.at(path, "bad-table", message, line=line, hint=hint)


def _misspelt(table: Table, known: Sequence[str], source: Source) -> Iterator[Diagnostic]:
    for name in table.columns:
        if name in known or not any(row[name].strip(_DELIMITERS) for row in table.rows):
            continue
        alike = difflib.get_close_matches(name, known, 1, 0.75)
        alike += [each for each in known if len(each) > 4 and each.split()[0] in name.split()]
        for meant in alike[:1]:
            hint = f'did you mean "{meant}"?'
            if name[-1] in _DELIMITERS:
                hint = "the spreadsheet has opened the table as one column; use an .xlsx table"
            yield _unread(f'the column "{name}" is not read', source, hint)


def _unread(message: str, source: Source, hint: str) -> Diagnostic:
    return Diagnostic("unread-cells", message, source, "warning", hint=hint)


def _as_typed(value: str) -> str:
    value = value.strip()
    if wrapped := re.fullmatch(r'="(.*)"', value):
        return wrapped[1]
    return value[1:] if value.startswith(("'", "’", "‘")) else value


def looks_like_date(value: str) -> bool:
    """Whether this is what a spreadsheet makes of something like `4-3` or `1/10`."""
    return bool(_DATE.fullmatch(value))


def may_be_date(value: str) -> bool:
    """Whether some country writes a date or a time like this, though a game might print it too."""
    return bool(_PERHAPS_DATE.fullmatch(value))


def whole_number(value: str) -> int | None:
    """The number in `3`, `3.0` or `3,00`."""
    match = re.fullmatch(r"\+?([0-9]{1,9})([.,]0{1,2})?", value)
    return int(match[1]) if match else None


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> None:
    """A workbook that is replaced is set aside, since its other sheets and styles are lost."""
    if not _is_workbook(path):
        write_bytes(path, table_bytes(columns, rows))
        return
    from builder.files.workbook import is_as_written, workbook_bytes

    lines = [columns, *([row.get(name, "") for name in columns] for row in rows)]
    # On reading, one apostrophe is dropped from the start.
    data = workbook_bytes(path.stem, [[re.sub("^'", "''", each) for each in row] for row in lines])
    # A workbook of our own must not take the place of the user's in the copy.
    if path.exists() and not (path.with_suffix(".old.xlsx").exists() and is_as_written(path)):
        keep_copy(path)
    write_bytes(path, data)


def keep_copy(path: Path) -> Path:
    """Copies `factors.csv` to `factors.old.csv`, which no command reads."""
    copy = path.with_suffix(f".old{path.suffix}")
    write_bytes(copy, read_bytes(path, limits.TEXT_BYTES))
    return copy


def rewrite_table(
    path: Path, form: str | None, columns: Sequence[str], rows: Iterable[Mapping[str, str]]
) -> Path:
    """Writes the table at `path` anew, as `csv` or `xlsx` if a form is given. Returns its file."""
    target = path if not form or path.suffix.lower() == f".{form}" else path.with_suffix(f".{form}")
    write_table(target, columns, rows)
    if target != path and path.exists():
        keep_copy(path)
        path.unlink()
    return target


def table_bytes(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> bytes:
    """An apostrophe goes before each value that a spreadsheet would alter."""
    text = io.StringIO()
    writer = csv.writer(text)
    for values in (columns, *([row.get(name, "") for name in columns] for row in rows)):
        writer.writerow("'" + value if re.search(ALTERED, value) else value for value in values)
    # Without the byte order mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")
