"""The files of a pack's folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import bundled
from builder.files.inside import inside
from builder.files.text import read_text
from builder.load.kinds import PACK_FILES

_SUFFIXES = (".yaml", ".yml")
_FORMAT_LINE = re.compile(r"^format: *[0-9]", re.MULTILINE)


def bundled_packs() -> list[str]:
    return sorted(folder.name for folder in bundled.PACKS.iterdir() if is_pack(folder))


def is_pack(folder: Path) -> bool:
    try:
        entries = list(folder.iterdir())
    except (OSError, ValueError):
        return False
    return any(each.stem.lower() == "game" and is_yaml(each) and each.is_file() for each in entries)


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~"))


def has_format_line(path: Path) -> bool:
    """Whether the file's text marks it as a pack's, whatever its name."""
    try:
        return not path.is_symlink() and bool(_FORMAT_LINE.search(read_text(path)))
    except InputError:
        return False


def kind_of(folder: Path, file: Path) -> str:
    """The kind of file that its place in the pack makes it."""
    return Path(file.relative_to(folder).parts[0]).stem.lower()


def pack_files(folder: Path) -> tuple[list[Path], list[Diagnostic]]:
    """The pack's YAML files, in one order on every system, and the faults in their names."""
    files: dict[str, Path] = {}
    faults: list[Diagnostic] = []
    for path in _candidates(folder):
        key = path.relative_to(folder).with_suffix("").as_posix().casefold()
        if key in files:
            message = f"this name differs only in case or ending from {files[key]}"
            hint = "rename one: Windows and macOS cannot hold names that differ only in case"
            faults.append(Diagnostic("file-name-clash", message, Source(str(path)), hint=hint))
        else:
            try:
                files[key] = inside(folder, path.relative_to(folder))
            except InputError as error:
                faults.extend(error.diagnostics)
    return [files[key] for key in sorted(files)], faults


def holds_kind(folder: Path) -> bool:
    """Whether the YAML files in this part of a pack are read."""
    return folder.name.lower() in PACK_FILES.keys() - {"game", "module"}


def _candidates(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.is_dir():
            yield from filter(is_yaml, sorted(entry.rglob("*")) if holds_kind(entry) else ())
        elif is_yaml(entry) and entry.stem.lower() in PACK_FILES:
            yield entry
