"""What the pieces of anybody's module look like, front and back."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.images import decode_image
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Layer, Slot

_LARGEST_COUNTER = 600
# What a prototype's layer is called when it holds the back, and not a status.
TURNING = re.compile("flip|reduc|back|step|revers", re.IGNORECASE)


def distinct_pieces(
    module: ForeignModule, faults: list[str]
) -> Iterator[tuple[Slot, list[Image.Image]]]:
    """A piece that is both in the palette and on the map at the start comes once."""

    @functools.lru_cache(maxsize=256)
    def picture(name: str) -> Image.Image:
        if (entry := module.image_entry(name)) is None:
            raise InputError.at(name, "bad-image", "the module lacks it")
        if entry.lower().endswith(".svg"):
            raise InputError.at(name, "bad-image", "SVG images cannot be read")
        return decode_image(module.archive.read(entry), name).convert("RGBA")

    seen = set()
    for slot in module.slots:
        try:
            faces = [] if slot.is_card else _faces(slot, picture)
        except InputError as error:
            fault = error.diagnostics[0]
            faults.append(f'"{slot.name}": {fault.source.file}: {fault.message}')
            continue
        key = (slot.name, *(hash(face.tobytes()) for face in faces))
        if faces and key not in seen:
            seen.add(key)
            yield slot, faces


def _faces(slot: Slot, picture: Callable[[str], Image.Image]) -> list[Image.Image]:
    """The piece as it starts, and as it looks after the layer that turns it over has moved on."""

    def is_solid(name: str) -> bool:
        return bool(name) and covers(picture(name), picture(name).size)

    # A layer that follows a property is a status, unless nothing else gives the piece a face.
    shown = [each._replace(level=None) if each.follows_property else each for each in slot.layers]
    base = next(filter(is_solid, (slot.image, *map(_image, shown))), slot.image)
    for number, layer in enumerate(slot.layers):
        if not is_solid(base) and is_solid(_image(layer)):
            base, shown[number] = _image(layer), layer
    base = base or next((_image(each) for each in shown if not each.inherited), "")
    if not base or max(size := picture(base).size) > _LARGEST_COUNTER:
        return []

    def drawn(state: Sequence[Layer]) -> Image.Image:
        face = Image.new("RGBA", size)
        for name, (x, y) in ((slot.image, (0, 0)), *((_image(n), n.offset) for n in state)):
            if name:
                part = picture(name)
                left, top = (part.width - size[0]) // 2 - x, (part.height - size[1]) // 2 - y
                face.alpha_composite(part.crop((left, top, left + size[0], top + size[1])))
        return face

    front = drawn(shown)
    turning_first = sorted(enumerate(shown), key=lambda each: not TURNING.search(each[1].name))
    for number, layer in turning_first:
        if layer.inherited and not TURNING.search(layer.name) and _image(layer) != base:
            continue
        onward = 0 if layer.level is None else layer.level + 1
        for level in range(onward, min(len(layer.images), 2)):
            turned = layer._replace(level=level)
            if _image(turned) and covers(picture(_image(turned)), size):
                back = drawn([*shown[:number], turned, *shown[number + 1 :]])
                if back != front:
                    return [front, back]
    return [front]


def _image(layer: Layer) -> str:
    return "" if layer.level is None else layer.images[layer.level]


def covers(image: Image.Image, size: tuple[int, int]) -> bool:
    return sum(image.getchannel("A").histogram()[240:]) > 0.7 * size[0] * size[1]
