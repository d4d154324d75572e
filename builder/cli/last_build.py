"""Telling that a build's inputs and output are as the last one left them."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import CannotRunError, InputError
from builder.files import atomic
from builder.files.cache_folder import cache_folder
from builder.load.layers import layers_of

_PACKAGE = Path(__file__).parent.parent
_NEVER_READ = (".git", ".venv", "__pycache__")
# Larger files, such as scans, are known by their size and time.
_LARGEST_READ = 1 << 20
_MOST_FILES = 20_000


class Built(NamedTuple):
    module: Path
    # What the build said of the pack's warnings.
    summary: str


class LastBuild:
    """Make it before the build, since an author may save a file during one."""

    def __init__(self, pack: Path, art: Path | None, output: Path | None) -> None:
        call = ascii([each and str(each.absolute()) for each in (Path(), pack, art, output)])
        self._file = cache_folder() / "builds" / _digest([call.encode()])
        self._inputs = ""
        with contextlib.suppress(OSError, InputError):
            folders = [*(each.folder for each in layers_of(pack)), *filter(None, [art])]
            self._inputs = _digest([*map(_stamp, _files(_PACKAGE)), *_contents(folders, output)])

    def unchanged(self) -> Built | None:
        with contextlib.suppress(OSError, ValueError, TypeError):
            inputs, written, module, summary = json.loads(self._file.read_bytes())
            if inputs == self._inputs and written == _digest([Path(module).read_bytes()]):
                return Built(Path(module), summary)
        return None

    def record(self, built: Built) -> None:
        if self._inputs and built.module.is_file():
            with contextlib.suppress(OSError, CannotRunError):
                record = self._inputs, _digest([built.module.read_bytes()]), *map(str, built)
                with atomic.replacing(self._file, durable=False) as stream:
                    stream.write(json.dumps(record).encode())


def _contents(folders: Iterable[Path], output: Path | None) -> Iterator[bytes]:
    """Of every file, since even a stray one may be a fault."""
    for file in (each for folder in folders for each in _files(folder)):
        if file.suffix != ".vmod" and file != output:
            is_small = file.is_file() and file.stat().st_size <= _LARGEST_READ
            yield os.fsencode(file.resolve())
            yield os.fsencode(file)
            yield file.read_bytes() if is_small else _stamp(file)


def _files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for count, (parent, folders, names) in enumerate(os.walk(folder, followlinks=True)):
        folders[:] = sorted(name for name in folders if name not in _NEVER_READ)
        found += (Path(parent, name) for name in sorted(names))
        if count + len(found) > _MOST_FILES:
            raise OSError(f"{folder} holds too many files to compare")
    return found


def _stamp(file: Path) -> bytes:
    status = file.stat()
    return ascii((str(file), status.st_size, status.st_mtime_ns)).encode()


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:" % len(part) + part)
    return digest.hexdigest()[:32]
