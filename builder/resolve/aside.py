"""Places outside the map's cells: further windows, decks, zones, and points beside the grid."""

from dataclasses import dataclass

from builder.model.boards import BoardPixel, Zone
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.scenarios import Scenario
from builder.model.setups import Location, Offset, Placement
from builder.model.windows import Deck, Window
from builder.resolve.start import Aside


@dataclass(frozen=True, slots=True, kw_only=True)
class InZone(Aside):
    """Its `pixel` is the zone's middle, with the line's offset."""

    zone: Zone

    @property
    def holder(self) -> str:
        return self.window.name if self.window else self.zone.name

    @property
    def label(self) -> str:
        return f"{self.window.name}: {self.zone.name}" if self.window else self.zone.name


def is_aside(index: Index, grid: Grid, location: Location) -> bool:
    elsewhere = location.board and index.grid(location.board) is not grid
    return bool(location.deck or location.pixel or elsewhere or grid.zone(location.at))


def aside_of(index: Index, grid: Grid, location: Location) -> Aside | None:
    """None if the line names what the pack lacks."""
    if location.deck:
        deck = index.decks.get(location.deck)
        return deck_place(index, deck) if deck else None
    own = index.grid(location.board) if location.board else grid
    if zone := own.zone(location.at):
        offset = (location.offset if isinstance(location, Placement) else None) or Offset()
        pixel = BoardPixel(x=zone.centre[0] + offset.x, y=zone.centre[1] + offset.y)
        window = index.window_of(own.board)
        return InZone(grid=own, window=window, cell=None, pixel=pixel, deck=None, zone=zone)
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
