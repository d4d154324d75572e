"""The pieces of anybody's module as bare counters, front and back."""

import functools
from collections.abc import Iterator

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.composing import Coat, Composer, look_of
from builder.scan.module_images import module_image
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Slot

_LARGEST_COUNTER = 600


def distinct_pieces(
    module: ForeignModule, faults: list[str]
) -> Iterator[tuple[Slot, list[Image.Image]]]:
    """A piece that is in the palette and also on the map, either side up, comes once."""
    pictures = functools.lru_cache(maxsize=256)(functools.partial(module_image, module))
    composer, seen = Composer(module, pictures), set()
    for slot in module.slots:
        try:
            faces = [] if slot.is_card else _faces(slot, composer)
        except InputError as error:
            fault = error.diagnostics[0]
            faults.append(f'"{slot.name}": {fault.source.file}: {fault.message}')
            continue
        key = (slot.name, *(hash(face.tobytes()) for face in faces))
        if faces and key not in seen:
            seen |= {key, (slot.name, *key[2:])}
            yield slot, faces


def _faces(slot: Slot, composer: Composer) -> list[Image.Image]:
    """Cut to the piece's first solid image, without the shadows and badges around it."""
    drawn = composer.layers(slot)
    # A layer that follows a property is a status, unless nothing else gives the piece a face.
    layers = [shown.at(None) if shown.layer.follows_property else shown for shown in drawn]
    body = next(filter(composer.covers, look_of(slot, layers)), None)
    for at, (shown, written) in enumerate(zip(drawn, slot.layers, strict=True)):
        # The level as written is the same for every copy, whatever strength it starts at.
        plain = shown.at(written.level)
        if body is None and shown.coat.image and composer.covers(plain.coat):
            body, layers[at] = plain.coat, plain
    own = look_of(slot, [shown for shown in layers if not shown.layer.inherited])
    part = composer.part(body or next(iter(own), Coat("")))
    if part is None or max(part.size) > _LARGEST_COUNTER:
        return []
    front = composer.framed(look_of(slot, layers), part.size)
    backs = (
        composer.framed(back.look, part.size) for back in composer.backs(slot, layers, part.size)
    )
    back = next((each for each in backs if each != front), None)
    return [front, back] if back else [front]
