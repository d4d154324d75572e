"""What one scenario adds to a board: the edge of its play area, and its victory hexes."""

from collections.abc import Collection
from typing import NamedTuple

from PIL import Image

from builder.art.cells import CellShapes
from builder.art.colours import GOLD, INK, Rgb
from builder.art.layout import USUAL_PITCH, Layout
from builder.art.legends import NAME_DROP
from builder.art.lettering import write
from builder.art.pen import arc, layered, star
from builder.art.stamps import stroke
from builder.model.grid import Cell, Point

BOUNDARY = (190, 40, 96)
_TILE_CELLS = 6
_TILE_PIXELS = 400
_WIDTH = 4

Side = tuple[Point, Point]


class Stretch(NamedTuple):
    """Part of an outline, measured from its own corner, so that like parts share a picture."""

    size: tuple[int, int]
    sides: tuple[Side, ...]


def stretches(layout: Layout, cells: Collection[Cell]) -> list[tuple[Stretch, int, int]]:
    """The outline in parts, each with its centre. The board's own edge needs none."""
    span = max(_TILE_CELLS, _TILE_PIXELS // layout.pitch // 2 * 2)
    groups: dict[tuple[int, int], list[Side]] = {}
    for inner, outer, start, end in layout.rim(cells):
        if outer in layout.grid.cells:
            groups.setdefault((inner.x // span, inner.y // span), []).append((start, end))
    parts = []
    for sides in groups.values():
        xs, ys = zip(*(point for side in sides for point in side), strict=True)
        left, top = int(min(xs)) - _WIDTH, int(min(ys)) - _WIDTH
        half_width, half_height = (
            (int(max(xs)) + _WIDTH - left) // 2,
            (int(max(ys)) + _WIDTH - top) // 2,
        )
        moved = tuple(
            ((x1 - left, y1 - top), (x2 - left, y2 - top)) for (x1, y1), (x2, y2) in sides
        )
        size = (2 * half_width, 2 * half_height)
        parts.append((Stretch(size, moved), left + half_width, top + half_height))
    return parts


def draw_stretch(stretch: Stretch) -> Image.Image:
    """As a mask."""
    image = Image.new("L", stretch.size)
    for side in stretch.sides:
        left, top, _, mask = stroke(side, _WIDTH, BOUNDARY)
        image.paste(255, (left, top), mask)
    return image


def draw_victory_hex(layout: Layout, points: int, holder: Rgb | None) -> Image.Image:
    """A ring in the holder's colour, which shows round a stack, and a star with the points."""
    pitch = USUAL_PITCH if layout.kind == "none" else layout.pitch
    shapes = CellShapes(layout, pitch)
    scale, colour = pitch / USUAL_PITCH, holder or GOLD
    ring = [(0.94 * x, 0.94 * y) for x, y in layout.shape]
    if layout.kind in ("none", "spaces"):
        ring = arc((0, 0), pitch / 2, pitch / 2)
    image = layered(
        (shapes.pen().polygon(ring, 56).mask(), colour),
        (shapes.pen().loop(ring, 7 * scale).mask(), GOLD if holder else INK),
        (shapes.pen().loop(ring, 4.5 * scale).mask(), colour),
        (shapes.pen(scale).polygon(star((0, 0), 25)).mask(), INK),
        (shapes.pen(scale).polygon(star((0, 0), 21.5)).mask(), GOLD),
    )
    middle = shapes.size / 2
    if layout.kind != "spaces":
        # A gap in the ring, for the name of the place.
        gap = shapes.pen(scale).box((-60, NAME_DROP - 7, 60, 60)).mask()
        image.paste((0, 0, 0, 0), mask=gap)
    write(
        image,
        (middle, middle),
        str(points),
        max(4, round(11 * scale)),
        INK,
        width=round(19 * scale),
    )
    return image
