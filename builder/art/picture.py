"""Pictures, which have a name before they are drawn."""

import functools
import hashlib
import io
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from builder.art import png
from builder.files.limits import MEGABYTE

_LARGEST_KEPT = 4 * MEGABYTE


def name_for(kind: str, subject: object, extension: str = "png") -> str:
    """Saved games hold these names, so they follow what a picture shows and never its bytes."""
    digest = hashlib.sha256(ascii(subject).encode()).hexdigest()
    return f"{kind}-{digest[:12]}.{extension}"


class Picture:
    """A PNG or JPEG file, which is made when its data or its size is first asked for."""

    def __init__(self, name: str, make: Callable[[], bytes]) -> None:
        self.name = name
        self._make = make
        self._kept: bytes | None = None

    @property
    def data(self) -> bytes:
        """A large one is not kept, so that a game's boards are never all in memory."""
        data = self._kept or self._make()
        self._kept = data if len(data) <= _LARGEST_KEPT else None
        return data

    @property
    def width(self) -> int:
        return self._size[0]

    @property
    def height(self) -> int:
        return self._size[1]

    @functools.cached_property
    def _size(self) -> tuple[int, int]:
        data = self.data
        return (
            png.size_of(data)
            if data.startswith(png.SIGNATURE)
            else Image.open(io.BytesIO(data)).size
        )


class Tile(NamedTuple):
    """A picture, and the pixel of the board that its centre lies on."""

    picture: Picture
    x: int
    y: int
