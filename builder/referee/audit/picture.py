"""The map as a game or log leaves it, with an arrow for each move."""

import cmath
import collections
import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.colours import INK, WHITE, Rgb, rgb
from builder.art.layout import Pixel
from builder.art.scene import Look, as_png, scene_of
from builder.art.stamps import Stamp, stroke
from builder.files import atomic
from builder.model.index import Index
from builder.module import names
from builder.module.names import Kind
from builder.referee.audit.audit import Audit
from builder.referee.audit.summary import Move
from builder.referee.audit.table import Table
from builder.referee.pieces import GamePiece

_WIDTH = 4
_BARB = cmath.rect(16, 0.5)
_CROSS = 14


def write_picture(audit: Audit, file: Path) -> None:
    table = audit.table
    art = Artwork(table.index)
    moves = audit.log.moves if audit.log else []
    stacks: dict[Pixel, list[Look]] = collections.defaultdict(list)
    for piece in (*table.position.of_kind(Kind.MARKER), *table.units):
        if piece.spot.map == names.MAP and not piece.hidden:
            stacks[table.atlas.pixel(*piece.spot[1:])].append(_look(table.index, art, piece))
    paths = [_on_map(table, move) for move in moves]
    held = {table.grid.cell(each.hex): each.held_by for each in audit.victory_hexes}
    rings = (replace(v, held_by=held[v.cell]) for v in table.start.victory_hexes if v.cell in held)
    start = replace(table.start, victory_hexes=tuple(rings))
    # An empty stack keeps each hex of a path in the picture.
    scene = scene_of(art, start, dict.fromkeys(itertools.chain(*paths), ()) | stacks)
    for move, path in zip(moves, paths, strict=True):
        side = table.index.sides.get(move.piece.side)
        leaves = move.path[-1].map != names.MAP or move.destination is None
        enters = move.path[0].map != names.MAP or move.origin is None
        lines = list(_lines(path, art.counter_size // 2, enters, leaves))
        scene.stamp(_inked(lines, rgb(side.colour) if side else INK))
    atomic.write_bytes(file, as_png(scene.image))


def _on_map(table: Table, move: Move) -> list[Pixel]:
    return [table.atlas.pixel(x, y) for map_, x, y in move.path if map_ == names.MAP]


def _look(index: Index, art: Artwork, piece: GamePiece) -> Look:
    if piece.kind is Kind.MARKER:
        marker = index.markers.get(piece.original)
        return [art.marker(marker)] if marker and marker.is_seen else []
    counter = index.counter(piece.original, piece.side)
    if counter is None:
        return []
    faces, losses = art.faces(counter), max(0, piece.number(names.LOSSES))
    badge = [art.loss_badge(losses)] if losses >= len(faces) else []
    return [faces[min(losses, len(faces) - 1)], *badge]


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
