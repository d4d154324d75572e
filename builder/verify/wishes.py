"""Which conditions a player means to meet, and which he means to miss by a little."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from builder.rules.tables import Combined, Rules


class Wishes(NamedTuple):
    """Both name only conditions that are not made of others. The rest are left to themselves."""

    met: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()
    takes_offers: bool = False


def leaves(rules: Rules, ids: Iterable[str | None]) -> Iterator[str]:
    """The conditions themselves, or those that they are made of."""
    for id_ in filter(None, ids):
        test = rules.conditions[id_].test
        yield from leaves(rules, test.parts) if isinstance(test, Combined) else (id_,)


def of_the_willing(rules: Rules) -> Wishes:
    return Wishes(met=_in_play(rules), takes_offers=True)


def of_the_unwilling(rules: Rules) -> Wishes:
    """He still meets one part of several, which must not be enough."""
    combined = [c.test for c in rules.conditions.values() if isinstance(c.test, Combined)]
    halves = {test.parts[0] for test in combined if test.needed > 1}
    sufficient = {event.condition for event in rules.events.values()}
    sufficient.update(part for test in combined if test.needed == 1 for part in test.parts)
    met = (_in_play(rules) & halves) - sufficient
    return Wishes(met=met, missed=_in_play(rules) - met)


def _in_play(rules: Rules) -> frozenset[str]:
    """All but those that only end the game, which have games of their own."""
    ending = leaves(rules, (id_ for v in rules.verdicts if v.sudden for id_ in v.guard.when))
    awaited = leaves(rules, (event.condition for event in rules.events.values()))
    return frozenset(leaves(rules, rules.conditions)) - (set(ending) - set(awaited))
