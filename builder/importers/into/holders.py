"""Spots in the module for pieces that are not on the map: later arrivals, trays and boxes."""

import itertools
import math
from collections.abc import Hashable, Iterable, Iterator, Sequence

from builder.importers.adopt.reading import Reading
from builder.importers.adopt.surface import Surface, bounds, rectangle
from builder.importers.into.position import Target
from builder.importers.into.table import window_named
from builder.model.calendar import Turn
from builder.model.index import Index
from builder.model.into import Holder
from builder.model.names import name_key
from builder.model.polygons import Point, contains

_USUAL_COUNTER = 60
_SPACING = 1.3
_MOST_SPOTS = 2_000


class Holders:
    """Each group of pieces gets a stack. Stacks fill their place in rows, then share its spots."""

    def __init__(
        self, reading: Reading, index: Index, surfaces: Sequence[Surface], taken: Iterable[Target]
    ) -> None:
        self._reading, self._index, self._surfaces = reading, index, surfaces
        self._taken = list(taken)
        size = (reading.counters.usual_size or _USUAL_COUNTER) / reading.windows.shrink
        self._step = round(size * _SPACING)
        self._spots: dict[tuple[int, str], Iterator[Point]] = {}
        self._stacks: dict[Hashable, Target] = {}

    def target(
        self, holders: Sequence[Holder], side: str, group: Hashable, turn: Turn | None = None
    ) -> Target | None:
        """In the first of the holders that is for this side, and that the module has."""
        for holder in holders:
            zone = holder.zone or ""
            if turn:
                zone = zone.replace("{turn}", turn.name).replace("{number}", str(turn.number))
            window = window_named(self._reading, holder.window)
            if window and (not holder.side or self._index.side(holder.side) == side):
                place = (self._reading.openings.windows.index(window), name_key(zone))
                key = (place, side, group)
                if key not in self._stacks and (spot := next(self._free(*place), None)):
                    self._stacks[key] = Target(place[0], int(spot[0]), int(spot[1]))
                if key in self._stacks:
                    return self._stacks[key]
        return None

    def _free(self, window: int, zone: str) -> Iterator[Point]:
        if (window, zone) not in self._spots:
            spots = self._spots_in(self._surfaces[window], zone)
            taken = {(each.x, each.y) for each in self._taken if each.window == window}
            free = [s for s in spots if all(math.dist(s, each) >= self._step / 2 for each in taken)]
            self._spots[window, zone] = itertools.cycle(free or spots)
        return self._spots[window, zone]

    def _spots_in(self, surface: Surface, name: str) -> list[Point]:
        if not name:
            left, top = surface.window.edge
            return self._grid(rectangle((left, top, surface.size[0] - left, surface.size[1] - top)))
        for panel in surface.panels:
            for zone in panel.zones():
                if name_key(zone.name) == name:
                    return self._grid(tuple(map(panel.on_map, zone.outline)))
                for region in panel.regions(zone):
                    if name_key(region.name) == name:
                        return [panel.on_map(region.centre)]
        return []

    def _grid(self, outline: Sequence[Point]) -> list[Point]:
        left, top, right, bottom = bounds(outline)
        xs, ys = (
            [low + (high - low) * (2 * at + 1) // (2 * count) for at in range(count)]
            for low, high in ((left, right), (top, bottom))
            for count in [max(1, int(high - low) // self._step)]
        )
        inside = ((x, y) for y in ys for x in xs if contains(outline, (x, y)))
        return list(itertools.islice(inside, _MOST_SPOTS)) or [outline[0]]
