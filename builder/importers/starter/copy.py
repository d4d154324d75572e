"""The files of the pack that a module carries, to be written as a new pack."""

from pathlib import Path

from builder.diagnostics import InputError
from builder.files import bundled
from builder.load.carried import BASE_COPY, unpacked
from builder.load.folder import bundled_packs
from builder.load.layers import game_of, layers_of
from builder.load.sources import STOCK_FILE, fingerprint, source_files
from builder.load.stock import stock_line


def carried_files(module: Path) -> dict[str, bytes]:
    """A copy of a bundled base is left out if it is up to date, so that later fixes reach it."""
    folder = unpacked(module)
    game, faults = game_of(layers_of(folder))
    if game is None:
        raise InputError(faults)
    files = source_files(folder, scans=True)
    base = game.extends or ""
    if base in bundled_packs() and _are_alike(folder / BASE_COPY, bundled.PACKS / base):
        files = {name: path for name, path in files.items() if Path(name).parts[0] != BASE_COPY}
    stock = {STOCK_FILE: stock_line(game, folder).encode()}
    return stock | {name: path.read_bytes() for name, path in files.items()}


def _are_alike(one: Path, other: Path) -> bool:
    return fingerprint(source_files(one)) == fingerprint(source_files(other))
