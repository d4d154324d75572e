"""One writer at a time in a folder."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import CannotRunError

_MOST_SECONDS = 60


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for other threads and programs. A thread that holds the lock may take it again."""
    from filelock import FileLock, Timeout  # Slow to import, and a build takes no lock.

    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.resolve() / ".lock", timeout=_MOST_SECONDS, is_singleton=True)
    try:
        lock.acquire(poll_interval=0.005)
    except Timeout as error:
        raise CannotRunError(f"another vmod is writing to {folder}; try again") from error
    try:
        yield
    finally:
        lock.release()
