"""Finished pictures."""

import hashlib
import io
from typing import NamedTuple

from PIL import Image

from builder.art import png


class Picture(NamedTuple):
    """A PNG or JPEG file. Its name changes with its content, so nothing can show a stale copy."""

    name: str
    data: bytes
    width: int
    height: int

    @classmethod
    def of(cls, kind: str, data: bytes) -> "Picture":
        stem = f"{kind}-{hashlib.sha256(data).hexdigest()[:12]}"
        if data.startswith(png.SIGNATURE):
            return cls(f"{stem}.png", data, *png.size_of(data))
        return cls(f"{stem}.jpg", data, *Image.open(io.BytesIO(data)).size)


class Tile(NamedTuple):
    """A picture, and the pixel of the board that its centre lies on."""

    picture: Picture
    x: int
    y: int
