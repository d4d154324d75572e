"""The distances at which print repeats, one of which is the distance between counters."""

import numpy as np

from builder.scan.finder.panels import Panel
from builder.scan.signals import Floats, Pixels, filled_rows, smoothed, summit

# Rows are averaged in bands this high, which is quicker and forgives a little misprinting.
_BAND = 4
_MOST_BEATS = 5


def pitches_of(panel: Panel, shortest: float) -> list[float]:
    """The distances at which the print repeats from left to right, and its usual width."""
    # The rims of small blocks can drown the beat of the counters within.
    pitches = _beats_of(panel.upright * panel.inside, shortest) + _beats_of(panel.upright, shortest)
    widths = [float(end - start) for start, end in filled_rows(panel.shapes.T)]
    usual = float(np.median([width for width in widths if width >= shortest] or [shortest]))
    pitches += [usual, usual / 2, usual / 3]
    return [
        pitch
        for number, pitch in enumerate(pitches)
        if pitch >= shortest and all(abs(pitch / each - 1) > 0.015 for each in pitches[:number])
    ]


def _beats_of(edges: Pixels, shortest: float) -> list[float]:
    """The shortest shifts to the right at which the edges clearly repeat."""
    likeness = _likeness(edges)
    # A peak counts for as much as it stands out from the shifts round it.
    likeness = likeness - smoothed(likeness, shortest / 2)
    inner = likeness[1:-1]
    tops = 1 + np.flatnonzero((inner > likeness[:-2]) & (inner >= likeness[2:]))
    tops = tops[tops >= shortest]
    floor = max(0.02, 0.12 * likeness[tops].max(initial=0))
    clear = [
        int(top)
        for top in tops
        if likeness[top] >= max(floor, likeness[top - top // 25 : top + top // 25 + 1].max())
    ]
    # A beat that a much shorter one outdoes is only its echo.
    ranked = sorted(clear, key=lambda top: -likeness[top] / top**0.7)
    return [_exact(likeness, top) for top in ranked[:_MOST_BEATS]]


def _likeness(edges: Pixels) -> Floats:
    """For each shift, 1 if the print repeats exactly and about 0 if it does not."""
    height, width = edges.shape
    bands = edges[: height - height % _BAND].reshape(-1, _BAND, width).mean(axis=1) / 255
    bands -= bands.mean(axis=1, keepdims=True)
    power = (np.abs(np.fft.rfft(bands, 1 << (2 * width).bit_length())) ** 2).sum(axis=0)
    energy = (bands**2).sum(axis=0)
    possible = np.sqrt(energy.cumsum() * energy[::-1].cumsum())[::-1]
    # Further shifts compare little more than the two sides.
    shifts = int(0.7 * width)
    return smoothed(np.fft.irfft(power)[:shifts] / (possible[:shifts] + 1e-2), 0.8)


def _exact(likeness: Floats, top: int) -> float:
    """The shift, measured over as many repeats as can be followed."""
    shift, repeats = summit(likeness, top), 2
    while (guess := round(shift * repeats)) + 3 < len(likeness):
        found = guess - 2 + int(likeness[guess - 2 : guess + 3].argmax())
        if abs(found - guess) == 2 or likeness[found] < 0.6 * likeness[top]:
            break
        shift, repeats = summit(likeness, found) / repeats, repeats + 1
    return shift
