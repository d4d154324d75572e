"""One difference between two versions of a pack."""

from dataclasses import dataclass
from typing import Literal

Topic = Literal["counter", "setup", "event", "scenario", "game"]


@dataclass(frozen=True, kw_only=True)
class Change:
    topic: Topic
    kind: str
    text: str
    rule: str | None = None
    # The ids of the counters concerned.
    units: tuple[str, ...] = ()
    old: str | None = None
    new: str | None = None
    # The ids of the starts affected.
    scenarios: tuple[str, ...] = ()
    # Whether `vmod upgrade` would change a game that has begun. A set-up lies in its past.
    running_games: bool = True
    # Whether it comes from a pack that this one extends.
    inherited: bool = False
