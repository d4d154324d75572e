"""A pack's cells on a module's map, found by their numbers and names."""

import collections
import math
from collections.abc import Iterator

from builder.importers.adopt.places import Places
from builder.importers.adopt.stretches import Stretch, stretches_of
from builder.importers.adopt.surface import Surface
from builder.model.grid import Cell, Extent, Grid
from builder.model.into import Into
from builder.model.names import name_key, slug
from builder.model.polygons import Point
from builder.model.sheets import HEX_SLOT

_FILLERS = {"map", "sheet", "board", "the"}


class HexNames:
    def __init__(self, grid: Grid, surface: Surface, table: Into) -> None:
        self._grid, self._table = grid, table
        self._places = Places(
            surface,
            lambda point: (round(point[0]), round(point[1])),
            lattice := self._stretches(surface),
        )
        self._named = collections.defaultdict(list)
        for place in self._places.all:
            if not place.is_cells:
                self._named[name_key(place.name)].append(place)
        # A name that two hexes of the module share has None.
        self._points: dict[tuple[str, Cell], Point | None] = {}
        self._reach = max((each.grid.dy for each in lattice), default=0) * 0.6
        self.custom_class = next(filter(None, (each.grid.custom_class for each in lattice)), None)
        for stretch in lattice:
            for key, point in self._cells(stretch):
                other = self._points.setdefault(key, point)
                if other and math.dist(other, point) > self._reach:
                    self._points[key] = None

    def point(self, cell: Cell, name: str | None = None) -> Point | None:
        """Where sheets overlap, `name` says which is meant."""
        grid = self._grid
        if spaces := getattr(grid, "spaces", None):
            return self.place(spaces[cell].name, *spaces[cell].aliases)
        printed = grid.read(name) if name and grid.cell(name) == cell else None
        sheets = [printed[0], *grid.sheets] if printed else grid.sheets
        found = (self._points.get((sheet.id, cell)) for sheet in sheets)
        # A module may have drawn each hex as a region or zone of its own.
        return next(filter(None, found), None) or self.place(name or grid.name(cell))

    def place(self, *names: str) -> Point | None:
        """The middle of the one zone or region that has one of the names."""
        places = next(filter(None, (self._named.get(name_key(name)) for name in names)), [])
        return self._places.middle(places[0]) if len(places) == 1 else None

    def covers(self, point: Point) -> bool:
        """Whether the pack has a name for that pixel."""
        place = self._places.at(point)
        if place and not place.is_cells:
            return bool(self._grid.cell(place.name) or self._grid.zone(place.name))
        return any(math.dist(point, each) < self._reach for each in self._points.values() if each)

    def _stretches(self, surface: Surface) -> list[Stretch]:
        kind = {"squares": "squares"}.get(self._grid.board.grid, "hexes" * self._grid.is_hex)
        return [s for s in stretches_of(surface) if s.grid.kind == kind and s.grid.numbering]

    def _cells(self, stretch: Stretch) -> Iterator[tuple[tuple[str, Cell], Point]]:
        if (sheet := self._sheet_of(stretch)) is None:
            return
        # The two numbers are compared in the order in which each name gives them.
        order = -1 if stretch.spelling.vertical_first != self._grid.board.row_first else 1
        counts = (stretch.numbering.horizontal, stretch.numbering.vertical)[::order]
        if [each.letters for each in counts] == [sheet.columns.letters, sheet.rows.letters]:
            for own in stretch.cells:
                if sheet.holds(cell := sheet.cell_printed(*own.numbers[::order])):
                    yield (sheet.id, cell), own.snap

    def _sheet_of(self, stretch: Stretch) -> Extent | None:
        sheets = self._grid.sheets
        titles = (stretch.zone.name, stretch.panel.board.name)
        for choice in self._table.sheets:
            if {name_key(each) for each in choice.zones} & set(map(name_key, titles)):
                return next((s for s in sheets if name_key(s.id) == name_key(choice.sheet)), None)
        for title in (stretch.spelling.label.replace(HEX_SLOT, " "), *titles):
            named = [sheet for sheet in sheets if _words(title) and _words(title) in _titles(sheet)]
            if len(named) == 1:
                return named[0]
        return sheets[0] if len(sheets) == 1 else None


def _titles(sheet: Extent) -> set[str]:
    return {_words(each) for each in (sheet.id, sheet.name, sheet.label.replace(HEX_SLOT, " "))}


def _words(title: str) -> str:
    """Equal for "North-east" and "Northeast map"."""
    return "".join(word for word in slug(title).split("-") if word not in _FILLERS)
