"""`vmod cut`: from a scanned sheet to one picture a face, a contact sheet and a table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from builder.diagnostics import InputError
from builder.files.lock import locked
from builder.files.spreadsheet import Row
from builder.scan.cells import CellTable, Values, new_cell
from builder.scan.contact import Entry, contact_sheet
from builder.scan.finder.boxes import Box
from builder.scan.finder.search import DeclaredGrid, Found, find_counters
from builder.scan.finder.skew import turned
from builder.scan.images import write_png
from builder.scan.mirroring import mirrored
from builder.scan.pairing import Flip, backs_of, folded
from builder.scan.sources import open_source

# The longer side of a cut face: twice what a module shows.
_FACE_PIXELS = 150


class Side(NamedTuple):
    """The front or the back of a sheet."""

    file: Path
    page: int = 1
    grids: Sequence[DeclaredGrid] = ()
    # Clockwise degrees that set the scan upright: a multiple of 90.
    turn: int = 0
    # Blocks that take the place of whatever is found within them.
    corrections: Sequence[DeclaredGrid] = ()

    def open(self) -> Image.Image:
        scan = open_source(self.file, self.page)
        return scan.rotate(-self.turn, expand=True) if self.turn else scan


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
    fronts = backs = _searched(front, progress)
    _require_counters(front, fronts)
    numbers = list(range(len(fronts.found.boxes)))
    pairs: dict[int, int] = {}
    strays = 0
    if back:
        backs, pairs, strays = _backs(fronts, back, flip, progress)
    elif fold:
        numbers, pairs = folded(fronts.found, flip)
    progress(f"cutting {len(numbers)} counters")
    cells, entries = [], []
    pictures: dict[str, Image.Image] = {}
    for place, number in enumerate(numbers, 1):
        box = fronts.found.boxes[number]
        cell = new_cell(name, place, number in pairs) | _position(box)
        faces = [fronts.face(number, trim)]
        if number in pairs:
            faces.append(backs.face(pairs[number], trim))
        pictures |= zip((cell["front"], cell["back"]), faces, strict=False)
        cells.append(cell)
        entries.append(Entry(place, *fronts.found.level(box), box.height, faces))
    contact = folder / f"{name}-contact.png"
    with locked(folder):
        table = CellTable(folder, name)
        write_png(contact, contact_sheet(entries))
        lost = table.replace(cells, table.by_position(cells), pictures)
    degrees = math.degrees(fronts.found.skew)
    doubts = fronts.found.doubts, backs.found.doubts if back else ()
    return Cut(len(cells), len(pairs), strays, degrees, contact, lost, *doubts)


def _backs(
    fronts: _Sheet, side: Side, flip: Flip, progress: Callable[[str], None]
) -> tuple[_Sheet, dict[int, int], int]:
    """The backs, the number of each front's, and how many lie behind no front."""
    backs = _searched(side, progress)
    if side.grids:
        _require_counters(side, backs)
        pairs = backs_of(fronts.found, backs.found, flip)
        return backs, pairs, len(backs.found.boxes) - len(pairs)
    found, printed = mirrored(fronts.found, fronts.scan.size, backs.scan, backs.found, flip)
    strays = sum(not _within(box, found.boxes, 0.75) for box in backs.found.boxes)
    return _Sheet(backs.scan, found), {number: number for number in printed}, strays


def _searched(side: Side, progress: Callable[[str], None]) -> _Sheet:
    progress(f"reading {side.file}")
    scan = side.open()
    progress("finding the counters")
    found = find_counters(scan, side.grids)
    if side.corrections:
        found = _corrected(found, find_counters(scan, side.corrections).boxes)
    return _Sheet(scan, found)


def _corrected(found: Found, declared: Sequence[Box]) -> Found:
    """The declared counters stand where the first that they replace did, or else last."""
    gone = [_within(box, declared, 0.5) or _within_any(declared, box) for box in found.boxes]
    kept = [box for box, is_gone in zip(found.boxes, gone, strict=True) if not is_gone]
    place = gone.index(True) if any(gone) else len(kept)
    return replace(found, boxes=(*kept[:place], *declared, *kept[place:]))


def _within(box: Box, others: Sequence[Box], reach: float) -> bool:
    """Whether its centre lies within `reach` of a counter's side from the centre of another."""
    return any(
        abs(box.x - each.x) <= reach * each.width and abs(box.y - each.y) <= reach * each.height
        for each in others
    )


def _within_any(boxes: Sequence[Box], other: Box) -> bool:
    return any(_within(box, [other], 0.5) for box in boxes)


def _require_counters(side: Side, sheet: _Sheet) -> None:
    scan = sheet.scan
    if not sheet.found.boxes:
        hint = "declare them with --grid, or choose another --page"
        raise InputError.at(side.file, "no-counters", "no counters were found", hint=hint)
    for box in sheet.found.boxes:
        if min(box[2:]) < 4 or not (0 < box.x < scan.width and 0 < box.y < scan.height):
            message = f"the grid does not fit this image of {scan.width} × {scan.height} pixels"
            raise InputError.at(side.file, "no-counters", message)


def _position(box: Box) -> Values:
    # Whole numbers read the same in a spreadsheet of any language.
    return {column: str(round(value)) for column, value in box._asdict().items()}


def _face_size(width: float, height: float) -> tuple[int, int]:
    # Scanners stretch a little; a counter that is nearly square is square.
    if abs(width / height - 1) < 0.05:
        return _FACE_PIXELS, _FACE_PIXELS
    scale = _FACE_PIXELS / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))
