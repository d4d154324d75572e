"""What it means when a player drags a unit: a retreat, an advance or a move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from builder.resolve.field.tables import UNKNOWN
from builder.rules.field.movement import Move, judge_move
from builder.rules.field.records import BattleRecord
from builder.rules.field.retreats import retreats
from builder.rules.field.search import Way
from builder.rules.field.situation import Breach, Situation, Unit


class Offer(NamedTuple):
    kind: Literal["retreat", "advance"]
    ways: dict[int, Way]
    rule: str


def offer(situation: Situation, battles: Sequence[BattleRecord], unit: Unit) -> Offer | None:
    """Where a battle lets the unit go. It may retreat before it takes its losses."""
    if (combat := situation.rules.combat) is None:
        return None
    for each in battles:
        if not each.battle.involves(unit) or not (aftermath := each.aftermath(situation)):
            continue
        if each.stage != "settled" and (length := aftermath.retreat_length(unit)):
            return Offer("retreat", retreats(situation, unit, length), combat.retreat.rule)
        if ways := aftermath.advances().get(unit.id):
            return Offer("advance", ways, combat.advance.rule)
    return None


def judge_drag(
    situation: Situation, battles: Sequence[BattleRecord], unit: Unit, to: int
) -> tuple[str, Move]:
    """Its kind, and the verdict. After a result that the pack does not explain, none is given."""
    offered, name = offer(situation, battles, unit), situation.name(to)
    free = Move([unit.hex, to], UNKNOWN, UNKNOWN, unit._replace(hex=to), None)
    if offered and to in offered.ways:
        return offered.kind, free._replace(hexes=offered.ways[to].hexes)
    if offered and offered.kind == "retreat":
        breach = Breach("illegal-retreat", f"it may not retreat to {name}", offered.rule)
        return offered.kind, free._replace(breach=breach)
    move = judge_move(situation, unit, to)
    if move.breach and move.breach.code == "out-of-turn":
        for each in battles:
            result = each.result(situation.rules)
            took_part = each.stage != "declared" and each.battle.involves(unit)
            if took_part and (result is None or result.has_more):
                return "move", free
        if offered:
            breach = Breach("illegal-advance", f"it may not advance to {name}", offered.rule)
            return offered.kind, free._replace(breach=breach)
    return "move", move
