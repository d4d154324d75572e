"""Every kind of piece that a game's module has."""

from builder.art.artwork import Artwork
from builder.art.picture import Picture
from builder.model.index import Index
from builder.module import events, triggers
from builder.module.boxes import Boxes
from builder.module.clock import clock
from builder.module.counters import Counters
from builder.module.moulds import Mould
from builder.module.names import Kind
from builder.module.script import Design
from builder.module.tracks import Tracks
from builder.module.victory import VictoryHexes
from builder.resolve.start import Placed
from builder.vassal import traits

_SCENERY = Design("Scenery", (traits.immobile(selectable=False, stacks=False),), {})


class Fittings:
    def __init__(self, index: Index, art: Artwork) -> None:
        self.index, self.art = index, art
        self.boxes = Boxes(index, art)
        self.counters = Counters(index, art, self.boxes)
        self.clock = clock(index)
        self.tracks = Tracks(index, art)
        self.victory_hexes = VictoryHexes(index, art)
        cards = (
            events.arrival(art, self.boxes),
            events.withdrawal(art, self.boxes),
            events.release(art),
            events.reminder(art),
            triggers.trigger_card(art),
            triggers.option_card(art),
        )
        self.cards = {card.kind: card for card in cards}
        self._scenery: dict[str, Mould] = {}

    def mould(self, piece: Placed) -> Mould:
        return (self.counters.units if piece.counter else self.counters.markers)[piece.original]

    def scenery(self, picture: Picture) -> Mould:
        if picture.name not in self._scenery:
            self._scenery[picture.name] = Mould(
                kind=Kind.OVERLAY,
                id=picture.name,
                name="Play area",
                design=_SCENERY,
                layer="overlay",
                stacks=False,
                image=picture.name,
            )
        return self._scenery[picture.name]
