"""Spending points from a track to restore a step, or to bring a unit back."""

import re

from builder.rules import measures
from builder.rules.playing import News, Playing
from builder.rules.position import Position, in_box
from builder.rules.tables import MOST_LOSSES, Rules
from builder.rules.terms import ReplacementRule


def offers(rules: Rules, position: Position, id_: str) -> list[ReplacementRule]:
    """Whether or not their tracks hold enough."""
    piece = position.pieces[id_]
    is_dead = piece.place == in_box(rules.game.eliminated)
    is_reduced = piece.place.hex is not None and piece.losses > 0
    return [
        each
        for each in rules.replacements
        if (each.rebuilt if is_dead else is_reduced)
        and measures.applies(rules, position, each.selector, each.guard, id_)
    ]


def bought(rules: Rules, position: Position, id_: str, payment: str) -> ReplacementRule | None:
    """A payment is the points and their track, as in `2:infantry`."""
    if not (found := re.fullmatch("([1-9][0-9]{0,3}):(.+)", payment)):
        return None
    points, track = int(found[1]), found[2]
    lines = (each for each in offers(rules, position, id_) if each.track == track)
    paid = (
        e for e in lines if e.cost in (0, points) and points <= measures.number_on(position, track)
    )
    return next(paid, None)


def replace(playing: Playing, id_: str, payment: str) -> None:
    """A unit that comes back has one step, if its steps are known, and waits for its player."""
    game, position = playing.rules.game, playing.position
    piece, (points, _, track) = position.pieces[id_], payment.partition(":")
    line = bought(playing.rules, position, id_, payment)
    position.tracks[track] = str(measures.number_on(position, track) - int(points))
    if line and piece.place.hex is None:
        counter = game.counter(piece.counter or "")
        losses = max(0, counter.steps - 1) if counter.steps <= MOST_LOSSES else piece.losses
        playing.change_piece(id_, place=in_box(line.rebuilt), losses=losses)
        if counter.fights:
            position.replaced[counter.side] = position.replaced.get(counter.side, 0) + 1
    else:
        playing.change_piece(id_, losses=piece.losses - 1)
    playing.report(News.REPLACED, id_, int(points))
    playing.report(News.TRACK, track)
