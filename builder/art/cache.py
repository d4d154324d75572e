"""Pictures kept between runs. Whatever goes wrong here only costs the time to draw them again.

One file holds a game's pictures, so that a build opens one file and not thousands. It is replaced
whole, and its checksum covers the code that drew them.
"""

import contextlib
import functools
import hashlib
import struct
import zlib
from pathlib import Path

import PIL

from builder.diagnostics import CannotRunError
from builder.files.atomic import replacing
from builder.files.cache_folder import cache_folder
from builder.files.limits import MEGABYTE

_ENTRY = struct.Struct(">32sI")
_CHECKSUM_BYTES = 32
# Pictures that the latest run did not use are kept up to this size, for the other commands.
_SPARE_BYTES = 24 * MEGABYTE
# The cache is held in memory, so the boards of a game that has dozens are drawn again instead.
_USED_BYTES = 96 * MEGABYTE
_LARGEST_FILE = 512 * MEGABYTE


class Cache:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._spare = _read(path)
        self._used: dict[bytes, bytes] = {}
        self._room = _USED_BYTES
        self._changed = False

    @classmethod
    def for_game(cls, game_id: str) -> "Cache":
        return cls(cache_folder() / f"{game_id}.pictures")

    def get(self, recipe: str) -> bytes | None:
        key = _key(recipe)
        if key in self._spare:
            self._used[key] = self._spare.pop(key)
            self._room -= len(self._used[key])
        return self._used.get(key)

    def put(self, recipe: str, data: bytes) -> None:
        if len(data) <= self._room:
            self._room -= len(data)
            self._used[_key(recipe)] = data
            self._changed = True

    def save(self) -> None:
        if not self._changed:
            return
        kept, room = dict(self._used), _SPARE_BYTES
        for key, data in self._spare.items():
            if len(data) <= room:
                kept[key] = data
                room -= len(data)
        body = b"".join(_ENTRY.pack(key, len(data)) + data for key, data in kept.items())
        with contextlib.suppress(CannotRunError), replacing(self._path, durable=False) as stream:
            stream.write(_checksum(body))
            stream.write(body)
        self._changed = False


def _key(recipe: str) -> bytes:
    return hashlib.sha256(recipe.encode("utf-8", "surrogatepass")).digest()


def _read(path: Path) -> dict[bytes, bytes]:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_FILE:
            return {}
        content = memoryview(path.read_bytes())
    except OSError:
        return {}
    body = content[_CHECKSUM_BYTES:]
    if content[:_CHECKSUM_BYTES] != _checksum(body):
        return {}
    entries, at = {}, 0
    while at + _ENTRY.size <= len(body):
        key, length = _ENTRY.unpack_from(body, at)
        at += _ENTRY.size + length
        entries[key] = bytes(body[at - length : at])
    return entries


def _checksum(body: bytes | memoryview) -> bytes:
    checksum = hashlib.sha256(_drawing_code())
    checksum.update(body)
    return checksum.digest()


@functools.cache
def drawing_style() -> str:
    """A digest of this release's drawing code, which is the same on every machine."""
    files = sorted(Path(__file__).parent.glob("*.py"), key=lambda file: file.name)
    return hashlib.sha256("".join(file.read_text("utf-8") for file in files).encode()).hexdigest()


@functools.cache
def _drawing_code() -> bytes:
    """A digest of all that decides a picture's bytes, its recipe aside."""
    package = Path(__file__).parent.parent
    digest = hashlib.sha256(f"{PIL.__version__} {zlib.ZLIB_RUNTIME_VERSION}".encode())
    patterns = ("art/*.py", "art/fonts/*.ttf", "model/*.py", "scan/*.py")
    for file in sorted(file for pattern in patterns for file in package.glob(pattern)):
        digest.update(file.read_bytes())
    return digest.digest()
