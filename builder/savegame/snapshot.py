"""What a game remembers of the pack that it began from, so that a later pack can tell what changed.

It is JSON. Games in progress hold it: add keys, and change none.
"""

import functools
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.art.artwork import Artwork
from builder.art.layout import Layout, sheet_corners
from builder.model.index import Index
from builder.resolve.start import Happening, Placed, Start
from builder.savegame import names
from builder.savegame.boxes import BoxLayout


class EventTerms(NamedTuple):
    """An event: its kind, its turns in words, and what it gives each piece."""

    kind: str
    when: str
    pieces: Mapping[str, str]


class Terms(NamedTuple):
    """What a pack says of one scenario, by the ids of its pieces, events and tracks."""

    set_up: Mapping[str, str]
    events: Mapping[str, EventTerms]
    stocks: Mapping[str, str]
    # Whatever else shapes the game, in words.
    facts: Mapping[str, str]

    def pieces(self) -> set[str]:
        arrivals = (each for each in self.events.values() if each.kind == "arrive")
        return set(self.set_up).union(*(each.pieces for each in arrivals))


class SheetCorners(NamedTuple):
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
    sheets: tuple[SheetCorners, ...]


@dataclass(frozen=True)
class Snapshot:
    terms: Terms
    # By the name of the map or further window.
    maps: Mapping[str, Landmarks]
    # Left, top, right and bottom of each zone of the boxes.
    boxes: Mapping[str, tuple[int, int, int, int]]
    turns: tuple[str, ...]
    order: tuple[str, ...]
    phases: tuple[str, ...]
    # The name of each track.
    tracks: Mapping[str, str]
    # The ids of the pack's errata. Format 1 does not say.
    errata: frozenset[str] | None


def terms_of(start: Start) -> Terms:
    events = {each.id: _event(each) for each in start.events}
    return Terms(_lines(start.set_up), events, dict(start.stocks), _facts(start))


def write_snapshot(index: Index, start: Start, art: Artwork, boxes: BoxLayout) -> str:
    terms = terms_of(start)
    parts = {
        "set-up": terms.set_up,
        "events": {id_: each._asdict() for id_, each in terms.events.items()},
        "stocks": terms.stocks,
        "facts": terms.facts,
        "map": _landmarks(art.layout(start.grid.board.id)),
        "windows": {
            names.map_name(window): {
                "board": grid.board.id,
                **_landmarks(art.layout(grid.board.id)),
            }
            for window, grid in start.windows.items()
        },
        "boxes": boxes.outlines,
        "turns": [turn.name for turn in start.turns],
        "order": start.player_order,
        "phases": start.phases,
        "tracks": {track.id: track.name for track in index.game.tracks},
        "errata": [erratum.id for erratum in index.pack.errata],
    }
    return json.dumps(parts, separators=(",", ":"))


@functools.lru_cache(maxsize=4)
def read_snapshot(text: str) -> Snapshot | None:
    """None if this is no snapshot."""
    try:
        parts = json.loads(text)
        boards = {**parts.get("windows", {}), names.MAP: parts["map"]}
        found = Snapshot(
            _read_terms(parts),
            {name: _read_landmarks(board) for name, board in boards.items()},
            {
                zone: (int(left), int(top), int(right), int(bottom))
                for zone, (left, top, right, bottom) in parts["boxes"].items()
            },
            tuple(map(str, parts.get("turns", ()))),
            tuple(map(str, parts.get("order", ()))),
            tuple(map(str, parts.get("phases", ()))),
            _texts(parts.get("tracks", {})),
            frozenset(map(str, parts["errata"])) if "errata" in parts else None,
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
    usable = (each.sheets and each.dx > 0 and each.dy > 0 for each in found.maps.values())
    return found if all(usable) else None


def _texts(mapping: Mapping[str, Any]) -> dict[str, str]:
    return {key: str(value) for key, value in mapping.items()}


def _read_terms(parts: Mapping[str, Any]) -> Terms:
    events = {
        id_: EventTerms(str(event["kind"]), str(event["when"]), _texts(event["pieces"]))
        for id_, event in parts["events"].items()
    }
    return Terms(_texts(parts["set-up"]), events, _texts(parts["stocks"]), _texts(parts["facts"]))


def _read_landmarks(board: Mapping[str, Any]) -> Landmarks:
    sheets = tuple(
        SheetCorners(str(name), (int(x), int(y)), (int(far_x), int(far_y)))
        for (name, x, y), (_, far_x, far_y) in board["sheets"]
    )
    return Landmarks(str(board.get("board", "")), int(board["dx"]), int(board["dy"]), sheets)


def _landmarks(layout: Layout) -> dict[str, Any]:
    """The distances between cells, and two opposite corners of each sheet: its name, x and y."""
    grid = layout.grid
    sheets = [
        [
            ["" if layout.kind == "spaces" else grid.name(cell, sheet), *layout.centre(cell)]
            for cell in sheet_corners(sheet)
        ]
        for sheet in grid.sheets
    ]
    return {"dx": layout.dx, "dy": layout.dy, "sheets": sheets}


def _facts(start: Start) -> dict[str, str]:
    turns = start.turns
    facts = {
        "Turns": f"{len(turns)}, {turns[0].name} to {turns[-1].name}",
        "Order of play": _joined(start.player_order),
        "Size of the play area": str(len(start.play_area)),
        **{f"Condition {id_}": trigger.text for id_, trigger in start.triggers.items()},
        **{f"Option {option.id}": option.title for option in start.options},
    }
    for each in start.victory_hexes:
        name = f"Points for {each.hex}"
        facts[name] = _joined((facts.get(name), str(each.points), each.side, each.option))
    return facts


def _event(happening: Happening) -> EventTerms:
    first, last, trigger = happening.turns[0], happening.turns[-1], happening.trigger
    when = (
        first.name if first == last else f"{first.name} to {last.name}",
        trigger and f"on condition {trigger.id}",
        happening.event.optional and "optional",
        happening.forced and f"at the latest {happening.forced.name}",
    )
    return EventTerms(happening.kind, _joined(when), _lines(happening.pieces))


def _lines(pieces: Iterable[Placed]) -> dict[str, str]:
    return {piece.id: _line(piece) for piece in pieces}


def _line(piece: Placed) -> str:
    where = piece.where
    place = where.box.id if where.box else where.freedom or where.hex or where.tray
    if where.aside:
        place = _joined((where.aside.label, piece.face_down and "face down"))
    losses = piece.losses and f"{piece.losses} lost"
    return _joined((place, losses, *[status.id for status in piece.statuses], piece.attached))


def _joined(parts: Iterable[object]) -> str:
    return ", ".join(map(str, filter(None, parts)))
