"""A scenario's player turns. Each is a step, and steps count from 0."""

import bisect
from dataclasses import dataclass

from builder.model.calendar import Turn
from builder.resolve.start import Start

SET_UP = -1
NEVER = 99999


@dataclass(frozen=True)
class Clock:
    turns: tuple[Turn, ...]
    order: tuple[str, ...]
    # Players before the first skip the first turn, and what is theirs comes with it.
    first: int
    phases: tuple[str, ...]

    @classmethod
    def of(cls, start: Start) -> "Clock":
        first = start.player_order.index(start.first_player)
        return cls(start.turns, start.player_order, first, start.phases)

    @property
    def players(self) -> int:
        return len(self.order)

    @property
    def steps(self) -> int:
        """The game is over in this step."""
        return len(self.turns) * self.players

    def owner(self, side: str | None) -> int:
        """The side's place in a game turn. What is nobody's comes with the first player."""
        return self.order.index(side) if side in self.order else 0

    def step(self, turn: Turn, side: str | None) -> int:
        return max(
            self.first, bisect.bisect_left(self.turns, turn) * self.players + self.owner(side)
        )

    def after(self, step: int) -> int:
        return max(step + 1, self.first)

    def own_step_from(self, owner: int, step: int) -> int:
        """That player's first turn from this step on."""
        own = step + (owner - step) % self.players
        return own if own < self.steps else NEVER

    def reading(self, step: int) -> str:
        """The player turn in words."""
        if not 0 <= step < self.steps:
            return "set-up" if step < 0 else "game over"
        turn, player = divmod(step, self.players)
        return f"{self.turns[turn].name}, {self.order[player]}"


def turn_label(turn: Turn) -> str:
    """The turn's name, after its number unless the name says it."""
    numbered = turn.number is not None and (turn.day or str(turn.number) not in turn.name.split())
    return f"GT {turn.number} · {turn.name}" if numbered else turn.name
