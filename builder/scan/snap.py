"""Improving a fit by finding the printed outlines of the hexes, which no click can match."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from builder.model.grid import Cell, Grid
from builder.scan.fit import Fit, spread_of
from builder.scan.signals import Floats, Pixels

# Lengths are in hexes.
_STEP = 0.005
_REACH = 0.14
_LINE_FLANK = 0.03
_AGREED = 0.025
_MOST_HEXES = 400
_FEWEST_HEXES = 6


class Snapped(NamedTuple):
    fit: Fit
    hexes: int
    worst: Cell
    error: float


def snap(
    scan: Image.Image, fit: Fit, grid: Grid, cells: Sequence[Cell], picked: Sequence[Cell]
) -> Snapped | None:
    """None if the scan shows no outlines where the fit expects them."""
    if not (grid.is_hex or grid.board.grid == "squares") or not cells:
        return None
    factor = max(1, int(fit.size // 100))
    blur = ImageFilter.GaussianBlur(max(0.5, fit.size / factor / 130))
    grey = np.asarray(scan.convert("L").reduce(factor).filter(blur))
    units = np.array([grid.centre(cell) for cell in cells])
    outline = np.array(grid.outline(cells[0])) - units[0]
    away = np.min([np.linalg.norm(units - grid.centre(cell), axis=1) for cell in picked], axis=0)
    snapped = None
    # Far from the picks the first fit may be out by more than the reach, so work outwards.
    for radius in (3, 6, 12, 24, 48, math.inf):
        near = np.flatnonzero(away <= radius)
        near = np.random.default_rng(0).permutation(near)[:_MOST_HEXES]
        shifts, clarity = _shifts(grey, Fit(fit.matrix / factor), units[near], outline)
        seen = clarity > max(1.0, 0.6 * float(np.median(clarity)))
        near, pixels = near[seen], fit(units[near] + shifts)[seen]
        snapped = None
        if better := _agreed_fit(units[near], pixels):
            fit, errors = better, better.errors(units[near], pixels)
            worst = _worst(units[near], fit.inverse(pixels) - units[near], errors)
            snapped = Snapped(fit, len(near), cells[near[worst]], float(errors[worst]))
    return snapped


def _shifts(grey: Pixels, fit: Fit, centres: Floats, outline: Floats) -> tuple[Floats, Floats]:
    """How far each printed hex lies from its place, and how clearly its sides show there."""
    reach, flank = round(_REACH / _STEP), round(_LINE_FLANK / _STEP)
    across = np.arange(-reach - flank, reach + flank + 1) * _STEP
    along = np.linspace(0.2, 0.8, 11)[:, None]
    trials = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
    trials = trials[np.hypot(*trials.T) <= reach]
    scores = np.zeros((len(centres), len(trials)))
    for start, end in zip(outline, np.roll(outline, -1, axis=0), strict=True):
        normal = (start + end) / np.linalg.norm(start + end)
        strip = (start + along * (end - start))[None] + across[:, None, None] * normal
        # The median ignores a road or a number that crosses the side.
        profile = np.median(_sampled(grey, fit(centres[:, None, None] + strip)), axis=2)
        before = profile[:, flank:-flank] - profile[:, : -2 * flank]
        after = profile[:, flank:-flank] - profile[:, 2 * flank :]
        # A line, dark or light, differs from both its flanks in the same way; a border does not.
        line = np.where(before * after > 0, np.minimum(np.abs(before), np.abs(after)), 0)
        scores += np.sqrt(line)[:, np.rint(trials @ normal).astype(int) + reach]
    return trials[scores.argmax(axis=1)] * _STEP, scores.max(axis=1) / len(outline)


def _sampled(grey: Pixels, points: Floats) -> Floats:
    x = np.clip(points[..., 0] - 0.5, 0, grey.shape[1] - 1.001)
    y = np.clip(points[..., 1] - 0.5, 0, grey.shape[0] - 1.001)
    column, row = x.astype(int), y.astype(int)
    right, low = x - column, y - row
    upper = grey[row, column] * (1 - right) + grey[row, column + 1] * right
    lower = grey[row + 1, column] * (1 - right) + grey[row + 1, column + 1] * right
    values: Floats = upper * (1 - low) + lower * low
    return values


def _agreed_fit(units: Floats, pixels: Floats) -> Fit | None:
    """The fit of most of the hexes, unless they agree no better than chance would have them."""
    kept = np.ones(len(units), bool)
    for _ in range(6):
        if kept.sum() < _FEWEST_HEXES or spread_of(units[kept]) < 1:
            return None
        fit = Fit.through(units[kept], pixels[kept])
        errors = fit.errors(units, pixels)
        kept = errors <= max(_AGREED, 1.5 * float(np.median(errors)))
    return fit if np.median(errors) <= 1.5 * _AGREED else None


def _worst(units: Floats, shifts: Floats, errors: Floats) -> int:
    """The hex furthest out that its neighbours bear out, as they do at a fold but not at a blot."""
    nearest = np.argsort(np.linalg.norm(units[:, None] - units[None], axis=2), axis=1)[:, 1:6]
    borne_out = np.linalg.norm(shifts - np.median(shifts[nearest], axis=1), axis=1) <= _AGREED
    return int(np.argmax(errors * borne_out))
