"""Whether two paths lead to one file, however they are spelt."""

import os
from pathlib import Path

from builder.diagnostics import CannotRunError


def destination(path: Path) -> Path:
    """Where writing to `path` would land, once its missing folders have been made."""
    return Path(os.path.realpath(path))


def same_file(one: Path, other: Path) -> bool:
    one, other = destination(one), destination(other)
    return one == other or (one.exists() and other.exists() and one.samefile(other))


def require_other_file(output: Path | None, *inputs: Path | None, what: str = "the input") -> None:
    """Raises CannotRunError if writing `output` would replace one of the inputs."""
    if output and any(same_file(output, each) for each in inputs if each):
        raise CannotRunError(f"{output} is {what} itself; write to another file")
