"""Excel workbooks whose cells are all text, so that no value is taken for a date or a number."""

import contextlib
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.archive import archive_of
from builder.files.text import read_bytes

_TEXT = "@"
_AUTHOR = "vmod"
_WIDEST_COLUMN = 40


def read_workbook(path: Path) -> dict[str, list[list[str]]]:
    """Each sheet's rows, by its title. Text cells start with an apostrophe, as if so typed."""
    data = read_bytes(path, limits.TEXT_BYTES)
    with archive_of(data, path) as archive:
        if archive.size > limits.WORKBOOK_BYTES:
            raise _too_large(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return dict(_sheets(path, book.worksheets))
    except InputError:
        raise
    # The library has no error of its own for a damaged file.
    except Exception as error:
        message, hint = "this is no Excel workbook, or a damaged one", "save it anew as .xlsx"
        raise InputError.at(path, "unreadable-file", message, hint=hint) from error


def _sheets(path: Path, sheets: Iterable[Any]) -> Iterator[tuple[str, list[list[str]]]]:
    cells = 0
    for sheet in sheets:
        # The size that a sheet declares may be wrong either way.
        sheet.reset_dimensions()
        rows = []
        for values in sheet.iter_rows(values_only=True):
            cells += len(values) + 1
            if cells > limits.WORKBOOK_CELLS:
                raise _too_large(path)
            rows.append([_as_text(value) for value in values])
        yield sheet.title, rows


def _as_text(value: object) -> str:
    if isinstance(value, str):
        # A failed formula is stored as its error's name.
        return value if value.startswith(("#", "'")) or not value.strip() else f"'{value.strip()}"
    return "" if value is None else str(value).removesuffix(".0")


def _too_large(path: Path) -> InputError:
    size = f"{limits.WORKBOOK_CELLS:,} cells or {limits.WORKBOOK_BYTES // limits.MEGABYTE} MB"
    return InputError.at(path, "over-limit", f"the workbook has more than the limit of {size}")


def is_as_written(path: Path) -> bool:
    """Whether vmod saved it last, so that it has no sheet or style of the user's to lose."""
    try:
        with contextlib.closing(openpyxl.load_workbook(path, read_only=True)) as book:
            return bool(book.properties.lastModifiedBy == _AUTHOR and len(book.sheetnames) == 1)
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):
        return False


def workbook_bytes(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    """The first row has the headings."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for number, values in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = min(max(map(len, values)) + 3, _WIDEST_COLUMN)
        column.number_format = _TEXT
        for line, value in enumerate(values, 1):
            cell = sheet.cell(line, number, ILLEGAL_CHARACTERS_RE.sub(" ", value) or None)
            cell.number_format = _TEXT
            if value:
                # Else a value that starts with = would be a formula.
                cell.data_type = "s"
        sheet.cell(1, number).font = Font(bold=True)
    book.properties.lastModifiedBy = _AUTHOR
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
