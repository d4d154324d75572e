"""Further windows and decks, and the boards that they lie on."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.checks.wording import line_of
from builder.model.fields import source_of
from builder.model.grid import Grid
from builder.model.setups import Location
from builder.model.windows import Deck


@error("""
    @@ decks
    - {id: spare, name: Spare cards, board: tray}
    + {id: spare, name: Spare cards, board: tray, at: "0201"}
""")
def malformed_deck(survey: Survey) -> Iterator[Fault]:
    """A deck gives both or neither of `at` and `pixel`, returns to itself, or has the name of
    another, by which VASSAL could not tell them apart.
    """
    first: dict[str, Deck] = {}
    for deck in survey.index.decks:
        if (other := first.setdefault(deck.name, deck)) is not deck:
            message = f'the deck on {line_of(other.source, deck.source)} is also "{deck.name}"'
            yield Fault(deck.source, deck.id, message)
        if bool(deck.at) == bool(deck.pixel):
            yield Fault(deck.source, deck.id, "a deck needs exactly one of `at` and `pixel`")
        if survey.index.decks.get(deck.returns_to) is deck:
            yield Fault(source_of(deck.returns_to), deck.id, f"{deck.name} returns to itself")


@error("""
    @@ lines
    - {pixel: {x: 40, y: 60}, units: [3/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def pixel_without_picture(survey: Survey) -> Iterator[Fault]:
    """A `pixel` is on a board that has no `picture`, whose size depends on the art."""
    index = survey.index
    decks = [(index.grid(deck.board), deck) for deck in index.decks]
    placed: list[tuple[Grid, Location | Deck]] = [*survey.locations, *decks]
    for grid, each in placed:
        if each.pixel and not grid.board.picture:
            message = f'the board "{grid.board.id}" has no `picture` to count pixels on'
            yield Fault(each.source, grid.board.id, message, "name a cell with `at`")


@error("""
    @@ scenario
    - window_boards: [valley]
    + window_boards: [tray]
""")
def board_not_shown(survey: Survey) -> Iterator[Fault]:
    """A board is used where it cannot be shown.

    A board belongs to the map or to one further window, and the first board belongs to the map.
    A scenario shows one board in each window, and its pieces and decks must lie on those.
    """
    yield from _shared_boards(survey)
    index = survey.index
    for holder in survey.pack.holders:
        board = index.boards.get(holder.board)
        if board and (window := index.window_of(board)):
            message = f'"{board.id}" is a board of the window {window.name}, not of the map'
            yield Fault(source_of(holder.board), board.id, message, "give `board` on each line")
    for start in survey.starts:
        shown = [start.grid, *start.windows.values()]
        for name in start.scenario.window_boards:
            if index.boards.get(name) and index.grid(name) not in shown[1:]:
                hint = "list one board of each further window"
                yield Fault(source_of(name), name, f'no window is free to show "{name}"', hint)
        arrivals = (each.pieces for each in start.events if each.kind == "arrive")
        for piece in (*start.set_up, *(p for each in arrivals for p in each)):
            if (aside := piece.where.aside) and aside.grid not in shown:
                name = aside.grid.board.id
                message = f'"{start.title}" does not show the board "{name}"'
                advice = "list it in the scenario's `window_boards`" if aside.window else None
                yield Fault(piece.line.source, name, message, advice)


def _shared_boards(survey: Survey) -> Iterator[Fault]:
    index = survey.index
    for window in index.game.windows:
        for name in window.boards:
            board, source = index.boards.get(name), source_of(name, window.source)
            if board is index.game.boards[0]:
                yield Fault(source, name, f'"{name}" is the first board, which is the map')
            elif board and (other := index.window_of(board)) and other is not window:
                message = f'the window on {line_of(other.source, source)} also shows "{name}"'
                yield Fault(source, name, message)
