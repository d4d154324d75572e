"""The terrain that fills hexes, as stamps."""

import itertools
import random
from collections.abc import Iterable, Iterator

from PIL import Image

from builder.art.cells import CellShapes, grid_colour
from builder.art.colours import WHITE, Rgb, mix, rgb
from builder.art.layout import USUAL_PITCH
from builder.art.pen import arc
from builder.art.stamps import Stamp
from builder.model.grid import Cell
from builder.model.terrain import Ground

_VARIANTS = 4
# The share of a hex's width that is left to the terrain beneath, which shows as a band.
_BAND = 0.27


def ground_stamps(shapes: CellShapes, grounds: Iterable[Ground]) -> Iterator[Stamp]:
    """No terrain of a hex hides another."""
    layers: dict[Cell, dict[str, Ground]] = {}
    for ground in grounds:
        for cell in shapes.layout.grid.region(ground):
            below = {} if ground.replaces else layers.get(cell, {})
            layers[cell] = below | {ground.name: ground}
    tiles: dict[tuple[int, ...], Image.Image] = {}
    for cell, own in sorted(layers.items()):
        variant = (cell.x * 3 + cell.y * 5 + cell.x * cell.y // 2) % _VARIANTS
        if (key := (variant, *map(id, own.values()))) not in tiles:
            tiles[key] = _tile(shapes, list(own.values()), variant)
        yield shapes.fill(cell, tiles[key])


def _tile(shapes: CellShapes, grounds: list[Ground], variant: int) -> Image.Image:
    forts = [each for each in grounds if each.pattern == "fortified"]
    filling = [each for each in grounds if each.pattern != "fortified"] or forts[:1]
    # Spaces and tables are tiled, so they have no rim for a band.
    filling = filling[-1:] if shapes.layout.kind in ("none", "spaces") else filling[-3:]
    lowest, *higher = (
        shapes.tile(rgb(each.colour), (_pattern(shapes, each.pattern, variant), pattern_ink(each)))
        for each in filling
    )
    for depth, tile in enumerate(higher, 1):
        inner = [(x * (1 - _BAND * depth), y * (1 - _BAND * depth)) for x, y in shapes.layout.shape]
        lowest.paste(tile, mask=shapes.pen().polygon(inner).mask())
        lowest.paste(
            grid_colour(rgb(filling[depth].colour)), mask=shapes.pen().loop(inner, 1).mask()
        )
    for fort in forts:
        lowest.paste(pattern_ink(fort), mask=_ramparts(shapes))
    return lowest


def _ramparts(shapes: CellShapes) -> Image.Image:
    """A toothed wall just inside the cell's rim."""
    pen, scale = shapes.pen(), shapes.layout.pitch / USUAL_PITCH
    wall = [(0.84 * x, 0.84 * y) for x, y in shapes.layout.shape]
    pen.loop(wall, 3 * scale)
    for (x1, y1), (x2, y2) in itertools.pairwise([*wall, wall[0]]):
        for share in (0.2, 0.5, 0.8):
            x, y = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
            pen.line([(x, y), (1.1 * x, 1.1 * y)], 4 * scale)
    return pen.mask()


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
