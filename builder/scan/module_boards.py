"""Boards from a module that the owner has, placed by the names that its grids give their hexes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import InputError
from builder.model.grid import Extent, Grid, Point
from builder.model.index import Index
from builder.model.names import slug
from builder.model.polygons import contains
from builder.scan.fit import Fit, spread_of
from builder.scan.images import on_white
from builder.scan.maps import store_sheets
from builder.scan.module_images import module_image
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import ForeignBoard, NamedCell, filled

_LEAST_SHARE = 0.5
# In hexes.
_MOST_ERROR = 0.05


@dataclass
class TakenBoards:
    overlays: list[Path] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


class _Stretch(NamedTuple):
    """The cells of one grid, and the words that the module has for where they are."""

    titles: tuple[str, ...]
    cells: list[NamedCell]


class _Match(NamedTuple):
    board: ForeignBoard
    fit: Fit


def take_boards(
    module: ForeignModule, index: Index, folder: Path, name: str, progress: Callable[[str], None]
) -> TakenBoards:
    taken = TakenBoards()
    grids = [index.grid(board.id) for board in index.game.boards]
    matches: dict[tuple[Grid, Extent], list[_Match]] = {}
    for map_ in module.maps:
        for board in map_.boards:
            if not board.image or not _is_numbered(board):
                continue
            progress(f'reading the board "{board.name}"')
            try:
                size = module_image(module, board.image).size
            except InputError as error:
                taken.doubts.append(f'board "{board.name}": {error}')
                continue
            stretches = list(_stretches(board, map_.name, size))
            found = {
                (grid, sheet): fit
                for stretch in stretches
                for grid in grids
                if len(grids) == 1 or _mentions(stretch, grid.board.id, grid.board.name)
                for sheet in grid.sheets
                if (fit := _fit(stretch, grid, sheet))
            }
            for key, fit in found.items():
                matches.setdefault(key, []).append(_Match(board, fit))
            if not found:
                taken.doubts.append(f'board "{board.name}": its numbers fit no sheet of the pack')
    for (grid, sheet), rivals in matches.items():
        if len({match.board.image for match in rivals}) > 1:
            names = " and ".join(f'"{match.board.name}"' for match in rivals)
            taken.doubts.append(f"boards {names} all fit {sheet.name or grid.board.id}")
            continue
        progress(f"straightening {sheet.name or grid.board.id}")
        scan = on_white(module_image(module, rivals[0].board.image or ""))
        own = "-".join(filter(None, (name, slug(grid.board.id), slug(sheet.id))))
        taken.overlays += store_sheets(scan, rivals[0].fit, grid, [sheet], folder, own)
    return taken


def _is_numbered(board: ForeignBoard) -> bool:
    grids = (board.grid, *(zone.grid for zone in board.zones))
    return any(grid and grid.numbering for grid in grids)


def _stretches(board: ForeignBoard, map_name: str, size: tuple[int, int]) -> Iterator[_Stretch]:
    whole = list(board.grid.cells((0, 0, *size))) if board.grid else []
    yield _Stretch((board.name, map_name), whole)
    for zone in board.zones:
        if zone.grid and len(zone.outline) > 2:
            xs, ys = zip(*zone.outline, strict=True)
            box = (min(xs), min(ys), max(xs), max(ys))
            cells = [
                cell
                for cell in (whole if zone.uses_board_grid else zone.grid.cells(box))
                if contains(zone.outline, cell.centre)
            ]
            titles = (zone.name, board.name, map_name)
            yield _Stretch(titles, cells)
            in_full = [
                NamedCell(filled(zone.location_format, name=zone.name, gridLocation=name), centre)
                for name, centre in cells
            ]
            yield _Stretch(titles, in_full)


def _mentions(stretch: _Stretch, *names: str | None) -> bool:
    titles = [f"-{slug(title)}-" for title in stretch.titles]
    return any(f"-{slug(name)}-" in title for name in names if name for title in titles)


def _fit(stretch: _Stretch, grid: Grid, sheet: Extent) -> Fit | None:
    """The fit, if most of the sheet's hexes are there by name and lie as the pack has them."""
    prefix = sheet.id if _mentions(stretch, sheet.id, sheet.name) else ""
    units: list[Point] = []
    pixels: list[Point] = []
    for name, centre in stretch.cells:
        found = grid.read(name) or grid.read(prefix + name)
        if found and found[0] is sheet and sheet.holds(found[1]):
            units.append(grid.centre(found[1]))
            pixels.append(centre)
    if len(units) < _LEAST_SHARE * len(list(sheet.cells())) or spread_of(units) < 0.5:
        return None
    fit = Fit.through(units, pixels)
    return fit if not fit.is_distorted and fit.errors(units, pixels).max() <= _MOST_ERROR else None
