"""The names by which a module, its saved games and their readers know each other's parts.

Games in progress hold these names: add to them, and change none.
"""

import enum
import functools
import re
import zlib
from typing import NamedTuple

from builder.model.windows import Deck, Window
from builder.vassal.text import system_name

# Maps.
MAP = "Map"
TO_DO = "To do"
SCHEDULE = "Schedule"
BOXES = "Boxes"
TRACKS = "Tracks"
MAPS = (MAP, TO_DO, SCHEDULE, BOXES, TRACKS)
WAITING_ROOMS = (SCHEDULE, TO_DO)
NOWHERE = "null"

# From the lowest up. A stack holds its layer's number, so the two that only format 1 uses stay.
LAYERS = ("overlay", "cards", "victory", "ground", "units")

# This leaves room above for VASSAL's editor, which counts on from there.
HIGHEST_GPID = 2_000_000_000

# Hotkeys of the module.
NEXT_TURN = "NextTurn"
NEXT_PHASE = "NextPhase"
STEP_BACK = "StepBack"

# Global properties, which the runtime keeps up for buttons and expressions.
STEP = "Step"
TURN = "Turn"
PLAYER = "Player"
NOW = "Now"
TASKS = "Tasks"
SCORES = "Scores"

# What the basic piece holds. ID is that of a `Placed`; a copy from the palette has none.
ID = "Id"
SIDE = "Side"
SPARE = "Spare"
# Set by an upgrade on a counter whose past an erratum changes: SET_UP_LINE, and kinds of event.
UNSETTLED = "Unsettled"
SET_UP_LINE = "set-up"

# Properties of pieces, which the runtime's trait gives.
KIND = "Kind"
LAYER = "Layer"
TITLE = "Title"
LOSSES = "Losses"
STATUSES = "Statuses"
ATTACHED = "Attached"
CALL = "Call"

# Key commands of pieces.
LOSE_STEP = "LoseStep"
ELIMINATE = "Eliminate"


class Kind(enum.StrEnum):
    UNIT = "unit"
    MARKER = "marker"


class Spot(NamedTuple):
    """A pixel of a map."""

    map: str
    x: int
    y: int


@functools.cache
def token(name: str) -> str:
    """The name in letters, digits and underscores. Different names give different tokens."""
    escaped = re.sub(r"[^A-Za-z0-9-]|-(?![A-Za-z0-9])", lambda found: f"__{ord(found[0]):x}_", name)
    return escaped.replace("-", "_")


def from_token(text: str) -> str:
    def letter(found: re.Match[str]) -> str:
        return chr(min(int(found[1], 16), 0x10FFFF)) if found[1] else "-"

    return re.sub(r"__([0-9a-f]{1,6})_|_", letter, text)


def gpid(kind: Kind, name: str) -> str:
    """The number by which Refresh Counters finds a piece's definition."""
    return str(zlib.crc32(f"{kind}/{name}".encode()) % HIGHEST_GPID + 1)


def box_zone(box: str, side: str) -> str:
    """The zone of the boxes map that holds a side's pieces in a box."""
    return f"{box}.{token(side)}"


def score_property(side: str) -> str:
    return f"Score_{token(side)}"


def map_name(window: Window | None) -> str:
    """None stands for the main map."""
    return system_name(window.name, MAPS) if window else MAP


def deck_name(deck: Deck) -> str:
    return system_name(deck.name)
