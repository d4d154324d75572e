"""The table that ties cut cells to counters, rewritten without losing what the owner typed."""

import math
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

from builder.files import limits
from builder.files.spreadsheet import Row, keep_copy, write_table
from builder.load.art import cells_file, read_cells
from builder.model.names import slug
from builder.scan.arrangement import predecessors
from builder.scan.images import write_png
from builder.scan.pages import refresh_naming_page

FACES_FOLDER = "counters"
COLUMNS = ("cell", "unit", "front", "back", "sheet", "x", "y", "width", "height")

_FACES = ("front", "back")

Values = dict[str, str]


def sheet_name(path: Path, page: int = 1, given: str | None = None) -> str:
    """What the files made from a scan are called."""
    name = slug(given or path.stem)[:80] or "sheet"
    return name if given or page == 1 else f"{name}-p{page}"


def new_cell(sheet: str, number: int, has_back: bool) -> Values:
    # With a dash in place of the underscore, a spreadsheet would read some of these as dates.
    cell = f"{sheet}_{number:03}"
    return {
        "cell": cell,
        "unit": "",
        "front": f"{FACES_FOLDER}/{cell}.png",
        "back": f"{FACES_FOLDER}/{cell}_back.png" if has_back else "",
        "sheet": sheet,
    }


def write_cells(folder: Path, columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> None:
    write_table(cells_file(folder), columns, rows)
    refresh_naming_page(folder, columns, rows)


class CellTable:
    def __init__(self, folder: Path, sheet: str) -> None:
        self._folder, self._sheet = folder, sheet
        self._table = read_cells(folder)
        self.own = [row for row in self._table.rows if row["sheet"] == sheet]
        self.others = [row for row in self._table.rows if row["sheet"] != sheet]

    def replace(
        self,
        cells: Sequence[Values],
        earlier: Mapping[int, Row],
        pictures: Mapping[str, Image.Image] | None = None,
    ) -> list[Row]:
        """Puts `cells` in the place of this sheet's rows, each with the name in its `earlier` row.

        Returns the named rows that no cell has taken over; the old table is then kept as well.
        Wherever this stops, each row shows its own one of the `pictures`, or its old one.
        """
        rows: list[Mapping[str, str]] = [
            {**old.cells, **cell, "unit": old["unit"] or cell["unit"]}
            if (old := earlier.get(number))
            else cell
            for number, cell in enumerate(cells)
        ]
        kept = {row.source for row in earlier.values()}
        lost = [row for row in self.own if row["unit"] and row.source not in kept]
        if lost:
            keep_copy(cells_file(self._folder))
        start = self._table.rows.index(self.own[0]) if self.own else len(self.others)
        others = [row.cells for row in self.others]
        columns = dict.fromkeys([*COLUMNS, *self._table.columns, *(cells[0] if cells else ())])

        def write(files: Mapping[str, str]) -> None:
            for name, picture in (pictures or {}).items():
                write_png(self._folder / files.get(name, name), picture)
            own = [
                {**row, **{face: files[row[face]] for face in _FACES if row[face] in files}}
                for row in rows
            ]
            write_cells(self._folder, list(columns), [*others[:start], *own, *others[start:]])

        if pictures and self.own:
            # The old rows must let go of their files before those are written over.
            mark = os.urandom(3).hex()
            write({name: name.replace(".png", f".{mark}.png") for name in pictures})
        write({})
        self._remove_faces_but(cells)
        return lost

    def _remove_faces_but(self, cells: Sequence[Values]) -> None:
        used = {cell[face] for cell in cells for face in _FACES}
        ours = rf"{FACES_FOLDER}/{re.escape(self._sheet)}_\d+(_back)?"
        for name in {row[face] for row in self.own for face in _FACES} - used:
            if re.fullmatch(rf"{ours}\.png", name):
                (self._folder / name).unlink(missing_ok=True)
        for path in (self._folder / FACES_FOLDER).glob("*.*.png"):
            if re.fullmatch(rf"{ours}\.[0-9a-f]{{6}}\.png", f"{FACES_FOLDER}/{path.name}"):
                path.unlink()

    def by_position(self, cells: Sequence[Values]) -> dict[int, Row]:
        """Each cell's earlier row: the one at its spot, or its counterpart on another scan."""
        found = {}
        for number, cell in enumerate(cells):
            if near := [row for row in self.own if is_at(cell, row.cells)]:
                found[number] = near[0]
        if len(found) < len(cells) == len(self.own):
            return dict(enumerate(self._counterparts(cells)))
        return found

    def _counterparts(self, cells: Sequence[Values]) -> list[Row]:
        """By their places on the sheet, since two searches may number one sheet differently."""
        rows = self.as_numbered()
        old = [complex(*spot) for row in rows if (spot := _spot(row.cells))]
        new = [complex(float(cell["x"]), float(cell["y"])) for cell in cells]
        reach = min(float(cell["width"]) for cell in cells) / 2
        order = predecessors(old, new, reach) if len(old) == len(new) else None
        return [rows[number] for number in order] if order else rows

    def as_numbered(self) -> list[Row]:
        """This sheet's rows in the order of their numbers, however the owner has sorted them."""
        return sorted(self.own, key=lambda row: (len(row["cell"]), row["cell"]))


def is_at(cell: Mapping[str, str], other: Mapping[str, str]) -> bool:
    """Whether the other's centre lies in the middle of this cell."""
    here, there, size = _spot(cell), _spot(other), _spot(cell, ("width", "height"))
    return bool(here and there and math.dist(here, there) < (size[0] / 3 if size else 1))


def _spot(cell: Mapping[str, str], keys: Sequence[str] = "xy") -> tuple[float, float] | None:
    try:
        x, y = (float(cell[key].replace(",", ".")) for key in keys)
    except (KeyError, ValueError):
        return None
    return (x, y) if math.hypot(x, y) < limits.IMAGE_PIXELS else None
