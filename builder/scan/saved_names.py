"""The names that the naming page has saved, taken into the table as it is now.

A page that is opened from a folder cannot read the table, so it saves only what it has changed.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import Diagnostic
from builder.files.lock import locked
from builder.files.spreadsheet import Row, read_table
from builder.load.art import SAVED_COLUMNS, read_cells, saved_names_files
from builder.model.index import Index
from builder.scan.cells import is_at
from builder.scan.naming import write_names


class Taken(NamedTuple):
    names: int
    left_out: list[Diagnostic]


def take_saved_names(folder: Path, index: Index) -> Taken:
    """What was typed into the table since wins. The files are set aside, and not deleted."""
    with locked(folder):
        files, rows = saved_names_files(folder), read_cells(folder).rows
        # A later file repeats or revises an earlier one's names.
        saved = {
            (each["cell"], each["x"], each["y"]): each
            for path in files
            for each in read_table(path, SAVED_COLUMNS).rows
        }
        names, left_out = {}, []
        for each in saved.values():
            if not (row := _row_of(each, rows)):
                left_out.append(_left_out(each, "the sheet has no such cell any more"))
            elif row["unit"] in ("", each["was"]):
                names[row["cell"]] = each["unit"]
            elif _meaning(index, row["unit"]) != _meaning(index, each["unit"]):
                left_out.append(_left_out(each, f'the table has got "{row["unit"]}" since'))
        if names:
            write_names(folder, index, names)
        for path in files:
            path.replace(path.with_suffix(".old.csv"))
    return Taken(len(names), left_out)


def _row_of(saved: Row, rows: Sequence[Row]) -> Row | None:
    """By its spot if it has one, since a new cut may number the cells otherwise."""
    if saved["x"]:
        own = (row for row in rows if row["sheet"] == saved["sheet"])
        return next((row for row in own if is_at(row.cells, saved.cells)), None)
    return next((row for row in rows if row["cell"] == saved["cell"]), None)


def _meaning(index: Index, name: str) -> object:
    return index.counter(name) or index.markers.get(name) or name


def _left_out(saved: Row, cause: str) -> Diagnostic:
    message = f'the page\'s "{saved["unit"]}" for {saved["cell"]} is not taken: {cause}'
    kept = Path(saved.source.file).with_suffix(".old.csv")
    source = saved.source._replace(file=str(kept))
    hint = "if the page is right, reload it and name the cell again"
    return Diagnostic("name-not-taken", message, source, "warning", hint=hint)
