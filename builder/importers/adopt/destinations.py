"""Whether the place that a Send to Location trait names exists."""

import functools
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from builder.diagnostics import Severity
from builder.importers.adopt.parts import Window, field, windows_of
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.saved import Laid
from builder.importers.adopt.surface import Surface
from builder.model.names import suggest_closest
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import ForeignBoard
from builder.vassal.piece import Trait

# The fields of the trait's type.
_MAP, _BOARD, _KIND, _ZONE, _REGION, _CELL = 3, 4, 14, 15, 16, 18


class Missing(NamedTuple):
    name: str
    what: str
    hint: str | None
    severity: Severity = "error"


class Destinations:
    """A name that an expression or a property gives is taken to exist."""

    def __init__(self, module: ForeignModule) -> None:
        self._windows, self._pictures = windows_of(module), Pictures(module)
        self._named = {id_: window for window in self._windows[::-1] for id_ in window.ids}
        self._missing = functools.cache(self._lacking)
        self._cells = functools.cache(self._cell_names)

    def missing(self, trait: Trait) -> Missing | None:
        return self._missing(trait.type) if trait.kind == "sendto" else None

    def _lacking(self, type_: str) -> Missing | None:
        kind = field(type_, _KIND)[:1] or "L"
        if kind not in "GLZR":
            return None
        map_ = field(type_, _MAP)
        unknown_map = _among(map_, self._named, "the module has no map")
        # VASSAL then looks on the piece's own map, where the trait may well work.
        return self._lacking_place(type_, kind, map_) or (
            unknown_map and unknown_map._replace(severity="warning")
        )

    def _lacking_place(self, type_: str, kind: str, map_: str) -> Missing | None:
        window = self._named.get(map_)
        windows = [window] if window else self._windows
        boards = [board for each in windows for board in each.boards]
        where = f'the map "{window.name}" has no' if window else "no map has the"
        if kind == "Z":
            zones = {zone.name for board in boards for zone in board.zones}
            return _among(field(type_, _ZONE), zones, f"{where} zone")
        if kind == "R":
            return _among(field(type_, _REGION), _regions(boards), f"{where} region")
        # For a point VASSAL does without the board.
        return self._lacking_cell(type_, windows, where) if kind == "G" else None

    def _lacking_cell(self, type_: str, windows: Sequence[Window], where: str) -> Missing | None:
        name = field(type_, _BOARD)
        boards = [(window, board) for window in windows for board in window.boards]
        if lacking := _among(name, {board.name for _, board in boards}, f"{where} board"):
            return lacking
        named = [(window, board) for window, board in boards if board.name == name]
        if not named or not all(self._is_known(board) for _, board in named):
            return None
        cell = field(type_, _CELL)
        cells = {each for window, _ in named for each in self._cells(window, name)}
        if _bare(cell) in map(_bare, cells):
            return None
        return _among(cell, cells, f'the board "{name}" has no location')

    def _is_known(self, board: ForeignBoard) -> bool:
        """Whether all of its cells can be named here."""
        grids = (board.grid, *(zone.grid for zone in board.zones))
        is_sized = not board.image or self._pictures.size(board.image)
        return bool(is_sized) and not any(grid and grid.custom_class for grid in grids)

    def _cell_names(self, window: Window, board: str) -> Collection[str]:
        return Surface(window, [Laid(board)], self._pictures).panels[0].locations()


def _among(name: str, known: Collection[str], lack: str) -> Missing | None:
    if not name or name in known or "$" in name or name.startswith("{"):
        return None
    return Missing(name, f'{lack} "{name}"', suggest_closest(name, sorted(known)))


def _regions(boards: Sequence[ForeignBoard]) -> set[str]:
    holders = (
        each for board in boards for each in (board.regions, *(z.regions for z in board.zones))
    )
    return {region.name for regions in holders for region in regions}


def _bare(name: str) -> str:
    """VASSAL reads a cell's numbers with or without their leading zeros."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", name)
