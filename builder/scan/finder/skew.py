"""How crookedly a sheet lay on the scanner."""

import math

import numpy as np

from builder.scan.signals import Floats, Pixels, edges_across, edges_down, smoothed, summit

_MOST_DEGREES = 5.0
_MOST_POINTS = 120_000
_BINS_PER_PIXEL = 4
# Edges count only with others in their band: distant blocks that are offset line up when askew.
_BANDS = 3


def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos - y * sin, x * sin + y * cos


def skew_of(pixels: Pixels) -> float:
    """The clockwise turn, in radians, at which the sheet's edges line up best."""
    upright, level = _points(edges_across(pixels)), _points(edges_down(pixels))
    longest = max(pixels.shape)

    def in_bands(points: Floats, angle: float, blur: float) -> float:
        across, along, strengths = points
        places = across * math.cos(angle) + along * math.sin(angle)
        # Each band is laid beside the last, and a second set of bands covers the seams.
        bands = (np.floor(_BANDS * along / longest + seam) for seam in (0, 0.5))
        return sum(_bunching(places + 1.2 * longest * each, strengths, blur) for each in bands)

    def sharpness(angle: float, blur: float, every: int) -> float:
        one, other = upright[:, ::every], level[[1, 0, 2], ::every]
        return in_bands(one, angle, blur) + in_bands(other, -angle, blur)

    if not upright.size or not level.size:
        return 0.0
    best, reach = 0.0, math.radians(_MOST_DEGREES)
    for steps, blur, every in ((10, 1.5, 2), (4, 1.0, 1)):
        step = reach / steps
        scores = np.array(
            [sharpness(best + n * step, blur, every) for n in range(-steps, steps + 1)]
        )
        best += (summit(scores, int(scores.argmax())) - steps) * step
        reach = 1.5 * step
    # Less than a third of a pixel over the whole sheet is not worth a resampling.
    return best if abs(best) * longest > 0.3 else 0.0


def _points(edges: Floats) -> Floats:
    """The x, y and strength of a sample of the edge pixels."""
    # The scan's own borders are level whatever the sheet does.
    ys, xs = np.nonzero(edges[3:-3, 3:-3] > 0.15)
    if len(xs) > _MOST_POINTS:
        chosen = np.random.default_rng(0).integers(len(xs), size=_MOST_POINTS)
        xs, ys = xs[chosen], ys[chosen]
    return np.array([xs, ys, edges[ys + 3, xs + 3]], np.float64)


def _bunching(positions: Floats, weights: Floats, blur: float) -> float:
    scaled = (positions - positions.min()) * _BINS_PER_PIXEL
    bins = scaled.astype(np.intp)
    share, length = scaled - bins, int(bins.max()) + 2
    counts = np.bincount(bins, weights * (1 - share), length)
    counts += np.bincount(bins + 1, weights * share, length)
    padded = np.pad(counts, 8 * _BINS_PER_PIXEL).astype(np.float64)
    return float((smoothed(padded, blur * _BINS_PER_PIXEL) ** 2).sum())
