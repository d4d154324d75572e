"""A scenario's rules as flat tables, with every name bound and every date a step.

A new kind of condition or effect joins `Test` or `Effect`, and mypy then lists what must handle it.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from builder.model.grid import Cell, Grid
from builder.model.scenarios import Outcome
from builder.resolve.start import Happening, Placed
from builder.rules.clock import NEVER, Clock
from builder.rules.position import Place
from builder.rules.terms import (
    Bounded,
    Change,
    LimitRule,
    MissionRule,
    ReactionRule,
    ReplacementRule,
    ScoreRule,
    Selector,
    TableRule,
    VerdictRule,
)

MOST_LOSSES = 9


class Board:
    """The cells of the map by number."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells = sorted(grid.cells)
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}

    def distance(self, one: int, other: int) -> int:
        return self.grid.distance(self.cells[one], self.cells[other])

    def hexes(self, cells: frozenset[Cell]) -> frozenset[int]:
        return frozenset(self.numbers[cell] for cell in cells if cell in self.numbers)


class CounterRule(NamedTuple):
    side: str = ""
    # Whether it is a combat unit, and so counts for conditions and victory hexes.
    fights: bool = False
    # The loss that eliminates it; 0 if it takes none.
    steps: int = MOST_LOSSES + 1
    # Those that it may have.
    statuses: tuple[str, ...] = ()


_UNKNOWN_COUNTER = CounterRule()


class StatusRule(NamedTuple):
    group: str
    until_released: bool
    # "player-turn" or "game-turn", if it ends with one.
    lasts: str | None = None


class TrackRule(NamedTuple):
    # Its states; none if it is a number.
    values: tuple[str, ...]
    lowest: int
    highest: int


class Line(NamedTuple):
    """What an event says of one piece. A field that is empty leaves the piece as it is."""

    piece: str
    destination: Place | None = None
    losses: int = 0
    statuses: tuple[str, ...] = ()
    attached: str = ""


@dataclass(frozen=True)
class Arrival:
    # Whether its pieces go to their destinations, and not to a tray.
    direct: bool
    returns: bool
    # Whether its pieces share a hex that they may be put on from the tray.
    can_place: bool


@dataclass(frozen=True)
class Withdrawal:
    # The game turns after its own that it may take; None where the pack gives none.
    grace: int | None = None
    fine: tuple[Change, ...] = ()
    # A unit with an enemy this near cannot go yet.
    enemy_free: int = 0


@dataclass(frozen=True)
class Release:
    # Whether it passes over units that another release has freed.
    once: bool


@dataclass(frozen=True)
class Reminder:
    # For how many steps it shows.
    stay: int = 1
    repeats: bool = False
    # Whether it shows no card.
    quiet: bool = False


Effect = Arrival | Withdrawal | Release | Reminder


@dataclass(frozen=True, kw_only=True)
class EventRule:
    id: str
    effect: Effect
    side: str | None = None
    # The place in a game turn of the player in whose turn it happens, and its phase there.
    owner: int = 0
    phase: int = 0
    changes: tuple[Change, ...] = ()
    # The steps in which it may happen, in order, and that in which it must.
    open: tuple[int, ...]
    forced: int = NEVER
    optional: bool = False
    condition: str | None = None
    wait_turns: int = 0
    wait_steps: int = 0
    option: str | None = None
    lines: tuple[Line, ...] = ()
    # For those who word it: its pieces, and what in the pack it stands for, if anything does.
    pieces: tuple[Placed, ...] = ()
    origin: Happening | Outcome | None = None

    @property
    def conditional(self) -> bool:
        return self.optional or self.condition is not None

    @property
    def expires(self) -> bool:
        """Whether it is over once its last open step has passed."""
        return self.conditional or isinstance(self.effect, Reminder)


@dataclass(frozen=True)
class Presence:
    """A side's combat unit is in one of `hexes`, or `within` reach of one of `counters`."""

    side: str
    hexes: frozenset[int]
    counters: frozenset[str]
    within: int


@dataclass(frozen=True)
class Destroyed:
    side: str
    count: int


@dataclass(frozen=True)
class Roll:
    lowest: int
    highest: int
    needs_lowest: int
    needs_highest: int


@dataclass(frozen=True)
class Happened:
    event: str


@dataclass(frozen=True)
class Combined:
    """So many of other conditions are met."""

    parts: tuple[str, ...]
    needed: int


@dataclass(frozen=True)
class Question:
    pass


@dataclass(frozen=True)
class Counted:
    bounds: tuple[Bounded, ...]
    at_once: bool


Test = Presence | Destroyed | Roll | Happened | Combined | Question | Counted


@dataclass(frozen=True, kw_only=True)
class ConditionRule:
    id: str
    test: Test
    # By their option, the steps in which an event that waits for it is open.
    wanted: Mapping[str | None, frozenset[int]]
    # The steps at whose end the table is looked at.
    watched: range
    # The phase at whose end that is done instead, and the first in which it is rolled or asked.
    watched_in: int | None = None
    wanted_in: int = 0
    # Whether what the table shows only raises the question.
    confirm: bool = False


class VictoryRule(NamedTuple):
    """One without points is a hex whose control a condition asks about."""

    hex: int
    # By side.
    points: Mapping[str, int]
    option: str | None


@dataclass(frozen=True, kw_only=True)
class GameRules:
    """What holds in every scenario."""

    sides: tuple[str, ...]
    counters: Mapping[str, CounterRule]
    statuses: Mapping[str, StatusRule]
    tracks: Mapping[str, TrackRule]
    # The ids of two boxes.
    eliminated: str
    withdrawn: str

    def counter(self, id_: str) -> CounterRule:
        """A counter that has left the pack may still be in a game."""
        return self.counters.get(id_) or _UNKNOWN_COUNTER


@dataclass(frozen=True, kw_only=True)
class Rules:
    game: GameRules
    board: Board
    clock: Clock
    options: tuple[str, ...]
    # In the order of their first steps.
    events: Mapping[str, EventRule]
    # Each after those that it is made of.
    conditions: Mapping[str, ConditionRule]
    victory_hexes: Mapping[str, VictoryRule]
    # The hexes that a status keeps its unit to.
    limits: Mapping[str, frozenset[int]]
    unit_limits: tuple[LimitRule, ...]
    replacements: tuple[ReplacementRule, ...]
    missions: Mapping[str, MissionRule]
    reactions: tuple[ReactionRule, ...]
    # Those that effects roll on, or whose modifiers the pack gives.
    tables: Mapping[str, TableRule]
    # What the rows of tables do, by the table's id and the row's place, as in `weather/0`.
    results: Mapping[str, tuple[Change, ...]]
    # The combat units that take a hex by entering it; None where the players say who holds one.
    takers: Selector | None
    # The names of the hexes from which it matters that a unit leaves the map.
    exits: Mapping[int, str]
    scores: tuple[ScoreRule, ...]
    verdicts: tuple[VerdictRule, ...]
    # By option, the step in which it ends the game.
    ends: Mapping[str, int]

    @functools.cached_property
    def stops(self) -> list[int]:
        """The phases in which something happens or is watched."""
        phases = {event.phase for event in self.events.values()} - {0}
        return sorted(
            phases | {c.watched_in for c in self.conditions.values() if c.watched_in is not None}
        )

    @functools.cached_property
    def outcomes(self) -> list[EventRule]:
        return [each for each in self.events.values() if isinstance(each.origin, Outcome)]

    @functools.cached_property
    def events_of(self) -> dict[str, list[EventRule]]:
        """By the id of each piece that they name."""
        found: dict[str, list[EventRule]] = {}
        for event in self.events.values():
            for line in event.lines:
                found.setdefault(line.piece, []).append(event)
        return found
