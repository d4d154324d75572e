"""A start's names for its own options, triggers, events and states, each made the one id.

A pack may write `river–up` or `River-Up` for `river-up`. After this, no stage compares spellings.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from builder.model.events import Trigger
from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.resolve.start import Happening, Placed, Start, VictoryHex

Switched = TypeVar("Switched", Placed, Happening, VictoryHex)


def bound(index: Index, start: Start) -> Start:
    options = Lookup(start.options)

    def with_option(thing: Switched) -> Switched:
        option = options.get(thing.option)
        return replace(thing, option=option.id) if option and option.id != thing.option else thing

    def with_options(things: Iterable[Switched]) -> tuple[Switched, ...]:
        return tuple(with_option(thing) if thing.option else thing for thing in things)

    triggers = _bound_triggers(start)
    events = (
        replace(each, trigger=triggers[each.trigger.id]) if each.trigger else each
        for each in with_options(start.events)
    )
    return replace(
        start,
        placements=with_options(start.placements),
        markers=with_options(start.markers),
        set_up=with_options(start.set_up),
        events=tuple(events),
        triggers=triggers,
        stocks=_bound_stocks(index, start.stocks),
        victory_hexes=with_options(start.victory_hexes),
    )


def _bound_triggers(start: Start) -> dict[str, Trigger]:
    """A part that is unknown, or that closes a loop, is left out; the checks report it."""
    events = Lookup(start.events)
    earlier: dict[str, str] = {}

    def ids(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(earlier.get, map(name_key, names)))))

    triggers = {}
    for id_, trigger in start.triggers.items():
        event = events.get(trigger.happened)
        happened = event.id if event else trigger.happened
        triggers[id_] = trigger.but(all=ids(trigger.all), any=ids(trigger.any), happened=happened)
        earlier[name_key(id_)] = id_
    return triggers


def _bound_stocks(index: Index, stocks: Mapping[str, str]) -> dict[str, str]:
    states = {
        (track.id, name_key(value)): value for track in index.game.tracks for value in track.values
    }
    return {id_: states.get((id_, name_key(value)), value) for id_, value in stocks.items()}
