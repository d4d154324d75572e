"""The table that ties cut cells to counters, rewritten without losing what the owner typed."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from builder.files import limits
from builder.files.spreadsheet import Row, keep_copy, write_table
from builder.load.art import cells_file, read_cells
from builder.model.names import slug
from builder.scan.arrangement import predecessors

FACES_FOLDER = "counters"
COLUMNS = ("cell", "unit", "front", "back", "sheet", "x", "y", "width", "height")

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


class CellTable:
    def __init__(self, folder: Path, sheet: str) -> None:
        self._folder, self._sheet = folder, sheet
        self._table = read_cells(folder)
        self.own = [row for row in self._table.rows if row["sheet"] == sheet]
        self.others = [row for row in self._table.rows if row["sheet"] != sheet]

    def replace(self, cells: Sequence[Values], earlier: Mapping[int, Row]) -> list[Row]:
        """Puts `cells` in the place of this sheet's rows, each with the name in its `earlier` row.

        Returns the named rows that no cell has taken over; the old table is then kept as well.
        """
        rows: list[Mapping[str, str]] = [
            {**old.cells, **cell, "unit": old["unit"] or cell["unit"]}
            if (old := earlier.get(number))
            else cell
            for number, cell in enumerate(cells)
        ]
        kept = {row.source for row in earlier.values()}
        lost = [row for row in self.own if row["unit"] and row.source not in kept]
        path = cells_file(self._folder)
        if lost:
            keep_copy(path)
        start = self._table.rows.index(self.own[0]) if self.own else len(self.others)
        others = [row.cells for row in self.others]
        columns = dict.fromkeys([*COLUMNS, *self._table.columns, *(cells[0] if cells else ())])
        write_table(path, list(columns), [*others[:start], *rows, *others[start:]])
        self._remove_faces_but(cells)
        return lost

    def _remove_faces_but(self, cells: Sequence[Values]) -> None:
        used = {cell[face] for cell in cells for face in ("front", "back")}
        ours = re.compile(rf"{FACES_FOLDER}/{re.escape(self._sheet)}_\d+(_back)?\.png")
        for name in {row[face] for row in self.own for face in ("front", "back")} - used:
            if ours.fullmatch(name):
                (self._folder / name).unlink(missing_ok=True)

    def by_position(self, cells: Sequence[Values]) -> dict[int, Row]:
        """Each cell's earlier row: the one at its spot, or its counterpart on another scan."""
        spots = [(row, spot) for row in self.own if (spot := _spot(row.cells))]
        found = {}
        for number, cell in enumerate(cells):
            here, reach = (float(cell["x"]), float(cell["y"])), float(cell["width"]) / 3
            if near := [row for row, spot in spots if math.dist(spot, here) < reach]:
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


def _spot(cell: Mapping[str, str]) -> tuple[float, float] | None:
    try:
        x, y = (float(cell[axis].replace(",", ".")) for axis in "xy")
    except (KeyError, ValueError):
        return None
    return (x, y) if math.hypot(x, y) < limits.IMAGE_PIXELS else None
