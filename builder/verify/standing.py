"""Where a counter or marker should be and in what state, and how the engine's piece differs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from builder.engine.session import PieceView
from builder.model.game import Status
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.module import names
from builder.module.counters import MOST_LOSSES
from builder.module.text import html, plain
from builder.resolve.start import Placed

ZONE = "CurrentZone"

_PLACES = {
    names.SCHEDULE: "waiting to enter",
    names.TO_DO: "in a tray",
    "": "on no map",
}


@dataclass
class Standing:
    # The line that last said where the piece goes.
    piece: Placed
    map: str = names.SCHEDULE
    cell: Cell | None = None
    box: str = ""
    # The properties that the pack gives it.
    state: dict[str, str] = field(default_factory=dict)

    def put(self, map_: str, cell: Cell | None = None, box: str = "") -> None:
        self.map, self.cell, self.box = map_, cell, box

    def enter(self, piece: Placed, *, directly: bool) -> None:
        """Put it where its line says, or else in a tray."""
        self.piece = piece
        if not directly:
            self.put(names.TO_DO)
        elif piece.where.box:
            self.put(names.BOXES, box=piece.where.box.id)
        else:
            self.put(names.MAP, piece.cell)

    def differences(self, view: PieceView, grid: Grid) -> Iterator[str]:
        name = self.piece.name
        if view.name != plain(name):
            yield f'{name} is called "{view.name}"'
        if not self._is_at(view, grid):
            yield f"{name} is {_place_of(view)}, not {self._place(grid)}"
        for key, wanted in self.state.items():
            if (found := view.properties[key]) != wanted:
                yield f'{name} has {key} "{found}", not "{wanted}"'

    def _is_at(self, view: PieceView, grid: Grid) -> bool:
        if self.cell:
            return view.map == self.map and view.location == plain(grid.name(self.cell))
        if self.box:
            return view.properties[ZONE] == names.box_zone(self.box, self.piece.side) or (
                not self.piece.side and view.properties[ZONE].startswith(f"{self.box}.")
            )
        return view.map == self.map

    def _place(self, grid: Grid) -> str:
        if self.cell:
            return f"in {grid.name(self.cell)}"
        return f"in the box {self.box}" if self.box else _PLACES[self.map]


def _place_of(view: PieceView) -> str:
    return _PLACES.get(view.map) or f"in {view.location}"


def first_state(index: Index, piece: Placed) -> dict[str, str]:
    """A counter's properties before any event has spoken of it."""
    takes_losses = piece.counter is not None and not piece.counter.is_leader
    return ({names.LOSSES: "0"} if takes_losses else {}) | state_given(index, piece)


def state_given(index: Index, piece: Placed) -> dict[str, str]:
    """The properties that the piece's line sets."""
    if piece.counter is None:
        return {}
    state = {}
    for status in piece.statuses:
        state[names.status(status.group)] = _level(index, status)
    if piece.losses:
        state[names.LOSSES] = str(min(piece.losses, MOST_LOSSES))
    if piece.attached:
        state[names.ATTACHED] = html(piece.attached)
    return state


def state_released(index: Index, state: Mapping[str, str]) -> dict[str, str]:
    """The properties that a release changes by ending statuses."""
    ended = {}
    for status in index.game.statuses:
        name = names.status(status.group)
        if status.until_released and state.get(name) == _level(index, status):
            ended[name] = "0"
    return ended


def _level(index: Index, status: Status) -> str:
    group = [each for each in index.game.statuses if each.group == status.group]
    return str(group.index(status) + 1)
