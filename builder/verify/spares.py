"""Drawing units from the palette, where a start has too few to meet a condition."""

import itertools
from collections.abc import Iterator

from builder.model.index import Counter
from builder.model.setups import Placement
from builder.resolve.start import Placed, Where
from builder.verify.engine_game import EngineGame


class Spares:
    def __init__(self, game: EngineGame) -> None:
        self._game = game
        self.drawn = 0

    def draw(self, side: str, hex_: int) -> Iterator[str]:
        """The ids of the side's combat units, each put in the hex only when it is asked for."""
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
            self._game.draw(piece, counter, hex_)
            yield id_

    def _available(self, side: str) -> Iterator[Counter]:
        """Any number of a generic counter; else once each that this start never speaks of."""
        game = self._game
        own = (each for each in game.index.counters if each.side == side)
        fighters = [each for each in own if game.rules.game.counters[each.id].fights]
        if generic := next((each for each in fighters if each.unit.generic), None):
            return itertools.repeat(generic)
        mentioned = (piece.id for event in game.start.events for piece in event.pieces)
        taken = {*game.position.pieces, *mentioned}
        return (each for each in fighters if each.id not in taken)
