"""A sheet in its place on a board: which cell has which numbers, and how those are written."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from builder.model.boards import Axis

HEX_SLOT = "{hex}"


class Cell(NamedTuple):
    """A spot on a board, whichever sheet names it. `x` grows east and `y` south."""

    x: int
    y: int


class Skew(NamedTuple):
    """How a sheet's numbers depart from the board's lines of hexes.

    A line is a column of flat hexes, or a row of pointy ones.
    """

    # 0 where the lines are columns, 1 where they are rows.
    axis: int
    # The parity of the lines that the sheet has half a hex further south or east.
    lower: int
    # 1 if the board has the other lines so, which moves these on by a whole cell; else 0.
    drop: int
    # 1 for numbers that run north-east, -1 for south-east, 0 for a zigzag.
    slant: int

    def dropped(self, cell: Cell, sign: int) -> Cell:
        step = sign * self.drop * (cell[self.axis] % 2 == self.lower)
        return Cell(cell.x + step * self.axis, cell.y + step * (1 - self.axis))


class Extent(NamedTuple):
    """A sheet, placed on its board. A board without sheets has one with an empty id.

    `cell` and `numbers` count the cells of its rectangle. Those are the printed numbers too,
    unless the sheet is oblique.
    """

    id: str
    name: str
    columns: Axis
    rows: Axis
    offset: Cell
    # A hex's name, with `HEX_SLOT` for its numbers.
    label: str = HEX_SLOT
    skew: Skew | None = None

    def cell(self, column: int, row: int) -> Cell:
        cell = Cell(
            self.offset.x + _signed(column, self.columns), self.offset.y + _signed(row, self.rows)
        )
        return self.skew.dropped(cell, 1) if self.skew else cell

    def numbers(self, cell: Cell) -> tuple[int, int]:
        x, y = self.skew.dropped(cell, -1) if self.skew else cell
        return _signed(x - self.offset.x, self.columns), _signed(y - self.offset.y, self.rows)

    def printed(self, cell: Cell) -> tuple[int, int]:
        """The column and row in the cell's name."""
        return self._slanted(self.numbers(cell), 1)

    def cell_printed(self, column: int, row: int) -> Cell:
        return self.cell(*self._slanted((column, row), -1))

    def _slanted(self, numbers: tuple[int, int], sign: int) -> tuple[int, int]:
        if not (skew := self.skew) or not skew.slant:
            return numbers
        lines, along = (self.rows, self.columns) if skew.axis else (self.columns, self.rows)
        first, line = (
            self.offset[skew.axis] + _signed(number, lines)
            for number in (lines.first, numbers[skew.axis])
        )
        halves = (line % 2 == skew.lower) - (first % 2 == skew.lower) + skew.slant * (line - first)
        step = sign * _signed(halves // 2, along)
        return numbers[0] + step * skew.axis, numbers[1] + step * (1 - skew.axis)

    def may_be_negative(self, axis: int) -> bool:
        """Whether the printed columns (0) or rows (1) can fall below zero."""
        return bool(self.skew and self.skew.slant and self.skew.axis != axis)

    def holds(self, cell: Cell) -> bool:
        column, row = self.numbers(cell)
        return (
            self.columns.first <= column <= self.columns.last
            and self.rows.first <= row <= self.rows.last
        )

    def cells(self) -> Iterator[Cell]:
        xs, ys = (
            [offset + _signed(number, axis) for number in range(axis.first, axis.last + 1)]
            for offset, axis in zip(self.offset, (self.columns, self.rows), strict=True)
        )
        cells = itertools.starmap(Cell, itertools.product(xs, ys))
        return (self.skew.dropped(cell, 1) for cell in cells) if self.skew else cells


def axis_pattern(axis: Axis, *, loose: bool, signed: bool) -> str:
    sign = "-?" if signed else ""
    if axis.letters:
        letters = "|".join(f"{chr(code)}{{1,9}}" for code in range(ord("A"), ord("Z") + 1))
        return f"{sign}(?:{letters})"
    if loose:
        return f"{sign}[0-9]{{1,5}}"
    return f"{sign}[0-9]{{{axis.digits},{max(axis.digits, len(str(axis.last)))}}}"


def number_of(label: str) -> int:
    if label[-1].isdigit():
        return int(label)
    letters = label.removeprefix("-")
    index = 26 * (len(letters) - 1) + ord(letters[0]) - ord("A")
    return 1 + (index if letters == label else -index)


def label_of(number: int, axis: Axis) -> str:
    """As VASSAL does, this writes the letter before A as -B."""
    if axis.letters:
        repeats, letter = divmod(abs(number - 1), 26)
        return "-" * (number < 1) + chr(ord("A") + letter) * (repeats + 1)
    return "-" * (number < 0) + str(abs(number)).zfill(axis.digits)


def _signed(number: int, axis: Axis) -> int:
    return -number if axis.descending else number
