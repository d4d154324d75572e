"""Names and ids that a pack accepts, from whatever a module calls things."""

import collections
import itertools
from collections.abc import Callable, Iterable

from builder.model.names import plain, slug

_LONGEST_NAME = 120
_LONGEST_ID = 48
_LISTED = 6
# Windows refuses these as file names, whatever the ending.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{a}{n}" for a in ("com", "lpt") for n in range(10))}


def tidy(text: str) -> str:
    """On one line, without the control characters that could drive a terminal."""
    return plain("".join(each if each.isprintable() else " " for each in text))


def name_from(*choices: str) -> str:
    """The first choice that has a letter or a digit."""
    return next((tidy(each)[:_LONGEST_NAME].strip() for each in choices if slug(each)), "Unnamed")


class Names:
    """Hands out names that differ in more than case and punctuation."""

    def __init__(self, key: Callable[[str], str] = slug) -> None:
        self._key = key
        self._taken: set[str] = set()
        self._repeats: collections.Counter[str] = collections.Counter()

    def new(self, name: str, *distinctions: str) -> str:
        """If the name is taken, a distinction or else a number follows it in brackets."""
        described = (f"{name} ({tidy(each)})" for each in distinctions if slug(each))
        numbered = (f"{name} ({n})" for n in itertools.count(self._repeats[name] + 2))
        choices = itertools.chain([name], described, numbered)
        chosen = next(each for each in choices if self._key(each) not in self._taken)
        self._repeats[name] += chosen.endswith(f" ({self._repeats[name] + 2})")
        self._taken.add(self._key(chosen))
        return chosen


class Ids:
    """Hands out ids that are safe as file names on every system."""

    def __init__(self, fallback: str) -> None:
        self._fallback = fallback
        self._names = Names()

    def claim(self, id_: str) -> bool:
        """Takes an id as it is spelt, if it is free."""
        return self._names.new(id_) == id_

    def new(self, name: str) -> str:
        id_ = slug(slug(name).encode("ascii", "ignore").decode()[:_LONGEST_ID]) or self._fallback
        return slug(self._names.new(f"{self._fallback}-{id_}" if id_ in _DEVICES else id_))


def some_of(names: Iterable[str]) -> str:
    """The first few, in quotes, and how many more there are."""
    distinct = list(dict.fromkeys(name_from(name) for name in names))
    shown = ", ".join(f'"{name}"' for name in distinct[:_LISTED])
    return shown + (f" and {len(distinct) - _LISTED} more" if len(distinct) > _LISTED else "")
