"""The window of tracks and tables: a row for each track, and a button for each table."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.art.panels import TITLE_BAR, Frame
from builder.model.game import Track
from builder.model.index import Index
from builder.module.dice_tables import is_used
from builder.module.xml_tables import Row, row
from builder.resolve.start import Start
from builder.savegame import names
from builder.savegame.spelling import escape
from builder.vassal.components import Component, Part
from builder.vassal.text import caption, html

# A window opens as wide as its board, and a scroll bar then covers this much of it.
SCROLL_BAR = 16

_SLATE = "#59636d"
_WIDTH, _ROW, _MARGIN = 280, 26, 5


class TrackLayout:
    """Two columns of frames. Tables that a scenario does not use leave no gap."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._frames: list[Frame] = []
        self._corners: dict[str, tuple[int, int]] = {}
        self._bottoms = [0, 0]
        groups: dict[str, list[Track]] = {}
        for track in index.game.tracks:
            groups.setdefault(track.group, []).append(track)
        for group, members in groups.items():
            left, top = self._frame(group, len(members))
            self._corners |= {t.id: (left + 4, top + at * _ROW) for at, t in enumerate(members)}
        self._tables_top = max(self._bottoms) + _MARGIN + TITLE_BAR + 4

    def _frame(self, title: str, rows: int) -> tuple[int, int]:
        column = self._bottoms.index(min(self._bottoms))
        left, top = _MARGIN + column * (_WIDTH + _MARGIN), self._bottoms[column] + _MARGIN
        self._bottoms[column] = bottom = top + TITLE_BAR + rows * _ROW + 6
        self._frames.append(Frame(title, (left, top, left + _WIDTH, bottom), _SLATE))
        return left, top + TITLE_BAR + 4

    def board(self, art: Artwork) -> Component:
        right, tables = 2 * (_WIDTH + _MARGIN), len(self._index.tables.all)
        bottom = self._tables_top + (tables + 1) // 2 * _ROW + 4
        outline = (_MARGIN, self._tables_top - TITLE_BAR - 4, right, bottom)
        frames = [*self._frames, *[Frame("Roll on a table", outline, _SLATE)] * bool(tables)]
        picture = art.panel((right + _MARGIN + SCROLL_BAR, bottom + _MARGIN), frames)
        return Part.BOARD(name=names.TRACKS, image=picture.name)

    def track_rows(self) -> Iterator[Row]:
        for track in self._index.game.tracks:
            side, (x, y) = self._index.sides.get(track.side), self._corners[track.id]
            yield row(
                "track",
                *(row("state", id=escape(v), html=html(v), name=caption(v)) for v in track.values),
                id=escape(track.id),
                html=html(track.name),
                name=caption(track.name),
                property=f"Track_{names.token(track.id)}",
                colour=side.colour if side else _SLATE,
                x=x,
                y=y,
            )

    def table_buttons(self, start: Start) -> Iterator[Row]:
        index = self._index
        called = {index.tables.get(each.event.table) for each in start.events}
        used = (each for each in index.tables if each in called or is_used(index, each, start.id))
        for number, table in enumerate(used):
            line, column = divmod(number, 2)
            x, y = _MARGIN + 4 + column * (_WIDTH + _MARGIN), self._tables_top + line * _ROW
            yield row(
                "table", id=escape(table.id), x=x, y=y, inMenu=is_used(index, table, start.id)
            )
