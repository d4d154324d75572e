"""From a checked pack to a module file."""

from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.files import atomic
from builder.files.archive import zip_bytes
from builder.load.carried import pack_entries
from builder.load.sources import source_files
from builder.module.assemble import module_entries
from builder.module.opening import opening
from builder.module.parts import GameParts
from builder.project import Project
from builder.resolve.start import Start
from builder.savegame.set_up import SetUp


def build_module(project: Project, output: Path | None = None, *, cache: bool = True) -> Path:
    """Writes the module, by default under `output/`. A pack with errors leaves the old file."""
    index = project.require_clean().index
    output = output or project.output_folder / f"{index.game.id}.vmod"
    store = Cache.for_game(index.game.id) if cache else None
    artwork = artwork_of(project, store)
    atomic.write_bytes(output, _module_bytes(project, artwork))
    if store:
        store.save()
    return output


def _module_bytes(project: Project, artwork: Artwork) -> bytes:
    entries = module_entries(project.index, project.starts, artwork)
    if project.index.pack.modules:
        from builder.extras.finishing import finished  # Loads NumPy.

        entries = finished(entries, project.index, artwork)
    sources = source_files(project.folder, project.art, scans=True)
    return zip_bytes([*entries.items(), *pack_entries(sources, entries)])


def set_up_of(project: Project, start: Start) -> tuple[SetUp, Artwork]:
    """The scenario as the pack's module opens it, and that module's art."""
    artwork = artwork_of(project, Cache.for_game(project.index.game.id))
    return opening(GameParts(project.index, artwork), start).set_up, artwork


def artwork_of(project: Project, cache: Cache | None) -> Artwork:
    if not project.art:
        return Artwork(project.index, cache)
    from builder.scan.overlay import ArtFolder  # Loads NumPy, which drawn art does without.

    return Artwork(project.index, cache, ArtFolder(project.art, project.index, project.art_beneath))
