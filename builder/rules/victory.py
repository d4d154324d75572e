"""Who holds the victory hexes, and what they score."""

from builder.rules.playing import News, Playing
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.rules.units import fights_for


def points(rules: Rules, position: Position, id_: str) -> int:
    """What a victory hex gives the side that holds it."""
    hex_ = rules.victory_hexes[id_]
    return hex_.points.get(position.holders[id_], 0) if position.is_on(hex_.option) else 0


def scores(rules: Rules, position: Position) -> dict[str, int]:
    return {
        side: sum(
            points(rules, position, id_) for id_, by in position.holders.items() if by == side
        )
        for side in rules.game.sides
    }


def occupant(rules: Rules, position: Position, hex_: int) -> str | None:
    """The side whose combat units stand there, if only one side's do."""
    there = (piece for piece in position.pieces.values() if piece.place.hex == hex_)
    sides = {side for piece in there if (side := fights_for(rules.game, piece))}
    return sides.pop() if len(sides) == 1 else None


def hold(playing: Playing, id_: str, side: str) -> None:
    playing.position.holders[id_] = side
    playing.report(News.HELD, id_)


def give_to_occupants(playing: Playing) -> None:
    rules, position = playing.rules, playing.position
    for id_, hex_ in rules.victory_hexes.items():
        side = occupant(rules, position, hex_.hex)
        if side and side != position.holders[id_] and position.is_on(hex_.option):
            hold(playing, id_, side)
