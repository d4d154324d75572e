"""A module's grids of hexes or squares, as the columns, rows and sheets of a pack's board."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from builder.files import limits
from builder.importers.adopt.naming import Ids, name_from
from builder.importers.adopt.numbering import Site
from builder.importers.adopt.sheets import Draft, drafts_of
from builder.importers.adopt.stretches import Stretch, stretches_of
from builder.importers.adopt.surface import Surface
from builder.model.boards import Board, Join, Sheet
from builder.model.grid import Cell, Extent, Grid
from builder.model.polygons import Point
from builder.model.sheets import HEX_SLOT

# Cells that cover less of their map are a track or a display.
_LEAST_COVER = {"squares": 0.45, "hexes": 0.25}
_ENOUGH_HEXES = 100
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,20}")
_PREFIXED = "The module gives hexes of two sheets one name, so the sheet's id now comes first."
_PARTED = "The module gives two cells one name, so a full stop now parts column from row."


class OwnCell(NamedTuple):
    """A cell that the module has."""

    name: str
    # The pixel of the map that VASSAL snaps a piece to.
    snap: Point


class Lattice(NamedTuple):
    # Still without its id, its picture and its zones.
    board: Board
    # The map's pixel at the centre of the cell 0,0, were it not shifted.
    origin: Point
    # From one column and row to the next.
    step: Point
    cells: dict[Cell, OwnCell]
    stretches: list[Stretch]
    # The cells of the zones that have a name which no sheet keeps.
    named: dict[str, list[Cell]]


def lattice_of(surface: Surface) -> Lattice | None:
    """None unless regular grids on one lattice cover enough of the map."""
    stretches = stretches_of(surface)
    for kind in ("hexes", "squares"):
        drafts = drafts_of([each for each in stretches if each.grid.kind == kind])
        if drafts and _is_enough(surface, drafts) and (lattice := _Fitter(drafts).lattice()):
            return lattice
    return None


def steps_of(grid: Grid, cell: Cell) -> Point:
    """How many columns and rows a cell lies from the origin, stagger included."""
    east = grid.board.grid == "pointy-hexes" and grid.is_shifted(cell.y)
    south = grid.board.grid == "flat-hexes" and grid.is_shifted(cell.x)
    return cell.x + east / 2, cell.y + south / 2


def _is_enough(surface: Surface, drafts: Sequence[Draft]) -> bool:
    grid, count = drafts[0].stretches[0].grid, sum(len(each.cells) for each in drafts)
    area = sum(panel.size[0] * panel.size[1] for panel in surface.panels)
    is_many = grid.kind == "hexes" and count >= _ENOUGH_HEXES
    return is_many or count * grid.dx * grid.dy >= _LEAST_COVER[grid.kind] * area


class _Fitter:
    def __init__(self, drafts: Sequence[Draft]) -> None:
        self._drafts, self._main = list(drafts), drafts[0].stretches[0]
        self._pointy = self._main.grid.sideways
        self._ids = Ids("sheet")
        self._sheets = [self._sheet(each) for each in drafts]

    def lattice(self) -> Lattice | None:
        axes = [
            (sheet.columns, sheet.rows) for sheet in self._sheets if sheet.columns and sheet.rows
        ]
        if (
            sum((c.last - c.first + 1) * (r.last - r.first + 1) for c, r in axes)
            > limits.BOARD_CELLS
        ):
            return None
        board = self._board()
        prefixed = tuple(sheet.but(label=None) for sheet in self._sheets)
        for sheets, separator, reasons in (
            (self._sheets, board.separator, ()),
            (self._sheets, ".", (_PARTED,)),
            (prefixed, board.separator, (_PREFIXED,)),
            (prefixed, ".", (_PREFIXED, _PARTED)),
        ):
            doubts = " ".join((*self._doubts(), *reasons)) or None
            laid = self._laid(board.but(separator=separator, inferred=doubts), sheets)
            if laid and _is_unambiguous(grid := Grid(laid)):
                return self._lattice(grid)
        return None

    def _doubts(self) -> Iterator[str]:
        grids = [stretch.grid for draft in self._drafts for stretch in draft.stretches]
        if not all(grid.numbering for grid in grids):
            yield "The module does not number its cells."
        for name in dict.fromkeys(grid.custom_class for grid in grids if grid.custom_class):
            kind = "oblique" if "Oblique" in name else "usual"
            yield (
                f"The module numbers its cells with its own class, {name_from(name)}, which was "
                f"not run. These are the numbers of VASSAL's {kind} grid with the same settings."
            )

    def _sheet(self, draft: Draft) -> Sheet:
        lines, along = draft.axes()
        prefix, title = draft.label.removesuffix(HEX_SLOT), draft.stretches[0].title
        is_id = _ID.fullmatch(prefix) and self._ids.claim(prefix)
        short = title if _ID.fullmatch(title) and not is_id and self._ids.claim(title) else None
        run = draft.rule.run
        # The line with the number 0 has the parity of the rule's start.
        is_odd = (draft.lower + draft.rule.starts[0]) % 2
        return Sheet(
            id=prefix if is_id else short or self._ids.new(title),
            label=None if is_id else draft.label,
            columns=along if self._pointy else lines,
            rows=lines if self._pointy else along,
            shifted=("odd" if is_odd else "even") if run else None,
            oblique=run if run in ("north-east", "south-east") else None,
        )

    def _board(self) -> Board:
        main, first = self._main, self._sheets[0]
        hexes: Literal["flat-hexes", "pointy-hexes"] = (
            "pointy-hexes" if self._pointy else "flat-hexes"
        )
        assert first.columns and first.rows
        return Board(
            id="",
            grid=hexes if main.grid.kind == "hexes" else "squares",
            shifted=first.shifted or "even",
            columns=first.columns,
            rows=first.rows,
            row_first=main.spelling.vertical_first != self._pointy,
            separator=main.spelling.separator,
            unit="hex" if main.grid.kind == "hexes" else "square",
        )

    def _laid(self, board: Board, sheets: Sequence[Sheet]) -> Board | None:
        """The board with these sheets joined, each saying no more than it must."""
        if len(sheets) == 1 and sheets[0].label == HEX_SLOT:
            return board.but(oblique=sheets[0].oblique)
        for number, sheet in enumerate(sheets):
            join = self._join(board, sheet, number) if number else None
            if number and not join:
                return None
            own = sheet.but(
                join=join,
                columns=None if sheet.columns == board.columns else sheet.columns,
                rows=None if sheet.rows == board.rows else sheet.rows,
            )
            skew = Grid(board.but(sheets=(*board.sheets, own))).sheets[-1].skew
            own = own if skew and skew.drop else own.but(shifted=None)
            board = board.but(sheets=(*board.sheets, own))
        return board

    def _join(self, board: Board, sheet: Sheet, number: int) -> Join | None:
        """A spot that this sheet and an earlier one can both write, if need be past their edges."""
        draft, grid, alone = self._drafts[number], Grid(board), Grid(board.but(sheets=(sheet,)))
        for other, extent in zip(self._drafts, grid.sheets, strict=False):
            lines, halves = (
                sorted(
                    {
                        pick(each)
                        for own in (draft, other)
                        for each in [[s[axis] for s in own.cells]]
                        for pick in (min, max)
                    }
                )
                for axis in (0, 1)
            )
            for line, along in itertools.product(lines, halves):
                site = line, along + (along + line * bool(draft.rule.run)) % 2
                here = self._written(alone, alone.sheets[0], draft, site)
                there = self._written(grid, extent, other, site)
                if here and there:
                    return Join(hex=here, same_as=there)
        return None

    def _written(self, grid: Grid, sheet: Extent, draft: Draft, site: Site) -> str | None:
        """With the sheet's id, which tells the sheet even where the hex lies off it."""
        cell = self._cell(sheet, draft, site)
        name = grid.name(cell, sheet._replace(label=sheet.id + HEX_SLOT))
        return name if grid.read(name) == (sheet, cell) else None

    def _cell(self, sheet: Extent, draft: Draft, site: Site) -> Cell:
        line, along = draft.rule.numbers(site)
        return sheet.cell_printed(*((along, line) if self._pointy else (line, along)))

    def _lattice(self, grid: Grid) -> Lattice:
        cells: dict[Cell, OwnCell] = {}
        by_centre: dict[Point, Cell] = {}
        for draft, sheet in zip(self._drafts, grid.sheets, strict=True):
            for site, own in draft.cells.items():
                cell = by_centre[own.centre] = self._cell(sheet, draft, site)
                cells.setdefault(cell, OwnCell(grid.name(cell, sheet), own.snap))
        named: dict[str, list[Cell]] = {}
        for draft in self._drafts:
            for stretch in draft.stretches if len(draft.stretches) > 1 else ():
                own_cells = [by_centre[c.centre] for c in stretch.cells if c.centre in by_centre]
                if stretch.zone.name and own_cells and len(own_cells) < 0.8 * len(cells):
                    named.setdefault(name_from(stretch.zone.name), []).extend(own_cells)
        foreign = self._main.grid
        step = (foreign.dy, foreign.dx) if self._pointy else (foreign.dx, foreign.dy)
        (x, y), anchor = next(iter(by_centre.items()))
        east, south = steps_of(grid, anchor)
        stretches = [each for draft in self._drafts for each in draft.stretches]
        origin = (x - east * step[0], y - south * step[1])
        return Lattice(grid.board, origin, step, cells, stretches, named)


def _is_unambiguous(grid: Grid) -> bool:
    sheets = grid.sheets
    return all(grid.cell(grid.name(c, sheet)) == c for sheet in sheets for c in sheet.cells())
