"""A module's images, and a record of those that cannot be used."""

import collections
import functools
from collections.abc import Callable
from typing import TypeVar

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.module_images import module_image, module_image_size
from builder.vassal.foreign import ForeignModule

T = TypeVar("T")

_KEPT_PIXELS = 50_000_000


class Pictures:
    def __init__(self, module: ForeignModule) -> None:
        self._module, self.file = module, module.archive.file
        # Names, in the order in which they were asked for.
        self.missing: dict[str, None] = {}
        self.damaged: dict[str, None] = {}
        self._kept: collections.OrderedDict[str, Image.Image] = collections.OrderedDict()
        self._pixels = 0
        self.size = functools.cache(self._size)

    def get(self, name: str) -> Image.Image | None:
        """The pictures last used are kept, up to a number of pixels."""
        if name in self._kept:
            self._kept.move_to_end(name)
            return self._kept[name]
        if image := self.read(name):
            self._kept[name] = image
            self._pixels += image.width * image.height
            while self._pixels > _KEPT_PIXELS and len(self._kept) > 1:
                _, oldest = self._kept.popitem(last=False)
                self._pixels -= oldest.width * oldest.height
        return image

    def read(self, name: str) -> Image.Image | None:
        """For a picture that is needed once."""
        return self._tried(module_image, name)

    def _size(self, name: str) -> tuple[int, int] | None:
        return self._tried(module_image_size, name)

    def _tried(self, read: Callable[[ForeignModule, str], T], name: str) -> T | None:
        if self._module.image_entry(name) is None:
            self.missing[name] = None
        elif name not in self.damaged:
            try:
                return read(self._module, name)
            except InputError:
                self.damaged[name] = None
        return None
