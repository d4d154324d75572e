"""The holding boxes: a frame for each box and side, with a pile for each formation."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.art.panels import TITLE_BAR, Frame
from builder.model.game import Box
from builder.model.index import Counter, Index
from builder.module import names
from builder.module.cards import SCROLL_BAR
from builder.module.grids import zone
from builder.module.moulds import Spot
from builder.module.text import literal
from builder.vassal.components import Component, Part

_COLUMNS, _ROWS = 4, 3
_MARGIN = 6


class Boxes:
    """A game that lists no box for eliminated or withdrawn units gets one."""

    def __init__(self, index: Index, art: Artwork) -> None:
        self._art = art
        self._sides = index.game.sides
        by_role = {box.role: box for box in reversed(index.game.boxes)}
        self.eliminated = by_role.get("eliminated") or Box(
            id="eliminated-units", name="Eliminated", role="eliminated"
        )
        self.withdrawn = by_role.get("withdrawn") or Box(
            id="withdrawn-units", name="Withdrawn", role="withdrawn"
        )
        self.all = tuple(dict.fromkeys((*index.game.boxes, self.eliminated, self.withdrawn)))
        self._rows = {box.id: row for row, box in enumerate(self.all)}
        self._pitch = art.counter_size + 8
        self._frame = (_COLUMNS * self._pitch + 6, _ROWS * self._pitch + TITLE_BAR + 6)
        self._piles: dict[tuple[str, str], int] = {}
        for side in self._sides:
            tops = dict.fromkeys(
                each.lineage[-1].id for each in index.counters if each.side == side.id
            )
            self._piles |= {(side.id, top): number for number, top in enumerate(tops)}

    def corner(self, box: Box, side: str) -> tuple[int, int]:
        """Of the frame. Pieces of no side share the first side's."""
        column = next((at for at, each in enumerate(self._sides) if each.id == side), 0)
        width, height = self._frame
        row = self._rows[box.id]
        return _MARGIN + column * (width + _MARGIN), _MARGIN + row * (height + _MARGIN)

    def pile(self, counter: Counter | None) -> tuple[int, int]:
        """Where in a frame the counter lies."""
        number = self._piles.get((counter.side, counter.lineage[-1].id), 0) if counter else 0
        row, column = divmod(number % (_COLUMNS * _ROWS), _COLUMNS)
        middle = self._pitch // 2 + 3
        return middle + column * self._pitch, TITLE_BAR + middle + row * self._pitch

    def spot(self, box: Box, side: str, counter: Counter | None) -> Spot:
        (left, top), (x, y) = self.corner(box, side), self.pile(counter)
        return Spot(names.BOXES, left + x, top + y)

    def board(self) -> Component:
        frames = dict(self._frames())
        _, _, right, bottom = list(frames.values())[-1].box
        picture = self._art.panel(
            (right + _MARGIN + SCROLL_BAR, bottom + _MARGIN), list(frames.values())
        )
        zones = (zone(name, literal(frame.title), frame.box) for name, frame in frames.items())
        return Part.BOARD(Part.ZONES(*zones), name=names.BOXES, image=picture.name)

    def outlines(self) -> dict[str, list[int]]:
        return {name: list(frame.box) for name, frame in self._frames()}

    def _frames(self) -> Iterator[tuple[str, Frame]]:
        for box in self.all:
            for side in self._sides:
                left, top = self.corner(box, side.id)
                outline = (left, top, left + self._frame[0], top + self._frame[1])
                frame = Frame(f"{box.name} ({side.id})", outline, side.colour)
                yield names.box_zone(box.id, side.id), frame
