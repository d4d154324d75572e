"""Dividing blocks of print into counters."""

import operator
import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from builder.scan.blocks import Block, Box, Span
from builder.scan.merit import merit_of
from builder.scan.rhythm import Rhythm
from builder.scan.signals import Floats

# By how much of a counter a block may be shorter (gaps) or longer (outline, bleed) than its cells.
_LEAST_EXCESS, _MOST_EXCESS = -0.3, 0.42
_LEAST_LIKENESS = 0.12


class Pitch(NamedTuple):
    """The distance from one counter to the next."""

    across: float
    down: float


class Divider:
    """Finds the pitch that explains the blocks, given the edges of the whole sheet."""

    def __init__(self, blocks: Sequence[Block], across: Floats, down: Floats) -> None:
        self._blocks = blocks
        self._across, self._down = across, down
        self._shortest = max(12, max(across.shape) // 80)
        self._rhythms = {
            block: (Rhythm.of(across[block.window(3)]), Rhythm.of(down[block.window(3)].T))
            for block in blocks
        }

    def divide(self) -> list[list[Box]]:
        """The counters of each block that holds any, row by row."""
        pitches: dict[Block, Pitch] = {}
        doubtful: dict[Block, Pitch] = {}
        left = list(self._blocks)
        # A sheet may carry counters of several sizes.
        while left and (pitch := self._pitch(left, strict=bool(pitches))):
            fitting = _fitting(left, pitch)
            usual = self._likeness(fitting, pitch)
            for block in fitting:
                alone = _counts(block, pitch) == (1, 1)
                if alone or self._likeness([block], pitch) >= 0.4 * usual:
                    pitches[block] = pitch
                else:
                    doubtful.setdefault(block, pitch)
            if not any(block in pitches for block in left):
                break
            # What is much smaller than the counters is lettering.
            smallest = 0.55 * min(min(each) for each in pitches.values())
            left = [
                block
                for block in left
                if block not in pitches and min(block.across.length, block.down.length) > smallest
            ]
        return [list(_boxes(block, pitch)) for block, pitch in (doubtful | pitches).items()]

    def _pitch(self, blocks: list[Block], strict: bool) -> Pitch | None:
        """Once some counters are found, the rest may be titles and logos: hence `strict`."""
        merits = {}
        for pitch in self._candidates(blocks):
            fitting = _fitting(blocks, pitch)
            likeness = self._likeness(fitting, pitch)
            if likeness >= _LEAST_LIKENESS * (1 + 2 * strict) and not self._cuts(fitting, pitch):
                merits[pitch] = likeness * sum(block.area for block in fitting)
        single = _usual_size(blocks)
        singles = [b for b in _fitting(blocks, single) if _counts(b, single) == (1, 1)]
        fewest, most_oblong = (4, 1.1) if strict else (1, 2.2)
        enough = len(singles) >= fewest and max(single) <= most_oblong * min(single)
        if not merits:
            return single if enough else None
        # Twice the true pitch repeats as well as the pitch itself.
        good = [pitch for pitch in merits if merits[pitch] >= 0.55 * max(merits.values())]
        smallest = min(pitch.across * pitch.down for pitch in good)
        best = max((p for p in good if p.across * p.down < 1.4 * smallest), key=merits.__getitem__)
        # Square blocks may each be one counter, whose symbol happens to repeat.
        square = len(singles) > 3 and max(single) <= 1.1 * min(single)
        if square and self._merit(_fitting(blocks, best), best) < self._merit(singles, single) / 2:
            return single
        return best

    def _merit(self, blocks: list[Block], pitch: Pitch) -> float:
        boxes = [box for block in blocks for box in _boxes(block, pitch)]
        return merit_of(boxes, self._across, self._down)

    def _candidates(self, blocks: list[Block]) -> Iterator[Pitch]:
        across, down = (rhythm.beats(self._shortest) for rhythm in self._together(blocks))
        largest = max(blocks, key=lambda block: block.area)
        for x in across:
            y = next((y for y in down if abs(y - x) < 0.04 * x), x)
            # Two rows measure their pitch poorly; a block's rim is as wide on all four sides.
            readings = (Pitch(x, y), Pitch(x, x), Pitch(y, y))
            yield min(readings, key=lambda pitch: abs(operator.sub(*_excess(largest, pitch))))
            yield from (Pitch(x, y) for y in down if 1.04 <= max(x / y, y / x) <= 2.2)
        yield from (Pitch(y, y) for y in down if all(abs(y - x) >= 0.04 * x for x in across))

    def _together(self, blocks: list[Block]) -> list[Rhythm]:
        return [Rhythm.together(self._rhythms[block][axis] for block in blocks) for axis in (0, 1)]

    def _likeness(self, blocks: list[Block], pitch: Pitch) -> float:
        """How well the print repeats at this pitch, in the direction where it does so less."""
        scores = [
            Rhythm.together(self._rhythms[block][axis] for block in several).at(pitch[axis])
            for axis in (0, 1)
            if (several := [block for block in blocks if _counts(block, pitch)[axis] > 1])
        ]
        return min(scores, default=0.0)

    def _cuts(self, blocks: list[Block], pitch: Pitch) -> bool:
        """Whether the borders between counters would run through their print."""
        for axis, crossing in enumerate((self._down, self._across)):
            on_borders = everywhere = 0.0
            for block in blocks:
                edges = crossing[block.window()].T if axis else crossing[block.window()]
                sides = [(block.across, block.left), (block.down, block.top)]
                (span, origin), (other, start) = sides[::-1] if axis else sides
                # Rounded corners are strokes on a border too, so corners are left out.
                along = np.arange(len(edges))[:, None] + start - _middles(other, pitch[1 - axis])
                strokes = edges[np.abs(along).min(axis=1) < 0.35 * pitch[1 - axis]].sum(axis=0)
                for middle in _middles(span, pitch[axis])[1:]:
                    border = round(middle - pitch[axis] / 2 - origin)
                    on_borders += float(strokes[max(0, border - 2) : border + 3].mean())
                    everywhere += float(edges.sum(axis=0).mean())
            if on_borders > everywhere:
                return True
        return False


def _usual_size(blocks: list[Block]) -> Pitch:
    """The size that most of the printed area shares."""
    sizes = [Pitch(block.across.length, block.down.length) for block in blocks]

    def alike(size: Pitch) -> list[Pitch]:
        return [s for s in sizes if abs(s[0] - size[0]) + abs(s[1] - size[1]) < 0.1 * size[0]]

    groups = map(alike, sizes[:: 1 + len(sizes) // 100])
    group = max(groups, key=lambda group: len(group) ** 2 * group[0].across * group[0].down)
    return Pitch(*(statistics.median(lengths) for lengths in zip(*group, strict=True)))


def _count(span: Span, pitch: float) -> int:
    return max(1, round(span.length / pitch))


def _counts(block: Block, pitch: Pitch) -> tuple[int, int]:
    return _count(block.across, pitch.across), _count(block.down, pitch.down)


def _excess(block: Block, pitch: Pitch) -> tuple[float, float]:
    columns, rows = _counts(block, pitch)
    return block.across.length / pitch.across - columns, block.down.length / pitch.down - rows


def _fitting(blocks: Sequence[Block], pitch: Pitch) -> list[Block]:
    """The blocks that are a whole number of counters, all with the same rim or gap."""
    excess = {block: _excess(block, pitch) for block in blocks}
    near = [
        block
        for block, (x, y) in excess.items()
        if min(x, y) > _LEAST_EXCESS and max(x, y) < _MOST_EXCESS and abs(x - y) < 0.15
    ]
    half = sum(block.area for block in near) / 2
    for usual in sorted(near, key=lambda block: sum(excess[block])):
        if (half := half - usual.area) <= 0:
            return [block for block in near if abs(sum(excess[block]) - sum(excess[usual])) < 0.2]
    return []


def _middles(span: Span, pitch: float) -> list[float]:
    count = _count(span, pitch)
    # Where the two agree, the block's own length is the better measure.
    if abs(span.length - count * pitch) < 1:
        pitch = span.length / count
    return [span.middle + (number - (count - 1) / 2) * pitch for number in range(count)]


def _boxes(block: Block, pitch: Pitch) -> Iterator[Box]:
    xs, ys = _middles(block.across, pitch.across), _middles(block.down, pitch.down)
    width = min(pitch.across, block.across.length - (xs[-1] - xs[0]))
    height = min(pitch.down, block.down.length - (ys[-1] - ys[0]))
    for y in ys:
        top = max(0, round(y - height / 2) - block.top)
        for x in xs:
            left = max(0, round(x - width / 2) - block.left)
            if block.mask[top : top + round(height), left : left + round(width)].mean() > 0.6:
                yield Box(x, y, width, height)
