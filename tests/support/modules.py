"""Modules built from the tiny pack, and their parts."""

import zipfile

from builder.art.artwork import Artwork
from builder.build import build_module
from builder.module.opening import opening
from builder.module.parts import GameParts
from builder.project import open_project
from tests.support.packs import FILES, write_pack


def changed(*edits):
    """Overrides for `write_pack` from (file, old, new); several may concern one file."""
    files = {}
    for file, old, new in edits:
        text = files.get(file, FILES[file])
        assert old in text, f"{file} has no {old!r}"
        files[file] = text.replace(old, new, 1)
    return files


def built(folder, overrides=None, **options):
    project = open_project(write_pack(folder / "pack", overrides))
    return build_module(project, folder / "game.vmod", **options)


def entries(module):
    with zipfile.ZipFile(module) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def opened(folder, overrides=None):
    """The first scenario's set-up, and its pieces by id."""
    project = open_project(write_pack(folder, overrides)).require_clean()
    result = opening(
        GameParts(project.index, Artwork(project.index)), project.starts[0], project.fingerprint
    ).set_up
    return result, {piece.id: piece for piece in result.pieces}
