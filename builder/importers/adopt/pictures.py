"""A module's images, and a record of those that cannot be used."""

import functools

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.module_images import module_image
from builder.vassal.foreign import ForeignModule


class Pictures:
    def __init__(self, module: ForeignModule) -> None:
        self._module, self.file = module, module.archive.file
        # The names of images, by the reason that they are unusable.
        self.unusable: dict[str, dict[str, None]] = {}
        self.get = functools.lru_cache(maxsize=512)(self._read)

    def _read(self, name: str) -> Image.Image | None:
        if self._module.image_entry(name) is None:
            fault = "the module lacks"
        else:
            try:
                return module_image(self._module, name)
            except InputError:
                fault = "are damaged or too large"
        self.unusable.setdefault(fault, {})[name] = None
        return None
