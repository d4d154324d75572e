"""Boards and their grids, numbered so that VASSAL names every cell as the pack does."""

import math
from collections.abc import Iterator, Sequence

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel, Rectangle, sheet_corners
from builder.model.boards import Axis, Board
from builder.model.grid import Extent
from builder.vassal.components import Component, Part
from builder.vassal.text import literal, plain


def board(art: Artwork, record: Board) -> Component:
    layout = art.layout(record.id)
    if record.grid == "spaces":
        zones = Part.ZONES(*_spaces(layout))
    else:
        # The grid behind the sheets measures ranges from one sheet to another.
        zones = Part.ZONES(_grid(layout), *(_sheet(layout, each) for each in layout.grid.sheets))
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
        name, (x, y) = space.name, layout.centre(cell)
        middle = Part.REGION(name=plain(name), originx=x, originy=y)
        regions = Part.REGIONS(middle, snapto=not space.loose, visible=False)
        yield zone(plain(name), literal(name), layout.polygon(cell), regions)


def _sheet(layout: Layout, sheet: Extent) -> Component:
    if layout.grid.is_hex:
        outline = layout.sheet_outline(sheet)
    else:
        xs, ys = zip(*map(layout.centre, sheet_corners(sheet)), strict=True)
        half = math.ceil(layout.pitch / 2)
        outline = _corners((min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half))
    grid = _grid(layout, _numbering(layout, sheet, outline))
    return zone(sheet.id or layout.grid.board.id, f"{sheet.id}$gridLocation$", outline, grid)


def _grid(layout: Layout, *numbering: Component) -> Component:
    (x, y), dx, dy = layout.origin, layout.dx, layout.dy
    if not layout.grid.is_hex:
        snaps = layout.kind != "none"
        return Part.SQUARE_GRID(*numbering, x0=x, y0=y, dx=dx, dy=dy, snapTo=snaps, range="Metric")
    sideways = layout.kind == "pointy-hexes"
    if sideways:
        x, y, dx, dy = y, x, dy, dx
    return Part.HEX_GRID(*numbering, x0=x, y0=y, dx=dx, dy=dy, sideways=sideways, snapTo=True)


def _numbering(layout: Layout, sheet: Extent, outline: Sequence[Pixel]) -> Component:
    record, is_hex = layout.grid.board, layout.grid.is_hex
    # To count backwards VASSAL subtracts from the number of cells that it thinks the zone has.
    # On hexes it divides the width by the larger pitch and the height by the smaller.
    xs, ys = zip(*outline, strict=True)
    across = math.floor((max(xs) - min(xs)) / max(layout.dx, layout.dy) + 0.5)
    down = math.floor((max(ys) - min(ys)) / min(layout.dx, layout.dy) + 0.5)
    columns = _axis(record, sheet.columns, layout.origin_cell.x - sheet.offset.x, across)
    rows = _axis(record, sheet.rows, layout.origin_cell.y - sheet.offset.y, down)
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


def _axis(record: Board, axis: Axis, origin: int, count: int) -> dict[str, str | int]:
    """`origin` is the signed number of the grid's origin on this sheet."""
    offset = -origin - count if axis.descending else origin
    if record.grid == "none":
        return {"Type": "N", "Leading": 0, "Off": offset}
    if axis.letters:
        return {"Type": "A", "Leading": 0, "Off": offset - 1}
    return {"Type": "N", "Leading": axis.digits - 1, "Off": offset}
