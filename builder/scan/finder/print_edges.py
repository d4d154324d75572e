"""Where a counter's print gives way to paper, on the way out from its middle."""

import numpy as np

from builder.scan.finder.prepared_scan import Sheet
from builder.scan.signals import Floats, Mask, filled_rows, summit

# Samples to one of the scan's pixels.
PER_PIXEL = 2
# Blur shifts the edges of a narrower strip of paper.
_CLEAR_PAPER = 2 * PER_PIXEL
# In counters from the middle, what is surely past the side.
_OUTSIDE = 0.58


def rim_of(colours: Floats, blank: Mask, halfway: float, sheet: Sheet) -> float:
    """The sample at which it does, or else not a number.

    `colours` reach as far as the counter is wide, and `blank` says roughly which are paper.
    `halfway` to the next counter is infinite without one.
    """
    length, scale = len(blank), PER_PIXEL * sheet.factor
    outside = min(halfway, _OUTSIDE * length)
    for start, end in filled_rows(blank[:, None]):
        # A narrow gap before other print begins at the side; a white margin ends there.
        narrow = start > 0.47 * length and end > 0.515 * length and not blank[int(outside)]
        if end < outside and not narrow:
            continue
        far = max(start, round(min(outside, (start + 3 * end) / 4)) - 1)
        paper = np.median(colours[far : max(far + 1, min(end, far + 4 * scale))], axis=0)
        # Beyond a narrow margin lies the lid, and under uneven light the paper's colour varies.
        contrast = np.minimum(
            *(np.abs(colours - each).max(axis=1) for each in (paper, sheet.paper))
        )
        # A faint outline round a white counter shows only in the mean of many pixels.
        first = start + int(np.flatnonzero(contrast[start:far] > 14).max(initial=0))
        # White print, on this counter or the next, lies to one side of the gap between them.
        astride = min(halfway - first, end - halfway) > 0.2 * (end - first)
        is_paper = astride if halfway < 0.65 * length else first < halfway
        if is_paper and 0.25 * length < first < 0.9 * length and end >= first + _CLEAR_PAPER:
            before = max(0, first - 2 * scale - 2 * PER_PIXEL)
            falls = np.convolve(-np.diff(contrast[before : first + scale + 1]), [1, 2, 1], "same")
            return before + 0.5 + summit(falls, int(falls.argmax()))
    return np.nan


def blurred_rim_of(colours: Floats, halfway: float, sheet: Sheet) -> float:
    """The same before a gap so narrow that blur keeps it from reaching the paper's colour."""
    slip, reach = round(1.5 * PER_PIXEL + 0.02 * len(colours)), 5 * PER_PIXEL
    if not slip + reach < halfway < len(colours) - slip - reach - 1:
        return np.nan
    contrast = np.abs(colours - sheet.paper).mean(axis=1)
    first = round(halfway) - slip
    palest = first + int(contrast[first : first + 2 * slip + 1].argmin())
    widths = []
    for way in (-1, 1):
        rising = np.maximum.accumulate(contrast[palest::way][: reach + 1])
        if rising[-1] < max(50, 2.5 * rising[0]):
            return np.nan
        # Blur spreads the paper's light, but adds none.
        widths.append(float((1 - rising / rising[-1])[1:].sum() + (1 - rising[0] / rising[-1]) / 2))
    # White print lies to one side of the gap.
    astride = abs(palest + (widths[1] - widths[0]) / 2 - halfway) < PER_PIXEL + sum(widths) / 4
    return palest - widths[0] if astride else np.nan


def usual_rim(rims: Floats, scale: int) -> tuple[float, int]:
    """Where most of these lie, and how many do. Not a number if there are none."""
    rims = rims[~np.isnan(rims)]
    if not len(rims):
        return np.nan, 0
    agreeing = abs(rims[:, None] - rims) <= 1.5 * scale
    # White print hides a rim more often than a heading adds to one, so the further counts.
    votes = agreeing.sum(axis=1)
    most = agreeing[np.where(votes >= 0.45 * votes.max(), rims, 0).argmax()]
    return float(np.median(rims[most])), int(most.sum())


def hairline_at(colours: Floats, halfway: float, paper: Floats) -> float:
    """In samples, how much paper shows between two counters, however blurred it is.

    Not a number unless both have the same colour, and that is not the paper's.
    """
    reach = round(3.5 * PER_PIXEL + 0.015 * len(colours))
    if not reach <= halfway < len(colours) - reach - 1:
        return np.nan
    seam = colours[round(halfway) - reach : round(halfway) + reach + 1].mean(axis=1) - paper.mean()
    ends = seam[:2].mean(), seam[-2:].mean()
    if abs(sum(ends)) < 60 or abs(ends[0] - ends[1]) > 10:
        return np.nan
    return float((1 - seam / np.mean(ends)).sum())
