"""Finding a pack, and the files in it."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import CannotRunError, Diagnostic, InputError, Source
from builder.files import bundled
from builder.files.inside import inside
from builder.load.kinds import PACK_FILES
from builder.model.names import did_you_mean, suggest_closest

_SUFFIXES = (".yaml", ".yml")


def bundled_packs() -> list[str]:
    return sorted(folder.name for folder in bundled.PACKS.iterdir() if is_pack(folder))


def is_pack(folder: Path) -> bool:
    return folder.is_dir() and any(
        each.is_file() and _is_yaml(each) and each.stem.lower() == "game"
        for each in folder.iterdir()
    )


def find_pack(pack: str | Path | None) -> Path:
    """A folder, or the bundled pack of that name. None: the current folder, else the default."""
    if pack is None:
        if is_pack(Path()):
            return Path()
        pack = (bundled.PACKS / "default.txt").read_text(encoding="utf-8").strip()
    folder, names = Path(pack), bundled_packs()
    if is_pack(folder):
        return folder
    if str(pack) in names:
        folder = bundled.PACKS / pack
        return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
    if folder.is_dir():
        raise InputError.at(
            folder / "game.yaml",
            "missing-file",
            "a pack needs a game.yaml, and this folder has none",
            hint="`vmod init DIR` starts a new pack",
        )
    if folder.exists():
        raise CannotRunError(f"{pack} is a file; give the pack's folder")
    advice = suggest_closest(str(pack), names) or f"bundled: {', '.join(names)}"
    raise CannotRunError(f'there is no folder or bundled pack "{pack}"; {advice}')


def kind_of(folder: Path, file: Path) -> str:
    """The kind of file that its place in the pack makes it."""
    return Path(file.relative_to(folder).parts[0]).stem.lower()


def pack_files(folder: Path) -> tuple[list[Path], list[Diagnostic]]:
    """The pack's YAML files, in one order on every system, and the faults in their names."""
    files: dict[str, Path] = {}
    faults: list[Diagnostic] = []
    for path in _candidates(folder):
        kind = kind_of(folder, path)
        key = path.relative_to(folder).with_suffix("").as_posix().casefold()
        if kind not in PACK_FILES:
            faults.extend(_misnamed(path, kind))
        elif key in files:
            message = f"this name differs only in case or ending from {files[key]}"
            hint = "rename one: Windows and macOS cannot hold names that differ only in case"
            faults.append(Diagnostic("file-name-clash", message, Source(str(path)), hint=hint))
        else:
            try:
                files[key] = inside(folder, path.relative_to(folder))
            except InputError as error:
                faults.extend(error.diagnostics)
    return [files[key] for key in sorted(files)], faults


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~"))


def _candidates(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if not entry.is_dir():
            if _is_yaml(entry):
                yield entry
        elif entry.name.lower() != "game" and _resembles_kind(entry.name.lower()):
            yield from filter(_is_yaml, sorted(entry.rglob("*")))


def _resembles_kind(name: str) -> list[str]:
    return difflib.get_close_matches(name, PACK_FILES, 1, 0.8)


def _misnamed(path: Path, kind: str) -> Iterator[Diagnostic]:
    for meant in _resembles_kind(kind):
        message = f'this file is not read, since "{kind}" is no kind of pack file'
        hint = did_you_mean([meant])
        yield Diagnostic("unread-file", message, Source(str(path)), "warning", hint=hint)
