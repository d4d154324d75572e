"""The rule by which one of a module's grids numbers the cells of a lattice."""

import collections
import itertools
from collections.abc import Mapping
from typing import Literal, NamedTuple

# A cell of a lattice: its line, which is a column of flat hexes or a row of pointy ones, and how
# many half cells along that line it lies. The odd lines of hexes are the shifted ones.
Site = tuple[int, int]
Run = Literal["odd-lower", "even-lower", "north-east", "south-east"]

_RUNS: tuple[Run, ...] = ("odd-lower", "even-lower", "north-east", "south-east")
# VASSAL's oblique numbers have a kink in the few lines before the grid's origin.
_LEAST_AGREEMENT = 0.8


class Rule(NamedTuple):
    # How the cells with one number run from line to line. None for squares.
    run: Run | None
    # For the lines, then along them: 1 or -1 for each step, and the number at zero.
    signs: tuple[int, int]
    starts: tuple[int, int] = (0, 0)

    def numbers(self, site: Site) -> tuple[int, int]:
        line, halves = site
        lean = {"odd-lower": -(line % 2), "even-lower": line % 2, "north-east": line}
        along = (halves + (lean.get(self.run, -line) if self.run else 0)) // 2
        return self.starts[0] + self.signs[0] * line, self.starts[1] + self.signs[1] * along

    def agreement(self, numbered: Mapping[Site, tuple[int, int]]) -> float:
        return sum(self.numbers(site) == own for site, own in numbered.items()) / len(numbered)

    def explains(self, numbered: Mapping[Site, tuple[int, int]]) -> bool:
        return self.agreement(numbered) >= _LEAST_AGREEMENT


def rule_of(numbered: Mapping[Site, tuple[int, int]], *, is_hex: bool) -> Rule | None:
    """None if no rule that a pack can state gives these numbers."""
    # A prime step, so that the sample meets lines of both kinds.
    sample = dict(list(numbered.items())[:: 7 if len(numbered) > 700 else 1])
    rules = []
    for run, first, second in itertools.product(_RUNS if is_hex else (None,), (1, -1), (1, -1)):
        bare = Rule(run, (first, second))
        starts = collections.Counter(
            (own[0] - line, own[1] - along)
            for site, own in sample.items()
            for line, along in [bare.numbers(site)]
        )
        ((start, count),) = starts.most_common(1)
        rules.append((count, bare._replace(starts=start)))
    _, best = max(rules, key=lambda each: each[0])
    return best if best.explains(numbered) else None
