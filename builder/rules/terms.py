"""The compiled forms of selections, numbers, effects, limits and scores."""

from dataclasses import dataclass
from typing import Literal

from builder.rules.clock import NEVER
from builder.rules.position import Place


@dataclass(frozen=True)
class Selector:
    """An empty side, set of commanders or set of statuses lets every unit pass."""

    side: str = ""
    # Ids of counters. None for all.
    only: frozenset[str] | None = None
    without: frozenset[str] = frozenset()
    commanders: frozenset[str] = frozenset()
    statuses: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Area:
    """Some hexes, and those `within` reach of some counters."""

    hexes: frozenset[int] = frozenset()
    near: frozenset[str] = frozenset()
    within: int = 0


@dataclass(frozen=True, kw_only=True)
class Measure:
    """A number that a position shows."""

    of: Literal["units", "steps-lost", "hexes", "track"]
    selector: Selector = Selector()
    area: Area | None = None
    box: Place | None = None
    # The counters of each formation, and what one needs to count; 0 stands for all its units.
    formations: tuple[frozenset[str], ...] = ()
    each: int = 1
    # The names of the hexes that are controlled or left by, or the states of the track.
    names: frozenset[str] = frozenset()
    track: str = ""


@dataclass(frozen=True)
class Bounded:
    measure: Measure
    lowest: int = -NEVER
    highest: int = NEVER


@dataclass(frozen=True)
class Guard:
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    bounds: tuple[Bounded, ...] = ()
    option: str | None = None


@dataclass(frozen=True)
class Amount:
    """So much, or so much for each `per` of a measure."""

    size: int = 0
    measure: Measure | None = None
    per: int = 1


@dataclass(frozen=True)
class SetTrack:
    track: str
    # Empty to keep what it shows.
    value: str
    added: Amount
    most: int


@dataclass(frozen=True)
class SetStatuses:
    selector: Selector
    give: str
    clear: frozenset[str]


@dataclass(frozen=True)
class Meet:
    condition: str


@dataclass(frozen=True)
class PutOff:
    events: tuple[str, ...]
    turns: int


@dataclass(frozen=True)
class Change:
    guard: Guard
    deed: SetTrack | SetStatuses | Meet | PutOff


@dataclass(frozen=True, kw_only=True)
class LimitRule:
    id: str
    # One that is "undrawn" has hexes that the pack does not know.
    kind: Literal["inside", "outside", "stay", "forbid", "undrawn"]
    selector: Selector
    guard: Guard
    steps: range
    area: Area = Area()
    forbidden: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ReplacementRule:
    selector: Selector
    guard: Guard
    track: str
    # 0 where the player names it.
    cost: int
    # The box in which a unit that comes back waits; empty if none may.
    rebuilt: str


@dataclass(frozen=True)
class ScoreRule:
    side: str
    guard: Guard
    amount: Amount


@dataclass(frozen=True)
class VerdictRule:
    result: str
    guard: Guard = Guard()
    side: str = ""
    lead: int = -NEVER
    ratio: int = 0
    sudden: bool = False
