"""A board's hexes and hexsides by number, and its fitted scans as one picture."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from builder.art.layout import Layout
from builder.model.art import MapScan
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.scan.joining import joined_sheets
from builder.scan.maps import PITCH


class NumberedBoard:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.layout = grid, Layout(grid, PITCH)
        self.cells = sorted(grid.cells)
        self.names = [grid.name(cell) for cell in self.cells]
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        # Each as the numbers of its two hexes.
        self.sides = [
            (number, other)
            for cell, number in self.numbers.items()
            for near in grid.neighbours(cell)
            if (other := self.numbers.get(near, -1)) > number
        ]
        self._side_numbers = {side: number for number, side in enumerate(self.sides)}

    def side(self, one: Cell, other: Cell) -> int | None:
        low, high = sorted(self.numbers.get(each, -1) for each in (one, other))
        return self._side_numbers.get((low, high))

    def picture(self, folder: Path, scans: Sequence[MapScan], index: Index) -> Image.Image:
        """Transparent where no scan lies."""
        whole = Image.new("RGBA", (self.layout.width, self.layout.height), (240, 238, 226, 0))
        for sheet in joined_sheets(folder, scans, index, self.layout):
            whole.paste(sheet.image, (sheet.left, sheet.top), sheet.image)
        return whole
