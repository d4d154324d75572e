"""Writing a new pack without touching anything that is there."""

import contextlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path

from builder.diagnostics import CannotRunError
from builder.files.inside import inside
from builder.load.folder import is_pack

# A large file is given as the function that makes it, so that only one is in memory at a time.
Content = bytes | Callable[[], bytes]


def create_pack(folder: Path, files: Mapping[str, Content]) -> None:
    """Writes every file or none. `folder` may exist, and hold files of other names."""
    try:
        if is_pack(folder):
            raise CannotRunError(f"{folder} already holds a pack; nothing was written")
        if taken := [name for name in files if os.path.lexists(folder / name)]:
            raise CannotRunError(f"{folder / taken[0]} already exists; nothing was written")
        _write_all({inside(folder, name): data for name, data in files.items()})
    except OSError as error:
        where = error.filename or folder
        raise CannotRunError(f"cannot write {where}: {error.strerror or error}") from error


def _write_all(files: Mapping[Path, Content]) -> None:
    with contextlib.ExitStack() as undo:
        for path, data in files.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(_quietly, parent.rmdir)
            with path.open("xb") as stream:
                undo.callback(_quietly, path.unlink)
                stream.write(data if isinstance(data, bytes) else data())
        undo.pop_all()


def _quietly(remove: Callable[[], None]) -> None:
    with contextlib.suppress(OSError):
        remove()
