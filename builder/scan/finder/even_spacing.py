"""Spacing columns and rows evenly between the places where their print meets the paper.

Unusual print can draw a lane off its place, but a block lies in the middle of its rim whatever
its bleed. Lengths here are in the sheet's pixels.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from builder.scan.finder.boxes import NARROWEST, Grid, Lanes
from builder.scan.finder.column_alignment import block_numbers
from builder.scan.finder.cross_sections import Section, sections_of
from builder.scan.finder.prepared_scan import Sheet
from builder.scan.finder.print_edges import PER_PIXEL, hairline_at, usual_rim
from builder.scan.finder.robust_least_squares import Equation, Terms, solved
from builder.scan.signals import Floats, Mask


class Placing(NamedTuple):
    """How well lanes are placed before they are anchored."""

    # In counters, how far a lane is usually off, and how far all are off together.
    error: float
    bias: float
    # What it costs to disregard the place of a lane, for each counter in it.
    trust: float
    # The gain for counters that touch, where their print leaves that open.
    touching: float
    # The cost of gutters in which no paper shows.
    hidden: float


BY_PRINT = Placing(error=0.008, bias=0.024, trust=1, touching=1.5, hidden=1.5)
BY_OUTLINE = Placing(error=0.002, bias=0.002, trust=2, touching=0, hidden=5)
# Without bleed, a rim is the outline's own edge.
BY_BARE_OUTLINE = BY_OUTLINE._replace(trust=0.4, touching=0.01)


class _Axis(NamedTuple):
    name: str
    lanes: Lanes
    # How many counters each lane has.
    counts: NDArray[np.intp]
    # For each lane, where the print ends before it and after it, or else not a number.
    rims: Floats
    # What it costs to disregard each of those.
    trust: Floats
    # The paper that shows between counters that seem to touch.
    hairline: float

    @property
    def paper_between(self) -> Mask:
        return ~(np.isnan(self.rims[:-1, 1]) & np.isnan(self.rims[1:, 0]))

    def ways_to_divide(self) -> list[Mask]:
        """Which steps between lanes may cross a gutter; one that is full of bleed is only wide."""
        paper, lanes = self.paper_between, self.lanes
        wide = np.diff(lanes.middles) > lanes.room + lanes.slack
        ways = paper & wide, paper, paper | wide, np.ones_like(paper)
        return list({way.tobytes(): way for way in ways}.values())


class _Blocks(NamedTuple):
    """An axis with its gutters chosen.

    The unknowns are each block's place, the pitch, and the span: a counter with its bleed.
    """

    axis: _Axis
    gutters: Mask

    @property
    def pitch(self) -> str:
        return f"{self.axis.name} pitch"

    @property
    def span(self) -> str:
        return f"{self.axis.name} span"

    @property
    def middles(self) -> list[Terms]:
        blocks = enumerate(block_numbers(self.gutters))
        return [{f"{self.axis.name} block {block}": 1, self.pitch: lane} for lane, block in blocks]

    def as_placed(self, placing: Placing, size: float) -> Iterator[Equation]:
        lanes, bias = self.axis.lanes, {f"{self.axis.name} bias": 1.0}
        for terms, middle, count in zip(self.middles, lanes.middles, self.axis.counts, strict=True):
            trust = placing.trust * min(6, 1 + count)
            yield Equation(terms | bias, middle, 0.3 + placing.error * size, trust)
        yield Equation(bias, 0, 0.5 + placing.bias * size)
        # These two only settle what nothing else does.
        yield Equation({self.pitch: 1}, lanes.pitch, size)
        yield Equation({self.span: 1}, lanes.width, size)

    def by_rims(self, error: float) -> Iterator[Equation]:
        middles, rims = self.middles, self.axis.rims
        for lane, end in np.argwhere(~np.isnan(rims)):
            terms = middles[lane] | {self.span: end - 0.5}
            yield Equation(terms, rims[lane, end], error, self.axis.trust[lane, end])

    def lanes(self, values: Terms) -> Lanes:
        given = self.axis.lanes
        middles = [sum(values[name] * part for name, part in each.items()) for each in self.middles]
        pitch = given.pitch if self.gutters.all() else values[self.pitch]
        lanes = Lanes(np.array(middles), given.width, pitch)
        return lanes._replace(width=min(lanes.width, lanes.room))

    def cost(self, values: Terms, placing: Placing, factor: int) -> float:
        """Of its gutters and gaps. One without paper in it needs enough bleed to fill it."""
        lanes, hidden = self.lanes(values), self.gutters & ~self.axis.paper_between
        if lanes.room < NARROWEST * self.axis.lanes.width:
            return np.inf
        gaps = (np.diff(lanes.middles) - values[self.span] - self.axis.hairline) * factor
        # In the scan's pixels, a narrower strip of paper may not show.
        unseen = (gaps[~self.axis.paper_between] - 0.7 - 0.005 * lanes.width * factor).clip(0, 2.5)
        span_is_known = not np.isnan(self.axis.rims).all(axis=0).any()
        plain = placing.hidden * hidden.any() + 0.3 * hidden.sum() + 0.3 * self.gutters.sum()
        return float(plain + 2 * (unseen**2).sum() * span_is_known)


def anchored(sheet: Sheet, guesses: Sequence[Grid], placing: Placing) -> Grid:
    """The guesses have the same counters, at slightly different places."""
    pairs = [(grid, sections_of(sheet, grid)) for grid in guesses]
    xs = _ways([_axis("x", sheet, grid.columns, sections[:2]) for grid, sections in pairs])
    ys = _ways([_axis("y", sheet, grid.rows, sections[2:]) for grid, sections in pairs])
    fits = [
        _fit(across, down, placing, gain, sheet.factor)
        for across, down, gain in itertools.product(xs, ys, {0, placing.touching})
    ]
    cost, columns, rows = min(fits, key=lambda fit: fit[0])
    return Grid(columns, rows, guesses[0].filled) if cost < np.inf else guesses[0]


def _ways(guesses: list[_Axis]) -> list[_Blocks]:
    """Each guess with each choice of gutters, and with the best rims that any of them found."""
    rims, trust = np.array([(each.rims, each.trust) for each in guesses]).swapaxes(0, 1)
    best = np.where(np.isnan(rims), 0, trust.clip(max=2)).argmax(axis=0)
    unlike = [
        each._replace(rims=best.choose(rims), trust=best.choose(trust))
        for number, each in enumerate(guesses)
        if all(np.ptp(each.lanes.middles - one.lanes.middles) > 0.5 for one in guesses[:number])
    ]
    return [_Blocks(axis, gutters) for axis in unlike for gutters in axis.ways_to_divide()]


def _axis(name: str, sheet: Sheet, lanes: Lanes, sides: list[Section]) -> _Axis:
    scale = PER_PIXEL * sheet.factor
    found = [
        [usual_rim(side.rims[(side.lanes == lane) & ~side.cropped], scale) for side in sides]
        for lane in range(len(lanes.middles))
    ]
    reaches, votes = np.moveaxis(np.array(found), 2, 0)
    usual = np.array([usual_rim(side.rims[~side.cropped], scale)[0] for side in sides])
    # A white counter shows no bleed, and perhaps no outline.
    short = reaches < np.fmax(usual, (reaches[0, 0], reaches[-1, 1])) - max(
        1.2 * PER_PIXEL, 0.02 * lanes.width * scale
    )
    trust = np.where(short, 0.3, np.minimum(12, 3 + 2 * votes))
    # Rims on one side alone cannot be checked against each other.
    trust = trust.clip(max=2) if np.isnan(usual).any() else trust
    rims = lanes.middles[:, None] + reaches * (-1, 1) / scale
    seams = zip(sides[1].colours[~sides[1].free], sides[1].halfway[~sides[1].free], strict=True)
    gaps = np.array([hairline_at(*seam, sheet.paper.astype(float)) for seam in seams])
    hairline = max(0, np.median(gaps[~np.isnan(gaps)]) / scale) if not np.isnan(gaps).all() else 0
    return _Axis(name, lanes, np.bincount(sides[0].lanes), rims, trust, float(hairline))


def _fit(
    across: _Blocks, down: _Blocks, placing: Placing, touching: float, factor: int
) -> tuple[float, Lanes, Lanes]:
    """How badly the best lanes agree with everything, and those. `touching` is 0 or its gain."""
    both = across, down
    narrow, wide = sorted(each.axis.lanes.width for each in both)
    sharp = 0.15 + 0.2 / factor
    firm = [equation for each in both for equation in each.as_placed(placing, narrow)]
    if touching:
        hairline = max(each.axis.hairline for each in both)
        firm += [Equation({each.pitch: 1, each.span: -1}, hairline, sharp) for each in both]
    doubted = [equation for each in both for equation in each.by_rims(sharp)]
    # Gaps and bleed are mostly the same both ways, and counters mostly square.
    alike: Terms = {across.span: 1, across.pitch: -1, down.span: -1, down.pitch: 1}
    doubted.append(Equation(alike, 0, 2 * sharp, 6))
    if wide < 1.5 * narrow:
        doubted.append(Equation({across.span: 1, down.span: -1}, 0, sharp + 0.002 * narrow, 10))
    values, cost = solved(firm, doubted)
    cost += sum(each.cost(values, placing, factor) for each in both) - touching
    return cost, across.lanes(values), down.lanes(values)
