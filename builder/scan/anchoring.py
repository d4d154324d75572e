"""Spacing columns and rows evenly between the places where their print meets the paper.

Likeness can misplace a counter whose print is unusual. The rim of a block cannot mislead so:
whatever its bleed, the block lies in the middle of it.
"""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from builder.scan.boxes import Grid, Lanes
from builder.scan.equations import Equation, solved
from builder.scan.sections import PER_PIXEL, Section, sections_of, usual_rim
from builder.scan.sheet import Sheet
from builder.scan.signals import Floats, Mask


class _Axis(NamedTuple):
    name: str
    lanes: Lanes
    # For each lane, where the print ends before it and after it, or else not a number.
    rims: Floats
    # What it would cost to disregard each.
    trust: Floats
    # How many counters each lane has.
    counts: NDArray[np.intp]

    @property
    def paper_between(self) -> Mask:
        ends: Mask = ~np.isnan(self.rims[:-1, 1] + self.rims[1:, 0])
        return ends

    @property
    def wide_steps(self) -> Mask:
        steps = np.diff(self.lanes.middles)
        return steps > self.lanes.room + 1.2 + 0.012 * self.lanes.pitch


def anchored(sheet: Sheet, grid: Grid, slack: float) -> Grid:
    """`slack` is how far the lanes may be off as they are, as a share of their width."""
    sections = sections_of(sheet, grid)
    axes = [
        _Axis(name, lanes, *_rims(sheet, lanes, sides), np.bincount(sides[0].lanes))
        for name, lanes, sides in zip(
            "xy", grid.both_ways, (sections[:2], sections[2:]), strict=True
        )
    ]
    fits = [
        _fit(axes, gutters, slack, touching, sheet.factor)
        for gutters in itertools.product(*map(_gutters, axes))
        for touching in (False, True)
    ]
    _, (columns, rows) = min(fits, key=lambda fit: fit[0])
    return Grid(columns, rows, grid.filled)


def _rims(sheet: Sheet, lanes: Lanes, sides: list[Section]) -> tuple[Floats, Floats]:
    found = [
        [usual_rim(side.rims[(side.lanes == lane) & ~side.cropped], sheet) for side in sides]
        for lane in range(len(lanes.middles))
    ]
    reaches, votes = np.moveaxis(np.array(found), 2, 0)
    scale = PER_PIXEL * sheet.factor
    usual = [usual_rim(side.rims[~side.cropped], sheet)[0] for side in sides]
    # A white counter shows no bleed, and perhaps no outline.
    short = reaches < np.array(usual) - max(1.2 * PER_PIXEL, 0.02 * lanes.width * scale)
    trust = np.where(short, 1, np.minimum(12, 3 + 2 * votes))
    return lanes.middles[:, None] + reaches * (-1, 1) / scale, trust


def _gutters(axis: _Axis) -> list[Mask]:
    """The ways to divide the lanes into blocks: a wide step may be a gutter full of bleed."""
    paper, wide = axis.paper_between, axis.wide_steps
    ways = paper & wide, paper, paper | wide, np.ones_like(paper)
    return list({way.tobytes(): way for way in ways}.values())


def _fit(
    axes: list[_Axis], gutters: tuple[Mask, ...], slack: float, touching: bool, factor: int
) -> tuple[float, list[Lanes]]:
    """The lanes that agree best with everything, and how badly they do."""
    equations, doubted, size = [], [], min(axis.lanes.width for axis in axes)
    sharp = 0.15 + 0.2 / factor
    middles = []
    for axis, cuts in zip(axes, gutters, strict=True):
        name, blocks = axis.name, np.concatenate([[0], cuts.cumsum()])
        places = [
            {f"{name} block {block}": 1.0, f"{name} pitch": float(lane)}
            for lane, block in enumerate(blocks)
        ]
        middles.append(places)
        for place, middle, count in zip(places, axis.lanes.middles, axis.counts, strict=True):
            equations.append(
                Equation(
                    place | {f"{name} bias": 1},
                    middle,
                    0.3 + slack * size,
                    min(6, 1 + count) * (1 if slack > 0.005 else 2),
                )
            )
        for lane, end in np.argwhere(~np.isnan(axis.rims)):
            terms, trust = places[lane] | {f"{name} span": end - 0.5}, axis.trust[lane, end]
            doubted.append(Equation(terms, axis.rims[lane, end], sharp, trust))
        equations += [
            Equation({f"{name} bias": 1}, 0, 0.5 + 3 * slack * size),
            Equation({f"{name} pitch": 1}, axis.lanes.pitch, size),
            Equation({f"{name} span": 1}, axis.lanes.width, size),
        ]
        if touching:
            equations.append(Equation({f"{name} span": 1, f"{name} pitch": -1}, 0, sharp))
    # Gaps and bleed are mostly the same both ways, and counters mostly square.
    doubted.append(
        Equation({"x span": 1, "x pitch": -1, "y span": -1, "y pitch": 1}, 0, 2 * sharp, 6)
    )
    if abs(axes[0].lanes.width / axes[1].lanes.width - 1) < 0.4:
        doubted.append(Equation({"x span": 1, "y span": -1}, 0, sharp + 0.002 * size, 10))
    values, cost = solved(equations, doubted)
    found = []
    for axis, cuts, places in zip(axes, gutters, middles, strict=True):
        at = np.array([sum(values[key] * part for key, part in each.items()) for each in places])
        pitch = values[f"{axis.name} pitch"] if not cuts.all() else axis.lanes.pitch
        lanes = Lanes(at, axis.lanes.width, pitch)
        found.append(lanes._replace(width=min(lanes.width, lanes.room)))
        hidden = cuts & ~axis.paper_between
        bleed = values[f"{axis.name} span"] - pitch
        cost += 1.5 * hidden.any() + 0.3 * hidden.sum() + 0.3 * cuts.sum()
        if not np.isnan(axis.rims).all(axis=0).any():
            cost += 10 * (np.diff(at)[hidden] - pitch > bleed + 7 / factor + 0.01 * size).sum()
    return cost - 1.5 * touching, found
