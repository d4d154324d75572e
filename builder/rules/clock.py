"""A scenario's player turns. Each is a step, and steps count from 0."""

import bisect
from dataclasses import dataclass

from builder.model.calendar import Turn
from builder.model.index import Index
from builder.model.limits import PhaseTerms
from builder.model.names import name_key
from builder.resolve.memo import once_per_pack
from builder.resolve.start import Start

SET_UP = -1
NEVER = 99999


@dataclass(frozen=True)
class Clock:
    turns: tuple[Turn, ...]
    order: tuple[str, ...]
    # Players before the first skip the first turn, and what is theirs comes with it.
    first: int
    # A phase is known by its place here. Then, by step, those that are played.
    phases: tuple[str, ...]
    sequence: tuple[tuple[int, ...], ...]
    # Those that belong to no player, and those that clear moved marks.
    joint: frozenset[int]
    clearing: frozenset[int]

    @classmethod
    def of(cls, index: Index, start: Start) -> "Clock":
        order, first = start.player_order, start.player_order.index(start.first_player)
        terms = [
            [line for line in start.sequence if name_key(phase) in map(name_key, line.phases)]
            for phase in start.phases
        ]
        sequence = tuple(
            tuple(
                phase
                for phase, lines in enumerate(terms)
                if all(
                    _is_played(index, line, turn, side)
                    and not (line.joint and player != (0 if number else first))
                    for line in lines
                )
            )
            for number, turn in enumerate(start.turns)
            for player, side in enumerate(order)
        )
        joint = (at for at, lines in enumerate(terms) if any(e.joint for e in lines))
        clearing = (at for at, lines in enumerate(terms) if any(e.clears_moves for e in lines))
        return cls(
            start.turns, order, first, start.phases, sequence, frozenset(joint), frozenset(clearing)
        )

    def played(self, step: int) -> tuple[int, ...]:
        return self.sequence[step] if 0 <= step < self.steps else ()

    def own_phase(self, step: int) -> int:
        """The first that is the player's own."""
        played = self.played(step)
        return next((each for each in played if each not in self.joint), min(played, default=0))

    def phase(self, name: str | None) -> int | None:
        keys = list(map(name_key, self.phases))
        return keys.index(name_key(name)) if name and name_key(name) in keys else None

    def player(self, step: int) -> str | None:
        return self.order[step % self.players] if 0 <= step < self.steps else None

    def steps_until(self, turn: Turn) -> int:
        """The first step after that turn."""
        return bisect.bisect_right(self.turns, turn) * self.players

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


@once_per_pack
def clock_of(index: Index, start: Start) -> Clock:
    return Clock.of(index, start)


def _is_played(index: Index, line: PhaseTerms, turn: Turn, side: str) -> bool:
    return (
        index.side(line.side) in (None, side)
        and (not line.times or name_key(turn.time) in map(name_key, line.times))
        and (not line.turns or turn in map(index.turn, line.turns))
        and turn not in map(index.turn, line.except_turns)
    )


def turn_label(turn: Turn) -> str:
    """The turn's name, after its number unless the name says it."""
    numbered = turn.number is not None and (turn.day or str(turn.number) not in turn.name.split())
    return f"GT {turn.number} · {turn.name}" if numbered else turn.name
