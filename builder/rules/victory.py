"""Who holds the victory hexes, what each side scores, and who wins."""

from builder.rules import measures
from builder.rules.clock import NEVER
from builder.rules.playing import News, Playing
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.rules.terms import VerdictRule
from builder.rules.units import fights_for


def points(rules: Rules, position: Position, id_: str) -> int:
    """What a victory hex gives the side that holds it."""
    hex_ = rules.victory_hexes[id_]
    return hex_.points.get(position.holders[id_], 0) if position.is_on(hex_.option) else 0


def scores(rules: Rules, position: Position) -> dict[str, int]:
    return {
        side: position.points.get(side, 0)
        + sum(points(rules, position, id_) for id_, by in position.holders.items() if by == side)
        for side in rules.game.sides
    }


def reckon(rules: Rules, position: Position) -> None:
    """Brings the position's points and verdict up to date. What is decided stays so."""
    if position.is_decided:
        return
    for side in rules.game.sides if rules.scores else ():
        position.points[side] = sum(
            measures.worth(rules, position, line.amount)
            for line in rules.scores
            if line.side == side and measures.allows(rules, position, line.guard)
        )
    totals = scores(rules, position) if rules.verdicts else {}
    holding = (each for each in rules.verdicts if _holds(rules, position, each, totals))
    if verdict := next(holding, None):
        is_over = any(position.is_on(o) and position.step >= end for o, end in rules.ends.items())
        position.is_decided = (verdict.sudden and position.step >= 0) or is_over
    position.verdict = verdict.result if verdict else ""


def best_enemy(verdict: VerdictRule, totals: dict[str, int]) -> int:
    return max((n for side, n in totals.items() if side != verdict.side), default=0)


def margin(verdict: VerdictRule, totals: dict[str, int]) -> int:
    """The points that its side has to spare. NEVER if it asks for none."""
    own, best = totals.get(verdict.side, 0), best_enemy(verdict, totals)
    return min(
        NEVER if verdict.lead == -NEVER else own - best - verdict.lead,
        own - verdict.ratio * best if verdict.ratio else NEVER,
    )


def _holds(rules: Rules, position: Position, verdict: VerdictRule, totals: dict[str, int]) -> bool:
    return margin(verdict, totals) >= 0 and measures.allows(rules, position, verdict.guard)


def is_over(rules: Rules, position: Position) -> bool:
    return position.is_decided or position.step >= rules.clock.steps


def final_verdict(rules: Rules, position: Position) -> str:
    """Empty while the game goes on."""
    return position.verdict if is_over(rules, position) else ""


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
