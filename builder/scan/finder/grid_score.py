"""How much a grid looks like counters, to choose between readings of one panel."""

from typing import NamedTuple

import numpy as np

from builder.scan.finder.boxes import Grid, Lanes
from builder.scan.finder.cell_means import Tiles
from builder.scan.finder.panels import Panel
from builder.scan.finder.profiles import Profile
from builder.scan.signals import Floats, Mask

# A counter is compared in this many parts each way; the first and last lie astride its sides.
_PARTS = 15
_REACH = _PARTS / (_PARTS - 1) / 2
# The share of a part that an edge through it takes up, at least.
_AN_EDGE = 0.06


class Merit(NamedTuple):
    """Each from 0 to 1."""

    # How alike the counters are printed.
    alike: float
    # How well their print keeps off their sides.
    clear: float
    # How much of the panel's print they hold.
    covered: float
    # How many of their sides show as an edge.
    edged: float
    # How many have a line right through them, as several counters would.
    divided: float
    # How much is printed on them.
    detail: float
    # How much of them is colour or lies within an outline; lettering is mostly paper.
    solid: float
    # How like each other their two halves are, as two counters side by side would be.
    twinned: float
    # How well their left half mirrors their right.
    centred: float

    @property
    def blank(self) -> bool:
        return self.detail < 0.03

    @property
    def overall(self) -> float:
        # Blank counters have nothing to show for themselves but their sides.
        shown = self.edged**2 + (1 - self.edged**2) * min(1, max(0.1, 25 * self.detail - 0.3))
        whole = (1 - 0.6 * self.divided) * min(1, 0.4 + 0.7 * self.solid)
        return self.alike * self.clear * self.covered**2 * shown * whole


class Judge:
    def __init__(self, panel: Panel) -> None:
        self._upright, self._level = Tiles(panel.upright), Tiles(panel.level)
        self._printed, self._shapes = Tiles(panel.printed), Tiles(panel.shapes)

    def grid(self, columns: Lanes, rows: Lanes, bleed: float = 0) -> Grid:
        """Without the places where a counter was punched out or never printed."""
        beyond_bleed = min(
            0.4 - (max(0, bleed - lanes.room + lanes.width) + 1) / lanes.width
            for lanes in (columns, rows)
        )
        printed = self._printed.whole(columns, rows, min(0.32, max(0.12, beyond_bleed))) > 0.02
        solid = self._shapes.whole(columns, rows, 0.45) > 0.8
        # A counter of the paper's colour has print round its middle; a caption strays in.
        parts, offsets = self._printed.parts(columns, rows, 0.45, 9), np.linspace(-0.4, 0.4, 9)
        leaning = np.maximum(abs(parts.sum(axis=2) @ offsets), abs(parts.sum(axis=3) @ offsets))
        # Lopsided print still counts in line with solid counters, where no caption would be.
        among = solid.any(axis=0, keepdims=True) & solid.any(axis=1, keepdims=True)
        among &= parts[..., 3:6, 3:6].mean(axis=(2, 3)) > 0.05
        filled = printed & (solid | among | (leaning < 0.14 * parts.sum(axis=(2, 3))))
        return Grid(columns, rows, filled).keeping(filled)

    def without_margins(self, grid: Grid) -> Grid:
        """Beside outlined counters, a partly bare lane without lines or like print is a margin."""
        upright, level = (
            each.parts(grid.columns, grid.rows, _REACH, _PARTS) / 255
            for each in (self._upright, self._level)
        )
        sides = np.stack([upright[:, :, 2:-2].min(axis=2), level[..., 2:-2].min(axis=3)], axis=2)
        outlined = (sides[..., (0, -1)] > _AN_EDGE).all(axis=(2, 3)) & grid.filled
        faces = np.sqrt(np.stack([upright, level], axis=2)[..., 2:-2, 2:-2])
        if outlined.sum() < 4 or faces[outlined].mean() < 0.1:
            return grid
        usual = faces[outlined].mean(axis=0, keepdims=True)
        least = _correlation(faces[outlined], usual) / 2
        known = outlined.copy()
        for row, column in np.argwhere(grid.filled & ~outlined):
            known[row, column] = _correlation(faces[row, column][None], usual) > least
        centres = faces[..., 3:-3, 3:-3].mean(axis=(2, 3, 4))
        printed = grid.filled & (centres > 0.4 * centres[outlined].mean())
        # A margin runs the whole way along; one or two odd counters are only odd.
        columns, rows = (
            known.any(axis, keepdims=True)
            | (grid.filled.sum(axis, keepdims=True) < 3)
            | (printed == grid.filled).all(axis, keepdims=True)
            for axis in (0, 1)
        )
        return grid.keeping(grid.filled & columns & rows)

    def without_headings(self, grid: Grid) -> Grid:
        """A line of lettering beside a block is no lane of counters of the paper's colour."""
        ink = self._printed.parts(grid.columns, grid.rows, _REACH, _PARTS)
        ink *= grid.filled[..., None, None]
        solid = grid.filled & (self._shapes.whole(grid.columns, grid.rows, 0.45) > 0.8)
        rows = _are_lettering(ink) & ~solid.any(axis=1)
        columns = _are_lettering(ink.transpose(1, 0, 3, 2)) & ~solid.any(axis=0)
        return grid.keeping(grid.filled & ~rows[:, None] & ~columns) if solid.any() else grid

    def merit(self, grid: Grid, profiles: tuple[Profile, Profile]) -> Merit:
        columns, rows, filled = grid.columns, grid.rows, grid.filled
        upright, level = (
            each.parts(columns, rows, _REACH, _PARTS)[filled] / 255
            for each in (self._upright, self._level)
        )
        # Strokes that run through a side, as against those that run along it.
        crossing = max(upright[:, (0, -1), 2:-2].mean(), level[:, 2:-2, (0, -1)].mean())
        detail = (upright[:, 2:-2, 2:-2].mean() + level[:, 2:-2, 2:-2].mean()) / 2
        down, across = upright[:, 1:-1].min(axis=1), level[:, :, 1:-1].min(axis=2)
        between_corners = [upright[:, 2:-2].min(axis=1), level[:, :, 2:-2].min(axis=2)]
        edged = float((np.concatenate(between_corners)[:, (0, -1)] > _AN_EDGE).mean())
        faces = np.sqrt(np.concatenate([upright, level], axis=1))
        # Many counters have a stripe across them, but seldom through their middle.
        divided = np.column_stack([down[:, 3:-3], across[:, _PARTS // 2]]) > _AN_EDGE
        halves = np.sqrt(np.stack([upright, level], axis=1)[..., 1:-1, 1:-1])
        first, second = np.s_[: _PARTS // 2 - 1], np.s_[_PARTS // 2 :]
        # Faint print is outdone by the rim of a block, which only some of its counters have.
        whole, inner = _likeness(faces), _likeness(halves.reshape(len(faces), -1, _PARTS - 2))
        alike = max(whole, (whole + 2 * inner) / 3)
        return Merit(
            alike=alike if len(faces) > 1 else edged / 2,
            clear=max(0.05, float(1 - crossing / (detail + 0.04))),
            covered=_held(profiles[0], columns) * _held(profiles[1], rows),
            edged=edged,
            divided=float(divided.mean(axis=0).max()),
            detail=float(detail),
            solid=float(self._shapes.whole(columns, rows, 0.45)[filled].mean()),
            twinned=max(
                _correlation(each[..., first], each[..., second])
                for each in (halves, halves.swapaxes(2, 3))
            ),
            centred=_correlation(halves[..., first], halves[..., ::-1][..., first]),
        )


def _are_lettering(ink: Floats) -> Mask:
    """For each row, whether its print is low, and runs on from one place to the next."""
    # Near the top and bottom lies the rim of the next row.
    low = (ink[:, :, 2:-2].max(axis=(1, 3)) < 0.3).sum(axis=1) >= 2
    along = ink[:, :, 3:-3].mean(axis=(1, 2))
    lettering: Mask = low & (along[:, (0, 1, -2, -1)].mean(axis=1) > 0.4 * along.mean(axis=1))
    return lettering


def _held(profile: Profile, lanes: Lanes) -> float:
    """The share of the print that lies in the columns, or near enough to be their bleed."""
    apart = np.abs(np.arange(len(profile.shapes))[:, None] + 0.5 - lanes.middles).min(axis=1)
    strokes = profile.level + profile.upright + 0.1 * profile.shapes
    inside = strokes[apart < 0.52 * lanes.width].sum() / strokes.sum()
    near = profile.shapes[apart < 0.8 * lanes.width].sum() / profile.shapes.sum()
    return float(inside + near) / 2


def _correlation(ones: Floats, others: Floats) -> float:
    """The mean over pairs of pictures; faint ones count for less."""
    ones, others = (each.reshape(len(each), -1) for each in (ones, others))
    ones, others = (each - each.mean(axis=1, keepdims=True) for each in (ones, others))
    most = np.sqrt((ones**2).sum(axis=1) * (others**2).sum(axis=1)) + 0.3
    return max(0.0, float(((ones * others).sum(axis=1) / most).mean()))


def _likeness(faces: Floats) -> float:
    """The mean correlation between one face and another."""
    count = len(faces)
    faces = faces.reshape(count, -1) - faces.mean(axis=(1, 2))[:, None]
    faces /= np.linalg.norm(faces, axis=1, keepdims=True) + 1e-6
    products = (faces.sum(axis=0) ** 2).sum() - (faces**2).sum()
    return max(0.0, float(products)) / max(1, count * (count - 1))
