"""Rivers, roads and the other features of hexsides, as stamps."""

import math
from collections.abc import Iterator, Sequence

from builder.art.colours import INK, RIVER, ROAD, WHITE, Rgb, rgb
from builder.art.layout import USUAL_PITCH, Layout
from builder.art.stamps import Stamp, stroke
from builder.model.grid import Cell, Point
from builder.model.terrain import Feature, River, Road, Terrain
from builder.resolve.terrain import OUTWARD, hexsides_of

_CREAM = (250, 232, 170)
# The strokes of each kind of road, the lowest first: width and colour.
_ROADS: dict[str, tuple[tuple[float, Rgb], ...]] = {
    "major": ((7, ROAD), (4, _CREAM)),
    "minor": ((3, ROAD),),
    "track": ((2, ROAD),),
    "railway": ((4.5, INK), (2, WHITE)),
}
_DASHED = {("track", ROAD), ("railway", WHITE)}
TERRAIN_INKS = (RIVER, ROAD, _CREAM, INK)


def hexside_stamps(layout: Layout, terrain: Sequence[Terrain]) -> Iterator[Stamp]:
    for river in (each for part in terrain for each in part.rivers):
        width = (8 if river.kind == "river" else 4) * _line_scale(layout)
        yield from (stroke(ends, width, RIVER) for _, ends in _sides(layout, river))
    yield from _road_stamps(layout, [each for part in terrain for each in part.roads])
    for feature in (each for part in terrain for each in part.features):
        yield from _feature_stamps(layout, feature)


def _line_scale(layout: Layout) -> float:
    return 1 if layout.kind == "none" else layout.pitch / USUAL_PITCH


def _sides(layout: Layout, feature: River | Feature) -> Iterator[tuple[Cell, tuple[Point, Point]]]:
    """The first hex of each hexside, and the two ends of the side."""
    for one, other in hexsides_of(layout.grid, feature):
        yield from ((one, (start, end)) for near, start, end in layout.sides(one) if near == other)


def _feature_stamps(layout: Layout, feature: Feature) -> Iterator[Stamp]:
    scale = _line_scale(layout)
    colour = rgb(feature.colour, INK if feature.pattern in ("bridge", "ford") else ROAD)
    # Each stroke's ends: along the hexside from its middle, and out of it towards the first hex.
    strokes = {
        "bridge": [[(9 * s, -10), (6 * s, -7), (6 * s, 7), (9 * s, 10)] for s in (-1, 1)],
        "ford": [[(6 * s, y), (6 * s, y + 2)] for s in (-1, 1) for y in (-8, -1, 6)],
        "slope": [[(x, 0), (x, 7)] for x in range(-16, 17, 8)],
    }.get(feature.pattern, [])
    for cell, ((x1, y1), (x2, y2)) in _sides(layout, feature):
        if feature.pattern in ("line", "slope"):
            width = 5 if feature.pattern == "line" else 2
            yield stroke([(x1, y1), (x2, y2)], width * scale, colour)
        x, y, length = (x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1)
        east, south = scale * (x2 - x1) / length, scale * (y2 - y1) / length
        centre = layout.centre(cell)
        inward = 1 if (centre[1] - y) * east > (centre[0] - x) * south else -1
        for points in strokes:
            at = [
                (x + a * east - b * inward * south, y + a * south + b * inward * east)
                for a, b in points
            ]
            yield stroke(at, 2 * scale, colour)


def _road_stamps(layout: Layout, roads: list[Road]) -> Iterator[Stamp]:
    """Every road's edge goes down before any road's surface, so that junctions are open."""
    ends = [_ends(layout, road) for road in roads]
    # All the roads of a cell meet in one point: on the bend of the first that passes through.
    hubs = {
        cell: _curve(points[0], layout.centre(cell), points[1], 0.5)
        for own in reversed(ends)
        for cell, points in own.items()
        if len(points) == 2
    }
    for layer in (0, 1):
        for road, own in zip(roads, ends, strict=True):
            for width, colour in _ROADS[road.kind][layer : layer + 1]:
                starts = range(1, 12, 4) if (road.kind, colour) in _DASHED else range(0, 12, 2)
                for cell, points in own.items():
                    for bend in _bends(points, hubs.get(cell) or layout.centre(cell)):
                        for part in (bend[start : start + 3] for start in starts):
                            yield stroke(part, width * _line_scale(layout), colour)


def _ends(layout: Layout, road: Road) -> dict[Cell, list[Point]]:
    """Where the road crosses the rim of each of its cells."""
    ends: dict[Cell, dict[Point, None]] = {}
    for one, other in hexsides_of(layout.grid, road):
        for cell in (one, other):
            ends.setdefault(cell, {})[layout.between(one, other)] = None
    for leaving in road.exits:
        if last := layout.grid.cell(leaving.hex):
            (x, y), (east, south) = layout.centre(last), OUTWARD[leaving.edge]
            reach = 0.7 * layout.pitch
            ends.setdefault(last, {})[x + east * reach, y + south * reach] = None
    return {cell: list(points) for cell, points in ends.items()}


def _bends(ends: list[Point], hub: Point) -> Iterator[list[Point]]:
    """One curve through the hub, or a straight run to it from each end."""
    for start, end in [ends] if len(ends) == 2 else ([each, hub] for each in ends):
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        pull = (2 * hub[0] - middle[0], 2 * hub[1] - middle[1]) if len(ends) == 2 else middle
        if math.dist(start, end):
            yield [_curve(start, pull, end, step / 12) for step in range(13)]


def _curve(start: Point, pull: Point, end: Point, share: float) -> Point:
    x, y = (
        (1 - share) ** 2 * a + 2 * share * (1 - share) * b + share**2 * c
        for a, b, c in zip(start, pull, end, strict=True)
    )
    return x, y
