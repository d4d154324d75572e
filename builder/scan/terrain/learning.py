"""From a few painted hexes and hexsides to all the others."""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from builder.scan.signals import Floats, Mask
from builder.scan.terrain.line_shapes import hidden_sides, joined_up
from builder.scan.terrain.samples import Lines

# Of the hexsides that nobody has looked at, so many stand in for empty ones.
_MOST_UNSEEN = 2500


def hex_chances(rows: Floats, examples: Mapping[int, int]) -> tuple[NDArray[np.int_], Floats]:
    """The likeliest kind of each hex, and how certain that is. `examples` has two kinds or more."""
    known, kinds = list(examples), list(examples.values())
    model = LogisticRegression(C=30, max_iter=300).fit(rows[known], kinds)
    chances = np.sort(model.predict_proba(rows), axis=1)
    return model.predict(rows), chances[:, -1] - chances[:, -2]


def side_chances(lines: Lines, shown: Mask, has: Collection[int], lacks: Collection[int]) -> Floats:
    """The chance of a river or a road on each hexside."""
    hidden = hidden_sides(lines, shown, has)
    if not (seen := [each for each in has if not hidden[each]]):
        return _learnt_chances(lines.rows, shown, has, lacks)
    chances = _learnt_chances(lines.rows, shown & ~hidden, seen, lacks)
    # Where a line cannot be seen, go by the owner's answers for other such hexsides.
    yes, no = len(has) - len(seen), hidden[list(lacks)].sum()
    chances[hidden] = (yes + 2) / (yes + no + 8)
    chances[list(has)], chances[list(lacks)] = 1, 0
    return joined_up(chances * shown, lines.ends)


def _learnt_chances(
    rows: Floats, shown: Mask, has: Collection[int], lacks: Collection[int]
) -> Floats:
    """Few owners paint where there is none, but most hexsides have none: those that look least like
    the painted ones serve as examples.
    """
    unseen = np.setdiff1d(np.flatnonzero(shown), [*has, *lacks])
    unseen = np.random.default_rng(0).permutation(unseen)[:_MOST_UNSEEN]
    # Inks that the painted hexsides lack are mostly the ground beside them, which varies.
    telling = rows[list(has)].mean(axis=0) - rows[shown].mean(axis=0)
    rows = rows * (0.5 + 2 * telling.clip(0, 0.5))
    empty, likely = unseen, unseen[:0]
    for _ in range(4):
        groups = [np.array(list(each), int) for each in (has, likely, lacks, empty)]
        totals = (len(has), min(len(likely), 2 * len(has)), len(lacks), 3 * len(has) + len(lacks))
        weights = [np.full(len(g), t / max(1, len(g))) for g, t in zip(groups, totals, strict=True)]
        labels = np.repeat([1, 1, 0, 0], [len(group) for group in groups])
        if labels.all():
            return np.zeros(len(rows))
        model = LogisticRegression(C=3, max_iter=200)
        model.fit(rows[np.concatenate(groups)], labels, np.concatenate(weights))
        chances = model.predict_proba(rows[unseen])[:, 1] if len(unseen) else np.zeros(0)
        empty, likely = unseen[chances < 0.3], unseen[chances > 0.7]
    found: Floats = model.predict_proba(rows)[:, 1]
    return found
