"""The charter that a game holds, as typed values."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.module import names
from builder.module.charter import terms
from builder.resolve.start import Start


class Promise(NamedTuple):
    """An event: its kind, its turns in words, and what it gives each piece."""

    kind: str
    when: str
    pieces: Mapping[str, str]


class Terms(NamedTuple):
    """What a pack says of one scenario, by the ids of its pieces, events and tracks."""

    set_up: Mapping[str, str]
    events: Mapping[str, Promise]
    stocks: Mapping[str, str]
    # Whatever else shapes the game, in words.
    facts: Mapping[str, str]

    def pieces(self) -> set[str]:
        arrivals = (each for each in self.events.values() if each.kind == "arrive")
        return set(self.set_up).union(*(each.pieces for each in arrivals))


class Sheet(NamedTuple):
    """The name of its first cell, that cell's centre, and the centre of the opposite corner."""

    corner: str
    first: tuple[int, int]
    last: tuple[int, int]


class Landmarks(NamedTuple):
    """Where the cells of a board lay."""

    # Known only for the board of a further window.
    board: str
    dx: int
    dy: int
    sheets: tuple[Sheet, ...]


@dataclass(frozen=True)
class Remembered:
    terms: Terms
    # By the name of the map or further window.
    maps: Mapping[str, Landmarks]
    # Left, top, right and bottom of each zone of the boxes.
    boxes: Mapping[str, tuple[int, int, int, int]]


def terms_of(start: Start) -> Terms:
    return _terms(terms(start))


def remembered(charter: str) -> Remembered | None:
    """None if this is no charter."""
    try:
        parts = json.loads(charter)
        boards = {**parts.get("windows", {}), names.MAP: parts["map"]}
        maps = {name: _landmarks(board) for name, board in boards.items()}
        boxes = {
            zone: (int(left), int(top), int(right), int(bottom))
            for zone, (left, top, right, bottom) in parts["boxes"].items()
        }
        found = Remembered(_terms(parts), maps, boxes)
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
    usable = (each.sheets and each.dx > 0 and each.dy > 0 for each in maps.values())
    return found if all(usable) else None


def _landmarks(board: Mapping[str, Any]) -> Landmarks:
    sheets = tuple(
        Sheet(str(name), (int(x), int(y)), (int(far_x), int(far_y)))
        for (name, x, y), (_, far_x, far_y) in board["sheets"]
    )
    return Landmarks(str(board.get("board", "")), int(board["dx"]), int(board["dy"]), sheets)


def _terms(parts: Mapping[str, Any]) -> Terms:
    events = {
        id_: Promise(str(event["kind"]), str(event["when"]), dict(event["pieces"]))
        for id_, event in parts["events"].items()
    }
    return Terms(dict(parts["set-up"]), events, dict(parts["stocks"]), dict(parts["facts"]))
