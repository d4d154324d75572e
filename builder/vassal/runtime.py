"""The compiled Java runtime, whose classes every module of ours carries."""

import functools
import zipfile
from pathlib import Path

JAR = Path(__file__).with_name("runtime.jar")


@functools.cache
def runtime_classes() -> dict[str, bytes]:
    """By their names in a module."""
    with zipfile.ZipFile(JAR) as jar:
        return {name: jar.read(name) for name in jar.namelist() if name.endswith(".class")}
