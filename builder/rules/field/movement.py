"""Where a unit can go, and whether a move is allowed."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from builder.resolve.field.numbers import shown
from builder.resolve.field.tables import POINT, UNKNOWN, UNLIMITED
from builder.rules.field.costs import TerrainCosts, allowance
from builder.rules.field.search import Step, Way, by_hexes, search
from builder.rules.field.situation import Breach, Situation, Unit
from builder.rules.field.stacking import overstacking
from builder.rules.field.zones import ZoneEffects


class Move(NamedTuple):
    """A move as the rules see it. `cost` and `left` are UNKNOWN where they cannot say."""

    hexes: list[int]
    cost: int
    left: int
    # The unit after it.
    unit: Unit
    breach: Breach | None


class Mover:
    """One unit's steps. Those into or out of the `free` hexes cost next to nothing."""

    def __init__(
        self, situation: Situation, unit: Unit, free: frozenset[int] = frozenset()
    ) -> None:
        self._situation, self._unit, self._free = situation, unit, free
        self.costs, self.zones = TerrainCosts(situation, unit), ZoneEffects(situation, unit)
        self.allowance = allowance(situation, unit)
        self.left = max(self.allowance - unit.spent, 0)
        self._jams = any(each.passing for each in situation.rules.stacking)

    def _is_open(self, at: int) -> bool:
        situation = self._situation
        return situation.is_in_play(at) and not situation.has_enemy(at, self._unit.side)

    def over_terrain(self, left: int, entered: int) -> Step | None:
        """A step as if there were no zones of control."""
        situation = self._situation
        if not self._is_open(entered):
            return None
        if self._jams and overstacking(situation, entered, [self._unit], passing=True):
            return None
        price = self.costs.price(left, entered)
        return None if price.barrier else Step(price.cost, price.stop is not None)

    def step(self, left: int, entered: int) -> Step | None:
        if left in self._free or entered in self._free:
            return Step(1) if self._is_open(entered) else None
        ground = self.over_terrain(left, entered)
        zones = self.zones.step(left, entered) if ground else None
        if ground is None or zones is None:
            return None
        return Step(ground.cost + zones.cost, ground.stops or zones.stops)

    def ways(self, goal: int = UNKNOWN) -> dict[int, Way]:
        """Every way that it may take, whether or not there is room at the end."""
        movement, board = self._situation.rules.movement, self._situation.rules.map
        if movement is None or self.left == 0:
            return {}
        start = [Way(self._unit.hex)]
        ways = search(board, start, self.left, self.step, goal)
        if movement.minimum and not self._unit.spent and goal not in ways:
            for at, way in search(board, start, movement.minimum, self._one_hex).items():
                if at not in ways:
                    steps = itertools.starmap(self.step, itertools.pairwise(way.hexes))
                    ways[at] = way._replace(cost=sum(e.cost for e in steps if e), stopped=True)
        del ways[self._unit.hex]
        return ways

    def _one_hex(self, left: int, entered: int) -> Step | None:
        step = self.step(left, entered)
        return Step(1, step.stops) if step else None


def reach(situation: Situation, stack: Sequence[Unit]) -> dict[int, Way]:
    """Where these units may all end their move, each hex with the dearest of their ways."""
    each = [Mover(situation, unit).ways() for unit in stack]
    return {
        at: max((ways[at] for ways in each), key=lambda way: way.cost)
        for at in each[0]
        if all(at in ways for ways in each) and not overstacking(situation, at, stack)
    }


def out_of_turn(situation: Situation, unit: Unit) -> Breach | None:
    """Why the unit may not move now, wherever it would go."""
    if (movement := situation.rules.movement) is None:
        return None
    if situation.side and unit.side != situation.side:
        return Breach("out-of-turn", f"it is the {situation.side} player's turn", movement.rule)
    if not situation.is_phase(movement.phases):
        return Breach("out-of-turn", f"units do not move in {situation.phase}", movement.rule)
    return None


def judge_move(situation: Situation, unit: Unit, to: int) -> Move:
    """The move is taken to follow the cheapest way that the rules allow."""
    mover, board = Mover(situation, unit), situation.rules.map
    way, breach = mover.ways(to).get(to), out_of_turn(situation, unit)
    if way:
        spent = max(unit.spent + way.cost, mover.allowance if way.stopped else 0)
        left, moved = max(mover.allowance - spent, 0), unit._replace(hex=to, spent=spent)
        return Move(way.hexes, way.cost, left, moved, breach or overstacking(situation, to, [unit]))
    straight = by_hexes(board, unit.hex, UNLIMITED, to).get(to)
    hexes = straight.hexes if straight else [unit.hex, to]
    if mover.allowance == UNKNOWN:
        return Move(hexes, UNKNOWN, UNKNOWN, unit._replace(hex=to), breach)
    moved = unit._replace(hex=to, spent=max(mover.allowance, unit.spent))
    if breach is None:
        doubtful = _rests_on_inferred(situation, unit, to)
        breach = _why_not(situation, mover, unit, hexes)._replace(inferred=doubtful)
    return Move(hexes, UNKNOWN, 0, moved, breach)


def _rests_on_inferred(situation: Situation, unit: Unit, to: int) -> bool:
    """Whether the move may be legal if the terrain that nobody has confirmed is wrong."""
    if not (inferred := situation.rules.map.inferred):
        return False
    # The part of its move that ended in such a hex may have cost less, too.
    start = unit._replace(spent=0) if unit.hex in inferred else unit
    return to in Mover(situation, start, inferred).ways(to)


def _why_not(situation: Situation, mover: Mover, unit: Unit, straight: list[int]) -> Breach:
    """Lifts one rule after another, until the move becomes possible."""
    board, movement, to = situation.rules.map, situation.rules.movement, straight[-1]
    rule, start = movement.rule if movement else "", [Way(unit.hex)]
    if situation.has_enemy(to, unit.side):
        return Breach("enemy-hex", f"the enemy holds {situation.name(to)}", rule)
    if not situation.is_in_play(to):
        return Breach("outside-play-area", f"{situation.name(to)} is out of play", "")
    if mover.left == 0:
        return Breach("too-far", "it has no movement points left", rule)
    if mover.zones.locks(unit.hex):
        text = "it may not leave an enemy zone of control"
        return Breach("zone-of-control", text, mover.zones.rule)
    if to in search(board, start, mover.left, mover.over_terrain, to):
        text = "an enemy zone of control is in the way"
        return Breach("zone-of-control", text, mover.zones.rule)
    prices = [mover.costs.price(*step) for step in itertools.pairwise(straight)]
    barred = next(filter(None, (each.barrier for each in prices)), None)
    # Far enough to tell what the move would cost, without searching the whole map.
    limit = 3 * (mover.allowance + len(straight) * POINT)
    if not (barred and len(prices) == 1) and (
        way := search(board, start, limit, mover.step, to).get(to)
    ):
        text = f"it costs {shown(way.cost)}, with {shown(mover.left)} left"
        return Breach("too-far", text, rule)
    if barred:
        return Breach("prohibited-terrain", f"{barred.name} bars the way", barred.rule)
    if stop := next(filter(None, (each.stop for each in prices[:-1])), None):
        return Breach("prohibited-terrain", f"it must stop in {stop.name}", stop.rule)
    full = overstacking(situation, to, [unit], passing=True)
    return full or Breach("too-far", "no way leads there within its allowance", rule)
