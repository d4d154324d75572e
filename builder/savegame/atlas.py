"""A game's pixels as the pack's hexes and boxes, whatever the art that it was played on."""

import math
from collections.abc import Callable

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel, sheet_corners
from builder.art.scene import pixel_of
from builder.model.game import Box
from builder.model.grid import Cell
from builder.model.index import Index, Lookup
from builder.model.polygons import contains, depth
from builder.model.setups import Offset
from builder.model.spaces import SpaceGrid
from builder.model.windows import Window
from builder.resolve.start import Aside, Start
from builder.rules.position import ELSEWHERE, TRAY, WAITING, Place, in_box, in_hex
from builder.rules.tables import Board
from builder.savegame import names
from builder.savegame.boxes import BoxLayout
from builder.savegame.names import NOWHERE, Spot, deck_name, map_name
from builder.savegame.snapshot import Landmarks, SheetCorners, Snapshot
from builder.savegame.state import GameState

OFF_MAP = "off the map"


def spot_at(art: Artwork, aside: Aside, offset: Offset | None = None) -> Spot:
    return Spot(map_name(aside.window), *pixel_of(art.layout(aside.grid.board.id), aside, offset))


def windows_of(index: Index, then: Snapshot) -> dict[str, Window]:
    """The pack's further windows, by the game's names. A renamed one is known by its board."""
    named = {map_name(window): window for window in index.game.windows}
    found = {}
    for name, landmarks in then.maps.items():
        board = index.boards.get(landmarks.board)
        if window := named.get(name) or (board and index.window_of(board)):
            found[name] = window
    return found


def is_under_zone(layout: Layout, pixel: Pixel, margin: int = 0) -> bool:
    """Whether a zone that lies over the grid covers the pixel, or comes closer than `margin`."""
    outlines = (zone.corners for zone in layout.grid.board.zones if not zone.beneath)
    return any(contains(each, pixel) or depth(each, pixel) > -margin for each in outlines)


class Atlas:
    def __init__(
        self,
        index: Index,
        start: Start,
        art: Artwork,
        state: GameState,
        then: Snapshot,
        side_now: Callable[[str], str],
    ) -> None:
        self.layout, self._then = art.layout(start.grid.board.id), then
        self._art, self._shown, self._windows = art, start.windows, windows_of(index, then)
        self.decks = {Spot(*deck.place): deck.name for deck in state.decks.values()}
        boxes = BoxLayout(index, art.counter_size)
        self._outlines = boxes.outlines
        # The game's zones that the pack still has, and what they are now called.
        self._zones: dict[str, tuple[Box, str]] = {}
        known = Lookup(boxes.all)
        for zone in then.boxes:
            name, _, token = zone.rpartition(".")
            box, side = known.get(name), side_now(names.from_token(token))
            if box and names.box_zone(box.id, side) in self._outlines:
                self._zones[zone] = box, names.box_zone(box.id, side)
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
        if zone not in self._zones:
            return spot
        old, new = self._then.boxes[zone], self._outlines[self._zones[zone][1]]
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

    def board_place(self, spot: Spot) -> str | None:
        """The name of the map's hex or zone at the spot."""
        return _name_at(self.layout, self.pixel(spot.x, spot.y)) if spot.map == names.MAP else None

    def zone(self, spot: Spot) -> str | None:
        """The zone of the boxes that holds the spot."""
        for zone, (left, top, right, bottom) in self._then.boxes.items():
            if spot.map == names.BOXES and left <= spot.x <= right and top <= spot.y <= bottom:
                return zone
        return None

    def box(self, spot: Spot) -> Box | None:
        zone = self.zone(spot) or ""
        return self._zones[zone][0] if zone in self._zones else None

    def place(self, board: Board, spot: Spot) -> Place:
        if spot not in self.decks and (cell := self.cell(spot)):
            return in_hex(board.numbers[cell])
        if box := self.box(spot):
            return in_box(box.id)
        return {names.SCHEDULE: WAITING, names.TO_DO: TRAY}.get(spot.map, ELSEWHERE)

    def was_on_a_sheet(self, spot: Spot) -> bool:
        """Whether the game's map had a cell there. Of a board of spaces that is not known."""
        sheets = self._then.maps[names.MAP].sheets if spot.map == names.MAP else ()
        slack = min(self._then.maps[names.MAP].dx, self._then.maps[names.MAP].dy) / 2
        return any(each.corner and _distance(each, spot.x, spot.y) <= slack for each in sheets)

    def name(self, spot: Spot) -> str:
        """A deck, a hex, a box or a window."""
        if spot in self.decks:
            return self.decks[spot]
        if name := self.board_place(spot):
            return name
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
        return _name_at(self.layout, spot[1:]) or OFF_MAP

    def _in_window(self, window: Window, spot: Spot) -> str:
        layout = self._art.layout(self._shown[window].board.id)
        name = _name_at(layout, spot[1:])
        return f"{window.name}: {name}" if name else window.name


def _name_at(layout: Layout, pixel: Pixel) -> str | None:
    if cell := _cell_at(layout, pixel):
        return layout.grid.name(cell)
    zones = sorted(layout.grid.board.zones, key=lambda zone: zone.beneath)
    return next((zone.name for zone in zones if contains(zone.corners, pixel)), None)


def _cell_at(layout: Layout, pixel: Pixel) -> Cell | None:
    cells = layout.grid.cells
    if isinstance(layout.grid, SpaceGrid):
        # Where two overlap, VASSAL takes the one listed first.
        listed = layout.grid.known([space.name for space in layout.grid.board.spaces])
        return next((cell for cell in listed if contains(layout.polygon(cell), pixel)), None)
    if is_under_zone(layout, pixel):
        return None
    cell = layout.cell_at(pixel)
    return cell if cell in cells else None


def _redrawn(then: Landmarks, layout: Layout, x: int, y: int) -> Pixel:
    sheet = min(then.sheets, key=lambda each: _distance(each, x, y))
    corner = layout.grid.read(sheet.corner) if sheet.corner else None
    cell = corner[1] if corner else sheet_corners(layout.grid.sheets[0])[0]
    left, top = layout.centre(cell)
    east, south = (x - sheet.first[0]) / then.dx, (y - sheet.first[1]) / then.dy
    return left + round(east * layout.dx), top + round(south * layout.dy)


def _distance(sheet: SheetCorners, x: int, y: int) -> float:
    gaps = (
        max(min(ends) - at, 0, at - max(ends))
        for at, ends in zip((x, y), zip(sheet.first, sheet.last, strict=True), strict=True)
    )
    return math.hypot(*gaps)
