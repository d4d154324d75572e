"""What the drawing needs to know about an owner's own art, which takes the place of drawn art."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from PIL import Image

from builder.art.layout import Layout
from builder.model.game import Marker
from builder.model.index import Counter


class Sheet(NamedTuple):
    """A map sheet, scaled to a layout, and the pixel of the board at its upper left corner."""

    id: str
    image: Image.Image
    left: int
    top: int


class Overlay(Protocol):
    @property
    def pitch(self) -> int:
        """The pixels between neighbouring cells that suit this art. Counters get three quarters."""

    @property
    def fingerprint(self) -> str:
        """Changes whenever any of the art does."""

    def faces(self, counter: Counter) -> Sequence[Image.Image]:
        """The front, then a face for each loss. Empty for a counter that is to be drawn."""

    def marker(self, marker: Marker) -> Image.Image | None:
        """The face, or None for a marker that is to be drawn."""

    def card_back(self, marker: Marker) -> Image.Image | None:
        """None for a back that is to be drawn."""

    def has_sheets(self, layout: Layout) -> bool:
        """Whether `sheets` gives any. It opens no picture."""

    def sheets(self, layout: Layout) -> Iterable[Sheet]:
        """Those of the board's sheets that the owner has."""
