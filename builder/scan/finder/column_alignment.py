"""Moving columns to where they look most alike."""

import numpy as np
from numpy.typing import NDArray

from builder.scan.finder.boxes import NARROWEST, Lanes
from builder.scan.finder.column_placement import chain_of, totals_of
from builder.scan.finder.profiles import Profile, Ruler
from builder.scan.signals import Floats, Mask, summit

# Steps to a pitch, while many pitches are tried.
ROUGH_STEPS = 64
# In pitches, a window that shows a column with both its sides.
_WITH_SIDES = 1.06


def aligned(profile: Profile, lanes: Lanes) -> Lanes:
    """Moves them by less than half the pitch, which finds gutters that are full of colour."""
    if len(lanes.middles) < 2:
        return lanes
    ruler, steps = Ruler(lanes.pitch, ROUGH_STEPS), ROUGH_STEPS
    features, places = _features(profile, lanes, ruler), ruler.places(lanes.middles)
    half = round(_WITH_SIDES * steps / 2)
    near = np.abs(np.arange(features.shape[1])[:, None] - places).min(axis=1) <= 0.4 * steps
    for _ in range(3):
        faces = features.take(places[:, None] + np.arange(-half, half + 1), 1, mode="clip")
        scores = np.where(near, 1 + 2 * _match(features, np.median(faces, axis=1)), -1)
        places = chain_of(totals_of(scores, steps), steps)
    moved = lanes._replace(middles=ruler.pixels(places))
    return refined(profile, moved, rough=True)


def refined(profile: Profile, lanes: Lanes, rough: bool = False) -> Lanes:
    """Matches each with the others, to a fraction of a pixel."""
    if len(lanes.middles) < 2:
        return lanes
    ruler = Ruler(lanes.pitch, ROUGH_STEPS if rough else max(ROUGH_STEPS, round(lanes.pitch)))
    features, places = _features(profile, lanes, ruler), ruler.places(lanes.middles)
    half, reach = round(_WITH_SIDES * ruler.steps / 2), round(0.08 * ruler.steps)
    offsets = np.arange(-half - reach, half + reach + 1)

    def shift(own: Mask) -> tuple[float, float]:
        """How far these columns lie from where they look like the rest, and how like that is."""
        faces = features.take(places[:, None] + offsets, 1, mode="clip")
        rest = faces[:, ~own, reach:-reach].mean(axis=1)
        match = _match(faces[:, own].mean(axis=1), rest)[half:-half]
        top = int(match.argmax())
        return summit(match, top) - reach, min(1.0, max(0.05, float(match[top])))

    # The columns of a block would hold each other in a wrong place, so blocks move first.
    blocks = block_numbers(np.diff(places) > 1.03 * ruler.steps)
    for block in range(int(blocks[-1]) + 1 if blocks[-1] else 0):
        places[blocks == block] += round(shift(blocks == block)[0])
    shifts, weights = np.array([shift(own) for own in np.eye(len(places), dtype=np.bool_)]).T
    # The others move too: of two columns, each goes half the way.
    exact = places + shifts * (1 - 1 / len(places))
    return evened(lanes._replace(middles=ruler.pixels(exact)), weights)


def _features(profile: Profile, lanes: Lanes, ruler: Ruler) -> Floats:
    """What columns are compared by."""
    # The rim of a block may be the end of its bleed, and of no counter.
    lines = 0.3 * profile.lines + 0.7 * profile.inner_lines
    lines *= (0.2 + 3.8 * profile.outlines(lanes)) * profile.lines.max() / (lines.max() + 1e-9)
    return np.array([ruler.resampled(each) for each in (lines, profile.upright, profile.level)])


def _match(features: Floats, usual: Floats) -> Floats:
    """At each place, about 1 if the features round it are the usual ones."""
    usual = usual - usual.mean(axis=1, keepdims=True)
    each = [np.correlate(*pair, "same") for pair in zip(features, usual, strict=True)]
    match: Floats = np.sum(each, axis=0) / ((usual**2).sum() + 1e-9)
    return match


def evened(lanes: Lanes, weights: Floats) -> Lanes:
    """With one pitch for all the columns between gutters."""
    steps, slack = np.diff(lanes.middles), lanes.slack
    short = np.sort(steps[steps < 1.15 * steps.min()])
    alike = np.abs(short[:, None] - short) < slack
    pitch = np.median(short[alike[alike.sum(axis=1).argmax()]])
    if pitch * NARROWEST > 1.05 * lanes.pitch:
        return lanes
    gutters = steps > pitch + slack
    if (~gutters).sum() >= 3:
        # An outermost column is seldom a block of its own, and easily misplaced.
        gutters[[0, -1]] &= steps[[0, -1]] > pitch + 2 * slack
    blocks = block_numbers(gutters)
    terms = np.column_stack([np.arange(len(blocks)), np.eye(blocks[-1] + 1)[blocks]])
    fit = np.linalg.lstsq(terms * weights[:, None], lanes.middles * weights, rcond=None)[0]
    return Lanes(terms @ fit, min(lanes.width, float(fit[0])), float(fit[0]))


def block_numbers(gutters: Mask) -> NDArray[np.intp]:
    """Each column's block, given which steps between columns cross a gutter."""
    return np.concatenate([[0], gutters.cumsum()])
