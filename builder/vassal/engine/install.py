"""Where VASSAL, and a Java runtime for it, are installed."""

import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import CannotRunError
from builder.vassal.metadata import VASSAL_VERSION

_JARS = (
    "lib/Vengine.jar",
    "Contents/Resources/Java/Vengine.jar",
    "VASSAL.app/Contents/Resources/Java/Vengine.jar",
    "Vengine.jar",
)
# From the folder of the jar: the Windows installer's runtime, then the macOS bundle's.
_RUNTIMES = ("../jre/bin/java.exe", "../jre/bin/java", "../../MacOS/jre/bin/java")
_HOW_TO_INSTALL = (
    f"Install VASSAL {VASSAL_VERSION} or later from https://vassalengine.org/download.html. "
    "If it is in an unusual folder, name that with --vassal or VASSAL_HOME."
)


@dataclass(frozen=True, slots=True)
class Vassal:
    jar: Path
    java: Path


def find_vassal(named: Path | None = None) -> Vassal:
    """The one named, else the one in VASSAL_HOME, else the newest in the usual folders."""
    home = os.environ.get("VASSAL_HOME", "").strip('"')
    if chosen := named or (Path(home) if home else None):
        jar = _jar_in(chosen.expanduser())
        if jar is None:
            raise CannotRunError(f"{chosen} holds no VASSAL (no Vengine.jar). {_HOW_TO_INSTALL}")
    else:
        installs = sorted(_usual_installs(), key=lambda each: _numbers(each.name), reverse=True)
        jar = next(filter(None, map(_jar_in, installs)), None)
        if jar is None:
            raise CannotRunError(f"cannot find VASSAL. {_HOW_TO_INSTALL}")
    return Vassal(jar, _java_for(jar))


def require_recent(vassal: Vassal) -> None:
    """An older one objects to the module. One that does not state its version gets its chance."""
    try:
        with zipfile.ZipFile(vassal.jar) as jar:
            stated = re.search(rb"git\.version=([0-9]+(\.[0-9]+)*)", jar.read("git.properties"))
    except (zipfile.BadZipFile, KeyError):
        return
    if stated and _numbers(version := stated[1].decode()) < _numbers(VASSAL_VERSION):
        message = f"the VASSAL at {vassal.jar.parent} is {version}, which is too old."
        raise CannotRunError(f"{message} {_HOW_TO_INSTALL}")


def _jar_in(path: Path) -> Path | None:
    # People also name the jar itself, or the launcher beside `lib`.
    folder = path.resolve().parent if os.path.isfile(path) else path.resolve()  # noqa: PTH113
    jars = (folder / name for name in _JARS)
    return next((jar for jar in jars if os.path.isfile(jar)), None)  # noqa: PTH113


def _usual_installs() -> Iterator[Path]:
    for parent in usual_folders():
        yield from parent.glob("[Vv][Aa][Ss][Ss][Aa][Ll]*/")


def usual_folders() -> list[Path]:
    """The folders that VASSAL's own folder is usually put in."""
    home = Path.home()
    personal = [home, home / "Applications", home / "Games", home / "Downloads"]
    if sys.platform == "win32":
        variables = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
        system = [os.environ[name] for name in variables if name in os.environ]
    elif sys.platform == "darwin":
        system = ["/Applications"]
    else:
        system = ["/opt", "/usr/local", "/usr/local/share", "/usr/share", "/usr/share/java"]
    return [*map(Path, system), *personal]


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)]


def _java_for(jar: Path) -> Path:
    for name in _RUNTIMES:
        if (bundled := (jar.parent / name).resolve()).is_file():
            return bundled
    java_home = os.environ.get("JAVA_HOME")
    found = shutil.which("java", path=Path(java_home, "bin")) if java_home else None
    if found := found or shutil.which("java"):
        return Path(found)
    raise CannotRunError(f"the VASSAL at {jar.parent} needs Java. Install Java 17 or later.")
