"""Long work, done in the background while the page shows how far it has come."""

import logging
import threading
from collections.abc import Callable

from builder.diagnostics import CannotRunError, InputError
from builder.report.text import diagnostics_text

Progress = Callable[[str], None]
# What the owner can mend, as against a fault of ours.
REFUSALS = (InputError, CannotRunError, OSError, MemoryError)


def reason(error: BaseException) -> str:
    if isinstance(error, InputError):
        return diagnostics_text([each for each in error.diagnostics if each.severity == "error"])
    return "there is not enough memory for this" if isinstance(error, MemoryError) else str(error)


class Worker:
    """Runs one job at a time. A job returns what to tell the owner."""

    def __init__(self) -> None:
        self._free = threading.Lock()
        self.progress: str | None = None
        self.outcome, self.failed, self.finished = "", False, 0

    def start(self, job: Callable[[Progress], str]) -> None:
        if not self._free.acquire(blocking=False):
            raise CannotRunError(f"wait for the work in hand: {self.progress}")
        self.progress = "starting"
        threading.Thread(target=self._run, args=[job], daemon=True).start()

    def wait(self) -> None:
        with self._free:
            pass

    def _run(self, job: Callable[[Progress], str]) -> None:
        try:
            self.outcome, self.failed = job(lambda text: setattr(self, "progress", text)), False
        except REFUSALS as error:
            self.outcome, self.failed = reason(error), True
        except Exception as error:
            logging.getLogger("studio").exception("a job failed")
            self.outcome, self.failed = f"vmod failed unexpectedly: {error!r}", True
        finally:
            self.finished += 1
            self.progress = None
            self._free.release()
