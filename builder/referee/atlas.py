"""A game's pixels as the pack's hexes and boxes, whatever the art that it was played on."""

import math

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel, sheet_corners
from builder.model.game import Box
from builder.model.grid import Cell
from builder.model.polygons import contains
from builder.model.setups import Offset
from builder.model.windows import Window
from builder.module import names
from builder.module.asides import deck_name, map_name, spot_at
from builder.module.boxes import Boxes
from builder.module.moulds import Spot
from builder.referee.game import SavedGame
from builder.referee.pieces import NOWHERE
from builder.referee.remembered import Landmarks, Sheet
from builder.resolve.start import Aside

OFF_MAP = "off the map"


class Atlas:
    def __init__(self, game: SavedGame, art: Artwork) -> None:
        self.layout, self._then = art.layout(game.start.grid.board.id), game.then
        self._art, self._shown, self._windows = art, game.start.windows, game.windows
        self._decks = {Spot(*deck.place): deck.name for deck in game.position.decks.values()}
        boxes = Boxes(game.index, art)
        self._outlines = boxes.outlines()
        self._zones = {
            names.box_zone(box.id, side.id): box
            for box in boxes.all
            for side in game.index.game.sides
        }
        self._cells: dict[Spot, Cell | None] = {}

    def pixel(self, x: int, y: int) -> Pixel:
        """The same point of the same sheet, on the new art."""
        return _redrawn(self._then.maps[names.MAP], self.layout, x, y)

    def relocated(self, spot: Spot) -> Spot:
        """The same place in a module with the new art. A box that is gone leaves its pieces be."""
        if spot.map == names.MAP:
            return Spot(spot.map, *self.pixel(spot.x, spot.y))
        if window := self._windows.get(spot.map):
            layout = self._art.layout(self._shown[window].board.id)
            return Spot(map_name(window), *_redrawn(self._then.maps[spot.map], layout, *spot[1:]))
        zone = self.zone(spot) or ""
        if zone not in self._outlines:
            return spot
        old, new = self._then.boxes[zone], self._outlines[zone]
        x, y = (
            new[axis]
            + (at - old[axis]) * (new[axis + 2] - new[axis]) // max(1, old[axis + 2] - old[axis])
            for axis, at in enumerate((spot.x, spot.y))
        )
        return Spot(spot.map, x, y)

    def cell(self, spot: Spot) -> Cell | None:
        if spot not in self._cells:
            on_map = spot.map == names.MAP
            self._cells[spot] = (
                _cell_at(self.layout, self.pixel(spot.x, spot.y)) if on_map else None
            )
        return self._cells[spot]

    def zone(self, spot: Spot) -> str | None:
        """The zone of the boxes that holds the spot."""
        for zone, (left, top, right, bottom) in self._then.boxes.items():
            if spot.map == names.BOXES and left <= spot.x <= right and top <= spot.y <= bottom:
                return zone
        return None

    def box(self, spot: Spot) -> Box | None:
        return self._zones.get(self.zone(spot) or "")

    def name(self, spot: Spot) -> str:
        """A deck, a hex, a box or a window."""
        if spot in self._decks:
            return self._decks[spot]
        if cell := self.cell(spot):
            return self.layout.grid.name(cell)
        if box := self.box(spot):
            return box.name
        if window := self._windows.get(spot.map):
            return self._in_window(window, self.relocated(spot))
        return OFF_MAP if spot.map in (names.MAP, NOWHERE) else spot.map

    def name_of(self, aside: Aside, offset: Offset | None) -> str:
        """As `name` has it."""
        if aside.deck:
            return deck_name(aside.deck)
        spot = spot_at(self._art, aside, offset)
        if aside.window:
            return self._in_window(aside.window, spot)
        cell = _cell_at(self.layout, spot[1:])
        return self.layout.grid.name(cell) if cell else OFF_MAP

    def _in_window(self, window: Window, spot: Spot) -> str:
        layout = self._art.layout(self._shown[window].board.id)
        cell = _cell_at(layout, spot[1:])
        return f"{window.name}: {layout.grid.name(cell)}" if cell else window.name


def _cell_at(layout: Layout, pixel: Pixel) -> Cell | None:
    cells = layout.grid.cells
    if layout.kind == "spaces":
        return next((c for c in sorted(cells) if contains(layout.polygon(c), pixel)), None)
    cell = layout.cell_at(pixel)
    return cell if cell in cells else None


def _redrawn(then: Landmarks, layout: Layout, x: int, y: int) -> Pixel:
    sheet = min(then.sheets, key=lambda each: _distance(each, x, y))
    corner = layout.grid.read(sheet.corner) if sheet.corner else None
    cell = corner[1] if corner else sheet_corners(layout.grid.sheets[0])[0]
    left, top = layout.centre(cell)
    east, south = (x - sheet.first[0]) / then.dx, (y - sheet.first[1]) / then.dy
    return left + round(east * layout.dx), top + round(south * layout.dy)


def _distance(sheet: Sheet, x: int, y: int) -> float:
    gaps = (
        max(min(ends) - at, 0, at - max(ends))
        for at, ends in zip((x, y), zip(sheet.first, sheet.last, strict=True), strict=True)
    )
    return math.hypot(*gaps)
