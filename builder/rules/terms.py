"""The compiled forms of selections, numbers, effects, limits, missions and scores."""

from dataclasses import dataclass
from typing import Literal

from builder.model.limits import LimitKind
from builder.model.missions import Occasion
from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import Place


@dataclass(frozen=True)
class Area:
    """Some hexes, and those `within` reach of some counters, some markers or the hex at hand."""

    hexes: frozenset[int] = frozenset()
    near: frozenset[str] = frozenset()
    within: int = 0
    markers: frozenset[str] = frozenset()
    here: bool = False


@dataclass(frozen=True)
class Selector:
    """An empty side, or an empty set other than `only`, lets every unit pass."""

    side: str = ""
    # Ids of counters. None for all.
    only: frozenset[str] | None = None
    without: frozenset[str] = frozenset()
    commanders: frozenset[str] = frozenset()
    statuses: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    # With these it means markers, and of the rest only the place counts.
    markers: frozenset[str] = frozenset()
    area: Area | None = None
    box: Place | None = None
    # The names of the hexes by which they left for that box.
    exits: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Measure:
    """A number that a position shows. Units count on the map, unless the selector has a box."""

    of: Literal["units", "steps-lost", "hexes", "track"]
    selector: Selector = Selector()
    # The counters of each formation, and what one needs to count; 0 stands for all its units.
    formations: tuple[frozenset[str], ...] = ()
    each: int = 1
    # The names of the hexes that are controlled, or the states of the track.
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
    steps: range = range(SET_UP, NEVER)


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
class Send:
    selector: Selector
    box: Place


@dataclass(frozen=True)
class RollOn:
    table: str


Deed = SetTrack | SetStatuses | Meet | PutOff | Send | RollOn


@dataclass(frozen=True)
class Change:
    guard: Guard
    deed: Deed


@dataclass(frozen=True, kw_only=True)
class TableRule:
    dice: int
    faces: range
    modifiers: tuple[tuple[Guard, Amount], ...]
    # The totals that the modifiers may come to, and the rolls of each row.
    modifier_range: range
    rows: tuple[range, ...]


@dataclass(frozen=True, kw_only=True)
class LimitRule:
    id: str
    # One that is "undrawn" has hexes that the pack does not know.
    kind: LimitKind | Literal["undrawn"]
    selector: Selector
    guard: Guard
    area: Area = Area()
    # The statuses or missions, and the hexes, game turns or size.
    names: frozenset[str] = frozenset()
    number: int = 0
    required: tuple[Bounded, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MissionRule:
    id: str
    target: Selector
    guard: Guard
    has_size: bool
    # Empty if it is free.
    track: str
    cost: int
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class ReactionRule:
    occasion: Occasion
    selector: Selector
    guard: Guard
    changes: tuple[Change, ...]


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
