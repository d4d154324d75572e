"""Which of a start's triggers are met, worked out from the pack alone."""

import functools
from collections.abc import Collection, Iterable, Iterator, Mapping

from builder.model.events import Presence, Trigger
from builder.model.grid import Cell
from builder.model.index import Counter, Index
from builder.resolve.pieces import counters_of
from builder.resolve.start import Happening, Start
from builder.verify.standing import Standing

ELIMINATED = "eliminated"


class Conditions:
    def __init__(self, index: Index, start: Start, standings: Mapping[str, Standing]) -> None:
        self._index, self._start, self._standings = index, start, standings
        self._by_name = {id_.casefold(): trigger for id_, trigger in start.triggers.items()}
        self._fixed_reach = functools.cache(self._reach_of_hexes)
        # The step in which each was met.
        self.met: dict[str, int] = {}

    def parts(self, trigger: Trigger) -> list[Trigger]:
        return [self._by_name[name.casefold()] for name in trigger.all or trigger.any]

    def leaves(self, trigger: Trigger) -> Iterator[Trigger]:
        """The simple triggers that it is made of; itself if it is one."""
        if parts := self.parts(trigger):
            for part in parts:
                yield from self.leaves(part)
        else:
            yield trigger

    def waiting_for(self, leaf: Trigger) -> list[Happening]:
        events = self._start.events
        return [each for each in events if each.trigger and leaf in self.leaves(each.trigger)]

    def meet(self, trigger: Trigger, step: int) -> None:
        self.met.setdefault(trigger.id, max(0, step))

    def combine(self, step: int, happened: Collection[str]) -> None:
        """Meet those that follow from events and from other triggers."""
        past = {id_.casefold() for id_ in happened}
        for trigger in self._start.triggers.values():
            parts = [part.id in self.met for part in self.parts(trigger)]
            made_up = bool(parts) and (all(parts) if trigger.all else any(parts))
            if made_up or (trigger.happened or "").casefold() in past:
                self.meet(trigger, step)

    def watch(self, triggers: Iterable[Trigger], step: int) -> None:
        """Meet those of them that the table shows as this step ends."""
        for trigger in triggers:
            if trigger.id not in self.met and self._shows(trigger):
                self.meet(trigger, step)

    def _shows(self, trigger: Trigger) -> bool:
        if presence := trigger.presence:
            reach = self.reach(presence)
            return any(unit.cell in reach for unit in self.fighters(presence.side))
        if losses := trigger.destroyed:
            return self.destroyed(losses.side) >= losses.count
        return False

    def fighters(self, side: str) -> list[Standing]:
        """The side's combat units, wherever they are."""
        wanted = self._index.side(side)
        return [
            standing
            for standing in self._standings.values()
            if (counter := standing.piece.counter) and fights_for(counter, wanted)
        ]

    def destroyed(self, side: str) -> int:
        return sum(unit.box == self.box(ELIMINATED) for unit in self.fighters(side))

    def box(self, role: str) -> str:
        """The id of the box with that role, which the module adds if the game has none."""
        return next((box.id for box in self._index.game.boxes if box.role == role), f"{role}-units")

    def reach(self, presence: Presence) -> frozenset[Cell]:
        """The cells in which a unit would show the presence now."""
        watched = {each.id for entry in presence.units for each in counters_of(self._index, entry)}
        cells = {
            standing.cell
            for standing in (self._standings.values() if watched else ())
            if standing.cell and standing.piece.counter and standing.piece.counter.id in watched
        }
        return self._fixed_reach(presence) | self._start.grid.around(cells, presence.within)

    def _reach_of_hexes(self, presence: Presence) -> frozenset[Cell]:
        areas = filter(None, map(self._index.areas.get, presence.areas))
        cells = self._start.grid.region(presence).union(*map(self._index.cells_of, areas))
        return self._start.grid.around(cells, presence.within)


def fights_for(counter: Counter, side: str | None) -> bool:
    return counter.side == side and (counter.type is None or counter.type.role == "combat")


def is_question(trigger: Trigger) -> bool:
    """Whether only the players can tell that it is met."""
    tests = (trigger.presence, trigger.destroyed, trigger.roll, trigger.happened)
    return not any((*tests, trigger.all, trigger.any))
