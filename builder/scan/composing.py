"""What a piece of anybody's module shows, put together as VASSAL draws its image and layers."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import class_of
from builder.vassal.foreign_pieces import Layer, Slot
from builder.vassal.piece import Trait
from builder.vassal.sequence import decode

Size = tuple[int, int]

_LONGEST_SIDE = 4000
# Fainter than this, an image only catches the mouse.
_FAINT = 16
# What a layer is called when it holds the back, and not a status.
_TURNING = re.compile("flip|reduc|back|step|revers", re.IGNORECASE)
# The fields of a layer's type.
_FOLLOWED, _FIRST_VALUE, _SCALE, _SHOWN_IF, _SHOWN_IF_TRUE = 23, 24, 31, 32, 33


class Coat(NamedTuple):
    """One image of a piece, centred this far from the piece's position."""

    image: str
    offset: tuple[int, int] = (0, 0)
    scale: float = 1


Look = tuple[Coat, ...]


class Shown(NamedTuple):
    """A layer at the level that it draws."""

    layer: Layer
    scale: float = 1

    def at(self, level: int | None) -> "Shown":
        return self._replace(layer=self.layer._replace(level=level))

    @property
    def coat(self) -> Coat:
        layer = self.layer
        image = "" if layer.level is None else layer.images[layer.level]
        return Coat(image, layer.offset, self.scale)


class Back(NamedTuple):
    look: Look
    # False where the layer may as well hold a status, or more than two faces.
    is_sure: bool
    # The images of the layer that turns it, and the level that does, counted from 0.
    images: tuple[str, ...]
    level: int


def look_of(slot: Slot, layers: Sequence[Shown]) -> Look:
    coats = (Coat(slot.image), *(shown.coat for shown in layers))
    return tuple(coat for coat in coats if coat.image)


class Composer:
    def __init__(self, module: ForeignModule, picture: Callable[[str], Image.Image | None]) -> None:
        """An image for which `picture` gives None is left out."""
        self._picture = picture
        self._globals = {
            each.get("name", ""): each.get("initialValue", "")
            for each in module.root.iter()
            if class_of(each) == "GlobalProperty"
        }

    def layers(self, slot: Slot) -> list[Shown]:
        """In the order in which they are drawn."""
        traits = [trait for trait in slot.traits[::-1] if trait.kind in ("emb", "emb2")]
        return [
            Shown(layer) if trait.kind == "emb" else self._shown(slot, layer, trait)
            for layer, trait in zip(slot.layers, traits, strict=True)
        ]

    def backs(self, slot: Slot, layers: Sequence[Shown], size: Size) -> Iterator[Back]:
        """The looks in which a layer's next image hides a front of that size, likeliest first."""
        for at in sorted(range(len(layers)), key=lambda at: not _says_it_turns(layers[at])):
            shown, layer = layers[at], layers[at].layer
            says_so = _says_it_turns(shown)
            if layer.inherited and not (says_so or self.covers(shown.coat, size)):
                continue
            onward = 0 if layer.level is None else layer.level + 1
            is_plain = says_so or not (layer.inherited or layer.follows_property)
            for level in range(onward, min(len(layer.images), 2)):
                if self.covers(shown.at(level).coat, size):
                    look = look_of(slot, [*layers[:at], shown.at(level), *layers[at + 1 :]])
                    yield Back(
                        look, is_plain and onward == len(layer.images) - 1, layer.images, level
                    )

    def part(self, coat: Coat) -> Image.Image | None:
        image = self._picture(coat.image) if coat.image else None
        return resized(image.convert("RGBA"), coat.scale) if image else None

    def covers(self, coat: Coat, size: Size | None = None) -> bool:
        """Whether it is opaque over most of that size, or of its own."""
        if (part := self.part(coat)) is None:
            return False
        width, height = size or part.size
        return sum(part.getchannel("A").histogram()[240:]) > 0.7 * width * height

    def framed(self, look: Look, size: Size) -> Image.Image:
        """So much of it, around the piece's position."""
        face, (width, height) = Image.new("RGBA", size), size
        for coat in look:
            if part := self.part(coat):
                left = part.width // 2 - width // 2 - coat.offset[0]
                top = part.height // 2 - height // 2 - coat.offset[1]
                face.alpha_composite(part.crop((left, top, left + width, top + height)))
        return face

    def whole(self, look: Look) -> Image.Image | None:
        """All that can be seen of it, if anything, with the piece's position in the middle."""
        parts = [(part.size, coat.offset) for coat in look if (part := self.part(coat))]
        width, height = (
            min(_LONGEST_SIDE, max((size[a] + 2 * abs(at[a]) for size, at in parts), default=1))
            for a in (0, 1)
        )
        face = self.framed(look, (width, height))
        seen = face.getchannel("A").point(lambda alpha: 255 * (alpha >= _FAINT)).getbbox()
        if seen is None:
            return None
        east, south = min(seen[0], width - seen[2]), min(seen[1], height - seen[3])
        return face.crop((east, south, width - east, height - south))

    def _shown(self, slot: Slot, layer: Layer, trait: Trait) -> Shown:
        """A layer's state is the level last drawn, which a property may have changed since."""
        field = dict(enumerate(decode(trait.type, ";"))).get
        scale = _number(field(_SCALE, ""), 1)
        shown = Shown(layer, scale if 0.01 <= scale <= 10 else 1)
        if (shown_if := self._value(slot, field(_SHOWN_IF, ""))) is not None:
            is_true = shown_if.lower() not in ("", "0", "false")
            if is_true != (field(_SHOWN_IF_TRUE) != "false"):
                return shown.at(None)
        if not layer.follows_property or _number(trait.state.partition(";")[0], 0) <= 0:
            return shown
        if (value := self._value(slot, field(_FOLLOWED, ""))) is None:
            return shown
        first = _number(field(_FIRST_VALUE, ""), 1)
        return shown.at(max(0, min(len(layer.images) - 1, int(_number(value, first) - first))))

    def _value(self, slot: Slot, expression: str) -> str | None:
        """None unless the expression merely names a property whose value is known."""
        name = expression.strip("{}$ ")
        if name and (value := slot.properties.get(name)) is not None:
            return value
        is_saved = slot.piece is not None and slot.piece.id is not None
        return None if is_saved or not name else self._globals.get(name)


def resized(image: Image.Image, scale: float) -> Image.Image:
    if scale == 1:
        return image
    width, height = (max(1, min(_LONGEST_SIDE, round(side * scale))) for side in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS)


def _says_it_turns(shown: Shown) -> bool:
    return _TURNING.search(shown.layer.name) is not None


def _number(text: str, default: float) -> float:
    try:
        value = float(text)
    except ValueError:
        return default
    return value if abs(value) < 1e9 else default
