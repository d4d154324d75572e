"""How names are compared, so that a name as typed finds the name as defined."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence

_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("‘’‚′`´", "'"), **dict.fromkeys("“”„″", '"'), **dict.fromkeys("‐‑‒–—−", "-")}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\ufeff")
)
_FULL_STOP = re.compile(r"\.(?!\d)")
_AROUND_SLASH = re.compile(r" ?/ ?")


def plain(text: str) -> str:
    """The text with ordinary quotes, dashes and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))
    return " ".join(text.split())


@functools.lru_cache(maxsize=1 << 17)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, full stops or style of punctuation."""
    return _AROUND_SLASH.sub("/", _FULL_STOP.sub("", plain(name))).casefold()


@functools.lru_cache(maxsize=1 << 14)
def slug(name: str) -> str:
    """An id made from a name: its letters and digits in lower case, joined by dashes."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    if not letters.isascii():
        letters = "".join(each for each in letters if not unicodedata.combining(each))
    return "-".join(re.findall(r"[^\W_]+", letters))


def did_you_mean(guesses: Sequence[str]) -> str | None:
    quoted = " or ".join(f'"{guess}"' for guess in guesses[:3])
    return f"did you mean {quoted}?" if guesses else None


def suggest_closest(name: str, known: Iterable[str]) -> str | None:
    """The hint for a name that is not among `known`, if one of them is alike."""
    return did_you_mean(difflib.get_close_matches(name, known, 1))


def counted(count: int, noun: str) -> str:
    """`1 inch`, `2 inches`."""
    ending = "" if count == 1 else "es" if noun.endswith(("x", "ch", "sh", "s")) else "s"
    return f"{count:,} {noun}{ending}"
