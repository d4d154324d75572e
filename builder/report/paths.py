"""File names as a reader or a CI service wants them."""

from pathlib import Path


def shown_path(file: str) -> str:
    """Relative to the current folder if the file lies inside it, and with forward slashes."""
    if not file:
        return ""
    path = Path(file)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return path.as_posix()
