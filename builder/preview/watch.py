"""Writing the preview anew whenever a file of the pack or its art is saved."""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Generator, Iterable
from pathlib import Path
from urllib.parse import quote

from builder.diagnostics import CannotRunError, InputError
from builder.files import atomic
from builder.load.layers import layers_of
from builder.preview.beacon import Beacon
from builder.preview.data import Json
from builder.preview.html import page_html
from builder.preview.write import Preview, Request, Written, banner, preview_of

Outcome = Written | InputError | CannotRunError

_PAUSE_SECONDS = 0.25
_PACK_SUFFIXES = (".yaml", ".yml", ".csv", ".xlsx", ".md", ".xml")


def watch(request: Request) -> Generator[Outcome, None, None]:
    """The outcome of each run, without end. Only a first run that fails is raised."""
    folders = _folders(request) or [request.folder]
    seen = _snapshot(request, folders)
    first = preview_of(request)
    with Beacon(first.path) as beacon:
        output = _Output(request, first, beacon)
        yield output.show(first)
        while True:
            seen = _next_change(request, folders, seen)
            folders = _folders(request) or folders
            try:
                yield output.renew()
            except CannotRunError as error:
                yield error


class _Output:
    """After a slip that hides part of the pack, the last whole view stays, under a banner."""

    def __init__(self, request: Request, first: Preview, beacon: Beacon) -> None:
        self._request, self._last, self._beacon = request, first, beacon
        self._path = first.path

    def renew(self) -> Outcome:
        folder = self._request.folder
        try:
            preview = preview_of(self._request)
        except InputError as error:
            self._keep(banner(folder, error.diagnostics))
            return error
        except (CannotRunError, OSError) as error:
            self._keep([str(error)])
            return CannotRunError(error)
        if preview.is_whole or not self._last.is_whole:
            return self.show(preview)
        self._keep(banner(folder, preview.diagnostics))
        return Written(self._path, preview.diagnostics)

    def show(self, preview: Preview) -> Written:
        self._last = preview
        if isinstance(preview.content, bytes):
            atomic.write_bytes(self._path, preview.content)
        else:
            self._write_page(preview.content)
        return Written(self._path, preview.diagnostics)

    def _keep(self, lines: list[str]) -> None:
        if not isinstance(self._last.content, bytes):
            self._write_page(self._last.content | {"banner": lines, "isOld": True})

    def _write_page(self, data: Json) -> None:
        version = hashlib.sha256(json.dumps(data).encode()).hexdigest()
        link = {"version": version, "file": quote(self._beacon.file.name)}
        atomic.write_text(self._path, page_html(data | {"watch": link}))
        self._beacon.announce(version)


def _folders(request: Request) -> list[Path]:
    """The pack's and its bases'. Empty while a slip hides which those are."""
    try:
        layers = layers_of(request.folder)
    except InputError:
        return []
    return [each.folder for each in layers] if layers[0].game.is_readable else []


def _next_change(request: Request, folders: list[Path], seen: set[object]) -> set[object]:
    """Waits until the files differ and have then been left alone, as editors save in steps."""
    latest = seen
    while True:
        time.sleep(_PAUSE_SECONDS)
        before, latest = latest, _snapshot(request, folders)
        if latest == before != seen:
            return latest


def _snapshot(request: Request, folders: list[Path]) -> set[object]:
    found = (each for folder in folders for each in _files(folder))
    files = [each for each in found if each.suffix.lower() in _PACK_SUFFIXES]
    arts = [*(folder / "art" for folder in folders), *filter(None, [request.art])]
    own = request.output.resolve().name if request.output else None
    files += [
        each for art in arts for each in _files(art) if not (own and each.name.startswith(own))
    ]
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
