"""Which limits a player's deed goes against. The module warns by this, and `audit` judges.

All but `unmet` are asked of the position before the deed.
"""

from collections.abc import Collection, Iterator

from builder.rules import measures
from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.rules.terms import Area, LimitRule

OF_MOVES = ("inside", "outside", "stay", "furthest", "away", "undrawn")


def in_force(rules: Rules, position: Position, id_: str, *kinds: str) -> Iterator[LimitRule]:
    for each in rules.unit_limits:
        if each.kind in kinds and measures.applies(rules, position, each.selector, each.guard, id_):
            yield each


def forbidding(rules: Rules, position: Position, id_: str, status: str) -> list[LimitRule]:
    return [each for each in in_force(rules, position, id_, "forbid") if status in each.names]


def keeping(rules: Rules, position: Position, id_: str, lost: Collection[str]) -> list[LimitRule]:
    """A set-up may still be corrected."""
    limits = in_force(rules, position, id_, "keep") if position.step != SET_UP else ()
    return [each for each in limits if not each.names.isdisjoint(lost)]


def against_attack(rules: Rules, position: Position, id_: str) -> list[LimitRule]:
    return list(in_force(rules, position, id_, "no_attack"))


def against_being_attacked(rules: Rules, position: Position, id_: str) -> list[LimitRule]:
    return list(in_force(rules, position, id_, "not_attacked"))


def against_mission(
    rules: Rules, position: Position, target: str, mission: str, size: int
) -> list[LimitRule]:
    limits = in_force(rules, position, target, "missions")
    return [each for each in limits if mission in each.names and size > each.number]


def unmet(rules: Rules, position: Position, id_: str) -> list[LimitRule]:
    """After the piece was moved or attached."""
    here = position.pieces[id_].place.hex
    if here is None or not (position.step == SET_UP or _is_own_turn(rules, position, id_)):
        return []
    limits = in_force(rules, position, id_, "require")
    return [e for e in limits if not measures.all_hold(rules, position.at(here), e.required)]


def against_move(
    rules: Rules, position: Position, id_: str, to: int | None, kinds: Collection[str] = OF_MOVES
) -> list[LimitRule]:
    """With the undrawn ones. Outside its own player turn a unit only retreats, and is free."""
    if to in (None, position.pieces[id_].place.hex) or not _is_own_turn(rules, position, id_):
        return []
    limits = in_force(rules, position, id_, *kinds)
    return [e for e in limits if to is not None and _is_against(rules, position, e, id_, to)]


def _is_own_turn(rules: Rules, position: Position, id_: str) -> bool:
    """Any player turn is a marker's own."""
    player, counter = rules.clock.player(position.step), position.pieces[id_].counter
    return player is not None and (counter is None or rules.game.counter(counter).side == player)


def _is_against(rules: Rules, position: Position, limit: LimitRule, id_: str, to: int) -> bool:
    start, area, players = position.pieces[id_].place.hex, limit.area, rules.clock.players
    position = position.at(start)
    covers = measures.covering(rules, position, area)
    if limit.kind == "away":
        turn_left = position.left.get(id_, -NEVER) // players
        return start is None and position.step // players < turn_left + limit.number
    if limit.kind == "outside":
        return covers(to) and (start is None or not covers(start))
    if start is None:
        return False
    if limit.kind == "furthest":
        return rules.board.distance(start, to) > limit.number
    return limit.kind != "inside" or (
        not covers(to)
        and (covers(start) or _gap(rules, position, area, to) > _gap(rules, position, area, start))
    )


def _gap(rules: Rules, position: Position, area: Area, hex_: int) -> int:
    goals = (*area.hexes, *measures.anchors(position, area))
    return min((rules.board.distance(hex_, each) for each in goals), default=NEVER)
