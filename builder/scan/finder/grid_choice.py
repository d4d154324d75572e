"""Choosing the grid that explains a panel."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from builder.scan.finder.block_spans import lanes_in, overhangs, spans_of
from builder.scan.finder.boxes import Grid, Lanes
from builder.scan.finder.columns_at_pitch import lanes_on
from builder.scan.finder.grid_score import Judge, Merit
from builder.scan.finder.panels import Panel
from builder.scan.finder.pitches import pitches_of
from builder.scan.finder.profiles import Profile
from builder.scan.signals import Floats

_MOST_OBLONG = 2.2


class Reading(NamedTuple):
    """One way to divide a panel, in the panel's pixels."""

    grid: Grid
    merit: Merit
    # In counters, how far the print reaches past the ends of the blocks.
    overhangs: Floats
    profiles: tuple[Profile, Profile]
    judge: Judge
    # What the best reading with counters of another size scores, as a share of this one's score.
    rival: float = 0

    def leaves_no_doubt(self, beats: tuple[float, float]) -> bool:
        """Whether it fills the blocks exactly, and the print repeats at no shorter distance."""
        both = zip(self.grid.both_ways, beats, strict=True)
        single = all(lanes.width < 1.1 * beat for lanes, beat in both)
        flush = bool(np.abs(self.overhangs).max() < 0.025)
        single = single and self.merit.twinned < 0.5
        return single and flush and self.merit.overall > 0.3 and self.merit.clear > 0.85


def reading_of(panel: Panel, shortest: float, known: Sequence[Grid]) -> Reading | None:
    """The best one. `known` are the grids of the sheet's larger panels."""
    height, width = panel.shapes.shape
    if min(height, width) < shortest:
        return None
    readings = _readings(
        panel,
        [
            (x, y)
            for x, y in _pitches(panel, shortest, known)
            if x <= 1.5 * width and y <= 1.5 * height
        ],
        known,
    )
    scores = np.array([_score(each, known) for each in readings])
    if not scores.any():
        return None
    best = int(scores.argmax())
    counts = np.array([each.grid.filled.sum() for each in readings])
    rivals = scores[np.maximum(counts / counts[best], counts[best] / counts) > 1.6]
    return readings[best]._replace(rival=float(rivals.max(initial=0) / scores[best]))


def _readings(
    panel: Panel, pitches: list[tuple[float, float]], known: Sequence[Grid]
) -> list[Reading]:
    judge, tried = Judge(panel), set()
    profiles = functools.cache(functools.partial(Profile.both_ways, panel))
    spans = functools.cache(functools.partial(spans_of, panel))

    def placed(by: Callable[[int, float, int], Lanes | None]) -> Iterator[Reading]:
        for across, down in pitches:
            # Sizes that are nearly the same share their profiles.
            side = round(1.2 ** math.floor(math.log(min(across, down), 1.2)))
            for columns, rows in _shapes(by(0, across, side), by(1, down, side)):
                if (key := _rounded(columns, rows, side)) not in tried:
                    tried.add(key)
                    if (grid := judge.grid(columns, rows)).filled.any():
                        merit, past = (
                            judge.merit(grid, profiles(side)),
                            overhangs(spans(side), grid),
                        )
                        yield Reading(grid, merit, past, profiles(side), judge)

    @functools.cache
    def by_print(axis: int, pitch: float, side: int) -> Lanes:
        return lanes_on(profiles(side)[axis], pitch)

    by_paper = list(placed(lambda axis, pitch, side: lanes_in(spans(side)[axis], pitch)))
    if by_paper and max(by_paper, key=lambda each: _score(each, known)).leaves_no_doubt(pitches[0]):
        return by_paper
    return by_paper + list(placed(by_print))


def _shapes(columns: Lanes | None, rows: Lanes | None) -> Iterator[tuple[Lanes, Lanes]]:
    if columns and rows:
        yield columns, rows
        # Single rows with colour between them seem to be as high as their pitch.
        if 1.1 < rows.width / columns.width < 1.5 and rows.width > 0.99 * rows.pitch:
            yield columns, rows._replace(width=columns.width)


def _rounded(columns: Lanes, rows: Lanes, side: int) -> bytes:
    each = [np.append(lanes.middles, lanes.width) for lanes in (columns, rows)]
    return bytes((np.concatenate(each) / max(1, side / 50)).round())


def _score(reading: Reading, known: Sequence[Grid]) -> float:
    columns, rows = reading.grid.both_ways
    familiar = _is_known(columns.width, rows.width, known)
    # Rough sides may have slipped onto the neighbours', so the pitches count too.
    ratios = columns.width / rows.width, columns.pitch / rows.pitch
    oblong = min(max(ratio, 1 / ratio) for ratio in ratios)
    if not familiar and oblong > (_MOST_OBLONG if reading.grid.filled.sum() > 1 else 1.06):
        return 0
    shape = 1.25 if familiar else 1 if oblong < 1.06 else 0.85 if abs(oblong - 2) < 0.1 else 0.6
    shape *= 0.7 if rows.width > 1.2 * columns.width else 1
    count, longer = reading.grid.filled.sum(), max(columns.width, rows.width)
    # One counter has no other to look like, so its size must speak for it.
    if familiar and count == 1:
        shape *= 1.3
    # A stripe through the middle of counters makes their halves look like counters.
    if not familiar and _is_known(longer, longer, known):
        shape *= 0.25 if count <= 4 else 0.5
    merit = reading.merit
    # Bleed is the same all round, and a gap between counters shows as an edge.
    ragged = min(0.3, float(np.ptp(reading.overhangs)))
    unseen = (1 - merit.edged) * min(1 - each.width / each.pitch for each in (columns, rows))
    fit = math.exp(merit.centred - 1.6 * merit.twinned**2 - 3 * (ragged + unseen))
    # Four counters together look as alike as one does, so the smaller reading is preferred.
    return float(merit.overall * shape * fit * (columns.width * rows.width) ** -0.4)


def _is_known(width: float, height: float, known: Sequence[Grid]) -> bool:
    return any(
        max(abs(width / each.columns.width - 1), abs(height / each.rows.width - 1)) < 0.08
        for each in known
    )


def _pitches(panel: Panel, shortest: float, known: Sequence[Grid]) -> Iterator[tuple[float, float]]:
    across, down = (pitches_of(each, shortest) for each in (panel, panel.transposed))
    yield from ((each.columns.pitch, each.rows.pitch) for each in known)
    for x, y in itertools.product(across, down):
        if max(x / y, y / x) <= 1.2 * _MOST_OBLONG:
            yield x, y
    # A single row has no pitch of its own.
    yield from ((x, x) for x in across if all(abs(y - x) > 0.01 * x for y in down))
    yield from ((y, y) for y in down if all(abs(y - x) > 0.01 * x for x in across))
