"""A module's grid of hexes or squares, as the columns and rows of a pack's board."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from builder.files import limits
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.surface import Panel, Surface, bounds
from builder.model.boards import Axis, Board
from builder.model.grid import Grid
from builder.model.polygons import Point, contains
from builder.vassal.foreign_boards import Count, ForeignGrid, ForeignZone, Numbering

# A grid that covers less of its board is a track or a display.
_LEAST_COVER = 0.5
_PLAIN_COUNT = Count(offset=1, letters=False, leading_zeros=1, descending=False)
_PLAIN = Numbering(_PLAIN_COUNT, _PLAIN_COUNT, False, "", False, "$gridLocation$")


class Lattice(NamedTuple):
    # Still without its id and its picture.
    board: Board
    # The map's pixel at the centre of the north-west cell, and from one column and row to the next.
    origin: Point
    step: Point


def lattice_of(surface: Surface) -> Lattice | None:
    """None unless one regular grid covers the map."""
    if len(surface.panels) != 1:
        return None
    (panel,) = surface.panels
    large = [zone for zone in panel.zones() if zone.grid and _is_large(panel, zone)]
    own = [zone for zone in large if not zone.uses_board_grid]
    # Zones that have grids of their own lie over the board's.
    zones = own or large[-1:]
    if len(zones) != 1 or not (grid := zones[0].grid) or not _is_regular(grid):
        return None
    return _fitted(panel, zones[0], grid)


def _is_large(panel: Panel, zone: ForeignZone) -> bool:
    left, top, right, bottom = bounds(zone.outline)
    return (right - left) * (bottom - top) >= _LEAST_COVER * panel.size[0] * panel.size[1]


def _is_regular(grid: ForeignGrid) -> bool:
    low, high = (0.7, 0.95) if grid.kind == "hexes" else (0.95, 1.05)
    return 16 <= grid.dy <= 2000 and low <= grid.dx / grid.dy <= high


def _fitted(panel: Panel, zone: ForeignZone, grid: ForeignGrid) -> Lattice | None:
    numbering = grid.numbering or _PLAIN
    counts = _on_screen(grid, (numbering.horizontal, numbering.vertical))
    centres = dict(_numbered(panel, zone, grid, numbering))
    if not centres:
        return None
    columns, rows = (
        Axis(
            first=min(numbers[axis] for numbers in centres),
            last=max(numbers[axis] for numbers in centres),
            digits=2 if count.letters else max(1, min(4, count.leading_zeros + 1)),
            letters=count.letters,
            descending=_falls(centres, axis),
        )
        for axis, count in enumerate(counts)
    )
    if (columns.last - columns.first + 1) * (rows.last - rows.first + 1) > limits.BOARD_CELLS:
        return None
    hexes: Literal["flat-hexes", "pointy-hexes"] = "pointy-hexes" if grid.sideways else "flat-hexes"
    board = Board(
        id="",
        grid=hexes if grid.kind == "hexes" else "squares",
        columns=columns,
        rows=rows,
        row_first=numbering.vertical_first != grid.sideways,
        separator=tidy(numbering.separator),
        unit="hex" if grid.kind == "hexes" else "square",
        inferred=None if grid.numbering else "The module does not number its cells.",
    )
    step = (grid.dy, grid.dx) if grid.sideways else (grid.dx, grid.dy)
    for choice in (board, board.but(shifted="odd")):
        if origin := _origin(Grid(choice), centres, step):
            return Lattice(_unambiguous(choice), origin, step)
    return None


def _on_screen(grid: ForeignGrid, pair: tuple[Count, Count]) -> tuple[Count, Count]:
    return (pair[1], pair[0]) if grid.sideways else pair


def _numbered(
    panel: Panel, zone: ForeignZone, grid: ForeignGrid, numbering: Numbering
) -> Iterator[tuple[tuple[int, int], Point]]:
    """Each cell's column and row as a pack counts them, and its centre on the map."""

    def in_digits(count: Count) -> Count:
        return Count(count.offset + count.letters, False, 0, count.descending)

    counts = (numbering.horizontal, numbering.vertical)
    across, down = map(in_digits, counts)
    probe = Numbering(across, down, False, ",", numbering.stagger, "$gridLocation$")
    for name, centre in panel.cells(zone, replace(grid, numbering=probe)):
        h, v = map(int, name.split(","))
        printable = counts[0].letters <= h <= 9999 and counts[1].letters <= v <= 9999
        if printable and contains(zone.outline, centre):
            yield ((v, h) if grid.sideways else (h, v)), panel.on_map(centre)


def _falls(centres: dict[tuple[int, int], Point], axis: int) -> bool:
    low, high = (pick(centres, key=lambda numbers: numbers[axis]) for pick in (min, max))
    return centres[high][axis] < centres[low][axis]


def steps_from_corner(grid: Grid, column: int, row: int) -> Point:
    """How many columns and rows a cell lies from the north-west one, stagger included."""
    sheet = grid.sheets[0]
    ends = (sheet.columns.first, sheet.rows.first), (sheet.columns.last, sheet.rows.last)
    first_x, first_y = map(min, *(sheet.cell(*end) for end in ends))
    x, y = sheet.cell(column, row)
    east = (grid.is_shifted(y) - grid.is_shifted(first_y)) * (grid.board.grid == "pointy-hexes")
    south = (grid.is_shifted(x) - grid.is_shifted(first_x)) * (grid.board.grid == "flat-hexes")
    return x - first_x + east / 2, y - first_y + south / 2


def _origin(grid: Grid, centres: dict[tuple[int, int], Point], step: Point) -> Point | None:
    """None if the cells disagree about it, so that the grid is not theirs."""
    origins = [
        (x - east * step[0], y - south * step[1])
        for numbers, (x, y) in centres.items()
        for east, south in [steps_from_corner(grid, *numbers)]
    ]
    left, top, right, bottom = bounds(origins)
    return origins[0] if max(right - left, bottom - top) < 0.5 else None


def _unambiguous(board: Board) -> Board:
    grid = Grid(board)
    if all(grid.cell(grid.name(cell)) == cell for cell in grid.cells):
        return board
    reason = "The module gives two cells one name, so a full stop now parts column from row."
    return board.but(separator=".", inferred=reason)
