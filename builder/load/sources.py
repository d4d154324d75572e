"""Every file that a pack is made from, to copy it whole or to tell it from another."""

import contextlib
import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.inside import inside
from builder.files.same import same_file
from builder.files.text import read_bytes
from builder.load.art import MAPS_FILE, cells_file, face_files, own_art, read_cells, read_scans
from builder.load.attachments import attachments_of
from builder.load.carried import BASE_COPY
from builder.load.document import read_document
from builder.load.factors import factors_file
from builder.load.folder import kind_of
from builder.load.layers import Layer, layers_of
from builder.model.module import Module

# Gives the version and the fingerprint of the module that a pack was taken from.
STOCK_FILE = "stock.txt"
_TEXTS = (".yaml", ".yml", ".csv", ".md", ".markdown", ".xml", ".html", ".htm")


def source_files(folder: Path, art: Path | None = None, *, scans: bool = False) -> dict[str, Path]:
    """By their names in a copy that holds its own base, with `art` as its art folder.

    Of art, only the factors are listed unless `scans` are asked for.
    """
    files: dict[str, Path] = {}
    layers = layers_of(folder)
    inherited = filter(None, (own_art(each.folder) for each in layers[:-1]))
    is_own = art is not None and not any(same_file(art, each) for each in inherited)
    for layer in layers:
        files = {f"{BASE_COPY}/{name}": file for name, file in files.items()}
        files |= _named_from(layer.folder, _data_files(layer))
        if home := (art if layer is layers[-1] and is_own else None) or own_art(layer.folder):
            found = _named_from(home, _art_files(home) if scans else iter([factors_file(home)]))
            files |= {f"art/{name}": file for name, file in found.items()}
    return files


def _named_from(folder: Path, paths: Iterator[Path]) -> dict[str, Path]:
    names = (Path(os.path.relpath(each, folder)) for each in paths if each.is_file())
    return {name.as_posix(): inside(folder, name) for name in names}


def _data_files(layer: Layer) -> Iterator[Path]:
    yield from (*layer.files, factors_file(layer.folder), layer.folder / STOCK_FILE)
    for file in (each for each in layer.files if kind_of(layer.folder, each) == "module"):
        if module := read_document(file, Module)[0]:
            yield from attachments_of(module)


def _art_files(art: Path) -> Iterator[Path]:
    yield from (factors_file(art), cells_file(art), art / MAPS_FILE)
    names = [name for row in read_cells(art).rows for name in face_files(row)]
    for name in (*names, *(scan.image for scan in read_scans(art))):
        # A row that names no piece is not used, whatever its file.
        with contextlib.suppress(InputError):
            yield inside(art, name.replace("\\", "/"))


def fingerprint(files: Mapping[str, Path]) -> str:
    """The same for two copies of a pack, whichever line endings they were checked out with."""
    digest = hashlib.sha256()
    for name in sorted(files.keys() - {STOCK_FILE}):
        data = read_bytes(files[name], limits.ARCHIVE_ENTRY_BYTES)
        if files[name].suffix.lower() in _TEXTS:
            data = data.replace(b"\r\n", b"\n")
        digest.update(f"{name}\0{len(data)}\0".encode(errors="replace") + data)
    return digest.hexdigest()[:8]
