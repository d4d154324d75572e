"""Zip files, or the folders that they were unzipped to: read within limits, written alike."""

import io
import os
import struct
import time
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, Self

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.inside import inside
from builder.files.text import read_bytes

Date = tuple[int, int, int, int, int, int]

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
)
_ENCRYPTED = 0x1
_UNIX = 3
_ORDINARY_FILE = 0o100644 << 16
# The earliest date that a zip can hold is 1980-01-01, which some time zones push out of range.
_DATE = (2000, 1, 1, 0, 0, 0)
_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg", ".gif", ".vsav")


class Archive:
    """Named entries. Names use `/`, and are never used as paths to write to."""

    def __init__(self, file: object, source: Path | zipfile.ZipFile, sizes: dict[str, int]) -> None:
        self.file = str(file)
        self.names = tuple(sizes)
        self.size = sum(sizes.values())
        self._source = source
        self._sizes = sizes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if isinstance(self._source, zipfile.ZipFile):
            self._source.close()

    def __contains__(self, name: str) -> bool:
        return name in self._sizes

    def date(self, name: str) -> Date:
        if isinstance(self._source, Path):
            return max(_DATE, time.localtime(inside(self._source, name).stat().st_mtime)[:6])
        return self._source.getinfo(name).date_time

    def read(self, name: str, limit: int = limits.ARCHIVE_ENTRY_BYTES) -> bytes:
        if name not in self:
            raise InputError.at(self.file, "unreadable-file", f'it holds no "{name}"')
        if self._sizes[name] > limit:
            raise _over_limit(self.file, f'"{name}" unzips to more than', limit)
        if isinstance(self._source, Path):
            return read_bytes(inside(self._source, name), limit)
        info = self._source.getinfo(name)
        # Only these two methods stop at the stated size, and VASSAL reads no other.
        known = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if info.flag_bits & _ENCRYPTED or not known:
            message = f'"{name}" is encrypted, or compressed in a way that VASSAL cannot read'
            raise InputError.at(self.file, "unreadable-file", message)
        try:
            with self._source.open(info) as stream:
                return stream.read(info.file_size + 1)
        except _DAMAGE as error:
            raise InputError.at(self.file, "unreadable-file", f'"{name}" is damaged') from error


def open_archive(path: Path) -> Archive:
    """A zip file or a folder, to be used in a `with` block."""
    if path.is_dir():
        return _within_limits(path, path, _folder_entries(path))
    if not path.is_file():
        cause = "this is not an ordinary file" if path.exists() else "there is no such file"
        raise InputError.at(path, "unreadable-file", cause)
    try:
        with path.open("rb") as stream:
            head = stream.read(2)
    except OSError as error:
        message = f"cannot read the file: {error.strerror}"
        raise InputError.at(path, "unreadable-file", message) from error
    return _open_zip(path, path, head)


def archive_of(data: bytes, file: object) -> Archive:
    """A zip in memory, such as one inside another. `file` names it in messages."""
    return _open_zip(file, io.BytesIO(data), data[:2])


def _open_zip(file: object, source: Path | io.BytesIO, head: bytes) -> Archive:
    try:
        # Java reads every name as UTF-8, whether or not the zip says that it is.
        opened = zipfile.ZipFile(source, metadata_encoding="utf-8")
    except UnicodeDecodeError as error:
        name = error.object.decode("ascii", "replace")
        message = f"the name of the entry {name!r} is not UTF-8, so VASSAL cannot open the file"
        raise InputError.at(file, "unreadable-file", message, hint="zip it again") from error
    except _DAMAGE as error:
        if head == b"PK":
            message, hint = "the file is cut short or damaged", "ask for a fresh copy"
        else:
            message, hint = "this is not a zip file" if head else "the file is empty", None
        raise InputError.at(file, "unreadable-file", message, hint=hint) from error
    files = (info for info in opened.infolist() if not info.filename.endswith("/"))
    try:
        return _within_limits(file, opened, ((info.filename, info.file_size) for info in files))
    except InputError:
        opened.close()
        raise


def _folder_entries(folder: Path) -> Iterable[tuple[str, int]]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(files)):
            if path.is_file():
                yield path.relative_to(folder).as_posix(), path.stat().st_size


def _within_limits(
    file: object, source: Path | zipfile.ZipFile, entries: Iterable[tuple[str, int]]
) -> Archive:
    sizes: dict[str, int] = {}
    for name, size in entries:
        sizes[name] = size
        if len(sizes) > limits.ARCHIVE_ENTRIES:
            message = f"it holds more than the limit of {limits.ARCHIVE_ENTRIES:,} files"
            raise InputError.at(file, "over-limit", message)
    if sum(sizes.values()) > limits.ARCHIVE_TOTAL_BYTES:
        raise _over_limit(file, "it unzips to more than", limits.ARCHIVE_TOTAL_BYTES)
    return Archive(file, source, sizes)


def _over_limit(file: object, what: str, limit: int) -> InputError:
    return InputError.at(file, "over-limit", f"{what} the limit of {limit // limits.MEGABYTE} MB")


def zip_bytes(entries: Iterable[tuple[str, bytes]], level: int = 6) -> bytes:
    """A zip of the entries in the order given, with nothing of this machine or moment in it."""
    stream = io.BytesIO()
    write_zip(stream, entries, level)
    return stream.getvalue()


def write_zip(stream: BinaryIO, entries: Iterable[tuple[str, bytes]], level: int = 6) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in entries:
            add_entry(archive, name, data, level)


def add_entry(
    archive: zipfile.ZipFile, name: str, data: bytes, level: int = 6, date: Date = _DATE
) -> None:
    info = zipfile.ZipInfo(name, date)
    info.create_system = _UNIX
    info.external_attr = _ORDINARY_FILE
    stored = name.lower().endswith(_ALREADY_COMPRESSED)
    archive.writestr(info, data, zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED, level)
