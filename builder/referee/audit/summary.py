"""A log's turn in the game's terms."""

import itertools
from dataclasses import dataclass

from builder.referee.audit.moment import Moment
from builder.savegame.log import Replay, Roll
from builder.savegame.names import WAITING_ROOMS, Spot
from builder.savegame.pieces import SavedCounter


@dataclass(frozen=True, slots=True)
class Move:
    piece: SavedCounter
    # None for a piece that came from the palette, and for one that was removed.
    origin: str | None
    destination: str | None
    via: tuple[str, ...]
    path: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class Loss:
    piece: SavedCounter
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


def summary_of(moment: Moment, played: Replay) -> Summary:
    """`moment` shows the end of the log."""
    pairs = list(played.counters())
    moves = (_move(moment, played, *pair) for pair in pairs)
    losses = (_loss(moment, before, after) for before, after in pairs if before and after)
    began = moment.game.position(played.before)
    readings = (
        TrackChange(track.name, began.tracks[track.id], moment.position.tracks[track.id])
        for track in moment.index.game.tracks
    )
    return Summary(
        moment.reading(began.step),
        list(filter(None, moves)),
        list(filter(None, losses)),
        [each for each in readings if each.before != each.after],
        played.rolls,
        played.undos,
    )


def _move(
    moment: Moment, played: Replay, before: SavedCounter | None, after: SavedCounter | None
) -> Move | None:
    piece = after or before
    if piece is None:
        return None
    path = played.paths.get(piece.piece.id) or [piece.spot]
    if all(spot.map in WAITING_ROOMS for spot in path):
        return None
    places = [name for name, _ in itertools.groupby(map(moment.atlas.name, path))]
    stops = [*([] if before else [None]), *places, *([] if after else [None])]
    if len(stops) < 2:
        return None
    via = tuple(stop for stop in stops[1:-1] if stop and stop not in WAITING_ROOMS)
    return Move(piece, stops[0], stops[-1], via, tuple(path))


def _loss(moment: Moment, before: SavedCounter, after: SavedCounter) -> Loss | None:
    was, now = (moment.atlas.box(piece.spot) for piece in (before, after))
    eliminated = now is not None and now.role == "eliminated" and was != now
    steps = after.record.state.losses - before.record.state.losses
    return Loss(after, steps, eliminated) if steps or eliminated else None
