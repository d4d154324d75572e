"""One position, beside what the pack says of it. The rules look things up here."""

import collections
import functools

from builder.model.grid import Cell
from builder.module import names
from builder.module.names import Kind, State
from builder.module.text import plain
from builder.module.timeline import Timeline
from builder.referee.atlas import Atlas
from builder.referee.game import SavedGame
from builder.referee.pieces import CARDS, COUNTERS, GamePiece, whole_number
from builder.referee.position import Position
from builder.resolve.start import Happening, Placed


class Table:
    def __init__(self, game: SavedGame, atlas: Atlas, position: Position) -> None:
        self.index, self.start, self.grid = game.index, game.start, game.start.grid
        self.game, self.atlas, self.position = game, atlas, position
        self.timeline = Timeline(game.start)
        self.step = game.step_now(position.step)
        pieces = position.of_kind(*COUNTERS)
        self._known = {piece.key[1]: piece for piece in pieces if not piece.hidden}
        self._cards = {card.key: card for card in position.of_kind(*CARDS)}
        # The units that may be spoken of.
        self.units = sorted(
            (piece for piece in pieces if piece.kind is Kind.UNIT and not piece.hidden),
            key=lambda piece: (piece.name, piece.spot),
        )

    def piece(self, placed: Placed) -> GamePiece | None:
        """None if it is gone or hidden."""
        return self._known.get(plain(placed.id))

    def cell(self, piece: GamePiece) -> Cell | None:
        return self.atlas.cell(piece.spot)

    def place(self, piece: GamePiece) -> str:
        return self.atlas.name(piece.spot)

    @functools.cached_property
    def stacks(self) -> dict[Cell, list[GamePiece]]:
        """The units in each hex, without leaders."""
        leaders = {counter.id for counter in self.index.counters if counter.is_leader}
        stacks = collections.defaultdict(list)
        for unit in self.units:
            if unit.original not in leaders and (cell := self.cell(unit)):
                stacks[cell].append(unit)
        return dict(stacks)

    @functools.cached_property
    def arrivals(self) -> dict[str, list[tuple[Happening, Placed]]]:
        """By piece id."""
        arrivals = collections.defaultdict(list)
        for happening in self.start.events:
            for piece in happening.pieces if happening.kind == "arrive" else ():
                arrivals[plain(piece.id)].append((happening, piece))
        return dict(arrivals)

    @functools.cached_property
    def set_up(self) -> dict[str, Placed]:
        return {plain(piece.id): piece for piece in self.start.set_up}

    def card(self, happening: Happening) -> GamePiece | None:
        return self._cards.get((Kind(happening.kind), plain(happening.id)))

    def state(self, happening: Happening) -> int:
        card = self.card(happening)
        return card.number(names.STATE) if card else State.WAITING

    def is_on(self, option: str | None) -> bool:
        if option is None:
            return True
        default = any(each.default for each in self.start.options if each.id == option)
        return bool(whole_number(self.position.properties.get(names.option(option), ""), default))

    def met(self, trigger: str) -> int | None:
        """The step in which the trigger was met."""
        step = whole_number(self.position.properties.get(names.met(trigger), ""), names.NEVER)
        return None if step == names.NEVER else self.game.step_now(step)

    def reading(self, step: int) -> str:
        """The player turn in words."""
        timeline = self.timeline
        if not 0 <= step < timeline.steps:
            return "set-up" if step < 0 else "game over"
        turn, player = divmod(step, timeline.players)
        return f"{timeline.turns[turn].name}, {timeline.order[player]}"
