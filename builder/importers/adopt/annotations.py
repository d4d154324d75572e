"""Pointing a module's findings at files that a repository has, and not into a zip."""

import dataclasses
import functools
from collections.abc import Iterable
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files.archive import open_archive
from builder.vassal.entries import BUILD_FILES


def on_real_files(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """A finding in a zip goes to the unzipped buildFile if that is at hand, else to the zip."""
    unzipped = functools.cache(_unzipped)

    def moved(found: Diagnostic) -> Diagnostic:
        path = Path(found.source.file)
        holder = next((each for each in path.parents if each.is_file()), None)
        if holder is None:
            return found
        entry = path.relative_to(holder).as_posix()
        if twin := unzipped(holder, entry):
            return dataclasses.replace(found, source=found.source._replace(file=str(twin)))
        where = f"{entry}, line {found.source.line}" if found.source.line else entry
        message = f"{where}: {found.message}"
        return dataclasses.replace(found, source=Source(str(holder)), message=message)

    return tuple(map(moved, diagnostics))


def _unzipped(module: Path, entry: str) -> Path | None:
    """The same buildFile in the current folder, or up to two folders below it."""
    if entry not in BUILD_FILES:
        return None
    try:
        with open_archive(module) as archive:
            data = archive.read(entry)
        near = (each for depth in range(3) for each in sorted(Path().glob("*/" * depth + entry)))
        alike = (each for each in near if each.is_file() and each.stat().st_size == len(data))
        return next((each for each in alike if each.read_bytes() == data), None)
    except (InputError, OSError):
        return None
