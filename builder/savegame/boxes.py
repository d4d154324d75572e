"""Where the holding boxes lie: a frame for each box and side, with a pile for each formation."""

import functools

from builder.art.panels import TITLE_BAR
from builder.model.game import Box
from builder.model.index import Counter, Index
from builder.resolve.boxes import boxes_of
from builder.savegame import names
from builder.savegame.names import Spot

MARGIN = 6
_COLUMNS, _ROWS = 4, 3


class BoxLayout:
    def __init__(self, index: Index, counter_size: int) -> None:
        self._sides = index.game.sides
        self.all = boxes_of(index.game).all
        self._rows = {box.id: row for row, box in enumerate(self.all)}
        self._pitch = counter_size + 8
        self._frame = (_COLUMNS * self._pitch + 6, _ROWS * self._pitch + TITLE_BAR + 6)
        self._piles: dict[tuple[str, str], int] = {}
        for side in self._sides:
            tops = dict.fromkeys(
                each.lineage[-1].id for each in index.counters if each.side == side.id
            )
            self._piles |= {(side.id, top): number for number, top in enumerate(tops)}
        # By the name of each zone.
        self.zones = {
            names.box_zone(box.id, side.id): (box, side) for box in self.all for side in self._sides
        }

    def corner(self, box: Box, side: str) -> tuple[int, int]:
        """Of the frame. Pieces of no side share the first side's."""
        column = next((at for at, each in enumerate(self._sides) if each.id == side), 0)
        width, height = self._frame
        return MARGIN + column * (width + MARGIN), MARGIN + self._rows[box.id] * (height + MARGIN)

    def pile(self, counter: Counter | None) -> tuple[int, int]:
        """Where in a frame the counter lies."""
        number = self._piles.get((counter.side, counter.lineage[-1].id), 0) if counter else 0
        row, column = divmod(number % (_COLUMNS * _ROWS), _COLUMNS)
        middle = self._pitch // 2 + 3
        return middle + column * self._pitch, TITLE_BAR + middle + row * self._pitch

    def spot(self, box: Box, side: str, counter: Counter | None) -> Spot:
        (left, top), (x, y) = self.corner(box, side), self.pile(counter)
        return Spot(names.BOXES, left + x, top + y)

    @functools.cached_property
    def outlines(self) -> dict[str, tuple[int, int, int, int]]:
        """Left, top, right and bottom of each zone."""
        corners = {zone: self.corner(box, side.id) for zone, (box, side) in self.zones.items()}
        width, height = self._frame
        return {zone: (x, y, x + width, y + height) for zone, (x, y) in corners.items()}
