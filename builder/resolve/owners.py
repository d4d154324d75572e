"""Whose a marker is."""

from builder.model.game import Marker
from builder.model.index import Index
from builder.resolve.start import Placed


def marker_owner(index: Index, marker: Marker, placed: Placed | None) -> str | None:
    """The side that uses it, or else the side that sets it up. Cards and bridges are nobody's."""
    if marker.card:
        return None
    if marker.side:
        return index.side(marker.side)
    return placed.side if placed and marker.symbol != "bridge" else None
