"""The game turns, and how their names are read."""

import datetime
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from builder.files import limits
from builder.model.fields import Between, Matches, Name, Record, Rule, TurnName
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
    label: Annotated[str, "How a turn is written, from {month}, {day} and {time}."] = (
        "{month} {day} {time}"
    )
    turns: Annotated[tuple[Name, ...], "The name of each turn, for a game without dates."] = ()
    count: Annotated[int, Between(0, 999), "How many turns, for a game that numbers them."] = 0
    turn_one: Annotated[TurnName | None, "Game turn 1, if it is not the first turn."] = None
    rule: Rule = None


class Turn(NamedTuple):
    """One game turn. Turns sort in the order of play."""

    order: int
    name: str
    # None before game turn 1.
    number: int | None
    day: str
    time: str


@functools.lru_cache(maxsize=4096)
def turn_key(name: str) -> tuple[str, ...]:
    """Equal for `Jun 18 AM`, `18 June am` and `18am Jun.`."""
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", name_key(name)))
    return tuple(
        sorted(
            (word.lstrip("0") or "0") if word.isdigit() else _SHORT_MONTH.get(word, word)
            for word in words
            if word not in _FILLER
        )
    )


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
    one = turn_key(calendar.turn_one or "")
    start = next((at for at, (name, _, _) in enumerate(named) if turn_key(name) == one), 0)
    return tuple(
        Turn(order, name, order - start + 1 if order >= start else None, day, time)
        for order, (name, day, time) in enumerate(named)
    )


def _dated_turns(calendar: Calendar, first: str, last: str) -> Iterator[tuple[str, str, str]]:
    read = datetime.date.fromisoformat
    special = {read(each.day): each.times for each in calendar.special_days}
    for ordinal in range(read(first).toordinal(), read(last).toordinal() + 1):
        date = datetime.date.fromordinal(ordinal)
        month = _MONTHS[date.month - 1][:3]
        label = calendar.label.replace("{month}", month).replace("{day}", str(date.day))
        for time in special.get(date, calendar.times) or ("",):
            yield label.replace("{time}", time).strip(), f"{month} {date.day}", time
