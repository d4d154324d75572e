"""How a piece as the engine reports it differs from what the rules say of it."""

from collections.abc import Iterator

from builder.model.grid import Cell, Grid
from builder.resolve.start import Aside, Placed, Start
from builder.rules.position import Piece, Place, Zone
from builder.rules.tables import Board
from builder.savegame import names
from builder.savegame.names import deck_name, map_name
from builder.savegame.spelling import escape
from builder.vassal.engine.session import PieceView
from builder.vassal.text import html, plain

_ZONE, _DECK = "CurrentZone", "DeckName"
PROPERTIES = (names.ID, _ZONE, _DECK, names.LOSSES, names.STATUSES, names.ATTACHED, names.CALL)

_ROOMS = {Zone.WAITING: names.SCHEDULE, Zone.TRAY: names.TO_DO}
_PLACES = {names.SCHEDULE: "waiting to enter", names.TO_DO: "in a tray", "": "on no map"}


def differences(
    view: PieceView, piece: Piece, line: Placed, start: Start, board: Board
) -> Iterator[str]:
    """`line` is the one that last said where the piece goes."""
    if view.name != plain(line.name):
        yield f'{line.name} is called "{view.name}"'
    if not _is_at(view, piece.place, line, start, board):
        yield f"{line.name} is {_place_of(view)}, not {_in_words(piece.place, board)}"
    wanted = {
        names.LOSSES: str(piece.losses),
        names.STATUSES: " ".join(sorted(map(escape, piece.statuses))),
        names.ATTACHED: html(piece.attached),
        names.CALL: piece.call,
    }
    for key, value in wanted.items():
        if (found := view.properties[key]) != value:
            yield f'{line.name} has {key} "{found}", not "{value}"'


def _is_at(view: PieceView, place: Place, line: Placed, start: Start, board: Board) -> bool:
    if place.zone is Zone.ASIDE and (aside := line.where.aside):
        return view.map == map_name(aside.window) and _is_in(view, start, aside)
    if place.hex is not None:
        is_loose = view.map == names.MAP and not view.properties[_DECK]
        return is_loose and view.location in names_of(start, start.grid, board.cells[place.hex])
    if place.zone is Zone.BOX:
        zone, own = view.properties[_ZONE], names.box_zone(place.name, line.side)
        return zone == own or (not line.side and zone.startswith(own))
    return view.map == _ROOMS.get(place.zone)


def _in_words(place: Place, board: Board) -> str:
    if place.hex is not None:
        return f"in {board.grid.name(board.cells[place.hex])}"
    if place.zone in _ROOMS:
        return _PLACES[_ROOMS[place.zone]]
    return f"in the box {place.name}" if place.zone is Zone.BOX else f'in "{place.name}"'


def names_of(start: Start, grid: Grid, cell: Cell) -> list[str]:
    """What VASSAL may call a cell: its name, or on its centre that of a deck which lies there."""
    decks = (each.deck for each in start.decks if each.grid is grid and each.cell == cell)
    return [plain(grid.name(cell)), *(deck_name(deck) for deck in decks if deck)]


def _is_in(view: PieceView, start: Start, aside: Aside) -> bool:
    if aside.deck or view.properties[_DECK]:
        return aside.deck is not None and view.properties[_DECK] == deck_name(aside.deck)
    if aside.cell:
        return view.location in names_of(start, aside.grid, aside.cell)
    return aside.pixel is not None and view.position == (aside.pixel.x, aside.pixel.y)


def _place_of(view: PieceView) -> str:
    if view.properties[_DECK]:
        return f'in "{view.properties[_DECK]}"'
    if view.map and view.map not in names.MAPS:
        return f'in "{view.map}: {view.location}"'
    return _PLACES.get(view.map) or f"in {view.location}"
