"""One moment of a game, beside what the pack says of it. The audit's checks look things up here."""

import collections
import functools

from builder.model.grid import Cell
from builder.referee.game import SavedGame
from builder.resolve.start import Happening, Placed
from builder.rules.position import Stage
from builder.rules.tables import Arrival, EventRule
from builder.savegame.atlas import Atlas
from builder.savegame.pieces import SavedCounter
from builder.savegame.state import GameState


class Moment:
    def __init__(self, game: SavedGame, atlas: Atlas, state: GameState) -> None:
        self.index, self.start, self.grid = game.index, game.start, game.start.grid
        self.game, self.rules, self.atlas, self.state = game, game.rules, atlas, state
        self.counters = game.counters(state)
        # Only these may be spoken of.
        seen = [each for each in self.counters if not each.piece.hidden]
        self.units = sorted((c for c in seen if c.is_unit), key=lambda each: (each.name, each.spot))
        self._known = {each.key: each for each in seen}
        self.position = game.position(state)
        for each in seen:
            place = atlas.place(self.rules.board, each.spot)
            id_ = each.key if self._known[each.key] is each and each.key else f" {each.piece.id}"
            self.position.pieces[id_] = each.record.state._replace(place=place)
        self.step = self.position.step

    def piece(self, placed: Placed) -> SavedCounter | None:
        """None if it is gone or hidden."""
        return self._known.get(placed.id)

    def cell(self, piece: SavedCounter) -> Cell | None:
        return self.atlas.cell(piece.spot)

    def place(self, piece: SavedCounter) -> str:
        return self.atlas.name(piece.spot)

    @functools.cached_property
    def stacks(self) -> dict[Cell, list[SavedCounter]]:
        """The units in each hex, without leaders."""
        leaders = {counter.id for counter in self.index.counters if counter.is_leader}
        stacks = collections.defaultdict(list)
        for unit in self.units:
            if unit.record.original not in leaders and (cell := self.cell(unit)):
                stacks[cell].append(unit)
        return dict(stacks)

    @functools.cached_property
    def events(self) -> list[EventRule]:
        """Those of the pack's schedule."""
        return [each for each in self.rules.events.values() if isinstance(each.origin, Happening)]

    @functools.cached_property
    def arrivals(self) -> dict[str, list[tuple[EventRule, Placed]]]:
        """By piece id."""
        arrivals = collections.defaultdict(list)
        for event in self.events:
            for piece in event.pieces if isinstance(event.effect, Arrival) else ():
                arrivals[piece.id].append((event, piece))
        return dict(arrivals)

    @functools.cached_property
    def set_up(self) -> dict[str, Placed]:
        return {piece.id: piece for piece in self.start.set_up}

    def stage(self, event: EventRule) -> Stage:
        return self.position.events[event.id].stage

    def is_on(self, option: str | None) -> bool:
        return self.position.is_on(option)

    @property
    def has_free_set_up(self) -> bool:
        return any(each.free_setup and self.is_on(each.id) for each in self.start.options)

    def status_name(self, id_: str) -> str:
        return status.name if (status := self.index.statuses.get(id_)) else id_

    def reading(self, step: int) -> str:
        return self.rules.clock.reading(step)
