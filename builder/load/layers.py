"""A pack that extends another: the folders that it is made of, and their one game."""

from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import bundled, limits
from builder.files.inside import inside
from builder.load.carried import BASE_COPY, is_built_module, unpacked
from builder.load.document import Document
from builder.load.folder import bundled_packs, is_pack, kind_of, pack_files
from builder.load.inheriting import laid_over
from builder.load.tree import Pairs
from builder.model.fields import Text
from builder.model.game import Game
from builder.model.names import suggest_closest


@dataclass(frozen=True)
class Layer:
    folder: Path
    files: list[Path]
    # Those in the names of its files.
    faults: list[Diagnostic]
    game: Document


def layers_of(folder: Path) -> list[Layer]:
    """The packs that it builds on, the lowest first, then itself. Raises InputError."""
    layers = [_layer(folder)]
    while isinstance(name := layers[0].game.get("extends"), Text):
        base = _base(layers[0].folder, name)
        if any(base.samefile(each.folder) for each in layers):
            message = f'"{name}" is this pack, or builds on it'
            raise InputError([Diagnostic("base-loop", message, name.source)])
        if len(layers) > limits.CHAIN_LENGTH:
            message = f"packs extend each other more than the limit of {limits.CHAIN_LENGTH} deep"
            raise InputError([Diagnostic("over-limit", message, name.source)])
        layers.insert(0, _layer(base))
    return layers


def game_of(layers: list[Layer]) -> tuple[Game | None, list[Diagnostic]]:
    """The lowest layer's game, with the changes of each one above it."""
    faults: list[Diagnostic] = []
    game, below = None, None
    for layer in layers:
        document = layer.game
        if isinstance(document.tree, Pairs) and isinstance(below, Pairs):
            document = document.but(laid_over(document.tree, below, Game, ("format", "id")))
        game, found = document.as_record(Game)
        faults += (each for each in found if each not in faults)
        if game is None:
            break
        below = document.tree
    return game, faults


def base_folder_named(folder: Path) -> str | None:
    """The path that the pack's `extends` gives, if it leads out to another folder."""
    name = _layer(folder).game.get("extends") if is_pack(folder) else None
    if not isinstance(name, Text) or name in bundled_packs() or is_pack(folder / BASE_COPY):
        return None
    return name.replace("\\", "/")


def _layer(folder: Path) -> Layer:
    files, faults = pack_files(folder)
    game = next((file for file in files if kind_of(folder, file) == "game"), None)
    if game is None:
        missing = Diagnostic("missing-file", "a pack needs a game.yaml", Source(str(folder)))
        raise InputError(faults or [missing])
    return Layer(folder, files, faults, Document(game))


def _base(folder: Path, name: Text) -> Path:
    if is_pack(folder / BASE_COPY):
        return inside(folder, BASE_COPY)
    if name in bundled_packs():
        return bundled.PACKS / name
    if is_pack(path := folder / name.replace("\\", "/")):
        return path
    if is_built_module(path):
        return unpacked(path)
    hint = suggest_closest(name, bundled_packs()) or "a folder is named from this file's folder"
    message = f'there is no bundled pack, no module, and no folder with a game.yaml called "{name}"'
    raise InputError([Diagnostic("unknown-base", message, name.source, hint=hint)])
