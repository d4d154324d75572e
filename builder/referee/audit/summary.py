"""A log's net result: where each piece went, and what it lost."""

import itertools
from dataclasses import dataclass

from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.sight import Sight
from builder.referee.audit.table import Token
from builder.rules.sight import Seen
from builder.savegame.log import Roll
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


def summary_of(inquiry: Inquiry, sight: Sight, undos: int) -> Summary:
    """A piece that is hidden at either end of any of its changes is left out."""
    history, stages, secret = inquiry.history, dict[str, list[Token | None]](), set[str]()
    for deed in inquiry.deeds:
        for change in deed.changes:
            stages.setdefault(change.token.id, [change.before]).append(change.after)
            if sight.of_change(deed.before, deed.after, *change) is not Seen.ALL:
                secret.add(change.token.id)
    secret.update(each.id for each in sight.secrets(history.last))
    lives = sorted((own for id_, own in stages.items() if id_ not in secret), key=_order)
    was, now = history.first.progress, history.last.progress
    readings = (
        TrackChange(track.name, was.tracks[track.id], now.tracks[track.id])
        for track in inquiry.index.game.tracks
    )
    standing = set(inquiry.deeds)
    return Summary(
        inquiry.moment.reading(was.step),
        list(filter(None, map(_move, lives))),
        list(filter(None, (_loss(inquiry, each[0], each[-1]) for each in lives))),
        [each for each in readings if each.before != each.after],
        [
            Roll(sight.masked(roll.report, history.last), deed not in standing)
            for deed in history.all
            for roll in deed.rolls
        ],
        undos,
    )


def _order(stages: list[Token | None]) -> tuple[str, str, str]:
    token = next(filter(None, stages))
    return token.side, token.name, token.id


def _move(stages: list[Token | None]) -> Move | None:
    tokens = list(filter(None, stages))
    stops = [at for at, _ in itertools.groupby(each and each.at for each in stages)]
    if len(stops) < 2 or stops[0] is stops[-1] is None or all(each.is_waiting for each in tokens):
        return None
    via = tuple(stop for stop in stops[1:-1] if stop and stop not in WAITING_ROOMS)
    return Move(tokens[-1].counter, stops[0], stops[-1], via, tuple(each.spot for each in tokens))


def _loss(inquiry: Inquiry, before: Token | None, after: Token | None) -> Loss | None:
    if before is None or after is None:
        return None
    eliminated = inquiry.role(after) == "eliminated" != inquiry.role(before)
    steps = after.state.losses - before.state.losses
    return Loss(after.counter, steps, eliminated) if steps or eliminated else None
