"""A scenario's player turns, numbered from 0."""

from builder.model.calendar import Turn
from builder.module.names import NEVER
from builder.module.text import html
from builder.resolve.start import Happening, Start


class Timeline:
    def __init__(self, start: Start) -> None:
        self.turns = start.turns
        self.order = start.player_order
        self.players = len(self.order)
        self.steps = len(self.turns) * self.players
        # Players before the first skip the first turn, and what is theirs comes with it.
        self.first = self.owner(start.first_player)
        self._places = {turn: place for place, turn in enumerate(self.turns)}

    def owner(self, side: str | None) -> int:
        """The side's place in a game turn. What is nobody's comes with the first player."""
        return self.order.index(side) if side in self.order else 0

    def step(self, turn: Turn, side: str | None) -> int:
        return max(self.first, self._places[turn] * self.players + self.owner(side))

    def forced_step(self, happening: Happening) -> int:
        return self.step(happening.forced, happening.side) if happening.forced else NEVER

    def open_steps(self, happening: Happening) -> tuple[int, ...]:
        return tuple(self.step(turn, happening.side) for turn in happening.turns)


def turn_label(turn: Turn) -> str:
    """The turn's name, after its number unless the name says it."""
    numbered = turn.number is not None and (turn.day or str(turn.number) not in turn.name.split())
    return f"GT {turn.number} · {html(turn.name)}" if numbered else html(turn.name)
