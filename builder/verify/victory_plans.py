"""Plans that earn a score, or make a verdict the result as things stand."""

import heapq
import itertools
from collections.abc import Iterator

from builder.rules import conditions, measures, victory
from builder.rules.actions import Action, Verb
from builder.rules.clock import NEVER
from builder.rules.tables import Question
from builder.rules.terms import ScoreRule, VerdictRule
from builder.verify.count_plans import counting, meeting, spoiling, taking
from builder.verify.plans import Plan

# The search gives up after so many steps that bring the verdict no nearer.
_PATIENCE = 12


def scoring(plan: Plan, line: ScoreRule) -> Plan | None:
    """After which the line gives its points, or gives them once more."""
    found, amount = meeting(plan, line.guard.bounds), line.amount
    if found and amount.measure:
        times = measures.value(found.rules, found.position, amount.measure) // amount.per
        found = counting(found, amount.measure, (times + 1) * amount.per)
    is_earned = found and measures.allows(found.rules, found.position, line.guard)
    return found if is_earned else None


def winning(plan: Plan, verdict: VerdictRule) -> Plan | None:
    """Any ratio holds against no points, so the enemy is left some if that can be."""
    against_some = _search(plan, verdict, enemy_points=1) if verdict.ratio else None
    return against_some or _search(plan, verdict, enemy_points=-NEVER)


def _search(plan: Plan, verdict: VerdictRule, enemy_points: int) -> Plan | None:
    """It always goes on from the plan that comes nearest."""
    first = meeting(plan, verdict.guard.bounds)
    order = itertools.count()
    waiting = [(_distance(first, verdict, enemy_points), next(order), first)] if first else []
    seen, nearest, patience = set(), NEVER, _PATIENCE
    while waiting and patience:
        distance, _, plan = heapq.heappop(waiting)
        if not distance and plan.position.verdict == verdict.result:
            return plan
        nearest, patience = min(nearest, distance), patience - (distance >= nearest)
        for each in () if plan.position.is_decided else filter(None, _changes(plan, verdict)):
            if (key := _standing(each)) not in seen:
                seen.add(key)
                heapq.heappush(waiting, (_distance(each, verdict, enemy_points), next(order), each))
    return None


def _standing(plan: Plan) -> tuple[object, ...]:
    rules, position = plan.rules, plan.position
    guards = (measures.allows(rules, position, each.guard) for each in rules.verdicts)
    return (*victory.scores(rules, position).values(), *guards)


def _distance(plan: Plan, verdict: VerdictRule, enemy_points: int) -> int:
    """The points that the verdict lacks, and those by which each verdict before it holds."""
    rules, position = plan.rules, plan.position
    if not measures.allows(rules, position, verdict.guard):
        return NEVER
    totals = victory.scores(rules, position)
    distance = max(0, -victory.margin(verdict, totals))
    # Giving the enemy a point must count as progress, though the ratio then asks for more.
    distance += (verdict.ratio + 1) * max(0, enemy_points - victory.best_enemy(verdict, totals))
    for earlier in rules.verdicts[: rules.verdicts.index(verdict)]:
        if measures.allows(rules, position, earlier.guard):
            margin = victory.margin(earlier, totals)
            distance += 1 if margin == NEVER else max(0, margin + 1)
    return distance


def _changes(plan: Plan, verdict: VerdictRule) -> Iterator[Plan | None]:
    rules, position = plan.rules, plan.position
    yield from _takings(plan, rules.game.sides)
    for line in rules.scores:
        yield scoring(_answered(plan, line), line)
    earlier = rules.verdicts[: rules.verdicts.index(verdict)]
    for guard in (*(each.guard for each in rules.scores), *(each.guard for each in earlier)):
        if guard.bounds and measures.allows(rules, position, guard):
            yield spoiling(plan, guard.bounds)
    # An odd number of points can be a draw only if the players give a hex to nobody.
    yield from _takings(plan, ("",))


def _takings(plan: Plan, sides: tuple[str, ...]) -> Iterator[Plan]:
    """Of the hexes that would change the score alike, one."""
    position, tried = plan.position, set()
    for name, hex_ in plan.rules.victory_hexes.items():
        holder = position.holders[name]
        for side in sides if position.is_on(hex_.option) else ():
            lost, gained = hex_.points.get(holder, 0), hex_.points.get(side, 0)
            change = holder if lost else "", lost, side if gained else "", gained
            if side != holder and (lost or gained) and change not in tried:
                tried.add(change)
                yield plan.then(*taking(plan, name, side))


def _answered(plan: Plan, line: ScoreRule) -> Plan:
    """The players say yes to the questions that the line waits for."""
    for id_ in line.guard.when:
        is_question = isinstance(plan.rules.conditions[id_].test, Question)
        if is_question and not conditions.is_met(plan.position, id_):
            plan = plan.then(Action(Verb.DECLARE, id_))
    return plan
