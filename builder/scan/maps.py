"""`vmod art map`: a scan straightened to the module's grid, sheet by sheet."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from builder.art.layout import Layout, Rectangle
from builder.art.lettering import font
from builder.diagnostics import InputError
from builder.files.atomic import replacing, write_text
from builder.files.lock import locked
from builder.load.art import MAPS_FILE, read_scans
from builder.load.dump import dump
from builder.model.art import MapScan, MapScans
from builder.model.grid import Cell, Extent, Grid
from builder.model.index import Index
from builder.model.names import slug
from builder.scan.fit import Fit, Pick, fit_picks, renamings
from builder.scan.images import write_png
from builder.scan.joining import joined_board
from builder.scan.snap import Snapped, snap

# Pixels between hex centres. A layout lowers it for a board that VASSAL's heap could not hold.
PITCH = 100
_MAPS_FOLDER = "maps"
_GRID_INK = "#ff00c8"
# Each costs a search of the whole scan.
_MOST_RENAMINGS = 4


class Placed(NamedTuple):
    fit: Fit
    # None for three picks, which any fit passes through exactly.
    pick_error: float | None
    snapped: Snapped | None
    overlays: list[Path]

    def report(self, grid: Grid) -> str:
        fit, snapped = self.fit, self.snapped
        lines = [
            f"hexes are {fit.size:.1f} pixels apart, "
            f"turned {fit.degrees:z.2f}° and stretched {fit.stretch:.1%}"
        ]
        if snapped:
            lines.append(
                f"worst error: {snapped.error:.1%} of a hex, at {grid.name(snapped.worst)}, "
                f"among {snapped.hexes} printed hexes"
            )
        elif self.pick_error is None:
            lines.append(
                "worst error: unknown; no printed hexes were found where these three put them, "
                "so check their names and give a fourth"
            )
        else:
            lines.append(
                f"worst error: {self.pick_error:.1%} of a hex, among those given; "
                "no printed hexes were found"
            )
        return "\n".join([*lines, *(f"overlay: {path}" for path in self.overlays)])


def place_scan(
    scan: Image.Image,
    file: object,
    grid: Grid,
    picks: Sequence[Pick],
    folder: Path,
    name: str,
    progress: Callable[[str], None] = lambda _: None,
) -> Placed:
    for pick in picks:
        if not (0 <= pick.x <= scan.width and 0 <= pick.y <= scan.height):
            message = f"{pick.hex} lies outside this image of {scan.width} × {scan.height} pixels"
            raise InputError.at(file, "bad-calibration", message)
    fit, pick_error = fit_picks(grid, picks, file)
    picked = [found for pick in picks if (found := grid.read(pick.hex))]
    named = {sheet.id for sheet, _ in picked}
    sheets = [
        sheet
        for sheet in grid.sheets
        if sheet.id in named or len(_shown(scan, fit, grid, sheet)) > 0.8 * len(list(sheet.cells()))
    ]
    progress("finding the printed hexes")
    cells = sorted({cell for sheet in sheets for cell in _shown(scan, fit, grid, sheet)})
    snapped = snap(scan, fit, grid, cells, [cell for _, cell in picked])
    if not snapped and len(picks) == 3:
        progress("checking the names")
        _refuse_misnamed(scan, file, grid, picks, cells)
    fit = snapped.fit if snapped else fit
    progress("straightening")
    worst = snapped.worst if snapped else None
    overlays = store_sheets(scan, fit, grid, sheets, folder, name, worst)
    return Placed(fit, pick_error if len(picks) > 3 else None, snapped, overlays)


def _refuse_misnamed(
    scan: Image.Image, file: object, grid: Grid, picks: Sequence[Pick], cells: Sequence[Cell]
) -> None:
    """Any three picks give a fit, so only the printed hexes can show that a name is one out."""
    picked = [cell for pick in picks if (cell := grid.cell(pick.hex))]
    for pick, other, fit in renamings(grid, picks)[:_MOST_RENAMINGS]:
        if snap(scan, fit, grid, cells, picked):
            message = (
                f"the printed hexes do not fit these three, but would if {pick.hex} "
                f"were {grid.name(other)}"
            )
            raise InputError.at(file, "bad-calibration", message, hint="check each name")


def store_sheets(
    scan: Image.Image,
    fit: Fit,
    grid: Grid,
    sheets: Sequence[Extent],
    folder: Path,
    name: str,
    worst: Cell | None = None,
) -> list[Path]:
    """Writes each sheet, in the place of any of that name, and returns the overlays."""
    layout = Layout(grid, PITCH)
    corners = [Cell(0, 0), Cell(2, 0), Cell(0, 2)]
    to_scan = Fit.through(
        [layout.centre(cell) for cell in corners], fit([grid.centre(cell) for cell in corners])
    )
    prefix = f"{_MAPS_FOLDER}/{name}_"
    records = []
    overlays = []
    for sheet in sheets:
        image, (left, top, _, _) = _straightened(scan, to_scan, layout, sheet)
        stem = prefix + (slug(sheet.id) or "map")
        write_png(folder / f"{stem}.png", image)
        overlays.append(folder / f"{stem}_overlay.jpg")
        _write_jpeg(overlays[-1], _with_grid(image, left, top, layout, sheet, worst))
        anchor = min(grid.cells.intersection(sheet.cells()))
        x, y = layout.centre(anchor)
        records.append(
            MapScan(
                image=f"{stem}.png",
                board=grid.board.id,
                hex=grid.name(anchor, sheet),
                x=x - left,
                y=y - top,
                dx=layout.dx,
                dy=layout.dy,
            )
        )
    with locked(folder):
        others = [each for each in read_scans(folder) if not each.image.startswith(prefix)]
        write_text(folder / MAPS_FILE, dump(MapScans(format=1, scans=(*others, *records))))
    return overlays


def write_overview(folder: Path, index: Index, grid: Grid) -> Path:
    path = folder / f"{grid.board.id}-joined.jpg"
    _write_jpeg(path, joined_board(folder, read_scans(folder), index, Layout(grid, PITCH)))
    return path


def _write_jpeg(path: Path, image: Image.Image) -> None:
    with replacing(path, durable=False) as stream:
        image.save(stream, "JPEG", quality=85, subsampling=0)


def _shown(scan: Image.Image, fit: Fit, grid: Grid, sheet: Extent) -> list[Cell]:
    cells = list(sheet.cells())
    pixels = fit([grid.centre(cell) for cell in cells])
    inside = ((pixels >= 0) & (pixels <= scan.size)).all(axis=1)
    return [cells[number] for number in np.flatnonzero(inside)]


def _straightened(
    scan: Image.Image, to_scan: Fit, layout: Layout, sheet: Extent
) -> tuple[Image.Image, Rectangle]:
    """The part of the board that both the sheet and the scan cover; the rest is transparent."""
    quad = to_scan.inverse([(0, 0), (scan.width, 0), scan.size, (0, scan.height)])
    bounds = layout.bounds(sheet.cells(), layout.margin)
    left, top = np.maximum(quad.min(axis=0), bounds[:2]).astype(int).tolist()
    right, bottom = np.minimum(quad.max(axis=0), bounds[2:]).astype(int).tolist()
    matrix = np.column_stack([to_scan.matrix[:, :2], to_scan((left, top))])
    # A transform only samples, which would break up thin lines: scale down properly first.
    if to_scan.size > 1.2:
        size = tuple(math.ceil(side / to_scan.size * 1.2) for side in scan.size)
        matrix *= np.divide(size, scan.size)[:, None]
        scan = scan.resize((size[0], size[1]), Image.Resampling.LANCZOS, reducing_gap=2)
    image = scan.transform(
        (max(1, right - left), max(1, bottom - top)),
        Image.Transform.AFFINE,
        matrix.ravel().tolist(),
        Image.Resampling.BICUBIC,
    )
    covered = Image.new("L", image.size)
    inner = quad - 2 * np.sign(quad - quad.mean(axis=0)) - (left, top)
    ImageDraw.Draw(covered).polygon(inner.ravel().tolist(), 255)
    image.putalpha(covered)
    return image, (left, top, right, bottom)


def _with_grid(
    image: Image.Image, left: int, top: int, layout: Layout, sheet: Extent, worst: Cell | None
) -> Image.Image:
    """The corners and names of the module's hexes, drawn over the printed ones."""
    overlay = image.convert("RGB")
    draw, grid = ImageDraw.Draw(overlay), layout.grid
    for cell in grid.cells.intersection(sheet.cells()):
        x, y = np.subtract(layout.centre(cell), (left, top)).tolist()
        corners = [(x + dx - 0.5, y + dy - 0.5) for dx, dy in layout.shape]
        draw.polygon(corners, outline=_GRID_INK)
        if layout.pitch >= 40:
            label = font(layout.pitch // 7)
            draw.text((x, y + 0.3 * layout.pitch), grid.name(cell, sheet), _GRID_INK, label, "mm")
        if cell == worst:
            draw.circle((x, y), 0.7 * layout.pitch, outline=_GRID_INK, width=5)
    return overlay
