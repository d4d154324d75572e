"""`vmod cut`: from a scanned sheet to one picture a face, a contact sheet and a table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from builder.diagnostics import InputError
from builder.files.spreadsheet import Row
from builder.scan.cells import CellTable, Values, new_cell
from builder.scan.contact import Entry, contact_sheet
from builder.scan.finder.boxes import Box
from builder.scan.finder.search import DeclaredGrid, Found, find_counters
from builder.scan.finder.skew import turned
from builder.scan.images import open_scan, write_png
from builder.scan.pairing import Flip, backs_of, folded

# The longer side of a cut face: twice what a module shows.
_FACE_PIXELS = 150


class Side(NamedTuple):
    """The front or the back of a sheet."""

    file: Path
    page: int = 1
    grids: Sequence[DeclaredGrid] = ()
    # Clockwise degrees that set the scan upright: a multiple of 90.
    turn: int = 0


class Cut(NamedTuple):
    counters: int
    backs: int
    # Backs that lie behind no front.
    strays: int
    degrees: float
    contact: Path
    lost: list[Row]
    # Why the search may have gone wrong, on the front and on the back.
    doubts: Sequence[str]
    back_doubts: Sequence[str]


@dataclass(frozen=True)
class _Sheet:
    scan: Image.Image
    found: Found

    def face(self, number: int, trim: float) -> Image.Image:
        box, skew = self.found.boxes[number], self.found.skew
        width, height = box.width * (1 - 2 * trim), box.height * (1 - 2 * trim)
        left, top = turned(-width / 2, -height / 2, skew)
        size = max(1, round(width)), max(1, round(height))
        across, down = turned(width / size[0], 0, skew), turned(0, height / size[1], skew)
        matrix = (across[0], down[0], box.x + left, across[1], down[1], box.y + top)
        face = self.scan.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
        return face.resize(_face_size(width, height), Image.Resampling.LANCZOS)


def cut_sheet(
    front: Side,
    back: Side | None,
    folder: Path,
    name: str,
    *,
    fold: bool = False,
    flip: Flip = "sideways",
    trim: float = 0.02,
    progress: Callable[[str], None] = lambda _: None,
) -> Cut:
    table = CellTable(folder, name)
    fronts = backs = _searched(front, progress)
    numbers = list(range(len(fronts.found.boxes)))
    pairs: dict[int, int] = {}
    if back:
        backs = _searched(back, progress)
        pairs = backs_of(fronts.found, backs.found, flip)
    elif fold:
        numbers, pairs = folded(fronts.found, flip)
    progress(f"cutting {len(numbers)} counters")
    cells, entries = [], []
    for place, number in enumerate(numbers, 1):
        box = fronts.found.boxes[number]
        cell = new_cell(name, place, number in pairs) | _position(box)
        faces = [fronts.face(number, trim)]
        if number in pairs:
            faces.append(backs.face(pairs[number], trim))
        for column, face in zip(("front", "back"), faces, strict=False):
            write_png(folder / cell[column], face)
        cells.append(cell)
        entries.append(Entry(place, *fronts.found.level(box), box.height, faces))
    contact = folder / f"{name}-contact.png"
    write_png(contact, contact_sheet(entries))
    lost = table.replace(cells, table.by_position(cells))
    strays = len(backs.found.boxes) - len(pairs) if back else 0
    degrees = math.degrees(fronts.found.skew)
    doubts = fronts.found.doubts, backs.found.doubts if back else ()
    return Cut(len(cells), len(pairs), strays, degrees, contact, lost, *doubts)


def _searched(side: Side, progress: Callable[[str], None]) -> _Sheet:
    progress(f"reading {side.file}")
    scan = open_scan(side.file, side.page)
    scan = scan.rotate(-side.turn, expand=True) if side.turn else scan
    progress("finding the counters")
    found = find_counters(scan, side.grids)
    if not found.boxes:
        hint = "declare them with --grid, or choose another --page"
        raise InputError.at(side.file, "no-counters", "no counters were found", hint=hint)
    for box in found.boxes:
        if min(box[2:]) < 4 or not (0 < box.x < scan.width and 0 < box.y < scan.height):
            message = f"the grid does not fit this image of {scan.width} × {scan.height} pixels"
            raise InputError.at(side.file, "no-counters", message)
    return _Sheet(scan, found)


def _position(box: Box) -> Values:
    # Whole numbers read the same in a spreadsheet of any language.
    return {column: str(round(value)) for column, value in box._asdict().items()}


def _face_size(width: float, height: float) -> tuple[int, int]:
    # Scanners stretch a little; a counter that is nearly square is square.
    if abs(width / height - 1) < 0.05:
        return _FACE_PIXELS, _FACE_PIXELS
    scale = _FACE_PIXELS / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))
