"""The ways in which VASSAL has packed the commands of a saved game. A header tells them apart."""

import binascii
import io
import lzma
from typing import Literal, assert_never

from builder.diagnostics import InputError
from builder.files import limits

# VASSAL 3.7 writes `hex`, some builds before 3.8.0 `xor`, and 3.8 `xz`. All of them read `plain`.
Packing = Literal["plain", "hex", "xor", "xz"]

_HEADERS: dict[Packing, bytes] = {"hex": b"!VCSK", "xor": b"VOBS", "xz": b"\xfd7zXZ\0"}
# Any key is as good as another, and a fixed one keeps the bytes the same.
_KEY = b"\x5a"
_FAST_XZ = 1


class DamagedPackingError(ValueError):
    """The packed commands are cut short, or fail their checksum."""


def packing_of(body: bytes) -> Packing:
    return next((name for name, header in _HEADERS.items() if body.startswith(header)), "plain")


def pack(text: bytes, packing: Packing) -> bytes:
    match packing:
        case "plain":
            return text
        case "hex":
            return _HEADERS[packing] + binascii.hexlify(_KEY + _xor(text, _KEY))
        case "xor":
            return _HEADERS[packing] + _KEY + _xor(text, _KEY)
        case "xz":
            return lzma.compress(text, preset=_FAST_XZ)
        case _:
            assert_never(packing)


def unpack(body: bytes, file: str) -> bytes:
    packing = packing_of(body)
    try:
        if packing == "plain":
            return body
        if packing == "xz":
            return _decompress(body, file)
        keyed = body.removeprefix(_HEADERS[packing])
        keyed = binascii.unhexlify(keyed) if packing == "hex" else keyed
    except (binascii.Error, lzma.LZMAError, EOFError) as error:
        raise DamagedPackingError from error
    return _xor(keyed[1:], keyed[:1]) if keyed else b""


def _decompress(body: bytes, file: str) -> bytes:
    limit = limits.ARCHIVE_ENTRY_BYTES
    with lzma.open(io.BytesIO(body)) as stream:
        text = stream.read(limit + 1)
    if len(text) > limit:
        message = f"the saved game unpacks to more than the limit of {limit // limits.MEGABYTE} MB"
        raise InputError.at(file, "over-limit", message)
    return text


def _xor(data: bytes, key: bytes) -> bytes:
    return data.translate(bytes(byte ^ key[0] for byte in range(256)))
