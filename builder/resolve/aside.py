"""Places outside the cells of the map: further windows, decks, and points beside the grid."""

from builder.model.boards import BoardPixel
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.scenarios import Scenario
from builder.model.setups import Location
from builder.model.windows import Deck, Window
from builder.resolve.start import Aside


def is_aside(index: Index, grid: Grid, location: Location) -> bool:
    elsewhere = location.board and index.grid(location.board) is not grid
    return bool(location.deck or location.pixel or elsewhere)


def aside_of(index: Index, grid: Grid, location: Location) -> Aside | None:
    """None if the line names what the pack lacks."""
    if location.deck:
        deck = index.decks.get(location.deck)
        return deck_place(index, deck) if deck else None
    own = index.grid(location.board) if location.board else grid
    return _on(index, own, location.at, location.pixel)


def deck_place(index: Index, deck: Deck) -> Aside | None:
    return _on(index, index.grid(deck.board), deck.at, deck.pixel, deck)


def _on(
    index: Index, grid: Grid, at: str | None, pixel: BoardPixel | None, deck: Deck | None = None
) -> Aside | None:
    cell = grid.cell(at) if at else None
    if cell is None and pixel is None:
        return None
    window = index.window_of(grid.board)
    return Aside(grid=grid, window=window, cell=cell, pixel=pixel, deck=deck)


def window_grids(index: Index, scenario: Scenario) -> dict[Window, Grid]:
    """The board that each further window shows."""
    chosen = {index.grid(name) for name in scenario.window_boards}
    return {
        window: next((grid for grid in grids if grid in chosen), grids[0])
        for window in index.game.windows
        for grids in [[index.grid(name) for name in window.boards]]
    }


def decks_on(index: Index, grids: list[Grid]) -> tuple[Aside, ...]:
    places = (deck_place(index, deck) for deck in index.decks)
    return tuple(place for place in places if place and place.grid in grids)
