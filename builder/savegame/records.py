"""What the reader of any format gives."""

from typing import NamedTuple

from builder.rules.position import Piece, Position
from builder.savegame.names import Kind, Spot
from builder.savegame.snapshot import Snapshot


class PieceRecord(NamedTuple):
    """A unit or marker. The place in its `state` is not known without an atlas."""

    kind: Kind
    # Its id in the scenario. A copy from the palette has none.
    key: str
    # The id of the counter or marker that it is, or is a copy of.
    original: str
    side: str
    layer: str
    state: Piece
    # Where it was before it went to a box.
    back: Spot | None


class Progress(NamedTuple):
    """All but the pieces, in the ids and steps of the pack that the game was built from."""

    format: int
    scenario: str
    snapshot: Snapshot
    position: Position
