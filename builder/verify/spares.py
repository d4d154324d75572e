"""Drawing units from the palette, where a start has too few to meet a condition."""

import itertools
from collections.abc import Iterator

from builder.model.grid import Cell
from builder.model.index import Counter
from builder.model.setups import Placement
from builder.module import names
from builder.resolve.start import Placed, Where
from builder.verify.conditions import fights_for
from builder.verify.forecast import Forecast
from builder.verify.standing import Standing, first_state
from builder.verify.table import Table


class Spares:
    def __init__(self, table: Table, forecast: Forecast) -> None:
        self._table, self._standings = table, forecast.standings
        self.drawn = 0

    def draw(self, side: str, cell: Cell) -> Iterator[Standing]:
        """The side's combat units, each put in the cell only when it is asked for."""
        table = self._table
        for counter in self._available(side):
            self.drawn += 1
            id_ = f"{counter.id}#palette/{self.drawn}" if counter.unit.generic else counter.id
            line = Placement(source=counter.unit.source)
            piece = Placed(
                id=id_,
                name=counter.name,
                counter=counter,
                side=counter.side,
                where=Where(location=line),
                line=line,
                source=line.source,
            )
            table.draw(id_, counter, cell)
            state = first_state(table.index, piece)
            self._standings[id_] = Standing(piece, names.MAP, cell, state=state)
            yield self._standings[id_]

    def _available(self, side: str) -> Iterator[Counter]:
        """Any number of a generic counter; else once each that this start never speaks of."""
        index = self._table.index
        fighters = [each for each in index.counters if fights_for(each, index.side(side))]
        if generic := next((each for each in fighters if each.unit.generic), None):
            return itertools.repeat(generic)
        mentioned = (piece.id for event in self._table.start.events for piece in event.pieces)
        taken = {*self._standings, *mentioned}
        return (each for each in fighters if each.id not in taken)
