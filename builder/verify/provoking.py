"""Meeting triggers as players would, by moving and eliminating units; or just failing to."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from builder.model.events import Losses, Presence, Trigger
from builder.model.grid import Cell
from builder.module import names
from builder.module.names import Kind
from builder.verify.conditions import ELIMINATED, is_question
from builder.verify.forecast import Forecast
from builder.verify.rear import rear_cells
from builder.verify.spares import Spares
from builder.verify.standing import Standing
from builder.verify.table import Table


class Provoker:
    def __init__(self, table: Table, forecast: Forecast, *, willing: bool) -> None:
        self._table, self._forecast, self._conditions = table, forecast, forecast.conditions
        self.rear = rear_cells(table, self._conditions)
        self.spares = Spares(table, forecast)
        triggers = table.start.triggers.values()
        self.leaves = [each for each in triggers if not self._conditions.parts(each)]
        # An unwilling player still meets one part of several, which must not be enough.
        halves = {self._conditions.parts(each)[0].id for each in triggers if len(each.all) > 1}
        sufficient = {event.trigger.id for event in table.start.events if event.trigger}
        sufficient |= {
            part.id for each in triggers if each.any for part in self._conditions.parts(each)
        }
        self.wishes = {each.id for each in self.leaves} if willing else halves - sufficient
        self._away: list[tuple[Standing, Cell]] = []

    def answer_questions(self) -> bool:
        """Gives whether any was answered with yes."""
        asked = [
            leaf
            for leaf in self.leaves
            if leaf.id in self.wishes
            and is_question(leaf)
            and self._forecast.is_wanted(leaf, self._forecast.step)
        ]
        for leaf in asked:
            self._table.tell_card(Kind.TRIGGER, leaf.id, names.DECLARE)
            self._forecast.declare(leaf)
        return bool(asked)

    def clear_set_up(self) -> None:
        """The set-up itself may meet a condition that is not wished for. Those units leave."""
        for leaf in self.leaves:
            if leaf.presence and leaf.id not in self.wishes:
                reach = self._conditions.reach(leaf.presence)
                if there := [
                    each for each in self._on_map(leaf.presence.side) if each.cell in reach
                ]:
                    self.move(there, self.rear[there[0].piece.side])

    def prepare_next_step(self) -> None:
        """Bring back the units sent out in the last step, and send others."""
        for unit, home in self._away:
            if unit.cell:
                self.move([unit], home)
        self._away = []
        # Presences first, while there are units left to show them.
        for leaf in sorted(self.leaves, key=lambda each: not each.presence):
            if self._forecast.is_wanted(leaf, self._forecast.next_step):
                self._provoke(leaf)

    def move(self, units: Sequence[Standing], cell: Cell) -> None:
        self._table.drag((unit.piece.id for unit in units), cell)
        for unit in units:
            unit.put(names.MAP, cell)

    def _provoke(self, leaf: Trigger) -> None:
        if leaf.presence:
            self._approach(leaf.presence, inside=leaf.id in self.wishes)
        elif leaf.destroyed:
            self._eliminate(leaf.destroyed, short_by=0 if leaf.id in self.wishes else 1)

    def _approach(self, presence: Presence, *, inside: bool) -> None:
        """To the last cell that counts, or the first that does not."""
        grid, reach = self._table.start.grid, self._conditions.reach(presence)
        if inside:
            rim = {cell for cell in reach if not reach.issuperset(grid.neighbours(cell))} or reach
            cells = set(rim)
        else:
            cells = {near for cell in reach for near in grid.neighbours(cell)} - reach
            for other in self.leaves:
                if other.presence and other.id not in self.wishes:
                    cells -= self._conditions.reach(other.presence)
        units = chain(self._idle(presence.side), self._from_palette(presence.side))
        if (cells := cells & grid.cells) and (unit := next(units, None)) and unit.cell:
            self._away.append((unit, unit.cell))
            self.move([unit], min(cells))

    def _eliminate(self, losses: Losses, short_by: int) -> None:
        needed = losses.count - short_by - self._conditions.destroyed(losses.side)
        units = self._idle(losses.side)[::-1]
        # The few that a thin set-up has are left for its other events.
        victims = chain(self._from_palette(losses.side), units) if len(units) < needed else units
        for unit in islice(victims, max(0, needed)):
            self._table.tell_counter(unit.piece.id, names.ELIMINATE)
            unit.put(names.BOXES, box=self._conditions.box(ELIMINATED))

    def _from_palette(self, side: str) -> Iterator[Standing]:
        return self.spares.draw(side, self.rear[self._table.index.side(side) or ""])

    def _idle(self, side: str) -> list[Standing]:
        sent = {unit.piece.id for unit, _ in self._away}
        return [unit for unit in self._on_map(side) if unit.piece.id not in sent]

    def _on_map(self, side: str) -> list[Standing]:
        return [unit for unit in self._conditions.fighters(side) if unit.cell]
