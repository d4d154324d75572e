"""The pack that a module carries: its entries in the module, and the way back to a folder."""

import atexit
import functools
import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from builder.diagnostics import CannotRunError, InputError
from builder.files import atomic, limits
from builder.files.archive import Archive, open_archive
from builder.files.text import read_bytes
from builder.load.document import Document
from builder.load.folder import is_pack, kind_of, pack_files

# A pack that holds a copy of its base under this name uses that, and no later fixes.
BASE_COPY = "_base"
# Lists each file of the pack, with the entry that holds its bytes.
_LIST = "pack.json"
_FOLDER = "pack"
# Not hidden, and with nothing that any system reads as a way to another folder.
_PLAIN_PART = re.compile(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*")


def with_pack(
    entries: Iterable[tuple[str, bytes]], files: Mapping[str, Path]
) -> Iterator[tuple[str, bytes]]:
    """The entries, then those that carry the files. No content is stored twice."""
    holders = {}
    for name, data in entries:
        holders[hashlib.sha256(data).digest()] = name
        yield name, data
    listed = {}
    for name, path in files.items():
        if not _is_plain(name):
            message = "a module cannot carry a file that is hidden, or has : or \\ in its name"
            raise InputError.at(path, "unreadable-file", message, hint="rename it")
        data = read_bytes(path, limits.ARCHIVE_ENTRY_BYTES)
        if (digest := hashlib.sha256(data).digest()) not in holders:
            holders[digest] = f"{_FOLDER}/{name}"
            yield holders[digest], data
        listed[name] = holders[digest]
    yield _LIST, json.dumps({"format": 1, "files": listed}, indent=1).encode()


def is_built_module(path: Path) -> bool:
    """Zipped, or unzipped to a folder."""
    if path.is_dir():
        return (path / _LIST).is_file() and not is_pack(path)
    return path.is_file() and path.suffix.lower() in (".vmod", ".zip")


def carries_pack(module: Path) -> bool:
    with open_archive(module) as archive:
        return _LIST in archive


def unpacked(module: Path) -> Path:
    """A folder with the module's pack, which lasts until the program ends."""
    status = module.stat()
    return _unpacked(module.resolve(), status.st_mtime_ns, status.st_size)


@functools.cache
def _unpacked(module: Path, *_state: int) -> Path:
    with open_archive(module) as archive:
        if _LIST not in archive:
            advice = "name the pack's folder, or make one with `vmod init DIR --from`"
            raise CannotRunError(f"the module {module} carries no pack; {advice}")
        scratch = Path(tempfile.mkdtemp(prefix="vmod-"))
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        folder, room = scratch / (module.name or "module"), limits.CARRIED_BYTES
        for name, entry in _listed(archive).items():
            data = archive.read(entry)
            if (room := room - len(data)) < 0:
                size = limits.CARRIED_BYTES // limits.MEGABYTE
                raise InputError.at(
                    module, "over-limit", f"its pack is over the limit of {size} MB"
                )
            with atomic.replacing(folder / name, durable=False) as stream:
                stream.write(data)
    _require_whole(folder, module)
    return folder


def _listed(archive: Archive) -> dict[str, str]:
    try:
        given = json.loads(archive.read(_LIST, limits.TEXT_BYTES))
        files = {name: str(entry) for name, entry in given["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError.at(archive.file, "unreadable-file", f'"{_LIST}" is damaged') from error
    if given.get("format") != 1:
        message, hint = "its pack is in the format of a later vmod", "install the newest vmod"
        raise InputError.at(archive.file, "unknown-format", message, hint=hint)
    if len(files) > limits.ARCHIVE_ENTRIES:
        message = f"its pack has more than the limit of {limits.ARCHIVE_ENTRIES:,} files"
        raise InputError.at(archive.file, "over-limit", message)
    for name in (each for each in files if not _is_plain(each)):
        message = f"its pack names a file outside its own folder: {name!a}"
        raise InputError.at(archive.file, "outside-folder", message)
    return files


def _is_plain(name: str) -> bool:
    return all(_PLAIN_PART.fullmatch(part) for part in name.split("/"))


def _require_whole(folder: Path, module: Path) -> None:
    """A stranger's pack must not lead vmod to the folders of this machine."""
    while is_pack(folder):
        games = (each for each in pack_files(folder)[0] if kind_of(folder, each) == "game")
        if all(Document(each).get("extends") is None for each in games):
            return
        folder /= BASE_COPY
    message = "its pack lacks its game file, or extends a pack that the module does not hold"
    raise InputError.at(module, "outside-folder", message)
