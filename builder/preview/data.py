"""What the page shows, as plain values. Things that repeat are listed once and given by number."""

import base64
import functools
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel
from builder.art.picture import Picture
from builder.art.scene import look_of, spot_of, view_of
from builder.diagnostics import InputError, Source
from builder.files.text import read_text
from builder.model.grid import Cell
from builder.model.index import Counter, Index
from builder.preview.picture import facing_of, place_off_map
from builder.preview.presence import Presence
from builder.preview.reach import has_reach, reach_at_set_up
from builder.preview.regions import outlines_of, play_areas
from builder.preview.remarks import Locator, Remark
from builder.report.show import kind_text, terms_text
from builder.resolve.start import Happening, Placed, Start, Where
from builder.rules.clock import NEVER
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import Position
from builder.rules.schedule import certain_step
from builder.rules.tables import Rules

Json = dict[str, Any]

_LONGEST_QUOTE = 400
_MOST_REACHED = 2000


class Quotes:
    """Lines of the pack's files. Their names are relative to the pack, so a page can be shared."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._numbers: dict[tuple[str, int], int] = {}
        self._read = functools.cache(_lines_of)
        self.all: list[tuple[str, str]] = []

    def of(self, source: Source) -> int:
        file, line = source[:2]
        if (file, line) not in self._numbers:
            self._numbers[file, line] = len(self.all)
            path = Path(file)
            name = (
                path.relative_to(self._folder).as_posix()
                if path.is_relative_to(self._folder)
                else path.name
            )
            text = "".join(self._read(file)[line - 1 : line]).strip() if line else ""
            if len(text) > _LONGEST_QUOTE:
                text = text[:_LONGEST_QUOTE] + "…"
            self.all.append((f"{name}:{line}" if line else name, text))
        return self._numbers[file, line]


def _lines_of(file: str) -> list[str]:
    try:
        return read_text(Path(file)).split("\n")
    except InputError:
        return []


def remarks_data(remarks: Sequence[Remark], quotes: Quotes) -> list[Json]:
    return [
        _filled(
            kind=each.kind,
            title=each.title,
            text=each.text,
            rule=each.rule,
            source=quotes.of(each.source),
        )
        for each in remarks
    ]


class Scenarios:
    """Call `of` for each scenario; `shared` then has what they refer to."""

    def __init__(
        self, index: Index, art: Artwork, remarks: Sequence[Remark], quotes: Quotes
    ) -> None:
        self._index, self._art, self._remarks, self._quotes = index, art, remarks, quotes
        self._locator = Locator(index)
        self._pictures: dict[Picture, int] = {}
        self._regions: dict[tuple[str, frozenset[Cell]], int] = {}
        self._units: dict[Counter, int] = {}
        self._boards: dict[str, Json] = {}
        self._reached = 0

    def shared(self) -> Json:
        return {
            "counterSize": self._art.counter_size,
            "sides": {side.id: side.colour for side in self._index.sides},
            "boards": self._boards,
            "units": [_unit(counter) for counter in self._units],
            "regions": [self._art.layout(board).outlines(cells) for board, cells in self._regions],
            "pictures": [_data_url(each) for each in self._pictures],
        }

    def of(self, start: Start) -> Json:
        board = start.grid.board.id
        layout = self._art.layout(board)
        if board not in self._boards:
            self._boards[board] = self._board(layout)
        pieces = [each for each in (*start.markers, *start.placements) if each.is_seen]
        set_up, events = len(pieces), []
        rules = rules_of(self._index, start)
        opening = first_position(self._index, start, rules)
        presence = Presence(start, rules, opening)
        spans = [presence.spans(piece, None) for piece in pieces]
        for event in start.events:
            numbers = range(len(pieces), len(pieces) + len(event.pieces))
            events.append(self._event(rules, event) | {"pieces": list(numbers)})
            pieces += event.pieces
            spans += (presence.spans(piece, rules.events[event.id]) for piece in event.pieces)
        spots = filter(None, (spot_of(layout, piece) for piece in pieces[:set_up]))
        return {
            "id": start.id,
            "title": start.title,
            "group": start.scenario.group,
            "summary": start.scenario.summary,
            "board": board,
            "view": view_of(layout, start, spots),
            "playAreas": [
                {"options": on, "region": self._region(layout, cells)}
                for on, cells in play_areas(self._index, start)
            ],
            "turns": [
                each.name if each.number is None else f"{each.name} (GT {each.number})"
                for each in start.turns
            ],
            "options": [
                {"id": each.id, "title": each.title, "on": each.default} for each in start.options
            ],
            "victory": [
                _filled(
                    at=layout.centre(each.cell),
                    picture=self._picture(self._art.victory_hex(board, each.points, each.held_by)),
                    text=f"{each.points} VP for {each.side or 'its holder'}",
                    option=each.option,
                    rule=each.rule,
                    source=self._quotes.of(each.source),
                )
                for each in start.victory_hexes
            ],
            "zones": [
                {"picture": self._picture(picture), "at": at}
                for picture, *at in self._art.set_up_zones(start)
            ],
            "reach": self._reach(start, opening),
            "setUp": set_up,
            "pieces": [
                self._piece(layout, piece) | {"spans": each}
                for piece, each in zip(pieces, spans, strict=True)
            ],
            "events": events,
            "remarks": [
                _filled(
                    remark=number,
                    pieces=target.pieces,
                    at=[layout.centre(cell) for cell in target.cells],
                    printed=target.printed and layout.centre(target.printed),
                )
                for number, target in self._locator.targets(start, pieces, self._remarks)
            ],
        }

    def _reach(self, start: Start, opening: Position) -> Json | None:
        """None once a page has that of so many units that more would make it slow to write."""
        if not has_reach(self._index, start):
            return {}
        if self._reached > _MOST_REACHED:
            return None
        self._reached += len(start.placements)
        return reach_at_set_up(self._index, start, opening)

    def _board(self, layout: Layout) -> Json:
        grid = layout.grid
        cells = sorted(grid.cells)
        return {
            "picture": self._picture(self._art.board(grid.board.id)),
            "size": (layout.width, layout.height),
            "pitch": layout.pitch,
            "cells": [(grid.name(cell), *layout.centre(cell)) for cell in cells],
            "outlines": [layout.polygon(cell) for cell in cells]
            if layout.kind == "spaces"
            else None,
            "areas": [
                {
                    "id": area.id,
                    "names": [area.name or area.id, area.id, *area.aliases],
                    "outlines": outlines_of(self._index, layout, area),
                    "known": bool(self._index.cells_of(area)),
                }
                for area in self._index.areas
                if self._index.grid(area.board) is grid
            ],
            # Other names that a search should find: places, and cells that two sheets share.
            "names": [
                (place.name, *layout.centre(cell))
                for place in self._index.places
                if self._index.grid(place.board) is grid
                for cell in grid.known(place.hexes)[:1]
            ]
            + [
                (grid.name(cell, sheet), *layout.centre(cell))
                for sheet in grid.sheets[1:]
                for cell in sheet.cells()
                if grid.sheet_of(cell) is not sheet
            ],
        }

    def _piece(self, layout: Layout, piece: Placed) -> Json:
        where, spot = piece.where, spot_of(layout, piece)
        commander = self._index.formations.get(piece.attached)
        facing, directions = facing_of(self._index, piece)
        facts = [
            piece.losses and f"{piece.losses} step{'s' * (piece.losses != 1)} lost",
            *(status.name for status in piece.statuses),
            commander and f"under {commander.name}",
            facing and f"facing {facing}",
            *piece.notes,
            piece.line.inferred and f"inferred: {piece.line.inferred}",
        ]
        return _filled(
            id=piece.id,
            unit=self._units.setdefault(piece.counter, len(self._units)) if piece.counter else None,
            name=None if piece.counter else piece.name,
            side=piece.side,
            look=[self._picture(each) for each in look_of(self._art, piece)],
            turned=facing / directions or None,
            at=spot,
            place=_place(layout, piece),
            placeless=_is_placeless(where, spot) or None,
            freedom=where.freedom,
            allowed=self._region(layout, where.allowed if where.freedom else ()),
            anchors=where.anchors,
            areas=[area.id for area in where.areas],
            along=[layout.centre(cell) for cell in layout.grid.known(where.location.along)],
            facts=[fact for fact in facts if fact],
            option=piece.option,
            rule=piece.rule,
            source=self._quotes.of(piece.source),
        )

    def _event(self, rules: Rules, event: Happening) -> Json:
        rule, players = rules.events[event.id], rules.clock.players
        certain = certain_step(rule)
        condition = event.trigger.text if event.trigger else "If the player chooses"
        return _filled(
            kind=event.kind,
            side=event.side,
            text=event.event.text,
            condition=condition if event.conditional else None,
            steps=[step // players + 1 for step in rule.open],
            # The step on which it is sure to have happened.
            certain=None if certain == NEVER else certain // players + 1,
            option=event.option,
            rule=event.rule,
            words=(event.turn.name, kind_text(event), terms_text(event)),
            source=self._quotes.of(event.event.source),
        )

    def _picture(self, picture: Picture) -> int:
        return self._pictures.setdefault(picture, len(self._pictures))

    def _region(self, layout: Layout, cells: Collection[Cell]) -> int | None:
        key = (layout.grid.board.id, frozenset(cells))
        return self._regions.setdefault(key, len(self._regions)) if cells else None


def _data_url(picture: Picture) -> str:
    kind = "png" if picture.name.endswith(".png") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"


def _place(layout: Layout, piece: Placed) -> str:
    grid, where = layout.grid, piece.where
    if where.hexside:
        return "/".join(map(grid.name, where.hexside))
    return grid.name(piece.cell) if piece.cell else place_off_map(where)


def _is_placeless(where: Where, spot: Pixel | None) -> bool:
    return bool(where.tray) and not (spot or where.allowed or where.areas or where.location.along)


def _unit(counter: Counter) -> Json:
    formations = [name for each in counter.lineage for name in (each.id, each.name, *each.aliases)]
    return {
        "name": counter.name,
        "aliases": counter.unit.aliases,
        "formations": formations,
        "lineage": [{"id": each.id, "name": each.name} for each in counter.lineage],
    }


def _filled(**values: Any) -> Json:
    """Without what is empty, which the page reads as undefined."""
    return {key: value for key, value in values.items() if value or value == 0}
