"""Ground, rivers and roads as stamps."""

import itertools
import math
import random
from collections.abc import Iterator

from PIL import Image

from builder.art.cells import CellShapes
from builder.art.colours import INK, RIVER, ROAD, WHITE, Rgb, mix, rgb
from builder.art.layout import USUAL_PITCH, Layout
from builder.art.pen import arc
from builder.art.stamps import Stamp, stroke
from builder.model.grid import Cell, Point
from builder.model.terrain import Ground, River, Road

_VARIANTS = 4
_CREAM = (250, 232, 170)
# The strokes of each kind of road, the lowest first: width and colour.
_ROADS: dict[str, tuple[tuple[float, Rgb], ...]] = {
    "major": ((7, ROAD), (4, _CREAM)),
    "minor": ((3, ROAD),),
    "track": ((2, ROAD),),
    "railway": ((4.5, INK), (2, WHITE)),
}
_DASHED = {("track", ROAD), ("railway", WHITE)}
TERRAIN_INKS = (RIVER, ROAD, _CREAM)


def ground_stamps(shapes: CellShapes, ground: Ground) -> Iterator[Stamp]:
    colour, layout = rgb(ground.colour), shapes.layout
    tiles = [
        shapes.tile(colour, (_pattern(shapes, ground.pattern, variant), pattern_ink(ground)))
        for variant in range(_VARIANTS)
    ]
    for cell in sorted(layout.grid.region(ground)):
        tile = tiles[(cell.x * 3 + cell.y * 5 + cell.x * cell.y // 2) % _VARIANTS]
        yield shapes.fill(cell, tile)


def pattern_ink(ground: Ground) -> Rgb:
    colour = rgb(ground.colour)
    toward = {"woods": (16, 70, 24), "marsh": (20, 70, 120), "water": WHITE}
    return mix(colour, toward.get(ground.pattern, (50, 36, 28)), 0.42)


def _pattern(shapes: CellShapes, pattern: str, variant: int) -> Image.Image:
    """Small signs scattered over the cell, clear of its number."""
    pen = shapes.pen(shapes.layout.pitch / USUAL_PITCH)
    chance = random.Random(variant).random
    spots = [
        (-19, -11),
        (1, -12),
        (20, -10),
        (-28, 5),
        (-9, 6),
        (10, 5),
        (28, 6),
        (-12, 24),
        (11, 24),
    ]
    for spot in spots:
        x, y = spot[0] + 6 * chance() - 3, spot[1] + 6 * chance() - 3
        if pattern == "woods":
            pen.disc((x - 3, y + 1), 4).disc((x + 3, y + 1), 4).disc((x, y - 3), 4.4)
            pen.line([(x, y), (x, y + 7)], 1.5)
        elif pattern == "marsh":
            pen.line([(x - 6, y + 3), (x + 6, y + 3)], 1.2)
            for lean in (-1, 0, 1):
                pen.line([(x + 2 * lean, y + 1), (x + 4 * lean, y - 5 + abs(lean))], 1.2)
        elif pattern == "rough":
            pen.line(
                [(x - 7, y + 3), (x - 2, y - 4), (x + 1, y), (x + 3, y - 2), (x + 7, y + 3)], 1.5
            )
        elif pattern == "town":
            across, down = 3.5 + 3.5 * chance(), 3.5 + 3 * chance()
            pen.box((x - across, y - down, x + across, y + down))
        elif pattern == "water":
            pen.line(arc((x - 3, y), 3, 2, 180, 0) + arc((x + 3, y), 3, 2, 180, 360), 1.2)
    return pen.mask()


def river_stamps(layout: Layout, river: River) -> Iterator[Stamp]:
    width = (8 if river.kind == "river" else 4) * _line_scale(layout)
    for hexside in river.hexsides:
        cells = layout.grid.known(hexside)
        if len(cells) == 2:
            for neighbour, start, end in layout.sides(cells[0]):
                if neighbour == cells[1]:
                    yield stroke((start, end), width, RIVER)


def road_stamps(layout: Layout, roads: list[Road]) -> Iterator[Stamp]:
    """Every road's edge goes down before any road's surface, so that junctions are open."""
    for layer in (0, 1):
        for road in roads:
            for width, colour in _ROADS[road.kind][layer : layer + 1]:
                for bend in _bends(layout, _route(layout, road)):
                    dashed = (road.kind, colour) in _DASHED
                    starts = range(1, 12, 4) if dashed else range(0, 12, 2)
                    for part in (bend[start : start + 3] for start in starts):
                        yield stroke(part, width * _line_scale(layout), colour)


def _line_scale(layout: Layout) -> float:
    return 1 if layout.kind == "none" else layout.pitch / USUAL_PITCH


def _route(layout: Layout, road: Road) -> list[Cell]:
    """Leg by leg, since a road may come back to a cell that it has passed."""
    waypoints = layout.grid.known(road.hexes)
    legs = (layout.grid.line(leg)[1:] for leg in itertools.pairwise(waypoints))
    return [*waypoints[:1], *itertools.chain.from_iterable(legs)]


def _bends(layout: Layout, route: list[Cell]) -> Iterator[list[Point]]:
    """A curve through each cell, from the side where the road enters to where it leaves."""
    for before, cell, after in zip(route[:1] + route, route, route[1:] + route[-1:], strict=False):
        start, end = layout.between(before, cell), layout.between(cell, after)
        if math.dist(start, end):
            yield [_curve(start, layout.centre(cell), end, step / 12) for step in range(13)]


def _curve(start: Point, pull: Point, end: Point, share: float) -> Point:
    x, y = (
        (1 - share) ** 2 * a + 2 * share * (1 - share) * b + share**2 * c
        for a, b, c in zip(start, pull, end, strict=True)
    )
    return x, y
