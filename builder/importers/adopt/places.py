"""The ground that each location name of a map covers, as outlines."""

import collections
import itertools
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from builder.importers.adopt.stretches import Stretch
from builder.importers.adopt.surface import Box, Panel, Surface, bounds, name_in, rectangle
from builder.model.polygons import Point, contains
from builder.vassal.foreign_boards import ForeignGrid, ForeignZone

# What VASSAL calls a point that no zone or grid names.
OFF_BOARD = "offboard"

_BUCKET = 200
_SAMPLES = 24
# Beside a lattice, a grid with more cells than this is no track, and its zone is one place.
_MOST_TRACK_CELLS = 500


class Place(NamedTuple):
    name: str
    # What tells it from another place of its name.
    zone: str
    outline: tuple[Point, ...]
    centre: Point | None
    loose: bool
    # True for ground that belongs to the cells of a lattice.
    is_cells: bool = False
    # The centre as a pixel of the module's map.
    snap: Point | None = None


class Places:
    """Where outlines overlap the first one holds, as with VASSAL's zones."""

    def __init__(
        self, surface: Surface, pixel: Callable[[Point], Point], lattice: Collection[Stretch] = ()
    ) -> None:
        """`pixel` takes a point of the map to the pack's picture."""
        found = [place for panel in surface.panels for place in _on_panel(surface, panel, lattice)]
        if not lattice:
            found.append(Place(OFF_BOARD, "", rectangle((0, 0, *surface.size)), None, True))
        scaled = (_scaled(place, pixel) for place in found)
        self.all = [place for place in scaled if len(place.outline) > 2]
        self._buckets = collections.defaultdict(list)
        for place in self.all:
            left, top, right, bottom = (int(each // _BUCKET) for each in bounds(place.outline))
            for key in itertools.product(range(left, right + 1), range(top, bottom + 1)):
                self._buckets[key].append(place)

    def at(self, point: Point) -> Place | None:
        near = self._buckets.get((int(point[0] // _BUCKET), int(point[1] // _BUCKET)), ())
        return next((place for place in near if contains(place.outline, point)), None)

    def middle(self, place: Place) -> tuple[int, int] | None:
        """Its centre, or a point as near to that as is its own. None if others hide it."""
        left, top, right, bottom = box = bounds(place.outline)
        aim = place.centre or ((left + right) // 2, (top + bottom) // 2)
        if self.at(aim) is not place:
            tries = sorted(_samples(box), key=lambda point: math.dist(point, aim))
            own = next((point for point in tries if self.at(point) is place), None)
            return own and (int(own[0]), int(own[1]))
        return int(aim[0]), int(aim[1])


def _samples(box: Box) -> Iterable[Point]:
    left, top, right, bottom = box
    shares = [(step + 0.5) / _SAMPLES for step in range(_SAMPLES)]
    return [
        (round(left + (right - left) * east), round(top + (bottom - top) * south))
        for east in shares
        for south in shares
    ]


def _scaled(place: Place, pixel: Callable[[Point], Point]) -> Place:
    corners = tuple(corner for corner, _ in itertools.groupby(map(pixel, place.outline)))
    return place._replace(
        outline=corners, centre=place.centre and pixel(place.centre), snap=place.centre
    )


def _on_panel(surface: Surface, panel: Panel, lattice: Collection[Stretch]) -> Iterator[Place]:
    width, height = panel.size
    # A point is nearer to the board's middle than to these four just if it is on the board.
    x, y = width / 2, height / 2
    beyond = ((-x, y), (3 * x, y), (x, -y), (x, 3 * y))
    for zone in panel.zones():
        outline = _nearest_to((x, y), beyond, zone.outline)
        if any(each.panel is panel and each.zone == zone for each in lattice):
            places = [Place(zone.name, "", outline, None, True, is_cells=True)]
        else:
            places = list(_in_zone(surface, panel, zone, outline)) if outline else []
        if lattice and len(places) > _MOST_TRACK_CELLS:
            places = [Place(zone.name, "", outline, None, True)] if zone.name else []
        for place in places:
            yield place._replace(
                zone=place.zone or panel.board.name,
                outline=tuple(map(panel.on_map, place.outline)),
                centre=place.centre and panel.on_map(place.centre),
            )


def _in_zone(
    surface: Surface, panel: Panel, zone: ForeignZone, outline: Sequence[Point]
) -> Iterator[Place]:
    regions = panel.regions(zone)
    cells = list(panel.cells(zone, zone.grid))
    if not (regions or cells) or name_in(zone, "1") == name_in(zone, "2"):
        if zone.name:
            yield Place(name_in(zone, "").strip() or zone.name, "", tuple(outline), None, True)
        return
    # Of two regions on one point VASSAL keeps the later.
    points = {centre: name for name, centre in regions}
    for centre, name in points.items():
        others = sorted(points, key=lambda other: math.dist(centre, other))[1:]
        own = _nearest_to(centre, others, outline)
        yield Place(name_in(zone, name), zone.name, own, centre, centre not in surface.snapping)
    steps = _steps(zone.grid) if zone.grid else []
    for name, (x, y) in cells:
        own = _nearest_to((x, y), [(x + east, y + south) for east, south in steps], outline)
        middle = zone.grid.snapped((x, y)) if zone.grid else (x, y)
        yield Place(name_in(zone, name), zone.name, own, middle, False)


def _steps(grid: ForeignGrid) -> list[Point]:
    """VASSAL names a point by its column and then its row, so even a hex covers an oblong."""
    x, y = (grid.dy, grid.dx) if grid.sideways else (grid.dx, grid.dy)
    return [(x, 0), (-x, 0), (0, y), (0, -y)]


def _nearest_to(
    centre: Point, others: Iterable[Point], outline: Sequence[Point]
) -> tuple[Point, ...]:
    """The part of the outline that is nearer to the centre than to any of the others."""
    corners = list(outline)
    for other in others:
        nx, ny = other[0] - centre[0], other[1] - centre[1]
        limit = (nx * (other[0] + centre[0]) + ny * (other[1] + centre[1])) / 2
        past = [nx * x + ny * y - limit for x, y in corners]
        if all(each <= 0 for each in past):
            continue
        kept = []
        for at, (x, y) in enumerate(corners):
            (last_x, last_y), before, here = corners[at - 1], past[at - 1], past[at]
            if (before > 0) != (here > 0):
                share = before / (before - here)
                kept.append((last_x + (x - last_x) * share, last_y + (y - last_y) * share))
            if here <= 0:
                kept.append((x, y))
        corners = kept
    return tuple(corners)
