"""What a game remembers of the pack that it began from, so that a later pack can tell what changed.

It is JSON in one global property. Games in progress hold it: add keys, and change none.
"""

import json
from collections.abc import Iterable
from typing import Any

from builder.art.artwork import Artwork
from builder.art.layout import Layout, sheet_corners
from builder.module.asides import map_name
from builder.module.boxes import Boxes
from builder.resolve.start import Happening, Placed, Start

CHARTER = "Charter"


def charter(start: Start, art: Artwork, boxes: Boxes) -> str:
    layout = art.layout(start.grid.board.id)
    parts = {**terms(start), "map": landmarks(layout), "boxes": boxes.outlines()}
    if start.windows:
        parts["windows"] = {
            map_name(window): {"board": grid.board.id, **landmarks(art.layout(grid.board.id))}
            for window, grid in start.windows.items()
        }
    return json.dumps(parts, separators=(",", ":"))


def terms(start: Start) -> dict[str, Any]:
    return {
        "set-up": _lines(start.set_up),
        "events": {each.id: _event(each) for each in start.events},
        "stocks": dict(start.stocks),
        "facts": _facts(start),
    }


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


def landmarks(layout: Layout) -> dict[str, Any]:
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


def _event(happening: Happening) -> dict[str, Any]:
    first, last, trigger = happening.turns[0], happening.turns[-1], happening.trigger
    when = (
        first.name if first == last else f"{first.name} to {last.name}",
        trigger and f"on condition {trigger.id}",
        happening.event.optional and "optional",
        happening.forced and f"at the latest {happening.forced.name}",
    )
    return {"kind": happening.kind, "when": _joined(when), "pieces": _lines(happening.pieces)}


def _lines(pieces: Iterable[Placed]) -> dict[str, str]:
    return {piece.id: _line(piece) for piece in pieces}


def _line(piece: Placed) -> str:
    where = piece.where
    place = where.box.id if where.box else where.freedom or where.hex or where.tray
    if where.aside:
        place = _joined((where.aside.label, piece.face_down and "face down"))
    losses = piece.losses and f"{piece.losses} lost"
    return _joined((place, losses, *(status.id for status in piece.statuses), piece.attached))


def _joined(parts: Iterable[object]) -> str:
    return ", ".join(map(str, filter(None, parts)))
