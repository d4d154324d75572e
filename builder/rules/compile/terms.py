"""A pack's selections, hexes, numbers and effects, bound for one scenario.

A name that finds nothing stands for nothing; the checks report it.
"""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.model.counts import Guarded, Hexes, Selection, Tally, Threshold
from builder.model.effects import Effect
from builder.model.index import Index, Lookup
from builder.model.names import name_key, plain
from builder.resolve.field.names import shared_binder
from builder.resolve.hexes import cells_of
from builder.resolve.start import Start
from builder.rules.clock import NEVER, SET_UP, Clock
from builder.rules.position import in_box
from builder.rules.tables import Board
from builder.rules.terms import (
    Amount,
    Area,
    Bounded,
    Change,
    Deed,
    Guard,
    Measure,
    Meet,
    PutOff,
    RollOn,
    Selector,
    Send,
    SetStatuses,
    SetTrack,
)


class Terms:
    def __init__(self, index: Index, start: Start, board: Board, clock: Clock) -> None:
        self.index, self.start, self.board, self.clock = index, start, board, clock
        self._triggers, self._options = Lookup(start.triggers.values()), Lookup(start.options)
        # By name, the hexes whose control is asked about, and those that units may leave by.
        self.controlled: dict[str, int] = {}
        self.exits: dict[int, str] = {}
        # The ids of the tables that effects roll on.
        self.rolled: set[str] = set()

    def _ids(self, groups: tuple[str, ...]) -> frozenset[str]:
        kinds = shared_binder(self.index).kinds(groups) if groups else ()
        return frozenset(self.index.counters[at].id for at in kinds)

    def statuses(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(each.id for each in map(self.index.statuses.get, names) if each)

    def _markers(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(e.id if (e := self.index.markers.get(name)) else name for name in names)

    def _names(self, area: Area) -> dict[int, str]:
        return {at: self.board.grid.name(self.board.cells[at]) for at in sorted(area.hexes)}

    def selector(self, given: Selection, *, leaders: bool = True) -> Selector:
        only, without = self._ids(given.units), self._ids(given.except_)
        if not leaders:
            everyone = self.index.counters
            named = set(map(self.index.counter, given.units))
            led = (everyone[at] for at in shared_binder(self.index).leaders)
            without |= {each.id for each in led if each not in named}
        area = (self.area(given.in_) or Area()) if given.in_ else None
        box = self.index.boxes.get(given.box)
        exits = self._names(area) if area and box else {}
        self.exits |= exits
        return Selector(
            self.index.side(given.side) or "",
            only - without if given.units else None,
            frozenset() if given.units else without,
            self._commanders(given.under),
            self.statuses(given.status),
            self.statuses(given.unless_status),
            self._markers(given.markers),
            None if box else area,
            in_box(box.id) if box else None,
            frozenset(exits.values()),
        )

    def _commanders(self, names: Iterable[str]) -> frozenset[str]:
        """These formations, their permanent parts, and all that the set-up puts under them."""
        found = {each.id for each in map(self.index.formations.get, names) if each}
        while below := {id_ for above in found for id_ in self._below.get(above, ())} - found:
            found |= below
        return frozenset(found)

    @functools.cached_property
    def _below(self) -> dict[str, list[str]]:
        formations, below = self.index.formations, dict[str, list[str]]()
        for each in formations:
            if above := formations.get(self.start.superiors.get(each.id) or each.parent):
                below.setdefault(above.id, []).append(each.id)
        return below

    def area(self, given: Hexes) -> Area | None:
        """None while the pack does not know its hexes."""
        cells = cells_of(self.index, self.board.grid, given)
        if cells is None:
            return None
        near, markers = self._ids(given.near), self._markers(given.markers)
        return Area(self.board.hexes(cells), near, given.within, markers, given.here)

    def is_known(self, tallies: Iterable[Tally]) -> bool:
        grid = self.board.grid
        return all(cells_of(self.index, grid, t.in_) is not None for t in tallies if t.in_)

    def measure(self, given: Tally) -> Measure:
        index = self.index
        if track := index.tracks.get(given.track):
            states = frozenset(self._state(track.values, each) for each in given.is_)
            return Measure(of="track", track=track.id, names=states)
        named = filter(None, map(index.formations.get, given.formations))
        formations = tuple(frozenset(each.id for each in index.members(f)) for f in named)
        selector = self.selector(given, leaders=False)
        if given.of == "hexes":
            names = self._names(selector.area or Area())
            self.controlled |= {name: at for at, name in names.items()}
            side = Selector(selector.side)
            return Measure(of="hexes", selector=side, names=frozenset(names.values()))
        if formations and selector.only is None:
            selector = replace(selector, only=frozenset[str]().union(*formations))
        return Measure(
            of=given.of,
            selector=selector,
            formations=formations,
            each=0 if given.whole else given.each,
        )

    def bounds(self, given: Iterable[Threshold]) -> tuple[Bounded, ...]:
        def bounded(each: Threshold) -> Bounded:
            least = 1 if each.at_most is None else -NEVER
            return Bounded(
                self.measure(each),
                least if each.at_least is None else each.at_least,
                NEVER if each.at_most is None else each.at_most,
            )

        return tuple(map(bounded, given))

    def option(self, name: str | None) -> str | None:
        """One that the scenario lacks keeps its name, and is never on."""
        return found.id if (found := self._options.get(name)) else name

    def guard(self, given: Guarded) -> Guard:
        def ids(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(each.id for each in map(self._triggers.get, names) if each)

        option = self.option(given.option)
        if len(ids(given.when)) < len(given.when):
            # Only another scenario has the condition, so here it is never met.
            option = "/"
        first, last = self.index.turn(given.from_), self.index.turn(given.until)
        steps = range(
            self.clock.step(first, None) if first else SET_UP,
            self.clock.steps_until(last) if last else NEVER,
        )
        return Guard(ids(given.when), ids(given.unless), self.bounds(given.if_), option, steps)

    def amount(self, size: int, tally: Tally | None, per: int) -> Amount:
        return Amount(size, self.measure(tally) if tally else None, per)

    def changes(self, effects: Iterable[Effect]) -> tuple[Change, ...]:
        return tuple(Change(self.guard(e), deed) for e in effects for deed in self._deeds(e))

    def _deeds(self, effect: Effect) -> Iterator[Deed]:
        if track := self.index.tracks.get(effect.track):
            yield SetTrack(
                track.id,
                self._state(track.values, effect.set or ""),
                self.amount(effect.add, effect.for_, effect.per),
                NEVER if effect.most is None else effect.most,
            )
        if effect.give or effect.clear:
            give = "".join(self.statuses(filter(None, [effect.give])))
            selector = self.selector(effect.to or Selection())
            yield SetStatuses(selector, give, self.statuses(effect.clear))
        if box := self.index.boxes.get(effect.send):
            yield Send(self.selector(effect.to or Selection()), in_box(box.id))
        if (table := self.index.tables.get(effect.roll)) and self.index.dice.get(table.die):
            self.rolled.add(table.id)
            yield RollOn(table.id)
        if trigger := self._triggers.get(effect.meet):
            yield Meet(trigger.id)
        if effect.delay is not None:
            yield PutOff(tuple(self._arrivals_at(effect.areas)), effect.delay)

    def _arrivals_at(self, names: Iterable[str]) -> Iterator[str]:
        areas = set(map(self.index.areas.get, names))
        for each in self.start.events:
            is_dated = each.kind == "arrive" and not (each.conditional or each.option)
            if is_dated and each.where.areas and areas.issuperset(each.where.areas):
                yield each.id

    @staticmethod
    def _state(states: Iterable[str], name: str) -> str:
        return next((each for each in states if name_key(each) == name_key(name)), plain(name))
