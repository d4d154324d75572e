"""The headings of a combat table as the odds at which each column begins."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from builder.model.combat import Combat
from builder.model.names import plain
from builder.resolve.field.tables import POINT, Column, Headings

# Columns that continue the table at each end, for shifts that bring odds back onto it.
_BEYOND = 12
_NUMBER = r"([0-9]{1,4}(?:\.[0-9]{1,3})?)"


def odds_in(heading: str, by_ratio: bool) -> Fraction | None:
    """`3-2` or `3:2` as a ratio; `+2,3` or `-4` as the lowest differential."""
    text = plain(heading.replace("½", ".5"))
    if by_ratio:
        found = re.search(rf"{_NUMBER} ?(?:[-:/]|to) ?{_NUMBER}", text)
        attack, defence = map(Fraction, found.groups()) if found else (0, 0)
        return Fraction(attack) / defence if attack and defence else None
    # After a digit, a dash joins the ends of a range.
    numbers = re.findall(r"(?:(?<![0-9])-)?[0-9]{1,4}", text)
    if numbers and numbers[0].startswith("-"):
        # In `-4,3` the sign holds for both.
        return Fraction(min(map(int, numbers)))
    return Fraction(numbers[0]) if numbers else None


def headings(name: str, printed: Sequence[str], combat: Combat) -> Headings | None:
    """None unless every heading gives odds, in rising order."""
    by_ratio = combat.by == "ratio"
    odds = [found for each in printed if (found := odds_in(each, by_ratio)) is not None]
    if not odds or len(odds) < len(printed) or any(a >= b for a, b in itertools.pairwise(odds)):
        return None
    lower = _continued(odds[0], (lambda r: 1 / _next_ratio(1 / r)) if by_ratio else lambda d: d - 1)
    higher = _continued(odds[-1], _next_ratio if by_ratio else lambda d: d + 1)
    values = [*lower[::-1], *odds, *higher]
    labels = [_label(each, by_ratio) for each in values]
    labels[_BEYOND : _BEYOND + len(printed)] = printed
    columns = []
    for heading, before, value in zip(labels, [values[0], *values], values, strict=False):
        if not by_ratio:
            columns.append(Column(heading, int(value) * POINT, 0, False))
            continue
        halfway = (before + value) / 2 if before >= 1 else 2 / (1 / before + 1 / value)
        start = {"down": value, "nearest": halfway, "up": before}[combat.round]
        start = start.limit_denominator(10_000)
        columns.append(Column(heading, start.numerator, start.denominator, combat.round == "up"))
    return Headings(name, tuple(columns), _BEYOND, len(printed))


def _continued(end: Fraction, onward: Callable[[Fraction], Fraction]) -> list[Fraction]:
    return list(itertools.accumulate(range(_BEYOND), lambda at, _: onward(at), initial=end))[1:]


def _next_ratio(ratio: Fraction) -> Fraction:
    return Fraction(math.floor(ratio) + 1) if ratio >= 1 else Fraction(1, math.ceil(1 / ratio) - 1)


def _label(odds: Fraction, by_ratio: bool) -> str:
    return f"{odds.numerator}-{odds.denominator}" if by_ratio else f"{int(odds):+}"
