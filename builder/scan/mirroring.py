"""The fronts' grid, mirrored onto the scan of a back, which may show too little to search."""

import cmath
import math
import statistics
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from builder.scan.finder.boxes import Box
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.search import Found
from builder.scan.finder.skew import turned
from builder.scan.pairing import Flip, backs_of
from builder.scan.signals import Floats, summit

# Pixels to a counter's side while the grid is slid over the scan.
_SIDE = 24
# How much better another resolution must fit, to be believed.
_OTHER_SCALE = 1.05
# The share of its score that a place loses for each counter from the middle of the back's sheet.
_FAR = 0.02


class _Placing(NamedTuple):
    score: float
    scale: float
    # Where the middle of the fronts' sheet lies on the levelled back, from the scan's middle.
    shift: complex


def mirrored(
    fronts: Found, front_size: tuple[int, int], back: Image.Image, seen: Found, flip: Flip
) -> tuple[Found, list[int]]:
    """A box behind each front, and the numbers of those that hold print.

    `seen` is the back's own search, which counts only as far as it agrees with the fronts.
    """
    spots = np.array([complex(*fronts.level(box)) for box in fronts.boxes])
    spots = spots.conj() if flip == "upwards" else -spots.conj()
    turn, usual = cmath.rect(1, seen.skew), (1.0, max(back.size) / max(front_size))

    def best(scales: Iterable[float], has_sides: bool) -> _Placing:
        return max(_placing(fronts, spots, back, seen, each, has_sides) for each in set(scales))

    pairs = backs_of(fronts, seen, flip) if seen.boxes else {}
    scale = _width(seen) / _width(fronts) if pairs else 1
    # A wrong search can give a neat grid too, but of a size that neither scan suggests.
    if len(pairs) < 0.6 * len(seen.boxes) or (
        all(abs(scale / each - 1) > 0.06 for each in usual)
        and best([scale], True).score < _OTHER_SCALE * best(usual, True).score
    ):
        pairs = {}
    if pairs:
        here = spots[list(pairs)]
        there = np.array([complex(*seen.boxes[number][:2]) for number in pairs.values()])
        start, end = here - here.mean(), there - there.mean()
        change = (end @ start.conj()) / (start @ start.conj()) if len(pairs) > 1 else scale * turn
        centres = (spots - here.mean()) * change + there.mean()
    else:
        _, scale, shift = best(usual, False)
        centres = complex(*back.size) / 2 + (spots * scale + shift) * turn
    boxes = [
        Box(at.real, at.imag, box.width * scale, box.height * scale)
        for at, box in zip(centres.tolist(), fronts.boxes, strict=True)
    ]
    own = {n: seen.boxes[m] for n, m in pairs.items() if _is_alike(boxes[n], seen.boxes[m])}
    placed = tuple(own.get(number, box) for number, box in enumerate(boxes))
    # The backs are as certain as the fronts that they agree with.
    doubts = seen.doubts if fronts.doubts else ()
    doubts = doubts if pairs else ("the backs were placed by mirroring the fronts alone",)
    return Found(placed, seen.skew, seen.middle, doubts), sorted({*own, *_printed(back, placed)})


def _is_alike(one: Box, other: Box) -> bool:
    return bool(np.abs(np.subtract(one, other)).max() < 0.06 * one.width)


def _width(found: Found) -> float:
    return statistics.median(box.width for box in found.boxes)


def _placing(
    fronts: Found, spots: Floats, back: Image.Image, seen: Found, scale: float, has_sides: bool
) -> _Placing:
    """Where edges lie within the counters, or along sides that show, and fewest cross a side."""
    skew = seen.skew
    zoom = min(_SIDE / _width(fronts) / scale, 1500 / max(back.size))
    small = back.resize([max(8, round(zoom * n)) for n in back.size], Image.Resampling.BOX)
    pixels = np.asarray(small, np.float32)
    edges = [np.minimum(np.abs(np.gradient(pixels, axis=n)).max(axis=2), 30) for n in (1, 0)]
    level = [
        np.asarray(Image.fromarray(each).rotate(math.degrees(skew), Image.Resampling.BILINEAR))
        for each in edges
    ]
    shape = (2 * small.height, 2 * small.width)
    patterns = _patterns(fronts, spots * scale * zoom, scale * zoom, shape, has_sides)
    scores = sum(
        np.fft.irfft2(np.fft.rfft2(each, shape) * np.fft.rfft2(pattern).conj(), shape)
        for each, pattern in zip(level, patterns, strict=True)
    )
    scores = np.fft.fftshift(scores)[: small.height, : small.width]
    scores = scores / (np.linalg.norm(level) * np.linalg.norm(patterns) + 1e-9)
    # A few backs fit a regular grid in many places; most likely both sheets have one middle.
    ys, xs = np.indices(scores.shape)
    middle = complex(small.width, small.height) / 2
    off = (complex(*seen.middle) - complex(*back.size) / 2) * zoom
    scores *= 1 - np.minimum(0.5, _FAR * abs(xs + 1j * ys - middle - off) / _SIDE)
    y, x = divmod(int(scores.argmax()), small.width)
    at = complex(summit(scores[y], x) + 0.5, summit(scores[:, x], y) + 0.5)
    return _Placing(float(scores[y, x]), scale, (at - middle) / zoom)


def _patterns(
    fronts: Found, spots: Floats, zoom: float, shape: tuple[int, int], has_sides: bool
) -> Floats:
    """What an upright edge and a level one are worth at each pixel round the middle of `shape`."""
    fine, along = 3, 160 if has_sides else 100
    pictures = [Image.new("L", (fine * shape[1], fine * shape[0]), 100) for _ in range(2)]
    for upright, picture in zip((True, False), pictures, strict=True):
        draw = ImageDraw.Draw(picture)
        for spot, box in zip(spots.tolist(), fronts.boxes, strict=True):
            x, y = (
                fine * (spot.real + shape[1] // 2 + 0.5),
                fine * (spot.imag + shape[0] // 2 + 0.5),
            )
            dx, dy = fine * zoom * box.width / 2, fine * zoom * box.height / 2
            # Worth more towards the middle, so that print without an outline is centred.
            for share in (0.85, 0.7, 0.55, 0.4, 0.2):
                inner = (x - share * dx, y - share * dy, x + share * dx, y + share * dy)
                draw.rectangle(inner, round(140 - 35 * share**2))
            for sign in (-1, 1):
                side = (x + sign * dx, y - 0.8 * dy, x + sign * dx, y + 0.8 * dy)
                top = (x - 0.8 * dx, y + sign * dy, x + 0.8 * dx, y + sign * dy)
                draw.line(side, along if upright else 0, 2 * fine)
                draw.line(top, 0 if upright else along, 2 * fine)
    softened = (each.reduce(fine).filter(ImageFilter.GaussianBlur(0.6)) for each in pictures)
    return np.array([np.asarray(each, np.float32) - 100 for each in softened])


def _printed(back: Image.Image, boxes: tuple[Box, ...]) -> list[int]:
    if not (sheet := Sheet.of(back)):
        return []
    height, width = sheet.printed.shape
    numbers = []
    for number, box in enumerate(boxes):
        x, y = turned(box.x - sheet.scan_middle[0], box.y - sheet.scan_middle[1], -sheet.skew)
        x, y = width / 2 + x / sheet.factor, height / 2 + y / sheet.factor
        reach = 0.33 * min(box.width, box.height) / sheet.factor
        if reach <= x <= width - reach and reach <= y <= height - reach:
            inner = np.s_[round(y - reach) : round(y + reach), round(x - reach) : round(x + reach)]
            if sheet.printed[inner].sum() > 0.08 * reach**2:
                numbers.append(number)
    return numbers
