"""A version of a pack: a folder, a bundled pack, or a git revision."""

import io
import os
import posixpath
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from builder.diagnostics import CannotRunError, Diagnostic, InputError, has_errors
from builder.files import atomic, limits
from builder.load.art import own_art, pictures_of
from builder.load.attachments import attachments_of
from builder.load.carried import BASE_COPY, is_built_module, unpacked
from builder.load.finding import find_pack
from builder.load.folder import bundled_packs, is_pack
from builder.load.layers import base_folder_named, layers_of
from builder.load.pack import load_pack
from builder.load.sources import source_files
from builder.model.index import Index
from builder.report.compare.change import Change
from builder.report.compare.files import digests, file_changes
from builder.report.compare.packs import compare

_DATA_SUFFIXES = (".yaml", ".yml", ".csv", ".xlsx")


@dataclass(frozen=True)
class Version:
    index: Index
    # A digest of each picture, by what it shows.
    files: dict[str, bytes]
    # The pack that it extends.
    base: "Version | None"


def changes_between(old: Version, new: Version) -> list[Change]:
    """A pack's own changes first, and then those that it only inherits."""
    changes = [*compare(old.index, new.index), *file_changes(old.files, new.files)]
    if not (old.base and new.base) or old is new.base:
        return changes
    inherited = {each.text for each in changes_between(old.base, new.base)}
    marked = (replace(each, inherited=each.text in inherited) for each in changes)
    return sorted(marked, key=lambda each: each.inherited)


def is_revision(version: str) -> bool:
    return not Path(version).exists() and version not in bundled_packs()


def read_version(version: str | None, pack: str | None, *, as_printed: bool = False) -> Version:
    """A revision is read at the folder of `pack`, or at `REVISION:PATH`. None is `pack` itself."""
    if version is None or not is_revision(version):
        return _read(find_pack(version or pack), as_printed)
    revision, colon, path = version.partition(":")
    folder = Path() if colon else find_pack(pack)
    with tempfile.TemporaryDirectory() as scratch:
        _export(folder, revision, path if colon else "./", Path(scratch), version)
        if not is_pack(Path(scratch)):
            raise CannotRunError(f"{version} has no pack at {path or folder}; name it with --pack")
        _export_bases(folder, revision, path if colon else "./", Path(scratch), version)
        try:
            return _read(Path(scratch), as_printed)
        except InputError as error:
            raise InputError(
                _relabelled(each, scratch, version) for each in error.diagnostics
            ) from error


def _read(folder: Path, as_printed: bool) -> Version:
    """Rule checks are not run: an old version is often compared because it broke them."""
    art = own_art(folder)
    pack, faults = load_pack(folder, as_printed=as_printed, art=art)
    if pack is None or has_errors(faults):
        raise InputError(faults)
    index = Index(pack)
    base = _read(layers_of(folder)[-2].folder, as_printed) if pack.inherited else None
    files = digests(pictures_of(art, index) if art else {})
    named = (
        path for module in pack.modules if pack.is_own(module) for path in attachments_of(module)
    )
    files |= digests({Path(os.path.relpath(path, folder)).as_posix(): path for path in named})
    return Version(index, (base.files if base else {}) | files, base)


def _export_bases(folder: Path, revision: str, path: str, target: Path, version: str) -> None:
    """A base's folder is read at the same revision, or as it is now if git does not hold it."""
    for _ in range(limits.CHAIN_LENGTH):
        name = base_folder_named(target)
        if name is None:
            return
        path, target = posixpath.join(path or ".", name), target / BASE_COPY
        tree = ("./" if path.startswith(".") else "") + posixpath.normpath(path)
        try:
            _export(folder, revision, tree, target, version)
        except CannotRunError:
            present = unpacked(folder / path) if is_built_module(folder / path) else folder / path
            for name, file in source_files(present).items() if is_pack(present) else ():
                atomic.write_bytes(target / name, file.read_bytes())
            return


def _may_be_shown(path: PurePosixPath, has_module_file: bool) -> bool:
    """A module file may name any document or picture."""
    return path.parts[0] == "art" or (has_module_file and path.suffix.lower() != ".vmod")


def _relabelled(diagnostic: Diagnostic, scratch: str, version: str) -> Diagnostic:
    if not Path(diagnostic.source.file).is_relative_to(scratch):
        return diagnostic
    file = f"{version}:{Path(diagnostic.source.file).relative_to(scratch).as_posix()}"
    return replace(diagnostic, source=diagnostic.source._replace(file=file))


def _git(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            ["git", *arguments], cwd=folder, input=given, capture_output=True, check=False
        )
    except FileNotFoundError as error:
        raise CannotRunError("comparing revisions needs git, which is not installed") from error


def _export(folder: Path, revision: str, inner: str, target: Path, version: str) -> None:
    tree = f"{revision}:{inner}"
    listing = _git(folder, "ls-tree", "-r", "-z", "-l", "--full-tree", "--end-of-options", tree)
    if listing.returncode:
        raise CannotRunError(
            f'"{version}" is no folder, no bundled pack, and no git revision that holds {folder}'
        )
    blobs, has_module_file = {}, bool(re.search(rb"\tmodule\.ya?ml\0", listing.stdout, re.I))
    for entry in filter(None, listing.stdout.decode("utf-8", "replace").split("\0")):
        details, _, name = entry.partition("\t")
        mode, _, blob, size = details.split()
        path = PurePosixPath(name)
        is_data = path.suffix.lower() in _DATA_SUFFIXES
        if not mode.startswith("100") or not (is_data or _may_be_shown(path, has_module_file)):
            continue
        limit = limits.TEXT_BYTES if is_data else limits.ARCHIVE_ENTRY_BYTES
        if int(size) > limit or ".." in path.parts:
            raise InputError.at(f"{version}:{name}", "over-limit", "this file cannot be a pack's")
        blobs[target / path] = blob
    asked = "".join(f"{blob}\n" for blob in blobs.values()).encode()
    answer = io.BytesIO(_git(folder, "cat-file", "--batch", given=asked).stdout)
    for file in blobs:
        length = int(answer.readline().split()[-1])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer.read(length + 1)[:length])
