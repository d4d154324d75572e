"""An owner's art folder: which cut cell is which counter, and where the map scans lie."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, has_errors
from builder.files.inside import inside
from builder.files.spreadsheet import Row, Table, read_table, table_file
from builder.load.counter_names import unknown_counter
from builder.load.document import read_document
from builder.model.art import MapScan, MapScans
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.model.names import plain
from builder.model.units import Formation

CELLS_TABLE = "counters"
CELLS_FILE = f"{CELLS_TABLE}.csv"
MAPS_FILE = "maps.yaml"
# What the naming page saves. A browser adds a number to the name of each further download.
SAVED_NAMES = "new-names"
# `was` is the cell's unit in the table that the page knew.
SAVED_COLUMNS = ("cell", "sheet", "x", "y", "was", "unit")
# In the `unit` column: a cell that is no counter of the pack.
UNUSED = "-"


def cells_file(folder: Path) -> Path:
    return table_file(folder, CELLS_TABLE)


def read_cells(folder: Path) -> Table:
    path = cells_file(folder)
    if not path.exists():
        return Table((), ())
    return read_table(path, ["cell", "unit", "front"], ["back", "sheet"])


def saved_names_files(folder: Path) -> list[Path]:
    """Those that are yet to be taken into the table, the oldest first."""
    files = (each for each in folder.glob(f"{SAVED_NAMES}*.csv") if ".old" not in each.suffixes)
    return sorted(files, key=lambda each: (each.stat().st_mtime_ns, len(each.name), each.name))


def face_files(row: Row) -> list[str]:
    return [row["front"], row["back"]] if row["back"] else [row["front"]]


def read_scans(folder: Path) -> tuple[MapScan, ...]:
    path = folder / MAPS_FILE
    if not path.exists():
        return ()
    record, faults = read_document(path, MapScans)
    if record is None or has_errors(faults):
        raise InputError(faults)
    return record.scans


def pictures_of(folder: Path, index: Index) -> dict[str, Path]:
    """The files that a module would show, by what they show."""
    naming = name_cells(read_cells(folder).rows, index)
    names = {
        f"the {side} of {piece.id}": name
        for piece, row in naming.first_rows().items()
        for side, name in zip(("front", "back"), face_files(row), strict=False)
    }
    names |= {
        f"{scan.image} with {scan.hex} of {scan.board} at {scan.x},{scan.y}": scan.image
        for scan in read_scans(folder)
    }
    return {shown: inside(folder, name.replace("\\", "/")) for shown, name in names.items()}


def own_art(pack: Path) -> Path | None:
    """The art folder that is used without being asked for."""
    return inside(pack, "art") if has_art(pack / "art") else None


def has_art(folder: Path) -> bool:
    """Not if it is missing, or holds only the studio's own files and scans that are yet unused."""
    return any(not re.fullmatch(r"\..*|scans", each.name) for each in folder.glob("*"))


@dataclass
class Naming:
    """What each row of the table of cells shows. A row that shows nothing has None."""

    rows: Sequence[Row]
    pieces: list[Counter | Marker | None]
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def unnamed(self) -> list[Row]:
        pairs = zip(self.rows, self.pieces, strict=True)
        return [row for row, piece in pairs if not piece and not row["unit"]]

    def first_rows(self) -> dict[Counter | Marker, Row]:
        pairs = ((self.rows[n], self.pieces[n]) for n in reversed(order_as_cut(self.rows)))
        return {piece: row for row, piece in pairs if piece}


def order_as_cut(rows: Sequence[Row]) -> list[int]:
    """The places of the rows as they were cut, however the owner has sorted the table since."""
    places = list(range(len(rows)))
    if not all(re.fullmatch(r".+_[0-9]{1,9}", row["cell"]) for row in rows):
        return places
    cells = [(row["sheet"], int(row["cell"].rpartition("_")[2])) for row in rows]
    runs = [list(run) for _, run in itertools.groupby(cells, lambda cell: cell[0])]
    if len(runs) == len({sheet for sheet, _ in cells}) and all(run == sorted(run) for run in runs):
        return places
    return sorted(places, key=lambda n: (len(cells[n][0]), cells[n]))


def typed_name(index: Index, piece: Counter | Marker) -> str:
    """What to write in the table so that it means this piece and no other."""
    meant = index.counter(piece.name) or index.markers.get(piece.name)
    return piece.name if meant == piece else piece.id


def name_cells(rows: Sequence[Row], index: Index) -> Naming:
    """A formation's name gives its counters, in the pack's order, to a run of blank cells."""
    naming = Naming(rows, [None] * len(rows))
    runs: dict[int, Formation] = {}
    order = order_as_cut(rows)
    for number in order:
        row = rows[number]
        name = plain(row["unit"])
        if name in ("", UNUSED):
            continue
        if piece := index.counter(name) or index.markers.get(name):
            naming.pieces[number] = piece
        elif formation := index.formations.get(name):
            runs[number] = formation
        else:
            naming.diagnostics.append(unknown_counter(index, name, row.source))
    naming.diagnostics += _named_twice(naming)
    taken = set(naming.pieces)
    for start, formation in runs.items():
        members = [each for each in index.members(formation, leaders=True) if each not in taken]
        free = list(_run_from(order[order.index(start) :], rows, runs))
        for number, counter in zip(free, members, strict=False):
            naming.pieces[number] = counter
            taken.add(counter)
        if not members or len(members) > len(free):
            left = f"{len(members)} counters left for {len(free)} free cells"
            message = f'"{formation.name}" has {left}'
            source = rows[start].source
            naming.diagnostics.append(Diagnostic("uneven-run", message, source, "warning"))
    return naming


def _run_from(order: list[int], rows: Sequence[Row], runs: dict[int, Formation]) -> Iterator[int]:
    yield (start := order[0])
    for number in order[1:]:
        if number in runs or rows[number]["sheet"] != rows[start]["sheet"]:
            return
        if not rows[number]["unit"]:
            yield number


def _named_twice(naming: Naming) -> Iterator[Diagnostic]:
    """A sheet has many copies of a marker or a generic counter, but one of any other."""
    first = naming.first_rows()
    for row, piece in zip(naming.rows, naming.pieces, strict=True):
        if isinstance(piece, Counter) and not piece.unit.generic and first[piece] is not row:
            message = f'"{piece.name}" names both {first[piece]["cell"]} and {row["cell"]}'
            hint = f'write "{UNUSED}" for the cell that is not to be used'
            yield Diagnostic("named-twice", message, row.source, hint=hint)
