"""From a checked pack to a module file."""

from collections.abc import Iterator
from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.files import atomic
from builder.files.archive import write_zip
from builder.load.carried import with_pack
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
    entries = _entries(project, artwork)
    with atomic.replacing(output) as stream:
        write_zip(stream, entries)
    if store:
        store.save()
    return output


def _entries(project: Project, artwork: Artwork) -> Iterator[tuple[str, bytes]]:
    """They are written as they come, so that memory follows the largest and not their sum."""
    entries = module_entries(project.index, project.starts, artwork, project.fingerprint)
    if project.index.pack.modules:
        from builder.extras.finishing import finished  # Loads NumPy.

        entries = finished(entries, project.index, artwork)
    sources = source_files(project.folder, project.art, scans=True)
    return with_pack(entries.items(), sources)


def set_up_of(project: Project, start: Start) -> tuple[SetUp, Artwork]:
    """The scenario as the pack's module opens it, and that module's art."""
    artwork = artwork_of(project, Cache.for_game(project.index.game.id))
    return opening(GameParts(project.index, artwork), start, project.fingerprint).set_up, artwork


def artwork_of(project: Project, cache: Cache | None) -> Artwork:
    if not project.art:
        return Artwork(project.index, cache)
    from builder.scan.overlay import ArtFolder  # Loads NumPy, which drawn art does without.

    return Artwork(project.index, cache, ArtFolder(project.art, project.index, project.art_beneath))
