"""Least squares for measurements of which a few may be quite wrong."""

import math
from typing import NamedTuple

import numpy as np

from builder.scan.signals import Floats

Terms = dict[str, float]
_ROUNDS = 6


class Equation(NamedTuple):
    """The named unknowns, each times its factor, add up to about the value."""

    terms: Terms
    value: float
    # How far off it usually is.
    error: float
    # What it costs to disregard it; to be off by its usual error costs a half.
    trust: float = math.inf


def solved(equations: list[Equation], doubted: list[Equation]) -> tuple[Terms, float]:
    """The unknowns, and the cost of what they leave unexplained.

    One wrong equation can drag the rest along, so the search also starts without each doubted one.
    """
    rows = doubted + equations
    names = list(dict.fromkeys(name for row in rows for name in row.terms))
    values, errors, trust = np.array([row[1:] for row in rows]).T
    factors = np.array([[row.terms.get(name, 0) for name in names] for row in rows])
    factors, values, trust = factors / errors[:, None], values / errors, trust.clip(max=1e6)
    weights: Floats = np.maximum(1 - np.eye(len(doubted) + 1, len(rows), -1), 1e-4)
    for _ in range(_ROUNDS):
        weighed = factors.T * weights[:, None]
        unknowns = np.linalg.solve(weighed @ factors, weighed @ values[:, None])[..., 0]
        misses = (unknowns @ factors.T - values) ** 2 / 2
        weights = 1e-9 + (1 + misses / trust) ** -2
    costs = (misses / (1 + misses / trust)).sum(axis=1)
    best = int(costs.argmin())
    return dict(zip(names, unknowns[best].tolist(), strict=True)), float(costs[best])
