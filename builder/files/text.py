"""Text files as editors and spreadsheets save them."""

import math
from pathlib import Path

from charset_normalizer import from_bytes

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import limits

# Short texts fit many code pages, so only the commonest one is tried.
_LEGACY = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", _LEGACY]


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


def read_text(path: Path, notes: list[Diagnostic] | None = None) -> str:
    """The file's text with plain newlines. If it is not Unicode, `notes` gets one that says so."""
    data = read_bytes(path, limits.TEXT_BYTES)
    if data.startswith((b"%PDF-", b"PK\x03\x04")):
        hint = "save a PDF or an office document as plain text or CSV first"
        raise InputError.at(path, "unreadable-file", "this is not a text file", hint=hint)
    # A pack is too full of symbols to pass for prose, so no reading is ruled out as messy.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # What is valid as UTF-8 is that, even if another reading looks tidier.
    best = max(readings, key=lambda each: each.encoding == "utf_8" and 0 not in data, default=None)
    if best is None or "\0" in str(best):
        message = "this is not a text file, or its encoding is unknown"
        raise InputError.at(path, "unreadable-file", message, hint="save it as UTF-8")
    # DOS editors end a file with Ctrl-Z.
    text = str(best).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if notes is not None and best.encoding == _LEGACY and not text.isascii():
        notes.append(_assumed_encoding(text, path))
    return text


def _assumed_encoding(text: str, path: Path) -> Diagnostic:
    """It points at the first letter that may have been misread."""
    at = next(at for at, letter in enumerate(text) if not letter.isascii())
    source = Source(str(path), text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at), 1)
    message = "the file is not Unicode, and is read as Windows-1252 (Western European)"
    hint = "save it as UTF-8, above all if this letter is not the one that you typed"
    return Diagnostic("assumed-encoding", message, source, "note", hint=hint)
