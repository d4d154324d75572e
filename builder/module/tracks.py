"""The window of tracks and tables: a row for each track, and a button for each table."""

from collections.abc import Iterator, Mapping

from builder.art.artwork import Artwork
from builder.art.panels import TITLE_BAR, Frame
from builder.model.game import Track
from builder.model.index import Index
from builder.module import names, tables
from builder.module.cards import FONT_SIZE, SAND, SCROLL_BAR
from builder.module.moulds import Cast, Mould, Spot
from builder.module.names import Kind
from builder.module.script import PLAIN, Script
from builder.module.text import caption, html
from builder.resolve.start import Start
from builder.vassal import traits
from builder.vassal.components import Component, Part
from builder.vassal.keys import control, named
from builder.vassal.traits import Change, braced

_UNKNOWN = "?"
_SLATE = "#59636d"
_WIDTH, _ROW, _MARGIN = 280, 26, 5
_STEPPER = (22, 20)
_SET = (40, 20)


def first_value(track: Track, stocks: Mapping[str, str]) -> str:
    unset = _UNKNOWN if track.values else str(min(max(0, track.lowest), track.highest))
    return html(stocks.get(track.id, unset))


class Tracks:
    """Two columns of frames. Tables that a scenario does not use leave no gap."""

    def __init__(self, index: Index, art: Artwork) -> None:
        self._index, self._art = index, art
        self._frames: list[Frame] = []
        self._casts: list[Cast] = []
        self._bottoms = [0, 0]
        groups: dict[str, list[Track]] = {}
        for track in index.game.tracks:
            groups.setdefault(track.group, []).append(track)
        for group, members in groups.items():
            left, top = self._frame(group, len(members))
            for row, track in enumerate(members):
                spot = Spot(names.TRACKS, left + 4, top + row * _ROW)
                self._casts.append(Cast(self._mould(track), track.id, spot, {}))
        self._tables = {each.id: tables.table_button(index, art, each) for each in index.tables}
        self._tables_top = max(self._bottoms) + _MARGIN + TITLE_BAR + 4

    def _frame(self, title: str, rows: int) -> tuple[int, int]:
        column = self._bottoms.index(min(self._bottoms))
        left, top = _MARGIN + column * (_WIDTH + _MARGIN), self._bottoms[column] + _MARGIN
        self._bottoms[column] = bottom = top + TITLE_BAR + rows * _ROW + 6
        self._frames.append(Frame(title, (left, top, left + _WIDTH, bottom), _SLATE))
        return left, top + TITLE_BAR + 4

    def board(self) -> Component:
        right = 2 * (_WIDTH + _MARGIN)
        bottom = self._tables_top + (len(self._tables) + 1) // 2 * _ROW + 4
        outline = (_MARGIN, self._tables_top - TITLE_BAR - 4, right, bottom)
        frames = [
            *self._frames,
            *[Frame("Roll on a table", outline, _SLATE)] * bool(self._tables),
        ]
        picture = self._art.panel((right + _MARGIN + SCROLL_BAR, bottom + _MARGIN), frames)
        return Part.BOARD(name=names.TRACKS, image=picture.name)

    def casts(self, start: Start) -> Iterator[Cast]:
        yield from self._casts
        called = {self._index.tables.get(each.event.table) for each in start.events}
        used = (
            table
            for table in self._index.tables
            if table in called or tables.is_used(self._index, table, start.id)
        )
        for number, table in enumerate(used):
            row, column = divmod(number, 2)
            x = _MARGIN + _WIDTH // 2 + column * (_WIDTH + _MARGIN)
            spot = Spot(names.TRACKS, x, self._tables_top + row * _ROW + tables.SIZE[1] // 2)
            yield Cast(self._tables[table.id], table.id, spot, {})

    def _mould(self, track: Track) -> Mould:
        script, name = Script(f"Track {track.id}"), names.track(track.id)
        ask, question = control("S", shift=True), caption(track.name)
        changes = [Change(ask, question, "Set…", True, tuple(map(html, track.values)))]
        buttons = [("Set", ask, _WIDTH - 28, _SET)]
        if not track.values:
            less, more = named("Less"), named("More")
            changes += [
                Change(less, braced(f"Math.max({track.lowest},{name}-1)"), "Subtract 1"),
                Change(more, braced(f"Math.min({track.highest},{name}+1)"), "Add 1"),
            ]
            buttons += [("−", less, _WIDTH - 85, _STEPPER), ("+", more, _WIDTH - 61, _STEPPER)]
        limits = None if track.values else (track.lowest, track.highest)
        script.add(traits.global_setter(name, changes, limits))
        script.report(
            f"{PLAIN}{html(track.name)}: <b>${name}$</b>.", *(each.key for each in changes)
        )
        for text, key, x, size in buttons:
            image = self._art.button(text, SAND, size).name
            script.add(traits.layer([image], offset=(x, 11)), traits.click_area(key, (x, 11), size))
        script.add(traits.immobile(selectable=True, stacks=False))
        side = self._index.sides.get(track.side)
        width, colour = _WIDTH - (52 if track.values else 100), side.colour if side else _SLATE
        face = (
            f"<html><table width={width} cellspacing=0 cellpadding=2><tr>"
            f'<td nowrap><font color="{colour}">■</font> {html(track.name)}'
            f"<td align=right nowrap><font size=4><b>${name}$</b></font></table>"
        )
        return Mould(
            kind=Kind.TRACK,
            id=track.id,
            name=track.name,
            design=script.design(),
            layer="cards",
            stacks=False,
            faces=(traits.fixed_label(face, FONT_SIZE),),
        )
