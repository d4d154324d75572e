"""Plane geometry of outlines."""

import math
from collections.abc import Iterator, Sequence

Point = tuple[float, float]


def _edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, [*polygon[1:], polygon[0]], strict=True)


def crossings(polygon: Sequence[Point], y: float) -> list[float]:
    """Where a line from west to east enters and leaves the outline, in turn."""
    return sorted(
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in _edges(polygon)
        if (y1 > y) != (y2 > y)
    )


def contains(polygon: Sequence[Point], point: Point) -> bool:
    return sum(point[0] < x for x in crossings(polygon, point[1])) % 2 == 1


def depth(polygon: Sequence[Point], point: Point) -> float:
    """How far inside the outline the point lies; negative outside it."""
    nearest = min(_from_edge(point, start, end) for start, end in _edges(polygon))
    return nearest if contains(polygon, point) else -nearest


def _from_edge(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))
