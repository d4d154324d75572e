"""Paths that a file names, kept inside the folder that it belongs to."""

from pathlib import Path

from builder.diagnostics import NOWHERE, Diagnostic, InputError, Source


def inside(folder: Path, name: str | Path, source: Source = NOWHERE) -> Path:
    """`folder / name`, refused if `..`, an absolute path or a link leads out of `folder`."""
    path = folder / name
    try:
        contained = path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        contained = False
    if not contained:
        where = source if source.file else Source(str(path))
        message = f'"{name}" leads outside {folder}'
        hint = "copy the file into the folder"
        raise InputError([Diagnostic("outside-folder", message, where, hint=hint)])
    return path
