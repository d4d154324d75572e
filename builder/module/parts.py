"""What all the scenarios of a module share."""

from builder.art.artwork import Artwork
from builder.model.index import Index
from builder.module.pieces import definitions
from builder.module.tracks import TrackLayout
from builder.resolve.start import Placed
from builder.savegame.boxes import BoxLayout
from builder.savegame.names import Kind
from builder.savegame.set_up import PieceDefinition


class GameParts:
    def __init__(self, index: Index, art: Artwork) -> None:
        self.index, self.art = index, art
        self.boxes = BoxLayout(index, art.counter_size)
        self.tracks = TrackLayout(index)
        self.definitions = definitions(index, art)

    def definition(self, piece: Placed) -> PieceDefinition:
        return self.definitions[Kind.UNIT if piece.counter else Kind.MARKER, piece.original]
