"""The pieces and global properties with which a scenario begins."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from builder.art.layout import USUAL_PITCH
from builder.model.grid import Cell
from builder.module import cards, names, signals, tables
from builder.module.asides import Pile, deck_name, piles, spot_at
from builder.module.charter import CHARTER, charter
from builder.module.clock import first_reading
from builder.module.counters import MOST_LOSSES
from builder.module.deck import Card, Deck
from builder.module.fittings import Fittings
from builder.module.moulds import Cast, Spot
from builder.module.names import Call, Kind, State
from builder.module.plans import is_at_start
from builder.module.text import html, listed, plain
from builder.module.timeline import Timeline, turn_label
from builder.module.tracks import first_value
from builder.module.victory import first_scores, score_line
from builder.resolve.start import Placed, Start
from builder.vassal.traits import masked

# A piece on a hexside lies this part of the way to its first hex, which then gives it its name.
_NUDGE = 16
# The part of the map that a small screen shows.
_VIEW = (1300, 480)
_LEGIBLE = 0.7
_LEGIBLE_TABLE = 0.35
ZOOMS = (0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)


@dataclass(frozen=True)
class Opening:
    start: Start
    casts: tuple[Cast, ...]
    properties: dict[str, str]
    # The height of the schedule's board, and of the to-do window's.
    height: int
    decks: tuple[Pile, ...]


def opening(fittings: Fittings, start: Start) -> Opening:
    table = _Table(fittings, start)
    casts = (
        *_scenery(fittings, start),
        *fittings.victory_hexes.casts(start),
        *fittings.tracks.casts(start),
        Cast(fittings.clock, "clock", Spot(names.TO_DO, cards.LEFT, cards.GAP), {}),
        *table.cards,
        *table.pieces.values(),
    )
    properties = {**_calendar(start), **_stocks(fittings, start), **_view(fittings, start)}
    properties |= {signals.TASKS: table.tasks, signals.SCHEDULE_ROWS: listed(table.rows)}
    properties[CHARTER] = charter(start, fittings.art, fittings.boxes)
    spelled = {name: _spelled(value) for name, value in properties.items()}
    decks = piles(fittings.index, fittings.art, start)
    return Opening(start, casts, spelled, table.home + cards.CLOCK_HEIGHT, decks)


def _spelled(value: object) -> str:
    return str(int(value) if isinstance(value, int) else value)


class _Table:
    """Lays out the set-up, then each card with those of its pieces that are not yet anywhere."""

    def __init__(self, fittings: Fittings, start: Start) -> None:
        self._fittings, self._start = fittings, start
        self._layout = fittings.art.layout(start.grid.board.id)
        self._values: dict[str, dict[str, str]] = {}
        self._brought_by: dict[str, str] = {}
        self.pieces: dict[str, Cast] = {}
        self.cards: list[Cast] = []
        self.rows: list[int] = []
        self.home, self._row, self.tasks = cards.GAP, cards.CLOCK_HEIGHT, 0
        for piece in start.set_up:
            if is_at_start(piece) and (spot := self._destination(piece)):
                self._put(piece, spot)
        deck = Deck(fittings, start).cards
        for number, card in enumerate(deck):
            self._lay(card, number + len(deck) * card.comes_and_goes)
        for card in deck:
            self._enrol(card)

    def _destination(self, piece: Placed) -> Spot | None:
        where, layout = piece.where, self._layout
        if where.box:
            return self._fittings.boxes.spot(where.box, piece.side, piece.counter)
        if where.aside:
            return spot_at(self._fittings.art, where.aside, piece.line.offset)
        cell = piece.cell or self._start.grid.cell(where.hex or "")
        if cell and where.hexside and piece.marker and piece.marker.symbol == "bridge":
            (x, y), (to_x, to_y) = layout.between(*where.hexside), layout.centre(cell)
            return Spot(names.MAP, x + round((to_x - x) / _NUDGE), y + round((to_y - y) / _NUDGE))
        if cell is None:
            return None
        (x, y), offset = layout.centre(cell), piece.line.offset
        return Spot(names.MAP, x + offset.x, y + offset.y) if offset else Spot(names.MAP, x, y)

    def _put(self, piece: Placed, spot: Spot) -> None:
        values = self._values[piece.id] = self._orders(piece)
        if piece.notes:
            values[names.NOTE] = "<br>".join(map(html, piece.notes))
        if piece.where.freedom and spot.map == names.MAP:
            values[signals.FREEDOM] = html(piece.where.freedom)
        aside, mould = piece.where.aside, self._fittings.mould(piece)
        deck = aside.deck if aside and spot == self._destination(piece) else None
        if names.MASK in mould.design.variables and (deck.face_down if deck else piece.face_down):
            values[names.MASK] = masked(anybody_may_turn=not deck)
        self.pieces[piece.id] = Cast(mould, piece.id, spot, values, deck_name(deck) if deck else "")

    def _orders(self, piece: Placed) -> dict[str, str]:
        """What the piece's line says of its state."""
        level = self._fittings.counters.level
        orders = {names.status(status.group): str(level(status)) for status in piece.statuses}
        if piece.losses:
            orders[names.LOSSES] = str(min(piece.losses, MOST_LOSSES))
        if piece.attached:
            orders[names.ATTACHED] = html(piece.attached)
        return orders

    def _lay(self, card: Card, rank: int) -> None:
        height = card.height + card.tray_height
        spot = Spot(names.SCHEDULE, cards.LEFT, self.home)
        if card.state >= State.OFFERED:
            spot = Spot(names.TO_DO, cards.LEFT, self._row)
            self._row += height + cards.GAP
            self.tasks += card.state is State.DUE
        own = {names.STATE: card.state, signals.RANK: rank, cards.HOME: self.home}
        given = {
            **card.properties,
            **own,
            cards.TEXT_HEIGHT: card.height,
            cards.TRAY_HEIGHT: card.tray_height,
        }
        values = {name: _spelled(value) for name, value in given.items()}
        self.cards.append(Cast(self._fittings.cards[card.kind], card.id, spot, values))
        if card.plan:
            self.rows += [self.home] * (card.plan.open[0] + 1 - len(self.rows))
        self.home += height + cards.GAP
        if card.plan and card.kind is Kind.ARRIVAL:
            for piece, x in zip(card.plan.pieces, self._tray(len(card.plan.pieces)), strict=True):
                placed = self._destination(piece) if card.state is State.DONE else None
                if piece.id not in self.pieces:
                    self._brought_by[piece.id] = card.id
                    self._put(piece, placed or Spot(spot.map, x, spot.y + card.tray_top))

    def _tray(self, count: int) -> list[int]:
        """Where each of so many counters lies across a card. Neighbours share a pile if need be."""
        pitch = self._fittings.art.counter_size + 4
        piles = max(1, min(count, cards.TEXT_WIDTH // pitch))
        return [cards.LEFT + 10 + pitch // 2 + at * piles // count * pitch for at in range(count)]

    def _enrol(self, card: Card) -> None:
        """Tells each piece of an event what the event will want of it."""
        if not (plan := card.plan) or plan.kind is Kind.REMINDER:
            return
        for piece, x in zip(plan.pieces, self._tray(len(plan.pieces)), strict=True):
            if (values := self._values.get(piece.id)) is None:
                continue
            values[names.member(plan.id)] = str(x)
            orders = {}
            if plan.kind is not Kind.WITHDRAWAL and self._brought_by.get(piece.id) != plan.id:
                orders = self._orders(piece)
            if plan.kind is Kind.RELEASE:
                if not (piece.line.attached or (piece.entry and piece.entry.attached)):
                    orders.pop(names.ATTACHED, None)
                for status in self._fittings.index.game.statuses:
                    if status.until_released:
                        orders.setdefault(names.status(status.group), signals.RELEASED)
                if not plan.option:
                    values[names.CALL] = str(Call.HELD)
            if orders:
                orders[signals.HAS_ORDERS] = "1"
            if plan.kind is Kind.ARRIVAL and (spot := self._destination(piece)):
                orders |= {"X": str(spot.x), "Y": str(spot.y)}
            values |= {signals.order(name, plan.id): value for name, value in orders.items()}


def _scenery(fittings: Fittings, start: Start) -> Iterator[Cast]:
    if start.play_area != start.grid.cells:
        for tile in fittings.art.play_area(start.grid.board.id, start.play_area):
            spot = Spot(names.MAP, tile.x, tile.y)
            yield Cast(fittings.scenery(tile.picture), f"{tile.x}-{tile.y}", spot, {})


def _calendar(start: Start) -> dict[str, object]:
    timeline = Timeline(start)
    return {
        names.SCENARIO: plain(start.id),
        signals.SCENARIO_TITLE: html(start.title),
        names.STEP: names.SET_UP,
        signals.SETTING_UP: 1,
        names.STEPS: timeline.steps,
        names.TURN: html(start.turns[0].name),
        signals.NOW: first_reading(start),
        signals.TURNS: listed(html(turn.name) for turn in start.turns),
        signals.TURN_LABELS: listed(map(turn_label, start.turns)),
        signals.ORDER: listed(map(html, start.player_order)),
        signals.FIRST_STEP: timeline.first,
        signals.PLAYERS: timeline.players,
        signals.PHASES: listed(map(html, start.phases)),
        signals.PHASE_COUNT: len(start.phases),
        signals.NO_PHASES: str(not start.phases).lower(),
        signals.NO_OUTCOMES: str(not start.scenario.victory.outcomes).lower(),
    }


def _stocks(fittings: Fittings, start: Start) -> dict[str, object]:
    index = fittings.index
    scores = first_scores(index, start)
    return {
        **{names.track(each.id): first_value(each, start.stocks) for each in index.game.tracks},
        **{names.option(option.id): option.default for option in start.options},
        **{names.score(side): score for side, score in scores.items()},
        signals.SCORES: score_line(scores) if start.victory_hexes else "",
        **{
            signals.unused(table.id): str(not tables.is_used(index, table, start.id)).lower()
            for table in index.tables
        },
    }


def _view(fittings: Fittings, start: Start) -> dict[str, object]:
    """The whole of a gridless table; else the play area, or its unit nearest the middle of all."""
    layout = fittings.art.layout(start.grid.board.id)
    columns, rows = zip(*start.play_area or start.grid.cells, strict=True)
    corners = (Cell(min(columns), min(rows)), Cell(max(columns), max(rows)))
    left, top, right, bottom = layout.bounds(
        start.play_area if layout.kind == "spaces" else corners, USUAL_PITCH
    )
    room = min(_VIEW[0] / (right - left), _VIEW[1] / (bottom - top))
    x, y = (left + right) // 2, (top + bottom) // 2
    least = _LEGIBLE_TABLE if layout.kind == "none" else _LEGIBLE
    cells = {piece.cell for piece in start.placements if piece.cell}
    if cells and room < _LEGIBLE_TABLE and layout.kind != "none":
        across, down = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
        x, y = layout.centre(min(cells, key=lambda cell: (math.dist(cell, (across, down)), cell)))
    zoom = max((each for each in ZOOMS if each <= min(room, 1)), default=0)
    return {signals.VIEW_X: x, signals.VIEW_Y: y, signals.VIEW_ZOOM: max(zoom, least)}
