"""All that changes in a game."""

import enum
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from builder.rules.clock import NEVER, SET_UP


class Zone(enum.StrEnum):
    # In the schedule, until an arrival brings it.
    WAITING = "waiting"
    # Before its player, who has yet to put it on the map.
    TRAY = "tray"
    HEX = "hex"
    BOX = "box"
    # In a further window, in a deck or beside the grid, where a line of the pack puts it.
    ASIDE = "aside"
    ELSEWHERE = "elsewhere"


class Place(NamedTuple):
    zone: Zone
    # For a hex, its place among the board's sorted cells.
    hex: int | None = None
    # The id of a box, or the label of an aside.
    name: str = ""


WAITING = Place(Zone.WAITING)
TRAY = Place(Zone.TRAY)
ELSEWHERE = Place(Zone.ELSEWHERE)


def in_hex(number: int) -> Place:
    return Place(Zone.HEX, number)


def in_box(box: str) -> Place:
    return Place(Zone.BOX, name=box)


class Call(enum.StrEnum):
    """What an event asks of a unit."""

    NONE = ""
    HELD = "held"
    RELEASE = "release"
    WITHDRAW = "withdraw"


class Piece(NamedTuple):
    # The id of the counter that it is, or is a copy of. None for a marker.
    counter: str | None
    place: Place
    losses: int = 0
    statuses: frozenset[str] = frozenset()
    # The id of the formation that commands it.
    attached: str = ""
    call: Call = Call.NONE
    # The id of the marker that it is. Empty for a unit.
    marker: str = ""


class Stage(enum.StrEnum):
    """How far an event has come."""

    WAITING = "waiting"
    # Its condition is met, and the wait after it is running.
    COMING = "coming"
    DELAYED = "delayed"
    DONE = "done"
    LAPSED = "lapsed"
    OFFERED = "offered"
    # Counters lie in its tray, a withdrawal or release is called, or a reminder shows.
    DUE = "due"
    # Its counters were put on the map in this player turn.
    ARRIVED = "arrived"

    @property
    def has_happened(self) -> bool:
        return self in (Stage.DONE, Stage.DUE, Stage.ARRIVED)

    @property
    def is_shown(self) -> bool:
        """Whether the event is before the players."""
        return self in (Stage.OFFERED, Stage.DUE, Stage.ARRIVED)


class EventState(NamedTuple):
    stage: Stage
    # The step in which it next looks at the clock. So stepping back and forward repeats nothing.
    due: int = NEVER
    # Whether a player or a rule has ever put it off.
    delayed: bool = False
    # Whether an erratum moved it into the past, so that it waits for the players to accept it.
    unsettled: bool = False


class ConditionState(NamedTuple):
    # The step in which it was met.
    met: int | None = None
    # The last step in which it was rolled for or asked about.
    tried: int = SET_UP
    # Whether its question is before the players.
    asked: bool = False


@dataclass
class Position:
    """Everything is held by its id."""

    step: int = SET_UP
    phase: int = 0
    pieces: dict[str, Piece] = field(default_factory=dict)
    events: dict[str, EventState] = field(default_factory=dict)
    conditions: dict[str, ConditionState] = field(default_factory=dict)
    options: dict[str, bool] = field(default_factory=dict)
    tracks: dict[str, str] = field(default_factory=dict)
    # The side that holds each victory hex, or "".
    holders: dict[str, str] = field(default_factory=dict)
    # By side, how many combat units have come back from the eliminated box.
    replaced: dict[str, int] = field(default_factory=dict)
    # By counter, the steps that it and its copies have lost in play.
    lost: dict[str, int] = field(default_factory=dict)
    # By piece, the name of the hex from which it left the map, where a rule asks; else "".
    exits: dict[str, str] = field(default_factory=dict)
    # By piece, the step in which it last left the map, where a rule asks.
    left: dict[str, int] = field(default_factory=dict)
    # By side, its victory points for other things than hexes.
    points: dict[str, int] = field(default_factory=dict)
    # The result as things stand, and whether it has ended the game before its last turn.
    verdict: str = ""
    is_decided: bool = False
    # The hex that a line of the rules is being applied at. No game holds it.
    here: int | None = None

    @property
    def tasks(self) -> int:
        """How many events wait for the players."""
        return sum(each.stage in (Stage.OFFERED, Stage.DUE) for each in self.events.values())

    def copy(self) -> "Position":
        tables = {name: dict(value) for name, value in vars(self).items() if type(value) is dict}
        return replace(self, **tables)  # type: ignore[arg-type]

    def at(self, hex_: int | None) -> "Position":
        """The same position, with all its tables shared, for a line that says `here`."""
        return replace(self, here=hex_)

    def is_on(self, option: str | None) -> bool:
        return option is None or self.options.get(option, False)
