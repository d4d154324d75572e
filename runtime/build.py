"""Compiles the runtime to the jar that every module carries. Needs a JDK and VASSAL.

python runtime/build.py
"""

import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from builder.diagnostics import CannotRunError
from builder.files import atomic
from builder.files.archive import zip_bytes
from builder.vassal.engine.install import find_vassal
from builder.vassal.runtime import JAR

FOLDER = Path(__file__).resolve().parent
MANIFEST = "META-INF/MANIFEST.MF"
# Without debugging notes, and with plain string joining, the bytes depend only on the JDK.
_OPTIONS = ("--release", "11", "-g:none", "-XDstringConcat=inline", "-encoding", "UTF-8")
# VASSAL's jar names optional libraries and annotations that an install need not have.
_STRICT = ("-Werror", "-Xlint:all", "-proc:none")
_AROUND_VASSAL = ("-Xlint:-path", "-Xlint:-classfile")


def sources(*parts: str) -> list[Path]:
    found = (file for part in parts for file in (FOLDER / part).rglob("*.java"))
    return sorted(found, key=Path.as_posix)


def source_digest() -> str:
    """The jar records this, so that a stale one shows where nothing can be compiled."""
    texts = (file.read_text("utf-8") for file in sources("core", "vassal"))
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:32]


def jdk_version() -> str:
    said = subprocess.run(["javac", "-version"], capture_output=True, text=True, check=True)
    return said.stdout.split()[1].partition(".")[0]


def compile_java(files: Iterable[Path], target: Path, engine: Path | None = None) -> None:
    """Raises CalledProcessError on any warning."""
    around = (*_AROUND_VASSAL, "-classpath", engine) if engine else ("-classpath", target)
    subprocess.run(["javac", *_OPTIONS, *_STRICT, *around, "-d", target, *files], check=True)


def jar_bytes(engine: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        compile_java(sources("core", "vassal"), Path(scratch), engine)
        classes = {
            file.relative_to(scratch).as_posix(): file.read_bytes()
            for file in Path(scratch).rglob("*.class")
        }
    manifest = f"Manifest-Version: 1.0\nJdk: {jdk_version()}\nSources: {source_digest()}\n"
    # Uncompressed, since versions of zlib compress differently.
    return zip_bytes([(MANIFEST, manifest.encode()), *sorted(classes.items())], level=0)


if __name__ == "__main__":
    try:
        atomic.write_bytes(JAR, jar_bytes(find_vassal().jar))
    except (CannotRunError, FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}"[:300])
    print(JAR)
