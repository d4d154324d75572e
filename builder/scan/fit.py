"""Where a board's grid lies on a scan, from a few hexes whose pixels are known."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from builder.diagnostics import InputError
from builder.model.grid import Cell, Grid
from builder.scan.signals import Floats

# In hexes. A wrong name puts a hex a whole one out; a careless click does not.
_MOST_CLICK_ERROR = 0.2
_MOST_STRETCH = 0.2


class Pick(NamedTuple):
    """A hex, and the pixel at its centre."""

    hex: str
    x: float
    y: float


@dataclass(frozen=True)
class Fit:
    """An affine map: two rows of three numbers."""

    matrix: Floats

    @classmethod
    def through(cls, sources: ArrayLike, targets: ArrayLike) -> "Fit":
        """The map that brings the sources nearest to the targets."""
        rows = np.pad(np.asarray(sources, float), ((0, 0), (0, 1)), constant_values=1)
        return cls(np.linalg.lstsq(rows, np.asarray(targets, float), rcond=None)[0].T)

    def __call__(self, points: ArrayLike) -> Floats:
        moved: Floats = np.asarray(points, float) @ self.matrix[:, :2].T + self.matrix[:, 2]
        return moved

    @property
    def inverse(self) -> "Fit":
        return Fit(np.linalg.inv(np.vstack([self.matrix, (0, 0, 1)]))[:2])

    @property
    def size(self) -> float:
        """Pixels from one hex to the next."""
        return math.sqrt(abs(np.linalg.det(self.matrix[:, :2])))

    @property
    def is_distorted(self) -> bool:
        """Mirrored, or stretched more than any scanner would."""
        return self.stretch > _MOST_STRETCH or bool(np.linalg.det(self.matrix[:, :2]) < 0)

    @property
    def degrees(self) -> float:
        """Clockwise."""
        (a, b, _), (c, d, _) = self.matrix
        return math.degrees(math.atan2(c - b, a + d))

    @property
    def stretch(self) -> float:
        """By how much the longest direction exceeds the shortest: 0 for regular hexes."""
        longest, shortest = np.linalg.svd(self.matrix[:, :2], compute_uv=False)
        return float(longest / max(shortest, 1e-9) - 1)

    def errors(self, sources: ArrayLike, targets: ArrayLike) -> Floats:
        """In hexes."""
        errors: Floats = np.linalg.norm(self(sources) - np.asarray(targets), axis=1) / self.size
        return errors


def spread_of(points: ArrayLike) -> float:
    """How far the points lie from the straight line that is nearest to them all."""
    array = np.asarray(points, float)
    if len(array) < 3:
        return 0.0
    return float(np.linalg.svd(array - array.mean(axis=0), compute_uv=False)[-1])


def fit_picks(grid: Grid, picks: Sequence[Pick], file: object) -> tuple[Fit, float]:
    """The map from the grid's own units to the scan's pixels, and the worst pick's error."""

    def refuse(message: str, hint: str) -> InputError:
        return InputError.at(file, "bad-calibration", message, hint=hint)

    units = []
    for pick in picks:
        if (cell := grid.cell(pick.hex)) is None:
            example = grid.name(min(grid.cells))
            raise refuse(f'the board has no hex "{pick.hex}"', f"write it in full, like {example}")
        units.append(grid.centre(cell))
    if spread_of(units) < 0.5:
        raise refuse("three hexes are needed that are not in a line", "take one near each corner")
    pixels = [(pick.x, pick.y) for pick in picks]
    fit = Fit.through(units, pixels)
    if fit.is_distorted or fit.size < 4:
        message = "these hexes would make the map mirrored or badly stretched"
        raise refuse(message, "check each name and pixel, and the board's `shifted` in the pack")
    errors = fit.errors(units, pixels)
    if errors.max() > _MOST_CLICK_ERROR:
        # Four points share an error evenly, but only the true three give regular hexes.
        suspect = picks[min(range(len(picks)), key=lambda n: _misfit(units, pixels, n))]
        message = f"the hexes disagree by {errors.max():.0%} of a hex"
        raise refuse(message, f"check the name and pixel of {suspect.hex}")
    return fit, float(errors.max())


def renamings(grid: Grid, picks: Sequence[Pick]) -> list[tuple[Pick, Cell, Fit]]:
    """Each pick that would give more regular hexes under a neighbour's name, the best first."""
    cells = [cell for pick in picks if (cell := grid.cell(pick.hex))]
    pixels = [(pick.x, pick.y) for pick in picks]

    def fit_of(named: Sequence[Cell]) -> Fit:
        return Fit.through([grid.centre(cell) for cell in named], pixels)

    trials = [
        (pick, other, fit_of([*cells[:at], other, *cells[at + 1 :]]))
        for at, pick in enumerate(picks)
        for other in grid.neighbours(cells[at])
        if other in grid.cells
    ]
    given = fit_of(cells).stretch
    better = (each for each in trials if each[2].stretch < given and not each[2].is_distorted)
    return sorted(better, key=lambda each: each[2].stretch)


def _misfit(units: ArrayLike, pixels: ArrayLike, without: int) -> float:
    sources, targets = (np.delete(np.asarray(each), without, axis=0) for each in (units, pixels))
    fit = Fit.through(sources, targets)
    return fit.stretch + float(fit.errors(sources, targets).max()) if fit.size > 1 else math.inf
