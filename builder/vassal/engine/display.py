"""A screen for VASSAL, which cannot run without one."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from builder.diagnostics import CannotRunError

# The smallest screen that a module is meant to fit.
SCREEN = (1366, 768)


@contextlib.contextmanager
def display() -> Iterator[dict[str, str]]:
    """The environment for a program with windows, on a virtual screen if there is no other."""
    if sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY"):
        yield dict(os.environ)
        return
    xvfb = shutil.which("Xvfb")
    if xvfb is None:
        raise CannotRunError("VASSAL needs a display. Install Xvfb (the package xvfb on Debian).")
    size = "{}x{}x24".format(*SCREEN)
    # With -terminate it goes when VASSAL does, even if this process is killed.
    command = [xvfb, "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-terminate"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise CannotRunError("Xvfb did not start. Set DISPLAY to a screen that works.")
            yield {**os.environ, "DISPLAY": f":{number}"}
        finally:
            server.terminate()
