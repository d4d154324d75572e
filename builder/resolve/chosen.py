"""The pieces that a line of the module file is about."""

from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.model.module import SomePieces


def is_chosen(index: Index, some: SomePieces, piece: Counter | Marker) -> bool:
    if isinstance(piece, Marker):
        return any(index.markers.get(name) is piece for name in some.markers)
    return (
        not (some.types or some.formations or some.units or some.markers)
        or any(index.types.get(name) is piece.type for name in some.types if piece.type)
        or any(index.formations.get(name) in piece.lineage for name in some.formations)
        or any(piece in index.counters_named(name) for name in some.units)
    )


def directions_of(index: Index, piece: Counter | Marker) -> int:
    """How many ways it can face; 1 for a piece that cannot be turned."""
    lines = [line for module in index.pack.modules for line in module.facing]
    return next((each.directions for each in reversed(lines) if is_chosen(index, each, piece)), 1)
