"""Finished pictures."""

import hashlib
from typing import NamedTuple

from builder.art import png


class Picture(NamedTuple):
    """A PNG file. Its name changes with its content, so nothing can show a stale copy."""

    name: str
    data: bytes
    width: int
    height: int

    @classmethod
    def of(cls, kind: str, data: bytes) -> "Picture":
        return cls(f"{kind}-{hashlib.sha256(data).hexdigest()[:12]}.png", data, *png.size_of(data))


class Tile(NamedTuple):
    """A picture, and the pixel of the board that its centre lies on."""

    picture: Picture
    x: int
    y: int
