"""Counter faces from a module that the owner has, matched to the pack by name."""

import collections
import difflib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from builder.files.spreadsheet import Row
from builder.load.art import name_cells, typed_name
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.model.names import slug
from builder.scan.cells import CellTable, Values, new_cell
from builder.scan.images import write_png
from builder.scan.module_faces import distinct_pieces
from builder.vassal.foreign import ForeignModule

_PROGRESS_EVERY = 200


@dataclass
class TakenCounters:
    matched: int = 0
    unmatched: int = 0
    # Each says which piece, and why it was left without a name or a picture.
    doubts: list[str] = field(default_factory=list)


def take_counters(
    module: ForeignModule,
    index: Index,
    folder: Path,
    name: str,
    progress: Callable[[str], None] = lambda _: None,
) -> TakenCounters:
    """Every piece becomes a cell, so that those without a sure match can be named by clicking."""
    table, taken = CellTable(folder, name), TakenCounters()
    cells: list[Values] = []
    claims: dict[Counter | Marker, list[Values]] = {}
    similar = SimilarNames(index)
    for slot, faces in distinct_pieces(module, taken.doubts):
        cell = new_cell(name, len(cells) + 1, len(faces) > 1) | {"piece": slot.name, "doubt": ""}
        for column, face in zip(("front", "back"), faces, strict=False):
            write_png(folder / cell[column], face)
        cells.append(cell)
        if len(cells) % _PROGRESS_EVERY == 0:
            progress(f"{len(cells)} pieces taken")
        pieces = _named(index, slot.name) or _named(index, slot.label)
        if len(pieces) == 1:
            claims.setdefault(pieces[0], []).append(cell)
        elif near := [piece.id for piece in pieces] or similar.to(slot.name):
            cell["doubt"] = "may be " + " or ".join(f'"{each}"' for each in near)
    earlier = _earlier_rows(table, cells)
    had = name_cells([*table.others, *earlier.values()], index).first_rows()
    for piece, rivals in claims.items():
        if len(rivals) > 1:
            for cell in rivals:
                cell["doubt"] = f'one of {len(rivals)} different pieces for "{piece.name}"'
        elif piece not in had:
            rivals[0]["unit"] = typed_name(index, piece)
        elif had[piece]["sheet"] != name:
            rivals[0]["doubt"] = f'"{piece.name}" already has the picture {had[piece]["cell"]}'
    for number, cell in enumerate(cells):
        if cell["unit"] or (number in earlier and earlier[number]["unit"]):
            taken.matched += 1
        elif cell["doubt"]:
            taken.doubts.append(f'{cell["cell"]}, "{cell["piece"]}": {cell["doubt"]}')
        else:
            taken.unmatched += 1
    lost = table.replace(cells, earlier)
    taken.doubts += [f'"{row["unit"]}" has lost its piece, "{row["piece"]}"' for row in lost]
    return taken


def _earlier_rows(table: CellTable, cells: Sequence[Values]) -> dict[int, Row]:
    rows = collections.defaultdict(list)
    for row in table.as_numbered():
        rows[row["piece"]].append(row)
    return {
        n: rows[key].pop(0) for n, cell in enumerate(cells) if rows[key := cell["piece"].strip()]
    }


def _named(index: Index, name: str) -> Sequence[Counter | Marker]:
    marker = index.markers.get(name)
    return index.counters_named(name) or ([marker] if marker else [])


class SimilarNames:
    """Names that are nearly the same. Comparing each with each would take minutes."""

    def __init__(self, index: Index) -> None:
        self._holders = collections.defaultdict(list)
        for counter in index.counters:
            for name in (counter.name, *counter.unit.aliases):
                for triple in _triples(name):
                    self._holders[triple].append((slug(name), counter.name))

    def to(self, name: str) -> list[str]:
        shared = collections.Counter(
            holder for triple in _triples(name) for holder in self._holders.get(triple, ())
        )
        names = dict(holder for holder, _ in shared.most_common(12))
        close = difflib.get_close_matches(slug(name), names, 2, 0.7)
        return list(dict.fromkeys(names[each] for each in close))


def _triples(name: str) -> list[str]:
    padded = f"-{slug(name)}-"
    return sorted({padded[start : start + 3] for start in range(len(padded) - 2)})
