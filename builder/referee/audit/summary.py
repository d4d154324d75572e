"""A log's turn in the game's terms."""

import html
import itertools
from dataclasses import dataclass

from builder.module import names
from builder.module.moulds import Spot
from builder.referee.audit.replay import Replay, Roll
from builder.referee.audit.table import Table
from builder.referee.pieces import WAITING_ROOMS, GamePiece


@dataclass(frozen=True, slots=True)
class Move:
    piece: GamePiece
    # None for a piece that came from the palette, and for one that was removed.
    origin: str | None
    destination: str | None
    via: tuple[str, ...]
    path: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class Loss:
    piece: GamePiece
    # Below 0 where steps were regained.
    steps: int
    eliminated: bool


@dataclass(frozen=True, slots=True)
class TrackChange:
    track: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Summary:
    began: str
    moves: list[Move]
    losses: list[Loss]
    tracks: list[TrackChange]
    rolls: list[Roll]
    undos: int


def summary_of(table: Table, played: Replay) -> Summary:
    """`table` shows the end of the log."""
    pairs = list(played.counters())
    moves = (_move(table, played, *pair) for pair in pairs)
    losses = (_loss(table, before, after) for before, after in pairs if before and after)
    readings = (
        TrackChange(
            track.name,
            html.unescape(played.before.properties.get(names.track(track.id), "")),
            html.unescape(played.after.properties.get(names.track(track.id), "")),
        )
        for track in table.index.game.tracks
    )
    return Summary(
        table.reading(table.game.step_now(played.before.step)),
        list(filter(None, moves)),
        list(filter(None, losses)),
        [each for each in readings if each.before != each.after],
        played.rolls,
        played.undos,
    )


def _move(
    table: Table, played: Replay, before: GamePiece | None, after: GamePiece | None
) -> Move | None:
    piece = after or before
    if piece is None:
        return None
    path = played.paths.get(piece.id) or [piece.spot]
    if all(spot.map in WAITING_ROOMS for spot in path):
        return None
    places = [name for name, _ in itertools.groupby(map(table.atlas.name, path))]
    stops = [*([] if before else [None]), *places, *([] if after else [None])]
    if len(stops) < 2:
        return None
    via = tuple(stop for stop in stops[1:-1] if stop and stop not in WAITING_ROOMS)
    return Move(piece, stops[0], stops[-1], via, tuple(path))


def _loss(table: Table, before: GamePiece, after: GamePiece) -> Loss | None:
    was, now = (table.atlas.box(piece.spot) for piece in (before, after))
    eliminated = now is not None and now.role == "eliminated" and was != now
    steps = after.number(names.LOSSES) - before.number(names.LOSSES)
    return Loss(after, steps, eliminated) if steps or eliminated else None
