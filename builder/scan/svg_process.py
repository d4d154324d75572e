"""The SVG renderer in a process of its own, which serves many images until one makes it crash."""

import atexit
import contextlib
import functools
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

_RENDERER = Path(__file__).with_name("svg_renderer.py")
_PATIENCE_SECONDS = 300


class RenderError(Exception):
    """Says why an SVG cannot be drawn."""


def png_of(svg: bytes, dpi: int) -> bytes:
    process = _process(_RENDERER, dpi)
    assert process.stdin and process.stdout
    timer = threading.Timer(_PATIENCE_SECONDS, process.kill)
    timer.daemon = True
    timer.start()
    try:
        process.stdin.write(b"%d\n%s" % (len(svg), svg))
        process.stdin.flush()
        outcome, length = process.stdout.readline().split()
        answer: bytes = process.stdout.read(int(length))
    except (OSError, ValueError) as error:
        timer.join(0.1)
        _process.cache_clear()
        _close(process)
        late = f"it is not done within {_PATIENCE_SECONDS} seconds"
        raise RenderError("it makes the renderer crash" if timer.is_alive() else late) from error
    finally:
        timer.cancel()
    if outcome != b"png":
        raise RenderError(answer.decode())
    return answer


@functools.cache
def _process(program: Path, dpi: int) -> "subprocess.Popen[bytes]":
    # The renderer takes a reference that names no element for a file in its folder.
    empty = tempfile.TemporaryDirectory(prefix="vmod-")
    atexit.register(empty.cleanup)
    process = subprocess.Popen(
        [sys.executable, "-P", program, str(dpi)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=empty.name,
    )
    atexit.register(_close, process)
    return process


def _close(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        process.kill()
