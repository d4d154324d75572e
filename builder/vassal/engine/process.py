"""A Java process that runs the driver script, and the messages that pass to and from it.

A message is a four-byte length, then UTF-8 fields joined by NUL. A request names a function of
the script and gives its arguments. A reply starts with `ok` or `failed`.
"""

import contextlib
import struct
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import CannotRunError
from builder.vassal.engine.display import display
from builder.vassal.engine.install import Vassal

_DEFAULT_HEAP = "-Xmx1024M"
# These halve the cost of starting, and slow a long session.
_BRIEF_RUN = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
_SCRIPTS = Path(__file__).parent / "driver"
_LENGTH = struct.Struct(">I")
_LAST_WORDS = 1200


class EngineError(Exception):
    """VASSAL could not do what it was asked to."""


class EngineStoppedError(EngineError):
    """VASSAL hung or ended, and takes no more requests."""


def java_command(vassal: Vassal, home: Path, *, brief: bool) -> list[str]:
    """Java at VASSAL's default heap, kept away from the player's own settings and caches."""
    properties = {
        "user.home": home,
        "VASSAL.conf": home,
        "VASSAL.cache": home,
        "java.io.tmpdir": home,
        "user.language": "en",
        "user.country": "US",
        "logback.configurationFile": (_SCRIPTS / "logback.xml").as_uri(),
    }
    options = [f"-D{name}={value}" for name, value in properties.items()]
    options += _BRIEF_RUN if brief else ()
    return [str(vassal.java), _DEFAULT_HEAP, *options, "-classpath", str(vassal.jar)]


class Driver:
    def __init__(self, process: subprocess.Popen[bytes], output: Path, patience: float) -> None:
        assert process.stdin is not None and process.stdout is not None
        self._process = process
        self._requests = process.stdin
        self._replies = process.stdout
        self._output = output
        self._patience = patience
        self._gave_up = False
        self._unread = b""

    def call(self, function: str, *arguments: object) -> list[str]:
        request = "\0".join([function, *map(str, arguments)]).encode("utf-8", "replace")
        with self._deadline():
            try:
                self._requests.write(_LENGTH.pack(len(request)) + request)
                self._requests.flush()
            except OSError as error:
                raise self._stopped() from error
            self._unread = self._read(_LENGTH.size)
            (length,) = _LENGTH.unpack(self._unread)
            status, *fields = self._read(length).decode("utf-8", "replace").split("\0")
            self._unread = b""
        if status != "ok":
            raise EngineError(" ".join(fields))
        return fields

    def await_greeting(self) -> None:
        """Skip whatever Java itself prints before the script runs."""
        with self._deadline():
            while not (line := self._replies.readline()).startswith(b"driver ready"):
                if not line:
                    raise CannotRunError(
                        f"VASSAL did not start; it needs Java 17 or later. {self._stopped()}"
                    )
                with self._output.open("ab") as output:
                    output.write(line)

    @contextlib.contextmanager
    def _deadline(self) -> Iterator[None]:
        timer = threading.Timer(self._patience, self._give_up)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self._gave_up = True
        self._process.kill()

    def _read(self, count: int) -> bytes:
        data = self._replies.read(count)
        if len(data) < count:
            self._unread += data
            raise self._stopped()
        return data

    def _stopped(self) -> EngineStoppedError:
        if self._gave_up:
            return EngineStoppedError(f"VASSAL gave no answer in {self._patience:g} seconds")
        # A crashing Java writes its report to stdout, and the cause of any end comes last.
        self._process.kill()
        written = self._output.read_bytes() + self._unread + self._replies.read()
        said = written.decode("utf-8", "replace").strip()[-_LAST_WORDS:]
        return EngineStoppedError(f"VASSAL stopped, saying: {said}" if said else "VASSAL stopped")


@contextlib.contextmanager
def start_driver(vassal: Vassal, home: Path, patience: float, *, brief: bool) -> Iterator[Driver]:
    """`patience` is how many seconds any one request may take."""
    script = home / "driver.bsh"
    parts = ("support", "dialogs", "game", "pieces", "windows", "runtime", "serve")
    script.write_bytes(b"".join((_SCRIPTS / f"{part}.bsh").read_bytes() for part in parts))
    command = [*java_command(vassal, home, brief=brief), "bsh.Interpreter", script.name]
    output = home / "output.txt"
    with display() as environment, output.open("ab") as stderr:
        try:
            pipe = subprocess.PIPE
            process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=stderr, cwd=home, env=environment
            )
        except OSError as error:
            raise CannotRunError(f"cannot run {vassal.java}: {error.strerror}") from error
        with contextlib.suppress(BrokenPipeError), process:
            try:
                driver = Driver(process, output, patience)
                driver.await_greeting()
                yield driver
            finally:
                process.kill()
