"""For each line that the page can show, the steps on which it does, as the rules work it out."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from builder.resolve.start import Placed, Start
from builder.rules.clock import NEVER
from builder.rules.position import Position
from builder.rules.tables import Arrival, EventRule, Rules, Withdrawal
from builder.rules.unattended import Stay, stays

Span = dict[str, Any]

# The page knows every setting of so many options that bear on one piece. Others count as off.
_MOST_OPTIONS = 4


class Presence:
    def __init__(self, start: Start, rules: Rules, position: Position) -> None:
        self._start, self._rules, self._position = start, rules, position
        self._stays: dict[tuple[str, ...], dict[str, list[Stay]]] = {}

    def spans(self, piece: Placed, event: EventRule | None) -> list[Span]:
        """Each gives `how` the piece is there `from` one step `to` another, under some options."""
        if event and not isinstance(event.effect, Arrival):
            return []
        options, own = self._options(piece), event.option if event else piece.option
        settings = (
            on for size in range(len(options) + 1) for on in itertools.combinations(options, size)
        )
        return [
            {"how": how, "from": first, "to": end - 1}
            | ({"options": {each: each in on for each in options}} if options else {})
            for on in settings
            if own is None or own in on
            for how, first, end in self._spans(event, self._stays_of(on, piece.id))
        ]

    def _options(self, piece: Placed) -> Sequence[str]:
        events = self._rules.events_of.get(piece.id, ())
        moving = (each.option for each in events if isinstance(each.effect, Arrival | Withdrawal))
        return list(dict.fromkeys(filter(None, (piece.option, *moving))))[:_MOST_OPTIONS]

    def _stays_of(self, on: tuple[str, ...], piece: str) -> list[Stay]:
        key = tuple(sorted(on))
        if key not in self._stays:
            found = self._stays[key] = {}
            set_up = {each.id for each in self._start.set_up if each.option in (None, *on)}
            for stay in stays(self._rules, self._position, on):
                if stay.event or stay.piece in set_up:
                    found.setdefault(stay.piece, []).append(stay)
        return self._stays[key].get(piece, [])

    def _spans(self, event: EventRule | None, listed: list[Stay]) -> Iterator[tuple[str, int, int]]:
        own = next((each for each in listed if each.event == (event.id if event else None)), None)
        if own and event:
            yield from (
                ("new", own.first, min(own.first + 1, own.end)),
                ("arrived", own.first + 1, own.end),
            )
        elif own:
            yield "set up", own.first, own.end
        if event and event.conditional:
            turns = (step // self._rules.clock.players + 1 for step in event.open)
            free = [t for t in turns if not any(each.first <= t < each.end for each in listed)]
            until = own.first if own else NEVER
            # Runs of turns without a gap.
            for _, run in itertools.groupby(enumerate(free), key=lambda pair: pair[1] - pair[0]):
                open_turns = [turn for _, turn in run]
                yield "offered", open_turns[0], min(open_turns[-1] + 1, until)
