"""A saved game's pieces as the rules of movement and combat see them."""

import math
from collections.abc import Mapping

from builder.referee.game import SavedGame
from builder.resolve.field.board import field_rules
from builder.resolve.field.tables import UNKNOWN
from builder.rules.compile.sight import sight_rules
from builder.rules.field.moments import situation_at
from builder.rules.field.situation import MapMarker, Situation, Unit
from builder.rules.sight import Seen, enemy_sees
from builder.savegame.atlas import Atlas
from builder.savegame.field_facts import is_revealed, unit_id
from builder.savegame.pieces import SavedCounter
from builder.savegame.state import GameState


class FieldView:
    def __init__(self, game: SavedGame, atlas: Atlas) -> None:
        self._game, self._atlas, self._board = game, atlas, game.rules.board
        self.rules = field_rules(game.index, game.start.grid)
        self._sight = sight_rules(game.index, game.start)

    def situation(self, state: GameState, spent: Mapping[str, int]) -> Situation:
        counters = self._game.counters(state)
        position = self._game.position(state)
        phasing = self._game.rules.clock.player(position.step)
        # Nobody is blamed for an enemy that he cannot see.
        units = (
            unit
            for each in counters
            if (unit := self.unit(each))
            and (
                unit.side == phasing
                or enemy_sees(self._sight, position, each.record.state) is not Seen.NOTHING
                or is_revealed(state.facts, unit.id)
            )
        )
        return situation_at(
            self._game.index,
            self._game.start,
            position,
            sorted(unit._replace(spent=spent.get(unit.id, 0)) for unit in units),
            filter(None, map(self._marker, counters)),
        )

    def unit(self, counter: SavedCounter) -> Unit | None:
        """None unless it is a unit of the pack, in a hex."""
        cell, state = self._atlas.cell(counter.spot), counter.record.state
        if cell is None or state.counter is None or state.counter not in self.rules.kinds:
            return None
        side, at = self._game.rules.game.counter(state.counter).side, self._board.numbers[cell]
        return Unit(unit_id(counter), state.counter, side, at, state.losses, state.statuses)

    def _marker(self, counter: SavedCounter) -> MapMarker | None:
        """It lies on a hexside when it is nearer to the middle of that than to its hex's."""
        cell, layout = self._atlas.cell(counter.spot), self._atlas.layout
        if cell is None or counter.is_unit or counter.record.original not in self.rules.markers:
            return None
        at, pixel = self._board.numbers[cell], self._atlas.pixel(*counter.spot[1:])
        middles = {UNKNOWN: layout.centre(cell)} | {
            near: layout.between(cell, self._board.cells[near])
            for near in self.rules.map.neighbours[at]
        }
        beyond = min(middles, key=lambda each: math.dist(middles[each], pixel))
        return MapMarker(counter.record.original, at, beyond)
