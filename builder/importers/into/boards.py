"""Which of a module's maps each board of a pack is, and where its places lie on that."""

import functools
from collections.abc import Sequence
from typing import Protocol

from builder.art.layout import Layout
from builder.art.scene import pixel_of, spot_of
from builder.importers.adopt.boards import AdoptedBoard
from builder.importers.adopt.reading import Reading
from builder.importers.adopt.saved import Laid
from builder.importers.adopt.surface import Surface
from builder.importers.into.hex_names import HexNames
from builder.importers.into.table import window_named
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.into import BoardChoice, Into
from builder.model.names import name_key, slug
from builder.model.polygons import Point
from builder.resolve.aside import InZone
from builder.resolve.start import Aside, Placed


class BoardMatch(Protocol):
    """Its points are pixels of the module's map."""

    surface: Surface
    # A piece this near to its point is where it should be.
    precision: float
    # The module's own class that numbers the hexes, if they are found by their numbers.
    custom_class: str | None

    def point_of(self, piece: Placed) -> Point | None: ...

    def point_aside(self, aside: Aside) -> Point | None: ...

    def covers(self, point: Point) -> bool:
        """Whether a set-up of the pack could put a piece there."""


class _ByPixels:
    """A board that was adopted from the module, and so has the same picture."""

    def __init__(self, grid: Grid, adopted: AdoptedBoard) -> None:
        self._layout, self._adopted = Layout(grid), adopted
        self.surface, self.precision = adopted.surface, adopted.precision
        self.custom_class: str | None = None

    def point_of(self, piece: Placed) -> Point | None:
        aside = piece.where.aside
        layout = self._layout
        pixel = pixel_of(layout, aside, piece.line.offset) if aside else spot_of(layout, piece)
        return pixel and self._adopted.point_at(pixel)

    def point_aside(self, aside: Aside) -> Point | None:
        return self._adopted.point_at(pixel_of(self._layout, aside))

    def covers(self, point: Point) -> bool:
        return True


class _ByNames:
    precision = 0.0

    def __init__(self, grid: Grid, surface: Surface, table: Into) -> None:
        self.surface, self.names = surface, HexNames(grid, surface, table)
        self.custom_class = self.names.custom_class

    def point_of(self, piece: Placed) -> Point | None:
        where = piece.where
        if where.aside:
            return self.point_aside(where.aside)
        if where.hexside:
            one, other = map(self.names.point, where.hexside, where.location.hexside)
            return one and other and ((one[0] + other[0]) // 2, (one[1] + other[1]) // 2)
        return piece.cell and self.names.point(piece.cell, where.hex)

    def point_aside(self, aside: Aside) -> Point | None:
        if isinstance(aside, InZone):
            return self.names.place(aside.zone.name, *aside.zone.aliases)
        return aside.cell and self.names.point(aside.cell)

    def covers(self, point: Point) -> bool:
        return self.names.covers(point)


class Boards:
    def __init__(self, reading: Reading, index: Index, table: Into) -> None:
        self._reading, self._index, self._table = reading, index, table
        self._by_names = functools.cache(lambda grid, surface: _ByNames(grid, surface, table))
        self.match = functools.cache(self._match)

    def _match(self, grid: Grid, shown: Sequence[Surface]) -> BoardMatch | None:
        """Of several that fit equally, this takes one that is `shown` already."""
        board = grid.board
        choice = next(
            (c for c in self._table.boards if self._index.boards.get(c.board) is board), None
        )
        surfaces = [*shown, *self._reading.windows.boards]
        if choice:
            surfaces = self._chosen(choice, surfaces)
        for surface in surfaces:
            adopted = self._reading.windows.boards.get(surface)
            if adopted and _is_adopted(grid, adopted, is_chosen=bool(choice)):
                return _ByPixels(grid, adopted)
        if window := not choice and self._index.window_of(board):
            own = window_named(self._reading, window.name)
            surfaces = [each for each in surfaces if each.window is own or _is_called(grid, each)]
        matches = [self._by_names(grid, each) for each in dict.fromkeys(surfaces)]
        counts = [sum(bool(each.names.point(cell)) for cell in grid.cells) for each in matches]
        best = [
            m
            for m, count in zip(matches, counts, strict=True)
            if count and count >= 0.9 * max(counts)
        ]
        best = [each for each in best if _is_called(grid, each.surface)] or best
        # Boards with the same numbers are versions of one map only if the pack has just one.
        is_sure = len(best) == 1 or choice or len(self._index.map_boards) == 1
        return best[0] if best and is_sure else None

    def _chosen(self, choice: BoardChoice, surfaces: Sequence[Surface]) -> list[Surface]:
        openings, window = self._reading.openings, window_named(self._reading, choice.window)
        if window is None or not choice.rows:
            return [each for each in surfaces if each.window is window]
        names = {name_key(board.name): board.name for board in window.boards}
        laid = tuple(
            Laid(names[name_key(name)], False, column, row)
            for row, boards in enumerate(choice.rows)
            for column, name in enumerate(boards)
        )
        alike = (s for s in surfaces if s.window is window and set(s.laid) == set(laid))
        return [next(alike, None) or openings.surface(openings.windows.index(window), laid)]


def _is_called(grid: Grid, surface: Surface) -> bool:
    return slug(surface.name) in (slug(grid.board.id), slug(grid.board.name or grid.board.id))


def _is_adopted(grid: Grid, adopted: AdoptedBoard, *, is_chosen: bool) -> bool:
    own, theirs = grid.board.picture, adopted.record.picture
    is_named = grid.board.id == adopted.record.id or grid.board.name == adopted.record.name
    if not (own and theirs and (is_named or is_chosen)):
        return False
    if grid.board.grid != adopted.record.grid:
        # Release 0.1 made spaces of some boards that now have hexes, and kept their pixels.
        return (own.width, own.height) == (theirs.width, theirs.height) and not adopted.is_resized
    # A board without a picture is as large as its pieces need.
    is_sized = (own.width, own.height) == (theirs.width, theirs.height) or not adopted.has_image
    return is_sized and (grid.board.grid == "none" or (own.dx, own.dy) == (theirs.dx, theirs.dy))
