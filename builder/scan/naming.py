"""Giving cells their names in an art folder's table."""

from collections.abc import Mapping
from pathlib import Path

from builder.files.spreadsheet import Row, keep_copy
from builder.load.art import cells_file, name_cells, read_cells, typed_name
from builder.model.index import Index
from builder.scan.cells import write_cells


def write_names(folder: Path, index: Index, names: Mapping[str, str]) -> None:
    """`names` go by cell. No other cell changes its unit, not even one in a formation's run."""
    table = read_cells(folder)
    before = name_cells(table.rows, index).pieces
    rows = [{**row.cells, "unit": names.get(row["cell"], row["unit"])} for row in table.rows]
    changed = [Row(old.source, new) for old, new in zip(table.rows, rows, strict=True)]
    after = name_cells(changed, index).pieces
    triples = zip(rows, before, after, strict=True)
    if any(old != new for row, old, new in triples if row["cell"] not in names) or any(
        new for row, new in zip(rows, after, strict=True) if names.get(row["cell"]) == ""
    ):
        # A run would shift, so each of its cells gets its counter's own name.
        for row, piece in zip(rows, before, strict=True):
            if piece and row["cell"] not in names:
                row["unit"] = typed_name(index, piece)
    if any(each.severity == "warning" for each in table.remarks):
        # What was not read is not written again.
        keep_copy(cells_file(folder))
    write_cells(folder, table.columns, rows)
