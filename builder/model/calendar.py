"""The game turns, and how their names are read."""

import datetime
import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, NamedTuple

from builder.files import limits
from builder.model.fields import Between, Inferred, Matches, Name, Record, Rule, TurnName
from builder.model.names import name_key

Date = Annotated[str, Matches(r"^\d{4}-\d\d-\d\d$", "a date like 1815-06-18")]

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_SHORT_MONTH = {month.casefold(): month[:3].casefold() for month in _MONTHS}
_FILLER = frozenset({"gt", "game", "turn"})


class SpecialDay(Record):
    """A day whose turns differ from the usual ones."""

    day: Annotated[Date, "The day."]
    times: Annotated[tuple[Name, ...], "Its turns, in order."]


class Calendar(Record):
    """Every turn of the game. Give the first and last day, or a list of turns, or a count."""

    first_day: Annotated[Date | None, "The first day that any scenario uses."] = None
    last_day: Annotated[Date | None, "The last day."] = None
    times: Annotated[tuple[Name, ...], "The turns of one day, in order."] = ()
    special_days: Annotated[tuple[SpecialDay, ...], "Days with other turns."] = ()
    label: Annotated[str, "How a turn is written, from {year}, {month}, {day} and {time}."] = (
        "{month} {day} {time}"
    )
    turns: Annotated[tuple[Name, ...], "The name of each turn, for a game without dates."] = ()
    count: Annotated[
        int, Between(0, limits.CALENDAR_TURNS), "How many turns, for a game that numbers them."
    ] = 0
    turn_one: Annotated[TurnName | None, "Game turn 1, if it is not the first turn."] = None
    inferred: Inferred = None
    rule: Rule = None


class Turn(NamedTuple):
    """One game turn. Turns sort in the order of play."""

    order: int
    name: str
    # None before game turn 1.
    number: int | None
    day: str
    time: str


@functools.lru_cache(maxsize=1 << 14)
def _words(name: str) -> tuple[str, ...]:
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", name_key(name))
    return tuple(
        (word.lstrip("0") or "0") if word.isdigit() else _SHORT_MONTH.get(word, word)
        for word in re.findall(r"(?<!\S)-\d+|\d+|[^\W\d_]+", text)
        if word not in _FILLER
    )


@functools.lru_cache(maxsize=1 << 14)
def turn_key(name: str) -> tuple[str, ...]:
    """Equal for `Jun 18 AM`, `18 June am` and `18am Jun.`, but not for `1.2` and `2.1`."""
    words = _words(name)
    if any(word in _SHORT_MONTH.values() for word in words):
        return tuple(sorted(words))
    # Without a month to go by, only their order tells small numbers apart.
    numbers = [word for word in words if word.isdigit() and len(word) < len("1815")]
    return (*numbers, *sorted(word for word in words if word not in numbers))


class TurnLookup:
    """Turns by name or number. A loose spelling finds a turn if it fits only that one."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._by_name = {name_key(turn.name): turn for turn in turns}
        self._by_words = _singled_out(turns, _words)
        numbered = {(str(turn.number),): turn for turn in turns if turn.number}
        self._by_key = numbered | _singled_out(turns, turn_key)

    def get(self, name: str) -> Turn | None:
        exact = self._by_name.get(name_key(name)) or self._by_words.get(_words(name))
        return exact or self._by_key.get(turn_key(name))


def _singled_out(
    turns: Sequence[Turn], key: Callable[[str], tuple[str, ...]]
) -> dict[tuple[str, ...], Turn | None]:
    found: dict[tuple[str, ...], Turn | None] = {}
    for turn in turns:
        found[key(turn.name)] = None if key(turn.name) in found else turn
    return found


def turns_of(calendar: Calendar) -> tuple[Turn, ...]:
    """Raises ValueError for a date that does not exist, OverflowError for too many turns."""
    if calendar.first_day and calendar.last_day:
        dated = _dated_turns(calendar, calendar.first_day, calendar.last_day)
        named = list(itertools.islice(dated, limits.CALENDAR_TURNS + 1))
    else:
        names = calendar.turns or [f"Turn {number + 1}" for number in range(calendar.count)]
        named = [(name, "", "") for name in names]
    if len(named) > limits.CALENDAR_TURNS:
        raise OverflowError(f"the calendar has more than {limits.CALENDAR_TURNS:,} turns")
    unnumbered = [
        Turn(order, name, None, day, time) for order, (name, day, time) in enumerate(named)
    ]
    one = TurnLookup(unnumbered).get(calendar.turn_one) if calendar.turn_one else None
    start = one.order if one else 0
    return tuple(
        turn._replace(number=turn.order - start + 1) if turn.order >= start else turn
        for turn in unnumbered
    )


def _dated_turns(calendar: Calendar, first: str, last: str) -> Iterator[tuple[str, str, str]]:
    read = datetime.date.fromisoformat
    special = {read(each.day): each.times for each in calendar.special_days}
    begins, ends = read(first), read(last)
    # Once a day of the year comes round again, only the year tells the two apart.
    repeats = (ends.year - 1, ends.month, ends.day) >= (begins.year, begins.month, begins.day)
    day = "{day} {year}" if repeats else "{day}"
    label = calendar.label if "{year}" in calendar.label else calendar.label.replace("{day}", day)
    for ordinal in range(begins.toordinal(), ends.toordinal() + 1):
        date = datetime.date.fromordinal(ordinal)
        for time in special.get(date, calendar.times) or ("",):
            yield _filled(label, date, time), _filled(f"{{month}} {day}", date, time), time


def _filled(label: str, date: datetime.date, time: str) -> str:
    parts = {"year": date.year, "month": _MONTHS[date.month - 1][:3], "day": date.day, "time": time}
    return re.sub(r"\{(year|month|day|time)\}", lambda part: str(parts[part[1]]), label).strip()
