"""What a piece shows, drawn as VASSAL draws its image and layers."""

import functools
import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from builder.adopt.parts import elements, field, traits_of, whole
from builder.adopt.pictures import Pictures, png_bytes
from builder.scan.module_faces import TURNING, covers
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Layer, Slot
from builder.vassal.piece import Trait
from builder.vassal.sequence import decode

_LONGEST_SIDE = 4000
# Fainter than this, an image only catches the mouse.
_FAINT = 16


class Coat(NamedTuple):
    """One image of a piece, centred this far from the piece's position."""

    image: str
    offset: tuple[int, int] = (0, 0)
    scale: float = 1


Look = tuple[Coat, ...]


class Face(NamedTuple):
    """Its middle is the piece's position."""

    png: bytes
    size: tuple[int, int]
    # Equal for faces that look the same.
    digest: str


class Painter:
    def __init__(self, module: ForeignModule, pictures: Pictures, shrink: float) -> None:
        self._pictures, self._shrink = pictures, shrink
        self._globals = {
            each.get("name", ""): each.get("initialValue", "")
            for each in elements(module.root, "GlobalProperty")
        }
        self.face = functools.cache(self._face)

    def look(self, slot: Slot) -> Look:
        return _look(slot, list(self._layers(slot)))

    def back(self, slot: Slot) -> Look | None:
        """The look after a layer that turns the piece over, if it has one and shows its front."""
        layers = list(self._layers(slot))
        front = self.face(_look(slot, layers))
        for at, (layer, scale) in enumerate(layers):
            says_so = TURNING.search(layer.name)
            level = 0 if layer.level is None else layer.level + 1
            if level != len(layer.images) - 1 or level > 1 or not layer.images[level]:
                continue
            if not says_so and (layer.inherited or layer.follows_property):
                continue
            image = self._pictures.get(layer.images[level])
            size = front and tuple(round(side / self._shrink) for side in front.size)
            if image and size and covers(image.convert("RGBA"), (size[0], size[1])):
                turned = (layer._replace(level=level), scale)
                return _look(slot, [*layers[:at], turned, *layers[at + 1 :]])
        return None

    def is_blank(self, slot: Slot) -> bool:
        """Whether it has no image, not even an unreadable one, and no text but computed text."""
        look = self.look(slot)
        texts = (trait.state.strip() for trait in traits_of(slot, "label"))
        has_text = any(text and "$" not in text and "{" not in text for text in texts)
        unread = any(self._pictures.get(coat.image) is None for coat in look)
        return not (has_text or unread or self.face(look))

    def _layers(self, slot: Slot) -> Iterator[tuple[Layer, float]]:
        traits = list(traits_of(slot, "emb", "emb2"))[::-1]
        for layer, trait in zip(slot.layers, traits, strict=True):
            if trait.kind == "emb":
                yield layer, 1
            else:
                yield layer._replace(level=self._level(slot, layer, trait)), _scale(trait)

    def _level(self, slot: Slot, layer: Layer, trait: Trait) -> int | None:
        """A layer's state is the level last drawn, which a property may have changed since."""
        shown_if = self._value(slot, field(trait.type, 32))
        if shown_if is not None:
            is_true = shown_if.lower() not in ("", "0", "false")
            if is_true != (field(trait.type, 33) != "false"):
                return None
        value = self._value(slot, field(trait.type, 23)) if layer.follows_property else None
        if value is None or whole(field(trait.state, 0)) <= 0:
            return layer.level
        first = whole(field(trait.type, 24), 1)
        return max(0, min(len(layer.images) - 1, whole(value, first) - first))

    def _value(self, slot: Slot, expression: str) -> str | None:
        """None unless the expression merely names a property whose value is known."""
        name = expression.strip("{}$ ")
        for trait in traits_of(slot, "PROP", "mark") if name else ():
            own = field(trait.type, 1)
            if trait.kind == "PROP" and own == name:
                return trait.state
            if trait.kind == "mark" and name in (keys := decode(own, ",")):
                return dict(zip(keys, decode(trait.state, ","), strict=False)).get(name, "")
        is_saved = slot.piece is not None and slot.piece.id is not None
        return None if is_saved or not name else self._globals.get(name)

    def _face(self, look: Look) -> Face | None:
        """None if nothing of it can be seen."""
        parts = list(self._parts(look))
        width, height = (
            min(_LONGEST_SIDE, max((p.size[a] + 2 * abs(at[a]) for p, at in parts), default=1))
            for a in (0, 1)
        )
        face = Image.new("RGBA", (width, height))
        for part, (x, y) in parts:
            left, top = part.width // 2 - width // 2 - x, part.height // 2 - height // 2 - y
            face.alpha_composite(part.crop((left, top, left + width, top + height)))
        seen = face.getchannel("A").point(lambda alpha: 255 * (alpha >= _FAINT)).getbbox()
        if seen is None:
            return None
        east, south = min(seen[0], width - seen[2]), min(seen[1], height - seen[3])
        face = _resized(face.crop((east, south, width - east, height - south)), self._shrink)
        digest = hashlib.sha256(repr(face.size).encode() + face.tobytes()).hexdigest()
        return Face(png_bytes(face), face.size, digest)

    def _parts(self, look: Look) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
        for coat in look:
            if image := self._pictures.get(coat.image):
                yield _resized(image.convert("RGBA"), coat.scale), coat.offset


def _look(slot: Slot, layers: Sequence[tuple[Layer, float]]) -> Look:
    coats = [Coat(slot.image)]
    coats += [
        Coat(layer.images[layer.level], layer.offset, scale)
        for layer, scale in layers
        if layer.level is not None
    ]
    return tuple(coat for coat in coats if coat.image)


def _scale(trait: Trait) -> float:
    try:
        scale = float(field(trait.type, 31))
    except ValueError:
        return 1
    return scale if 0.01 <= scale <= 10 else 1


def _resized(image: Image.Image, scale: float) -> Image.Image:
    if scale == 1:
        return image
    width, height = (max(1, min(_LONGEST_SIDE, round(side * scale))) for side in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS)
