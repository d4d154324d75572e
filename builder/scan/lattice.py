"""Choosing the grid that explains a panel."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from builder.scan.boxes import Grid, Lanes
from builder.scan.lanes import lanes_on
from builder.scan.merit import Judge, Merit
from builder.scan.panels import Panel
from builder.scan.profiles import Profile
from builder.scan.rhythm import beats_of
from builder.scan.signals import filled_rows
from builder.scan.spans import lanes_in, raggedness, spans_of

_MOST_OBLONG = 2.2


class Reading(NamedTuple):
    """One way to divide a panel, in the panel's pixels."""

    grid: Grid
    merit: Merit
    ragged: float
    profiles: tuple[Profile, Profile]
    judge: Judge
    # What the best reading with counters of another size scores, as a share of this one's score.
    rival: float = 0


def reading_of(panel: Panel, shortest: float, known: Sequence[Grid]) -> Reading | None:
    """The best one. `known` are the grids of the sheet's larger panels."""
    if min(panel.shapes.shape) < shortest:
        return None
    readings = list(_readings(panel, _pitches(panel, shortest, known)))
    scores = np.array([_score(each, known) for each in readings])
    if not scores.any():
        return None
    best = int(scores.argmax())
    counts = np.array([each.grid.filled.sum() for each in readings])
    rivals = scores[np.maximum(counts / counts[best], counts[best] / counts) > 1.6]
    return readings[best]._replace(rival=float(rivals.max(initial=0) / scores[best]))


def _readings(panel: Panel, pitches: Iterator[tuple[float, float]]) -> Iterator[Reading]:
    judge = Judge(panel)
    profiles = functools.cache(functools.partial(Profile.both_ways, panel))
    spans = functools.cache(functools.partial(spans_of, panel))

    @functools.cache
    def lanes(axis: int, pitch: float, side: int) -> list[Lanes]:
        """By the print on the counters, and by the paper round them."""
        both = lanes_on(profiles(side)[axis], pitch), lanes_in(spans(side)[axis], pitch)
        return [each for each in both if each]

    tried: set[bytes] = set()
    height, width = panel.shapes.shape
    for across, down in pitches:
        if across > 1.5 * width or down > 1.5 * height:
            continue
        # Sizes that are nearly the same share their profiles.
        side = round(1.2 ** math.floor(math.log(min(across, down), 1.2)))
        for columns, rows in _pairs(lanes(0, across, side), lanes(1, down, side)):
            if (key := _rounded(columns, rows, side)) in tried:
                continue
            tried.add(key)
            grid = judge.grid(columns, rows)
            if grid.filled.any():
                merit, ragged = judge.merit(grid, profiles(side)), raggedness(spans(side), grid)
                yield Reading(grid, merit, ragged, profiles(side), judge)


def _pairs(across: list[Lanes], down: list[Lanes]) -> Iterator[tuple[Lanes, Lanes]]:
    for columns, rows in zip(across, down, strict=False):
        yield columns, rows
        # Single rows with colour between them seem to be as high as their pitch.
        if 1.1 < rows.width / columns.width < 1.5 and rows.width > 0.99 * rows.pitch:
            yield columns, rows._replace(width=columns.width)


def _rounded(columns: Lanes, rows: Lanes, side: int) -> bytes:
    each = [np.append(lanes.middles, lanes.width) for lanes in (columns, rows)]
    return (np.concatenate(each) / max(1, side / 50)).round().tobytes()


def _score(reading: Reading, known: Sequence[Grid]) -> float:
    columns, rows = reading.grid.both_ways
    familiar = any(
        max(abs(columns.width / each.columns.width - 1), abs(rows.width / each.rows.width - 1))
        < 0.08
        for each in known
    )
    # Rough sides may have slipped onto the neighbours', so the pitches count too.
    ratios = columns.width / rows.width, columns.pitch / rows.pitch
    oblong = min(max(ratio, 1 / ratio) for ratio in ratios)
    if not familiar and oblong > (_MOST_OBLONG if reading.grid.filled.sum() > 1 else 1.06):
        return 0
    shape = 1.25 if familiar else 1 if oblong < 1.06 else 0.85 if abs(oblong - 2) < 0.1 else 0.6
    shape *= 0.7 if rows.width > 1.2 * columns.width else 1
    merit = reading.merit
    # Four counters together look as alike as one does, so the smaller reading is preferred.
    fit = math.exp(merit.centred - 1.6 * merit.twinned**2 - 3 * min(0.3, reading.ragged))
    return float(merit.overall * shape * fit * (columns.width * rows.width) ** -0.4)


def _pitches(panel: Panel, shortest: float, known: Sequence[Grid]) -> Iterator[tuple[float, float]]:
    across, down = (_own_pitches(each, shortest) for each in (panel, panel.transposed))
    yield from ((each.columns.pitch, each.rows.pitch) for each in known)
    for x, y in itertools.product(across, down):
        if max(x / y, y / x) <= 1.2 * _MOST_OBLONG:
            yield x, y
    # A single row has no pitch of its own.
    yield from ((x, x) for x in across if all(abs(y - x) > 0.01 * x for y in down))
    yield from ((y, y) for y in down if all(abs(y - x) > 0.01 * x for x in across))


def _own_pitches(panel: Panel, shortest: float) -> list[float]:
    """The distances at which the print repeats from left to right, and its usual width."""
    # The rims of small blocks can drown the beat of the counters within.
    pitches = beats_of(panel.upright * panel.inside, shortest) + beats_of(panel.upright, shortest)
    widths = [float(end - start) for start, end in filled_rows(panel.shapes.T)]
    usual = float(np.median([width for width in widths if width >= shortest] or [shortest]))
    pitches += [usual, usual / 2, usual / 3]
    return [
        pitch
        for number, pitch in enumerate(pitches)
        if pitch >= shortest and all(abs(pitch / each - 1) > 0.015 for each in pitches[:number])
    ]
