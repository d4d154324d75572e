"""Finding the known name that a mistyped one stands for."""

import difflib
import functools
from collections import Counter
from collections.abc import Iterable, Iterator

from builder.model.names import name_key

_LONGEST = 80
_SHORTLIST = 8
_LEAST_LIKENESS = 0.6


class Speller:
    """A list of names, indexed on first use so that a search never compares with all of them."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        for name in names:
            self._names.setdefault(name_key(name)[:_LONGEST], name)

    @functools.cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key in self._names:
            for shorter in _shortenings(key):
                found.setdefault(shorter, []).append(key)
        return found

    @functools.cached_property
    def _by_trigram(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key in self._names:
            for trigram in _trigrams(key):
                found.setdefault(trigram, []).append(key)
        return found

    def one_slip_from(self, name: str) -> list[str]:
        """The names that differ by one wrong, extra or missing character, or one swapped pair."""
        key = name_key(name)[:_LONGEST]
        near = (each for short in _shortenings(key) for each in self._by_shortening.get(short, ()))
        found = [each for each in dict.fromkeys(near) if is_one_slip(key, each)]
        # The same characters in another order is the strongest sign.
        found.sort(key=lambda each: sorted(each) != sorted(key))
        return [self._names[each] for each in found]

    def likeliest(self, name: str) -> list[str]:
        """The best guesses, best first. Empty if nothing is alike."""
        if close := self.one_slip_from(name):
            return close
        key = name_key(name)[:_LONGEST]
        shared = Counter(each for part in _trigrams(key) for each in self._by_trigram.get(part, ()))
        rated = [
            (difflib.SequenceMatcher(None, key, each).ratio(), each)
            for each, _ in shared.most_common(_SHORTLIST)
        ]
        likeness, best = max(rated, key=lambda pair: pair[0], default=(0.0, ""))
        return [self._names[best]] if likeness >= _LEAST_LIKENESS else []


def is_one_slip(one: str, other: str) -> bool:
    if len(one) > len(other):
        one, other = other, one
    if one == other or len(other) - len(one) > 1:
        return False
    at = next((at for at, each in enumerate(one) if each != other[at]), len(one))
    if len(one) < len(other):
        return one[at:] == other[at + 1 :]
    swapped = one[at : at + 2] == other[at : at + 2][::-1] and one[at + 2 :] == other[at + 2 :]
    return swapped or one[at + 1 :] == other[at + 1 :]


def _shortenings(key: str) -> Iterator[str]:
    yield key
    for at in range(len(key)):
        yield key[:at] + key[at + 1 :]


def _trigrams(key: str) -> Iterable[str]:
    padded = f" {key} "
    return dict.fromkeys(padded[at : at + 3] for at in range(len(key)))
