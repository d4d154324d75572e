"""Which limits a move, or a status, goes against. The module warns by this, and `audit` judges."""

from collections.abc import Iterator

from builder.rules import measures
from builder.rules.clock import NEVER
from builder.rules.position import Piece, Position
from builder.rules.tables import Rules
from builder.rules.terms import Area, LimitRule


def in_force(rules: Rules, position: Position, piece: Piece) -> Iterator[LimitRule]:
    for limit in rules.unit_limits:
        if (
            position.step in limit.steps
            and measures.selects(rules.game, limit.selector, piece)
            and measures.allows(rules, position, limit.guard)
        ):
            yield limit


def forbidding(rules: Rules, position: Position, piece: Piece, status: str) -> list[LimitRule]:
    return [each for each in in_force(rules, position, piece) if status in each.forbidden]


def against_move(rules: Rules, position: Position, piece: Piece, to: int | None) -> list[LimitRule]:
    """With the undrawn ones. Outside its own player turn a unit only retreats, and is free."""
    side, start = rules.game.counter(piece.counter or "").side, piece.place.hex
    if to is None or to == start or rules.clock.player(position.step) != side:
        return []
    limits = in_force(rules, position, piece)
    return [each for each in limits if _is_against(rules, position, each, start, to)]


def _is_against(
    rules: Rules, position: Position, limit: LimitRule, start: int | None, to: int
) -> bool:
    covers = measures.covering(rules, position, limit.area)
    if limit.kind == "outside":
        return covers(to) and (start is None or not covers(start))
    if start is None or limit.kind == "forbid":
        return False
    if limit.kind != "inside":
        return True
    area = limit.area
    return not covers(to) and (
        covers(start) or _gap(rules, position, area, to) > _gap(rules, position, area, start)
    )


def _gap(rules: Rules, position: Position, area: Area, hex_: int) -> int:
    goals = (*area.hexes, *measures.anchors(position, area))
    return min((rules.board.distance(hex_, each) for each in goals), default=NEVER)
