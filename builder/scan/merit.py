"""How much a set of boxes looks like counters, to choose between readings of one sheet."""

import statistics
from collections.abc import Sequence

import numpy as np
from PIL import Image

from builder.scan.blocks import Box
from builder.scan.signals import Floats

_TILE = 24


def merit_of(boxes: Sequence[Box], across: Floats, down: Floats) -> float:
    """The boxes' area, as far as they are printed alike and the print avoids their sides."""
    if len(boxes) < 2:
        return sum(abs(box.width / box.height - 1) < 0.05 for box in boxes)
    upright, level = _tiles(boxes, across), _tiles(boxes, down)
    # Strokes that run through a side, as against those that run along it.
    crossing = upright[:, (0, -1), 2:-2].mean() + level[:, 2:-2, (0, -1)].mean()
    usual = upright.mean() + level.mean() + 1e-6
    clear = max(0.05, 1.2 - float(crossing / usual))
    tiles = np.concatenate([upright, level], axis=1).reshape(len(boxes), -1)
    tiles -= tiles.mean(axis=1, keepdims=True)
    tiles /= np.linalg.norm(tiles, axis=1, keepdims=True) + 1e-6
    alike = ((tiles.sum(axis=0) ** 2).sum() - (tiles**2).sum()) / (len(boxes) - 1)
    area = statistics.median(box.width * box.height for box in boxes)
    return max(0.0, float(alike)) * clear * area


def _tiles(boxes: Sequence[Box], edges: Floats) -> Floats:
    image = Image.fromarray(np.ascontiguousarray(edges, np.float32))
    sides = ((x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in boxes)
    return np.array([image.crop(box).resize((_TILE, _TILE), Image.Resampling.BOX) for box in sides])
