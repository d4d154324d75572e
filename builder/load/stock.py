"""Telling a pack from the one that was published under the same name and version."""

from collections.abc import Iterator
from pathlib import Path

from builder.files import bundled
from builder.files.same import same_file
from builder.files.text import read_text
from builder.load.factors import factors_file
from builder.load.folder import bundled_packs
from builder.load.layers import game_of, layers_of
from builder.load.sources import STOCK_FILE, fingerprint, source_files
from builder.model.fields import source_of, text_at
from builder.model.game import Game
from builder.model.pack import Pack


def with_own_version(pack: Pack, folder: Path, art: Path | None) -> Game:
    """Its game as it is, or with a fingerprint after its version if a stock pack has that too."""
    game = pack.game
    is_bundled = folder.resolve().parent == bundled.PACKS
    if is_bundled and not (art and factors_file(art).exists()):
        return game
    stock = set(_stock_fingerprints(game, folder, art))
    if not stock or fingerprint(source_files(folder, art)) in stock:
        return game
    if (own := fingerprint_of(pack, folder, art)) in stock:
        return game
    marked = f"{game.version}{'.' if '+' in game.version else '+'}{own}"
    return game.but(version=text_at(marked, source_of(game.version)))


def fingerprint_of(pack: Pack, folder: Path, art: Path | None) -> str:
    """Scans do not count. Nor does a table of factors that an owner has yet to fill in."""
    files = source_files(folder, art).items()
    return fingerprint({name: at for name, at in files if at.resolve() not in pack.idle_tables})


def stock_line(game: Game, folder: Path) -> str:
    """For the `STOCK_FILE` of a copy of the pack."""
    return f"{fingerprint(source_files(folder))} {game.title} {game.version}\n"


def _stock_fingerprints(game: Game, folder: Path, art: Path | None) -> Iterator[str]:
    """Of the packs with its title and version: bundled ones, its bases, and its original."""
    if (marker := folder / STOCK_FILE).is_file() and not marker.is_symlink():
        given, _, name = read_text(marker).partition(" ")
        if name.split() == f"{game.title} {game.version}".split():
            yield given
    others = [bundled.PACKS / name for name in bundled_packs()]
    others += (each.folder for each in layers_of(folder)[:-1])
    # An art folder's factors change the pack as much as its own files would.
    if art and not same_file(art, folder / "art"):
        others.append(folder)
    for other in others:
        theirs = game_of(layers_of(other))[0]
        if theirs and (theirs.title, theirs.version) == (game.title, game.version):
            yield fingerprint(source_files(other))
