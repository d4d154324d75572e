"""What the scan shows in each hex and at each hexside, as rows of numbers to learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.color import rgb2lab
from sklearn.cluster import KMeans

from builder.art.layout import Layout
from builder.model.grid import Cell
from builder.scan.signals import Floats, Mask, Pixels

_COLOURS = 24
# Hexes that are measured at once, which bounds the memory.
_BATCH = 400
# In grey levels: how much darker than its surroundings a thin line is, and how rough a texture.
_LINE_STEPS = (15, 35, 60, 100)
_ROUGH_STEPS = (2, 5, 10, 20, 40)

Points = NDArray[np.complex128]


@dataclass(frozen=True)
class Lines:
    """What runs along each hexside, or what crosses it."""

    rows: Floats
    # By hexside and ink: how far it reaches in the line's direction, and at right angles to that.
    lengthwise: Floats
    sideways: Floats
    # By hexside, by its two hexes and by ink: how much of the ground beside it that ink fills.
    filled: Floats
    # By hexside, the two points that such a line joins, as numbers.
    ends: NDArray[np.int_]
    crosses: bool


@dataclass(frozen=True)
class Samples:
    hexes: Floats
    along: Lines
    across: Lines
    # Which hexes and hexsides the scan covers.
    shown_hexes: Mask
    shown_sides: Mask


def samples_of(
    picture: Image.Image,
    layout: Layout,
    cells: Sequence[Cell],
    sides: Sequence[tuple[int, int]],
    progress: Callable[[str], None] = lambda _: None,
) -> Samples:
    """`picture` is the whole board, transparent where no scan lies. A side is two of the cells."""
    centres = np.array([complex(*layout.centre(cell)) for cell in cells])
    shown = _at(np.asarray(picture.getchannel("A")), centres, np.zeros(1, complex))[:, 0] > 0
    pairs = np.array(sides, int).reshape(-1, 2)
    progress("sorting the map's colours")
    colours = _colour_numbers(picture, centres[shown] if shown.any() else centres, layout.pitch)
    grey = np.asarray(picture.convert("L"))
    lines = _stepped(ndimage.black_tophat(grey, layout.pitch // 10 + 1), _LINE_STEPS)
    detail = ndimage.uniform_filter(ndimage.morphological_gradient(grey, 3), 5)
    rough = _stepped(detail, _ROUGH_STEPS)
    progress("measuring the hexes")
    hexes = [
        _hex_rows(colours, rough, centres[start : start + _BATCH], layout.pitch)
        for start in range(0, len(cells), _BATCH)
    ]
    rows = []
    for start in range(0, max(1, len(pairs)), _BATCH):
        if not start % (10 * _BATCH):
            progress(f"measuring hexside {start + 1:,} of {len(pairs):,}")
        rows.append(_side_rows(colours, lines, *centres[pairs[start : start + _BATCH]].T))
    along, banks, across, verges = (np.concatenate(each) for each in zip(*rows, strict=True))
    reaches = along[:, :_COLOURS], across[:, :_COLOURS]
    corners = _corners(centres[pairs[:, 0]], centres[pairs[:, 1]], len(layout.shape))
    return Samples(
        np.concatenate(hexes),
        Lines(along, *reaches, banks, corners, crosses=False),
        Lines(across, *reaches[::-1], verges, pairs, crosses=True),
        shown,
        shown[pairs].all(axis=1),
    )


def _corners(ones: Points, others: Points, count: int) -> NDArray[np.int_]:
    """The ends of the sides between these centres. Sides that meet have a number in common."""
    half = 0.5j * np.tan(np.pi / count) * (others - ones)
    ends = ((ones + others) / 2 + half * np.array([[-1], [1]])).T.ravel()
    points = np.column_stack([ends.real, ends.imag])
    near = KDTree(points).query_ball_point(points, abs(half).max(initial=0) / 2)
    return np.array([min(each) for each in near], int).reshape(-1, 2)


def _stepped(values: Pixels, steps: Sequence[int]) -> Pixels:
    stepped: Pixels = np.digitize(np.arange(256), steps).astype(np.uint8)[values]
    return stepped


def _at(values: NDArray[np.uint8], centres: Points, offsets: Points) -> Pixels:
    points = centres.reshape(-1, *[1] * max(1, offsets.ndim - 1)) + offsets
    ys = points.imag.astype(np.intp).clip(0, values.shape[0] - 1)
    found: Pixels = values[ys, points.real.astype(np.intp).clip(0, values.shape[1] - 1)]
    return found


def _colour_numbers(picture: Image.Image, centres: Points, pitch: int) -> Pixels:
    """For each pixel, the nearest of the map's few inks."""
    codes = np.zeros(picture.size[::-1], np.uint16)
    for band in "RGB":
        smooth = picture.getchannel(band).filter(ImageFilter.GaussianBlur(0.5))
        codes = codes << 5 | np.asarray(smooth) >> 3
    chance = np.random.default_rng(0)
    offsets = (chance.random((2, 1 + 400_000 // len(centres))) - 0.5) * pitch
    counts = np.bincount(_at(codes, centres, offsets[0] + 1j * offsets[1]).ravel(), minlength=32**3)
    cube = rgb2lab((np.indices((32, 32, 32)).reshape(3, -1).T + 0.5) / 32)
    used = np.flatnonzero(counts > 1)
    # By the root of their counts, so that the ink of thin rivers and roads gets a colour too.
    inks = KMeans(min(_COLOURS, len(used)), n_init=1, random_state=0)
    inks.fit(cube[used], sample_weight=np.sqrt(counts[used]))
    numbers: Pixels = KDTree(inks.cluster_centers_).query(cube)[1].astype(np.uint8)[codes]
    return numbers


def _shares(numbers: Pixels, count: int) -> Floats:
    """For each row, how much of it each number takes."""
    flat = numbers.reshape(len(numbers), int(np.prod(numbers.shape[1:])))
    keys = (np.arange(len(flat))[:, None] * count + flat).ravel()
    counts = np.bincount(keys, minlength=len(flat) * count).reshape(-1, count)
    return (counts / flat.shape[1]).astype(np.float32)


def _hex_rows(colours: Pixels, rough: Pixels, centres: Points, pitch: int) -> Floats:
    steps = np.linspace(-0.44, 0.44, 45)
    disc = (steps + 1j * steps[:, None]).ravel()
    parts = []
    for radius in (0.44, 0.22):
        offsets = disc[abs(disc) < radius] * pitch
        parts.append(_shares(_at(colours, centres, offsets), _COLOURS))
        parts.append(0.7 * _shares(_at(rough, centres, offsets), len(_ROUGH_STEPS) + 1))
    rows: Floats = np.sqrt(np.column_stack(parts))
    return rows


def _side_rows(
    colours: Pixels, lines: Pixels, ones: Points, others: Points
) -> tuple[Floats, Floats, Floats, Floats]:
    """The `rows` and `filled` of the lines along the hexsides, and of those across.

    A row starts with how far each ink reaches.
    """
    # By hexside, the way from one centre to the other, and the way along the side.
    way, side = np.linspace(-0.4, 0.4, 49), np.linspace(-0.28, 0.28, 41)
    offsets = (others - ones)[:, None, None] * (way[:, None] + 1j * side)
    inks, dark = (_at(each, (ones + others) / 2, offsets) for each in (colours, lines))
    # A bit for each ink, and for each step of darkness that a line reaches.
    bits = np.uint32(1) << inks | ((np.uint32(1) << dark) - 1) << _COLOURS
    ends = abs(side) < 0.22

    def reach(part: NDArray[np.integer[Any]], axis: int) -> Floats:
        """For each bit, in how many of the part's lines it occurs."""
        found = np.bitwise_or.reduce(part, axis=axis)[..., None]
        flags = np.arange(_COLOURS + len(_LINE_STEPS), dtype=np.uint32)
        shares: Floats = (found >> flags & 1).mean(axis=1, dtype=np.float32)
        return shares

    def on_both_sides(near: float, far: float, width: float) -> Floats:
        rows = [(sign * way > near) & (sign * way <= far) for sign in (-1, 1)]
        one, other = (reach(bits[:, each][:, :, abs(side) < width], 2) for each in rows)
        return np.minimum(one, other)

    def filled(near: float, far: float) -> Floats:
        rows = [(sign * way > near) & (sign * way <= far) for sign in (-1, 1)]
        return np.stack([_shares(inks[:, each], _COLOURS) for each in rows], axis=1)

    along = [reach(bits[:, abs(way) < width][:, :, ends], 1) ** 2 for width in (0.06, 0.16)]
    along.append(np.sqrt(_shares(inks[:, abs(way) < 0.08][:, :, ends], _COLOURS)))
    # An ink that fills both hexes is no line between them.
    along.append(on_both_sides(0.2, 0.4, 0.1))
    across = [
        on_both_sides(*each) for each in ((0.03, 0.2, 0.27), (0.2, 0.4, 0.2), (0.03, 0.4, 0.1))
    ]
    across.append(np.sqrt(_shares(inks[:, abs(way) < 0.2], _COLOURS)))
    return np.column_stack(along), filled(0.15, 0.35), np.column_stack(across), filled(0.03, 0.13)
