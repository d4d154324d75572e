"""A module's turns and phases, where its turn counter or its turn track states them."""

import itertools
import re
from collections.abc import Sequence

from builder.files import limits
from builder.files.xml import Element
from builder.importers.adopt.naming import Names, name_from, tidy
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.parts import elements, field, whole
from builder.importers.adopt.sides import UNKNOWN
from builder.model.calendar import Calendar, turn_key
from builder.model.names import slug
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import class_of
from builder.vassal.sequence import decode

_TIME = re.compile("turn|round|year|season|month|week|day|date|time|hour", re.IGNORECASE)
_NO_TIME = re.compile("phase|segment|player|side|step|impulse|weather", re.IGNORECASE)
_PHASE = re.compile("phase|segment", re.IGNORECASE)
_TRACK_BOX = re.compile(r"(?:game-)?(?:turn|gt)-?0*([0-9]{1,3})")
_SAVED_TURN = "TURN"
# Where a level's state has those of the levels within it.
_INNER_STATE = 4


class Turns:
    def __init__(self, module: ForeignModule, openings: Sequence[Opening]) -> None:
        trackers = list(elements(module.root, "TurnTracker"))
        timed = (each for each in trackers if _time_levels(each))
        tracker = next(timed, None)
        self._id = "" if tracker is None else f"TurnTracker{trackers.index(tracker)}"
        self._levels = [] if tracker is None else _time_levels(tracker)
        lists = (each for tracker in trackers for each in elements(tracker, "ListTurnLevel"))
        phases = next((_items(each) for each in lists if _PHASE.search(each.get("name", ""))), [])
        self.phases = tuple(dict.fromkeys(phases))
        track = _track_length(module)
        reached = max((at[0] for each in openings if (at := self._saved(each))), default=0)
        self._turns, self._reason = self._counted(max(track, reached))
        if len(self._turns) < 2 and track:
            self._levels = []
            self._turns = {(number,): f"Turn {number}" for number in range(1, track + 1)}
            self._reason = "These are the boxes of the module's turn track."

    @property
    def are_known(self) -> bool:
        return len(self._turns) > 1

    @property
    def calendar(self) -> Calendar:
        if not self.are_known:
            return Calendar(turns=(UNKNOWN,))
        reason = f"{self._reason} Every scenario is taken to last to the end."
        return Calendar(turns=tuple(self._turns.values()), inferred=reason)

    def span(self, opening: Opening) -> tuple[str, str]:
        """Its first turn is the one that its saved turn counter shows, else the game's first."""
        turns = self.calendar.turns
        saved = self._turns.get(self._saved(opening)) if self.are_known else None
        return saved or turns[0], turns[-1]

    def _counted(self, highest: int) -> tuple[dict[tuple[int, ...], str], str]:
        """Each turn by the state of its levels. `highest` ends a counter that has no end."""
        if not self._levels:
            return {}, ""
        states = itertools.product(*(_values(level, highest).items() for level in self._levels))
        names, turns = Names(lambda name: " ".join(turn_key(name))), {}
        for state in itertools.islice(states, limits.CALENDAR_TURNS):
            numbers, words = zip(*state, strict=True)
            name = " ".join(words)
            turns[numbers] = names.new(f"Turn {name}" if name.isdigit() and len(name) < 4 else name)
        reason = "These are the turns of the module's turn counter."
        if _is_endless(self._levels[0]):
            reason += " It has no end, so the last is the highest that a set-up or a track shows."
        return turns, reason

    def _saved(self, opening: Opening) -> tuple[int, ...]:
        start = f"{_SAVED_TURN}{self._id}\t"
        commands = opening.game.commands if opening.game and self._levels else ()
        saved = next((each.removeprefix(start) for each in commands if each.startswith(start)), "")
        state, numbers = [*decode(decode(saved, "\t")[0], "|"), ""][1], []
        for _ in self._levels if state else ():
            numbers.append(whole(field(state, 0)))
            state = field(state, _INNER_STATE)
        return tuple(numbers)


def _time_levels(tracker: Element) -> list[Element]:
    """The outer levels, which count time. Those within them are players and phases."""
    levels: list[Element] = []
    holder = tracker
    while len(inner := [each for each in holder if class_of(each).endswith("TurnLevel")]) == 1:
        holder, name = inner[0], inner[0].get("name", "")
        is_count = class_of(holder) == "CounterTurnLevel"
        is_time = _TIME.search(name) or (is_count and not levels)
        if not is_time or _NO_TIME.search(name) or (levels and _is_endless(holder)):
            break
        levels.append(holder)
    return levels


def _is_endless(level: Element) -> bool:
    is_limited = level.get("loop") == "true" and whole(level.get("loopLimit")) > 0
    return class_of(level) == "CounterTurnLevel" and not is_limited


def _values(level: Element, highest: int) -> dict[int, str]:
    if class_of(level) != "CounterTurnLevel":
        return dict(enumerate(_items(level)))
    last = highest if _is_endless(level) else whole(level.get("loopLimit"))
    numbers = range(whole(level.get("start"), 1), last + 1, max(1, whole(level.get("incr"), 1)))
    return {number: str(number) for number in numbers[: limits.CALENDAR_TURNS]}


def _items(level: Element) -> list[str]:
    listed = level.get("list", "")
    return [name_from(each) for each in decode(listed, ",")] if tidy(listed) else []


def _track_length(module: ForeignModule) -> int:
    """How far the zones or regions "Turn 1", "Turn 2" and so on run. One alone is no track."""
    names = (slug(each.get("name", "")) for each in elements(module.root, "Zone", "Region"))
    numbers = {int(match[1]) for name in names if (match := _TRACK_BOX.fullmatch(name))}
    length = next(number for number in itertools.count(1) if number not in numbers) - 1
    return length if length > 1 else 0
