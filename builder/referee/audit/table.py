"""The pieces and facts of a game between two steps of its log."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.rules.position import Piece, Place, Position, Zone
from builder.savegame.field_facts import REVEALED
from builder.savegame.names import Spot
from builder.savegame.pieces import SavedCounter


class Token(NamedTuple):
    """A unit or marker, under an id that outlasts Refresh Counters."""

    id: str
    counter: SavedCounter
    # With its place.
    state: Piece
    # That place in words.
    at: str

    @property
    def name(self) -> str:
        return self.counter.name

    @property
    def side(self) -> str:
        return self.counter.side

    @property
    def is_unit(self) -> bool:
        return self.counter.is_unit

    @property
    def spot(self) -> Spot:
        return self.counter.spot

    @property
    def place(self) -> Place:
        return self.state.place

    @property
    def hex(self) -> int | None:
        return self.state.place.hex

    @property
    def is_waiting(self) -> bool:
        return self.state.place.zone in (Zone.WAITING, Zone.TRAY)

    @property
    def essence(self) -> tuple[str, Piece, str]:
        """All that the rules can tell apart."""
        return self.id, self.state, self.at


@dataclass(frozen=True)
class Table:
    # Without pieces.
    progress: Position
    tokens: Mapping[str, Token]
    facts: Mapping[str, str]
    # By VASSAL's id. Of two pieces in a stack, the one with the greater level lies above.
    levels: Mapping[str, tuple[int, ...]]
    # The units in each hex.
    stacks: Mapping[int | None, tuple[Token, ...]]

    @property
    def moment(self) -> tuple[int, int]:
        return self.progress.step, self.progress.phase

    @functools.cached_property
    def position(self) -> Position:
        return replace(self.progress, pieces={id_: each.state for id_, each in self.tokens.items()})

    def units_at(self, hex_: int | None) -> tuple[Token, ...]:
        return self.stacks.get(hex_, ())

    def differing(self, other: "Table") -> list[str] | None:
        """The ids of the pieces that may look different there. None where any may."""
        if self.progress.options != other.progress.options:
            return None
        if self.facts is not other.facts and self._revealed != other._revealed:
            return None
        mine, theirs = self.tokens, other.tokens
        return [id_ for id_ in mine if mine[id_] is not theirs.get(id_)] + [*theirs.keys() - mine]

    @functools.cached_property
    def _revealed(self) -> set[str]:
        return {name for name, value in self.facts.items() if value and name.startswith(REVEALED)}

    def level(self, token: Token) -> tuple[int, ...]:
        return self.levels.get(token.counter.piece.id, ())
