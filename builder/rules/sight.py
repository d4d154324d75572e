"""What the enemy sees of a unit. `Sight.java` has the same rule."""

import enum
from collections.abc import Iterable
from dataclasses import dataclass

from builder.rules.position import Call, Piece, Position


class Seen(enum.IntEnum):
    """From the most open to the most secret."""

    ALL = 0
    # All while it is the top unit of its stack, and otherwise a mask.
    TOP = 1
    MASK = 2
    NOTHING = 3


@dataclass(frozen=True, kw_only=True)
class SightRule:
    seen: Seen
    counters: frozenset[str]
    statuses: frozenset[str]
    until_released: bool
    option: str | None
    # The module reveals by these three. The phases go by their places; none stands for all.
    within: int
    phases: tuple[int, ...]
    together: bool


def enemy_sees(lines: Iterable[SightRule], position: Position, piece: Piece) -> Seen:
    """Of a unit on the map that has not been revealed. The first line that fits it counts."""
    for line in lines:
        if (
            piece.counter in line.counters
            and position.is_on(line.option)
            and (not line.statuses or line.statuses & piece.statuses)
            and (not line.until_released or piece.call is Call.HELD)
        ):
            return line.seen
    return Seen.ALL
