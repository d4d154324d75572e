"""What a piece shows, as the pictures of an adopted pack."""

import functools
import hashlib
from typing import NamedTuple

from builder.importers.adopt.parts import traits_of
from builder.importers.adopt.pictures import Pictures
from builder.scan.composing import Back, Coat, Composer, Look, look_of, resized
from builder.scan.images import png_bytes
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Slot

__all__ = ["Coat", "Face", "Look", "Painter"]


class Face(NamedTuple):
    """Its middle is the piece's position."""

    png: bytes
    size: tuple[int, int]
    # Equal for faces that look the same.
    digest: str


class Painter:
    def __init__(self, module: ForeignModule, pictures: Pictures, shrink: float) -> None:
        self._pictures, self._shrink = pictures, shrink
        self._composer = Composer(module, pictures.get)
        self.face = functools.cache(self._face)

    def look(self, slot: Slot) -> Look:
        return look_of(slot, self._composer.layers(slot))

    def back(self, slot: Slot) -> Back | None:
        """The layer that turns the piece over, if it has one and shows its front."""
        layers = self._composer.layers(slot)
        if (front := self.face(look_of(slot, layers))) is None:
            return None
        width, height = (round(side / self._shrink) for side in front.size)
        backs = self._composer.backs(slot, layers, (width, height))
        return next((back for back in backs if back.is_sure), None)

    def is_blank(self, slot: Slot) -> bool:
        """Whether it has no image, not even an unreadable one, and no text but computed text."""
        look = self.look(slot)
        texts = (trait.state.strip() for trait in traits_of(slot, "label"))
        has_text = any(text and "$" not in text and "{" not in text for text in texts)
        # Making the face tries each image.
        if has_text or self.face(look):
            return False
        lost = (self._pictures.missing, self._pictures.damaged)
        return not any(coat.image in names for coat in look for names in lost)

    def _face(self, look: Look) -> Face | None:
        """None if nothing of it can be seen."""
        if (whole := self._composer.whole(look)) is None:
            return None
        face = resized(whole, self._shrink)
        digest = hashlib.sha256(repr(face.size).encode() + face.tobytes()).hexdigest()
        return Face(png_bytes(face), face.size, digest)
