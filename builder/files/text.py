"""Text files as editors and spreadsheets save them."""

import codecs
from pathlib import Path

from builder.diagnostics import InputError
from builder.files import limits

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole file, unless it is longer than `limit` bytes."""
    try:
        if path.exists() and not path.is_file():
            raise InputError.at(path, "unreadable-file", "this is not an ordinary file")
        if path.stat().st_size > limit:
            message = f"the file is larger than the limit of {limit // limits.MEGABYTE} MB"
            raise InputError.at(path, "over-limit", message)
        return path.read_bytes()
    except OSError as error:
        message = f"cannot read the file: {error.strerror}"
        raise InputError.at(path, "unreadable-file", message) from error


def read_text(path: Path) -> str:
    """The file's text with plain newlines, whether UTF-8, UTF-16 or Windows-1252."""
    return decode_text(read_bytes(path, limits.TEXT_BYTES), path)


def decode_text(data: bytes, file: object) -> str:
    if data.startswith((b"%PDF-", b"PK\x03\x04")):
        hint = "save a PDF or an office document as plain text or CSV first"
        raise InputError.at(file, "unreadable-file", "this is not a text file", hint=hint)
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = "the text is damaged, or mixes two encodings"
        raise InputError.at(
            file, "unreadable-file", message, line=line, hint="save it as UTF-8"
        ) from error
    if "\0" in text:
        raise InputError.at(file, "unreadable-file", "this is not a text file")
    # DOS editors end a file with Ctrl-Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[0::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # A file that also holds real UTF-8 would turn to nonsense as Windows-1252.
        return "cp1252" if data.decode("utf-8", "ignore").isascii() else "utf-8"
    return "utf-8"
