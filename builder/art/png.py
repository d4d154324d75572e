"""Writing PNG files quickly. Drawn art repeats itself, so rows need no filter to compress well."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from PIL import Image

from builder.art.colours import Rgb

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "P": 3, "RGBA": 6}
_LEVEL = 2


def encode(image: Image.Image) -> bytes:
    """An RGB or RGBA image."""
    return _file(image.size, image.mode, b"", zlib.compress(_rows(image), _LEVEL))


def encode_tint(mask: Image.Image, colour: Rgb) -> bytes:
    """One colour, as opaque as the mask is bright."""
    tables = _chunk(b"PLTE", bytes(colour) * 256) + _chunk(b"tRNS", bytes(range(256)))
    return _file(mask.size, "P", tables, zlib.compress(_rows(mask), _LEVEL))


def encode_bands(
    size: tuple[int, int], bands: Iterable[Image.Image], palette: Sequence[Rgb] = ()
) -> bytes:
    """An image given from top to bottom: RGB bands, or indexes into the palette.

    Each band is compressed while the next is drawn, and the whole is never in memory.
    """
    deflate = zlib.compressobj(_LEVEL)
    parts: list[Future[bytes]] = []
    with ThreadPoolExecutor(1) as worker:
        for band in bands:
            parts.append(worker.submit(deflate.compress, _rows(band)))
            if len(parts) > 2:
                parts[-3].result()
    body = b"".join(part.result() for part in parts) + deflate.flush()
    if palette:
        return _file(size, "P", _chunk(b"PLTE", b"".join(map(bytes, palette))), body)
    return _file(size, "RGB", b"", body)


def size_of(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack_from(">II", png, len(SIGNATURE) + 8)
    return width, height


def _rows(image: Image.Image) -> bytes:
    """The pixels, each row behind the zero that stands for no filter."""
    stride = image.width * len(image.getbands()) + 1
    return b"\0" + image.tobytes("raw", image.mode, stride)[:-1]


def _file(size: tuple[int, int], mode: str, tables: bytes, body: bytes) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, _COLOUR_TYPES[mode], 0, 0, 0))
    return b"".join((SIGNATURE, header, tables, _chunk(b"IDAT", body), _chunk(b"IEND", b"")))


def _chunk(kind: bytes, body: bytes) -> bytes:
    checksum = zlib.crc32(body, zlib.crc32(kind))
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)
