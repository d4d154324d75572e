"""Boards and their grids, numbered so that VASSAL names every cell as the pack does."""

import itertools
import math
from collections.abc import Iterator, Sequence

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel, Rectangle, sheet_corners
from builder.model.boards import Axis, Board, Zone
from builder.model.grid import Cell, Extent
from builder.model.sheets import HEX_SLOT
from builder.vassal.components import Component, Part
from builder.vassal.text import literal, plain


def board(art: Artwork, record: Board) -> Component:
    layout = art.layout(record.id)
    if record.grid == "spaces":
        zones = Part.ZONES(*_spaces(layout))
    else:
        # The grid behind the sheets measures ranges from one sheet to another.
        zones = Part.ZONES(
            _grid(layout),
            *(_zone(each) for each in record.zones if not each.beneath),
            *(part for each in layout.grid.sheets for part in _sheet(layout, each)),
            *(_zone(each) for each in record.zones if each.beneath),
        )
    return Part.BOARD(zones, name=record.id, image=art.board(record.id).name, reversible=False)


def zone(name: str, location: str, outline: Rectangle | list[Pixel], *grid: Component) -> Component:
    """`location` is the format that names a spot in it."""
    corners = outline if isinstance(outline, list) else _corners(outline)
    path = ";".join(f"{x},{y}" for x, y in corners)
    return Part.ZONE(*grid, name=name, locationFormat=location, path=path, useParentGrid=False)


def _corners(rectangle: Rectangle) -> list[Pixel]:
    left, top, right, bottom = rectangle
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _spaces(layout: Layout) -> Iterator[Component]:
    """In the pack's order: where two overlap, VASSAL takes the first."""
    for space in layout.grid.board.spaces:
        (cell,) = layout.grid.known([space.name])
        yield _named(space.name, layout.polygon(cell), layout.centre(cell), loose=space.loose)


def _zone(record: Zone) -> Component:
    return _named(record.name, record.corners, record.centre, loose=record.loose)


def _named(name: str, outline: list[Pixel], middle: Pixel, *, loose: bool) -> Component:
    region = Part.REGION(name=plain(name), originx=middle[0], originy=middle[1])
    regions = Part.REGIONS(region, snapto=not loose, visible=False)
    return zone(plain(name), literal(name), outline, regions)


def _sheet(layout: Layout, sheet: Extent) -> Iterator[Component]:
    before, after = map(literal, sheet.label.split(HEX_SLOT))
    for outline, cell in _stretches(layout, sheet):
        grid = _grid(layout, _numbering(layout, sheet, outline, cell))
        yield zone(
            sheet.id or layout.grid.board.id, f"{before}$gridLocation${after}", outline, grid
        )


def _stretches(layout: Layout, sheet: Extent) -> Iterator[tuple[list[Pixel], Cell]]:
    """The outline of each part of the sheet that VASSAL can number by itself, and a cell of it.

    VASSAL 3.7 knows no oblique numbers, so such a sheet has a part for each line of hexes.
    """
    if sheet.skew:
        axis = sheet.skew.axis
        for _, line in itertools.groupby(
            sorted(sheet.cells(), key=lambda c: c[axis]), lambda c: c[axis]
        ):
            cells = list(line)
            yield _around(layout, cells, (layout.dx / 2, layout.dy / 2)), cells[0]
    elif layout.grid.is_hex:
        yield layout.sheet_outline(sheet), sheet_corners(sheet)[0]
    else:
        corners = sheet_corners(sheet)
        yield _around(layout, corners, (layout.pitch / 2,) * 2), corners[0]


def _around(layout: Layout, cells: Sequence[Cell], reach: tuple[float, float]) -> list[Pixel]:
    xs, ys = zip(*map(layout.centre, cells), strict=True)
    east, south = map(math.ceil, reach)
    return _corners((min(xs) - east, min(ys) - south, max(xs) + east, max(ys) + south))


def _grid(layout: Layout, *numbering: Component) -> Component:
    (x, y), dx, dy = layout.origin, layout.dx, layout.dy
    if not layout.grid.is_hex:
        snaps = layout.kind != "none"
        return Part.SQUARE_GRID(*numbering, x0=x, y0=y, dx=dx, dy=dy, snapTo=snaps, range="Metric")
    sideways = layout.kind == "pointy-hexes"
    if sideways:
        x, y, dx, dy = y, x, dy, dx
    return Part.HEX_GRID(*numbering, x0=x, y0=y, dx=dx, dy=dy, sideways=sideways, snapTo=True)


def _numbering(layout: Layout, sheet: Extent, outline: Sequence[Pixel], cell: Cell) -> Component:
    """It is right for `cell`, and counts on from there."""
    record, is_hex = layout.grid.board, layout.grid.is_hex
    # To count backwards VASSAL subtracts from the number of cells that it thinks the zone has.
    # On hexes it divides the width by the larger pitch and the height by the smaller.
    xs, ys = zip(*outline, strict=True)
    across = math.floor((max(xs) - min(xs)) / max(layout.dx, layout.dy) + 0.5)
    down = math.floor((max(ys) - min(ys)) / min(layout.dx, layout.dy) + 0.5)
    (column, row), origin = sheet.printed(cell), layout.origin_cell
    columns = _axis(record, sheet.columns, column, cell.x - origin.x, across)
    rows = _axis(record, sheet.rows, row, cell.y - origin.y, down)
    # Sideways, VASSAL's columns are the rows on the screen; but what descends is not swapped.
    sideways = layout.kind == "pointy-hexes"
    h, v = (rows, columns) if sideways else (columns, rows)
    return (Part.HEX_NUMBERING if is_hex else Part.SQUARE_NUMBERING)(
        first="V" if record.row_first != sideways else "H",
        sep="," if record.grid == "none" else plain(record.separator),
        hDescend=sheet.columns.descending,
        vDescend=sheet.rows.descending,
        locationFormat="$gridLocation$",
        visible=False,
        **{f"h{name}": value for name, value in h.items()},
        **{f"v{name}": value for name, value in v.items()},
        **({"stagger": False} if is_hex else {}),
    )


def _axis(record: Board, axis: Axis, number: int, steps: int, count: int) -> dict[str, str | int]:
    """`number` is that of a cell so many `steps` from the grid's origin."""
    offset = number - (count - steps if axis.descending else steps)
    if record.grid == "none":
        return {"Type": "N", "Leading": 0, "Off": offset}
    if axis.letters:
        return {"Type": "A", "Leading": 0, "Off": offset - 1}
    return {"Type": "N", "Leading": axis.digits - 1, "Off": offset}
