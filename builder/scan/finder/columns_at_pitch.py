"""Placing columns of a given pitch on a panel's profile."""

import numpy as np

from builder.scan.finder.boxes import NARROWEST, Lanes
from builder.scan.finder.column_alignment import ROUGH_STEPS, aligned
from builder.scan.finder.column_placement import chain_of, totals_of
from builder.scan.finder.profiles import Profile, Ruler
from builder.scan.signals import smoothed


def lanes_on(profile: Profile, pitch: float) -> Lanes:
    lanes = aligned(profile, _rough(profile, pitch))
    # At a pitch that is slightly off, a long block may have lost a column.
    if 0.012 < abs(lanes.pitch / pitch - 1) < 0.1:
        lanes = aligned(profile, _rough(profile, lanes.pitch))
    return lanes if profile.outlines(lanes) > 0.6 else _centred(profile, lanes)


def _rough(profile: Profile, pitch: float) -> Lanes:
    """Columns that cover the print, with lines along their sides and no strokes across them."""
    ruler, steps = Ruler(pitch, ROUGH_STEPS), ROUGH_STEPS
    lines, level, printed = map(ruler.resampled, (profile.lines, profile.level, profile.printed))
    lines = smoothed(lines, 0.7)
    lines = np.minimum(1, lines / (0.7 * lines.max() + 0.05))
    # Round corners and cutting marks are strokes across a side too, but come with a line.
    sides = 0.5 * lines - 0.7 * np.minimum(level, 0.7) * (1 - lines)
    cover = np.convolve(2 * printed + np.minimum(level, 0.5), np.ones(steps) / steps, "same")
    bare = np.convolve(printed, np.ones(steps // 3), "same") < 0.2
    widths = np.arange(steps, round(NARROWEST * steps) - 1, -1)
    lefts = np.arange(len(sides)) - widths[:, None] // 2
    both = sides.take(lefts, mode="clip") + sides.take(lefts + widths[:, None], mode="clip")
    totals = totals_of(both + cover - 1.7 - bare, steps)
    best = int((totals.max(axis=1) * (1 + 0.1 * widths / steps)).argmax())
    middles = ruler.pixels(chain_of(totals[best], steps) + widths[best] % 2 / 2)
    return Lanes(middles, float(widths[best] / steps * pitch), pitch)


def _centred(profile: Profile, lanes: Lanes) -> Lanes:
    """All moved alike, so that as much print is left over before them as after them."""
    ruler, steps = Ruler(lanes.pitch, ROUGH_STEPS), ROUGH_STEPS
    printed = smoothed(ruler.resampled(profile.printed), steps / 6)
    held = np.convolve(printed, np.ones(steps + 1), "same")
    shifts = np.arange(-steps // 2, steps // 2 + 1)
    totals = held.take(ruler.places(lanes.middles)[:, None] + shifts, mode="clip").sum(axis=0)
    shift = shifts[totals.argmax()] / steps * lanes.pitch
    return Lanes(lanes.middles + shift, lanes.pitch, lanes.pitch)
