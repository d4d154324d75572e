"""Writing the preview anew whenever a file of the pack or its art is saved."""

import contextlib
import os
import time
from collections.abc import Generator, Iterable
from dataclasses import replace
from pathlib import Path

from builder.diagnostics import CannotRunError, InputError
from builder.preview.write import Request, Written, version_file, write_failure, write_preview

Outcome = Written | InputError | CannotRunError

_PAUSE_SECONDS = 0.25
_PACK_SUFFIXES = (".yaml", ".yml", ".csv")


def watch(request: Request) -> Generator[Outcome, None, None]:
    """The outcome of each run, without end. Only a first run that fails is raised."""
    seen = _snapshot(request)
    written = write_preview(replace(request, watched=True))
    request = replace(request, watched=True, output=written.path)
    try:
        yield written
        while True:
            seen = _next_change(request, seen)
            yield _rewrite(request, written.path)
    finally:
        with contextlib.suppress(OSError):
            version_file(written.path).unlink()


def _rewrite(request: Request, path: Path) -> Outcome:
    try:
        try:
            return write_preview(request)
        except InputError as error:
            if not request.png:
                write_failure(request, path, error)
            return error
    except CannotRunError as error:
        return error
    except OSError as error:
        return CannotRunError(error)


def _next_change(request: Request, seen: set[object]) -> set[object]:
    """Waits until the files differ and have then been left alone, as editors save in steps."""
    latest = seen
    while True:
        time.sleep(_PAUSE_SECONDS)
        before, latest = latest, _snapshot(request)
        if latest == before != seen:
            return latest


def _snapshot(request: Request) -> set[object]:
    files = [each for each in _files(request.folder) if each.suffix.lower() in _PACK_SUFFIXES]
    art = request.art or request.folder / "art"
    own = request.output.resolve().name if request.output else None
    files += [each for each in _files(art) if not (own and each.name.startswith(own))]
    stamps: set[object] = set()
    for file in files:
        with contextlib.suppress(OSError):
            status = file.stat()
            stamps.add((file, status.st_mtime_ns, status.st_size))
    return stamps


def _files(folder: Path) -> Iterable[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
