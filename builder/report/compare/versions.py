"""A version of a pack: a folder, a bundled pack, or a git revision."""

import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path, PurePosixPath

from builder.diagnostics import CannotRunError, Diagnostic, InputError, has_errors
from builder.files import limits
from builder.load.folder import bundled_packs, find_pack, is_pack
from builder.load.pack import load_pack
from builder.model.index import Index

_DATA_SUFFIXES = (".yaml", ".yml", ".csv")


def is_revision(version: str) -> bool:
    return not Path(version).is_dir() and version not in bundled_packs()


def read_version(version: str | None, pack: str | None, *, as_printed: bool = False) -> Index:
    """A revision is read at the folder of `pack`, or at `REVISION:PATH`. None is `pack` itself."""
    if version is None or not is_revision(version):
        return _read(find_pack(version or pack), as_printed)
    revision, colon, path = version.partition(":")
    folder = Path() if colon else find_pack(pack)
    with tempfile.TemporaryDirectory() as scratch:
        _export(folder, f"{revision}:{path if colon else './'}", Path(scratch), version)
        if not is_pack(Path(scratch)):
            raise CannotRunError(f"{version} has no pack at {path or folder}; name it with --pack")
        try:
            return _read(Path(scratch), as_printed)
        except InputError as error:
            raise InputError(
                _relabelled(each, scratch, version) for each in error.diagnostics
            ) from error


def _read(folder: Path, as_printed: bool) -> Index:
    """Rule checks are not run: an old version is often compared because it broke them."""
    pack, faults = load_pack(folder, as_printed=as_printed)
    if pack is None or has_errors(faults):
        raise InputError(faults)
    return Index(pack)


def _relabelled(diagnostic: Diagnostic, scratch: str, version: str) -> Diagnostic:
    file = f"{version}:{Path(diagnostic.source.file).relative_to(scratch).as_posix()}"
    return replace(diagnostic, source=diagnostic.source._replace(file=file))


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise CannotRunError("comparing revisions needs git, which is not installed") from error


def _export(folder: Path, tree: str, target: Path, version: str) -> None:
    listing = _git(folder, "ls-tree", "-r", "-z", "-l", "--full-tree", "--end-of-options", tree)
    if listing.returncode:
        raise CannotRunError(
            f'"{version}" is no folder, no bundled pack, and no git revision that holds {folder}'
        )
    for entry in filter(None, listing.stdout.decode("utf-8", "replace").split("\0")):
        details, _, name = entry.partition("\t")
        mode, _, blob, size = details.split()
        path = PurePosixPath(name)
        if not mode.startswith("100") or path.suffix.lower() not in _DATA_SUFFIXES:
            continue
        if int(size) > limits.TEXT_BYTES or ".." in path.parts:
            raise InputError.at(f"{version}:{name}", "over-limit", "this file cannot be a pack's")
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(_git(folder, "cat-file", "blob", blob).stdout)
