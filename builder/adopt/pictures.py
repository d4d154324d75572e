"""A module's images, and a record of those that cannot be used."""

import functools
import io

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.images import decode_image
from builder.vassal.foreign import ForeignModule


class Pictures:
    def __init__(self, module: ForeignModule) -> None:
        self._module, self.file = module, module.archive.file
        # The names of images, by the reason that they are unusable.
        self.unusable: dict[str, dict[str, None]] = {}
        self.get = functools.lru_cache(maxsize=512)(self._read)

    def _read(self, name: str) -> Image.Image | None:
        entry = self._module.image_entry(name)
        if entry is None:
            fault = "the module lacks"
        elif entry.lower().endswith(".svg"):
            fault = "are SVG"
        else:
            try:
                return decode_image(self._module.archive.read(entry), name)
            except InputError:
                fault = "are damaged or too large"
        self.unusable.setdefault(fault, {})[name] = None
        return None


def png_bytes(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=3)
    return stream.getvalue()
