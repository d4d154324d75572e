"""Where a counter or marker should be and in what state, and how the engine's piece differs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from builder.model.game import Status
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.module import names
from builder.module.asides import deck_name, map_name
from builder.module.counters import MOST_LOSSES
from builder.module.text import html, plain
from builder.resolve.start import Aside, Placed, Start
from builder.vassal.engine.session import PieceView

ZONE = "CurrentZone"
DECK = "DeckName"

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
    aside: Aside | None = None

    def put(self, map_: str, cell: Cell | None = None, box: str = "") -> None:
        self.map, self.cell, self.box, self.aside = map_, cell, box, None

    def enter(self, piece: Placed, *, directly: bool) -> None:
        """Put it where its line says, or else in a tray."""
        self.piece = piece
        if not directly:
            self.put(names.TO_DO)
        elif piece.where.box:
            self.put(names.BOXES, box=piece.where.box.id)
        elif aside := piece.where.aside:
            self.put(map_name(aside.window))
            self.aside = aside
        else:
            self.put(names.MAP, piece.cell)

    def differences(self, view: PieceView, start: Start) -> Iterator[str]:
        name = self.piece.name
        if view.name != plain(name):
            yield f'{name} is called "{view.name}"'
        if not self._is_at(view, start):
            yield f"{name} is {_place_of(view)}, not {self._place(start.grid)}"
        for key, wanted in self.state.items():
            if (found := view.properties[key]) != wanted:
                yield f'{name} has {key} "{found}", not "{wanted}"'

    def _is_at(self, view: PieceView, start: Start) -> bool:
        if self.aside:
            return view.map == self.map and _is_in(view, start, self.aside)
        if self.cell:
            is_loose = view.map == self.map and not view.properties[DECK]
            return is_loose and view.location in names_of(start, start.grid, self.cell)
        if self.box:
            return view.properties[ZONE] == names.box_zone(self.box, self.piece.side) or (
                not self.piece.side and view.properties[ZONE].startswith(f"{self.box}.")
            )
        return view.map == self.map

    def _place(self, grid: Grid) -> str:
        if self.aside:
            return f'in "{self.aside.label}"'
        if self.cell:
            return f"in {grid.name(self.cell)}"
        return f"in the box {self.box}" if self.box else _PLACES[self.map]


def names_of(start: Start, grid: Grid, cell: Cell) -> list[str]:
    """What VASSAL may call a cell: its name, or on its centre that of a deck which lies there."""
    decks = (each.deck for each in start.decks if each.grid is grid and each.cell == cell)
    return [plain(grid.name(cell)), *(deck_name(deck) for deck in decks if deck)]


def _is_in(view: PieceView, start: Start, aside: Aside) -> bool:
    if aside.deck or view.properties[DECK]:
        return aside.deck is not None and view.properties[DECK] == deck_name(aside.deck)
    if aside.cell:
        return view.location in names_of(start, aside.grid, aside.cell)
    return aside.pixel is not None and view.position == (aside.pixel.x, aside.pixel.y)


def _place_of(view: PieceView) -> str:
    if view.properties[DECK]:
        return f'in "{view.properties[DECK]}"'
    if view.map and view.map not in names.MAPS:
        return f'in "{view.map}: {view.location}"'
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
