"""The cheapest ways over the map. Movement, retreats, ranges and supply all use this."""

import heapq
from collections.abc import Callable, Iterable
from typing import NamedTuple

from builder.resolve.field.tables import UNKNOWN, UNLIMITED, HexMap


class Step(NamedTuple):
    cost: int
    # Whether the way must end here.
    stops: bool = False


class Way(NamedTuple):
    hex: int
    cost: int = 0
    stopped: bool = False
    previous: "Way | None" = None

    @property
    def hexes(self) -> list[int]:
        """From its start to its end."""
        hexes, way = [self.hex], self.previous
        while way:
            hexes.append(way.hex)
            way = way.previous
        return hexes[::-1]


# None for a step that cannot be taken.
Stepper = Callable[[int, int], Step | None]

_ONE_HEX = Step(1)


def search(
    board: HexMap, starts: Iterable[Way], limit: int, step: Stepper, goal: int = UNKNOWN
) -> dict[int, Way]:
    """The best way to each hex. With a goal, only the way to that is sure to be the best."""
    # A hex may be reached cheaply by a step that stops, and passed through by a dearer one.
    passing = {way.hex: way for way in starts}
    ending = dict(passing)
    queue = sorted((way.cost, at) for at, way in passing.items())
    while queue:
        cost, here = heapq.heappop(queue)
        way = passing[here]
        if goal in ending and ending[goal].cost < cost:
            break
        if way.cost < cost:
            continue
        for there in board.neighbours[here]:
            known = passing.get(there)
            if known and known.cost <= cost:
                continue
            if (taken := step(here, there)) is None or (total := cost + taken.cost) > limit:
                continue
            onward, best = Way(there, total, taken.stops, way), ending.get(there)
            if not best or (total, taken.stops) < (best.cost, best.stopped):
                ending[there] = onward
            if not taken.stops and (not known or total < known.cost):
                passing[there] = onward
                heapq.heappush(queue, (total, there))
    return ending


def by_hexes(board: HexMap, start: int, limit: int, goal: int = UNKNOWN) -> dict[int, Way]:
    """Ways whose cost is their length, whatever lies in them."""
    return search(board, [Way(start)], limit, lambda *_: _ONE_HEX, goal)


def distance(board: HexMap, start: int, goal: int) -> int:
    way = by_hexes(board, start, UNLIMITED, goal).get(goal)
    return way.cost if way else UNLIMITED
