"""Telling a module from a pack, without the cost of importing a module's readers."""

import zipfile
from pathlib import Path

from builder.load.folder import is_pack
from builder.vassal.entries import BUILD_FILES


def is_module(path: Path) -> bool:
    """A damaged `.vmod` is one too, so that its damage is what gets reported."""
    if path.is_dir():
        return any((path / name).is_file() for name in BUILD_FILES) and not is_pack(path)
    return path.is_file() and (
        path.suffix.lower() in (".vmod", ".vmdx") or zipfile.is_zipfile(path)
    )
