"""The names by which a module, its saved games and their readers know each other's parts.

Games in progress hold these names: add to them, and change none.
"""

import enum
import functools
import re
import zlib

# Maps.
MAP = "Map"
TO_DO = "To do"
SCHEDULE = "Schedule"
BOXES = "Boxes"
TRACKS = "Tracks"
MAPS = (MAP, TO_DO, SCHEDULE, BOXES, TRACKS)

# Hotkeys of the module.
NEXT_TURN = "NextTurn"
NEXT_PHASE = "NextPhase"
STEP_BACK = "StepBack"

# Global properties. STEP counts player turns from 0; the set-up is SET_UP.
SCENARIO = "Scenario"
STEP = "Step"
STEPS = "Steps"
PHASE = "Phase"
TURN = "Turn"
PLAYER = "Player"
HIGHLIGHT = "Highlight"
SET_UP = -1
NEVER = 99999

# Properties of every piece. ID is that of a `Placed`, `Happening`, trigger, option or track.
ID = "Id"
KIND = "Kind"
TITLE = "Title"

# Properties of counters and markers.
COUNTER = "Counter"
SIDE = "Side"
LOSSES = "Losses"
ATTACHED = "Attached"
CALL = "Call"
NOTE = "Note"
# The state of a card marker's mask.
MASK = "Mask"

# Key commands of counters.
LOSE_STEP = "LoseStep"
ELIMINATE = "Eliminate"

# Properties of cards: the state, and the step at which the card next looks at the clock.
STATE = "State"
DUE = "Due"

# The property of a victory hex: 0 for nobody, else the side's place among the game's, from 1.
CONTROL = "Control"

# Key commands of cards.
ACCEPT = "Accept"
DECLINE = "Decline"
DELAY = "Delay"
PLACE = "Place"
CARRY_OUT = "CarryOut"
FORCE = "Force"
DECLARE = "Declare"
SWITCH = "Switch"


class Kind(enum.StrEnum):
    UNIT = "unit"
    MARKER = "marker"
    ARRIVAL = "arrive"
    WITHDRAWAL = "withdraw"
    RELEASE = "release"
    REMINDER = "remind"
    TRIGGER = "trigger"
    OPTION = "option"
    CLOCK = "clock"
    TRACK = "track"
    TABLE = "table"
    VICTORY_HEX = "victory"
    OVERLAY = "overlay"


class State(enum.IntEnum):
    """Where a card stands. Cards from OFFERED on lie in the to-do window."""

    WAITING = 0
    # Its condition is met, and the wait after it is running.
    COMING = 1
    DELAYED = 2
    DONE = 3
    LAPSED = 4
    # An optional event, a question to the players, or an option during the set-up.
    OFFERED = 5
    # Counters lie in its tray, a withdrawal or release is called, or a reminder shows.
    DUE = 6
    # Its counters were put on the map in this player turn.
    ARRIVED = 7


class Call(enum.IntEnum):
    """What an event asks of a counter."""

    NONE = 0
    HELD = 1
    RELEASE = 2
    WITHDRAW = 3


@functools.cache
def token(name: str) -> str:
    """The name in letters, digits and underscores. Different names give different tokens."""
    escaped = re.sub(r"[^A-Za-z0-9-]|-(?![A-Za-z0-9])", lambda found: f"__{ord(found[0]):x}_", name)
    return escaped.replace("-", "_")


def gpid(kind: Kind, name: str = "") -> str:
    """The number by which Refresh Counters finds a piece's definition.

    It leaves room above for VASSAL's editor, which counts on from the highest.
    """
    return str(zlib.crc32(f"{kind}/{name}".encode()) % 2_000_000_000 + 1)


def member(event: str) -> str:
    """The property that every piece of this event has."""
    return f"In_{token(event)}"


def status(group: str) -> str:
    """A counter's property: 0, or the status's place among those of its group, from 1."""
    return f"Status_{token(group)}"


def met(trigger: str) -> str:
    """A global property: empty, or the step in which the trigger was met."""
    return f"Met_{token(trigger)}"


def option(name: str) -> str:
    """A global property: 1 while the option is on, else 0."""
    return f"Option_{token(name)}"


def track(name: str) -> str:
    """A global property: what the track shows."""
    return f"Track_{token(name)}"


def score(side: str) -> str:
    """A global property: the side's points for victory hexes."""
    return f"Score_{token(side)}"


def replaced(side: str) -> str:
    """A global property: how many of the side's units have left the eliminated box."""
    return f"Replaced_{token(side)}"


def box_zone(box: str, side: str) -> str:
    """The zone of the boxes map that holds a side's pieces in a box."""
    return f"{box}.{token(side)}"
