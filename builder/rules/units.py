"""What happens to one piece: moves, losses and statuses."""

from collections.abc import Iterator

from builder.rules.playing import News, Playing
from builder.rules.position import Piece, Place, Position, in_box
from builder.rules.tables import GameRules, Rules


def fights_for(game: GameRules, piece: Piece) -> str | None:
    """The side of a combat unit."""
    rule = game.counter(piece.counter) if piece.counter else None
    return rule.side if rule and rule.fights else None


def fighters(game: GameRules, position: Position, side: str) -> Iterator[Piece]:
    return (piece for piece in position.pieces.values() if fights_for(game, piece) == side)


def broken_limits(rules: Rules, piece: Piece) -> list[str]:
    """Those of its statuses whose area it has left."""
    if piece.place.hex is None:
        return []
    limited = sorted(piece.statuses & rules.limits.keys())
    return [status for status in limited if piece.place.hex not in rules.limits[status]]


def move(playing: Playing, id_: str, to: Place) -> None:
    game, position = playing.rules.game, playing.position
    piece = position.pieces[id_]
    if piece.place == in_box(game.eliminated) != to and (side := fights_for(game, piece)):
        position.replaced[side] = position.replaced.get(side, 0) + 1
    playing.change_piece(id_, place=to)
    if broken_limits(playing.rules, position.pieces[id_]):
        playing.report(News.OUTSIDE, id_)


def lose_step(playing: Playing, id_: str) -> None:
    game, piece = playing.rules.game, playing.position.pieces[id_]
    if piece.losses + 1 < game.counter(piece.counter or "").steps:
        playing.change_piece(id_, losses=piece.losses + 1)
        playing.report(News.LOST, id_, piece.losses + 1)
    else:
        playing.change_piece(id_, place=in_box(game.eliminated))
        playing.report(News.ELIMINATED, id_)


def regain_step(playing: Playing, id_: str) -> None:
    losses = playing.position.pieces[id_].losses - 1
    playing.change_piece(id_, losses=losses)
    playing.report(News.REGAINED, id_, losses)


def with_status(game: GameRules, statuses: frozenset[str], status: str) -> frozenset[str]:
    """A unit has at most one status of a group."""
    return without_group(game, statuses, game.statuses[status].group) | {status}


def without_group(game: GameRules, statuses: frozenset[str], group: str) -> frozenset[str]:
    return statuses - {id_ for id_, status in game.statuses.items() if status.group == group}
