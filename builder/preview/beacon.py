"""The script beside a watched page, which tells it of a new version and that the watcher lives.

A page on disk may not read files, but it may run a script beside it.
"""

import contextlib
import threading
import time
from pathlib import Path
from typing import Self

from builder.diagnostics import CannotRunError
from builder.files.atomic import replacing

_BEAT_SECONDS = 2


class Beacon:
    """While it is open, it stamps the script with the time, also during a long rebuild."""

    def __init__(self, page: Path) -> None:
        self.file = page.with_name(f"{page.name}.version.js")
        self._version = ""
        self._writing, self._closed = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._beat, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._thread.join()
        with contextlib.suppress(OSError):
            self.file.unlink()

    def announce(self, version: str) -> None:
        self._version = version
        self._write()

    def _beat(self) -> None:
        while not self._closed.wait(_BEAT_SECONDS):
            if self._version:
                self._write()

    def _write(self) -> None:
        # On Windows the browser may hold the file just now; the next beat makes up for it.
        quietly = contextlib.suppress(CannotRunError)
        with self._writing, quietly, replacing(self.file, durable=False) as stream:
            stream.write(f'latestVersion("{self._version}", {time.time() * 1000:.0f});\n'.encode())
