"""Writing a file so that it is either the old one or the whole new one."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from builder.diagnostics import CannotRunError

_OPENED_BY = {
    **dict.fromkeys((".vmod", ".vsav", ".vlog"), "VASSAL"),
    **dict.fromkeys((".csv", ".xlsx"), "your spreadsheet"),
}


@contextlib.contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` once the block ends without an error.

    A file that can be made again, such as a cache entry, need not be `durable`.
    """
    draft = path.parent / f".{path.name}.{os.urandom(6).hex()}.part"
    try:
        if path.exists() and not path.is_file():
            raise CannotRunError(f"cannot write {path}: it is not an ordinary file")
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            yield stream
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        _replace(path, draft)
    except FileExistsError as error:
        raise CannotRunError(f"cannot write {path}: {error.filename} is not a folder") from error
    except OSError as error:
        raise CannotRunError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(path: Path, draft: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError as error:
        # The folder took the draft, so it is the file that is locked, as Windows locks open ones.
        program = _OPENED_BY.get(path.suffix.lower(), "the program that shows it")
        advice = f"if it is open, close it in {program} and try again"
        raise CannotRunError(f"cannot replace {path}: {error.strerror}; {advice}") from error


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8"))
