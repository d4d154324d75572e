"""The map as a game or log leaves it, with an arrow for each move."""

import cmath
import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.colours import INK, WHITE, Rgb, rgb
from builder.art.layout import Pixel
from builder.art.scene import as_png, scene_of
from builder.art.stamps import Stamp, stroke
from builder.files import atomic
from builder.referee.audit.audit import Audit
from builder.referee.audit.looks import stacks_seen
from builder.referee.audit.moment import Moment
from builder.referee.audit.summary import Move
from builder.savegame import names

_WIDTH = 4
_BARB = cmath.rect(16, 0.5)
_CROSS = 14


def write_picture(audit: Audit, file: Path) -> None:
    moment = audit.moment
    art = Artwork(moment.index)
    moves = audit.log.moves if audit.log else []
    stacks = stacks_seen(audit, art, audit.history.last)
    looks = {at: [each.look for each in stack] for at, stack in stacks.items()}
    paths = [_on_map(moment, move) for move in moves]
    held = {moment.grid.cell(each.hex): each.held_by for each in audit.victory_hexes}
    rings = (replace(v, held_by=held[v.cell]) for v in moment.start.victory_hexes if v.cell in held)
    start = replace(moment.start, victory_hexes=tuple(rings))
    # An empty stack keeps each hex of a path in the picture.
    scene = scene_of(art, start, dict.fromkeys(itertools.chain(*paths), ()) | looks)
    for move, path in zip(moves, paths, strict=True):
        side = moment.index.sides.get(move.piece.side)
        leaves = move.path[-1].map != names.MAP or move.destination is None
        enters = move.path[0].map != names.MAP or move.origin is None
        lines = list(_lines(path, art.counter_size // 2, enters, leaves))
        scene.stamp(_inked(lines, rgb(side.colour) if side else INK))
    atomic.write_bytes(file, as_png(scene.image))


def _on_map(moment: Moment, move: Move) -> list[Pixel]:
    return [moment.atlas.pixel(x, y) for map_, x, y in move.path if map_ == names.MAP]


def _lines(path: list[Pixel], radius: int, enters: bool, leaves: bool) -> Iterator[list[complex]]:
    """An arrow up to the counter's edge, a ring where it enters, a cross where it leaves."""
    points = [complex(*pixel) for pixel, _ in itertools.groupby(path)]
    if not points:
        return
    last = points[-1]
    if enters:
        yield [points[0] + cmath.rect(radius * 1.45, at * cmath.pi / 12) for at in range(25)]
    if leaves:
        yield from ([last - _CROSS * way, last + _CROSS * way] for way in (1 + 1j, 1 - 1j))
    if len(points) > 1:
        heading = (last - points[-2]) / abs(last - points[-2])
        tip = last - heading * min(radius * 0.8, abs(last - points[-2]) / 2)
        yield from (list(leg) for leg in itertools.pairwise([*points[:-1], tip]))
        yield [tip - heading * _BARB, tip, tip - heading * _BARB.conjugate()]


def _inked(lines: list[list[complex]], colour: Rgb) -> Iterator[Stamp]:
    for width, ink in ((_WIDTH + 3, WHITE), (_WIDTH, colour)):
        for line in lines:
            yield stroke([(point.real, point.imag) for point in line], width, ink)
