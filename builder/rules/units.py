"""What happens to one piece: moves, losses and statuses."""

from collections.abc import Iterator

from builder.rules import limits, measures
from builder.rules.playing import News, Playing
from builder.rules.position import Piece, Place, Position, in_box
from builder.rules.tables import MOST_LOSSES, GameRules, Rules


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
    playing.warn(id_, limits.against_move(playing.rules, position, id_, to.hex))
    dead = in_box(game.eliminated)
    _count_lost(playing, piece, ((to == dead) - (piece.place == dead)) * _steps_left(game, piece))
    if piece.counter and (piece.place.hex is None) != (to.hex is None):
        left_by = playing.rules.exits.get(-1 if piece.place.hex is None else piece.place.hex, "")
        if left_by or id_ in position.exits:
            position.exits[id_] = left_by
        if to.hex is None and any(each.kind == "away" for each in playing.rules.unit_limits):
            position.left[id_] = position.step
    playing.change_piece(id_, place=to)
    playing.warn(id_, limits.unmet(playing.rules, position, id_))
    take_hex(playing, id_, to.hex)
    if broken_limits(playing.rules, position.pieces[id_]):
        playing.report(News.OUTSIDE, id_)


def take_hex(playing: Playing, id_: str, hex_: int | None) -> None:
    """As the piece enters it. No unit takes a hex in which an enemy stands."""
    rules, position = playing.rules, playing.position
    piece = position.pieces[id_]
    side = fights_for(rules.game, piece)
    if not (side and rules.takers and measures.fits(rules.game, rules.takers, piece)):
        return
    for name, each in rules.victory_hexes.items():
        if each.hex == hex_ and position.holders[name] != side:
            there = (p for p in position.pieces.values() if p.place.hex == hex_)
            if all(fights_for(rules.game, other) in (None, side) for other in there):
                position.holders[name] = side
                if position.is_on(each.option):
                    playing.report(News.HELD, name)


def _steps_left(game: GameRules, piece: Piece) -> int:
    """A unit whose steps are unknown has one at least."""
    steps = game.counter(piece.counter or "").steps
    return 1 if steps > MOST_LOSSES else min(steps, max(1, steps - piece.losses))


def _count_lost(playing: Playing, piece: Piece, steps: int) -> None:
    """What a player takes back by hand was never lost."""
    lost = playing.position.lost
    if piece.counter and (steps > 0 or piece.counter in lost):
        lost[piece.counter] = max(0, lost.get(piece.counter, 0) + steps)


def lose_step(playing: Playing, id_: str) -> None:
    game, piece = playing.rules.game, playing.position.pieces[id_]
    _count_lost(playing, piece, 1)
    if piece.losses + 1 < game.counter(piece.counter or "").steps:
        playing.change_piece(id_, losses=piece.losses + 1)
        playing.report(News.LOST, id_, piece.losses + 1)
    else:
        playing.change_piece(id_, place=in_box(game.eliminated))
        playing.report(News.ELIMINATED, id_)


def regain_step(playing: Playing, id_: str) -> None:
    _count_lost(playing, playing.position.pieces[id_], -1)
    losses = playing.position.pieces[id_].losses - 1
    playing.change_piece(id_, losses=losses)
    playing.report(News.REGAINED, id_, losses)


def can_detach(game: GameRules, piece: Piece) -> bool:
    """Its last step stays with it."""
    steps = game.counter(piece.counter).steps if piece.counter else 0
    return piece.place.hex is not None and piece.losses + 1 < steps


def clear_all(playing: Playing, statuses: set[str], side: str = "") -> None:
    """Of one side's units, or of all."""
    game, count = playing.rules.game, 0
    for id_, piece in playing.position.pieces.items() if statuses else ():
        if piece.statuses & statuses and side in ("", game.counter(piece.counter or "").side):
            playing.change_piece(id_, statuses=piece.statuses - statuses)
            count += 1
    if count:
        playing.report(News.MARKED, number=count)


def change_statuses(playing: Playing, id_: str, statuses: frozenset[str]) -> None:
    """By a player's hand."""
    lost = playing.position.pieces[id_].statuses - statuses
    playing.warn(id_, limits.keeping(playing.rules, playing.position, id_, lost))
    playing.change_piece(id_, statuses=statuses)


def with_status(game: GameRules, statuses: frozenset[str], status: str) -> frozenset[str]:
    """A unit has at most one status of a group."""
    return without_group(game, statuses, game.statuses[status].group) | {status}


def without_group(game: GameRules, statuses: frozenset[str], group: str) -> frozenset[str]:
    return statuses - {id_ for id_, status in game.statuses.items() if status.group == group}
