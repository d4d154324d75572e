"""From a checked pack to a module file."""

from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.files import atomic
from builder.module.assemble import module_bytes
from builder.project import Project
from builder.scan.overlay import ArtFolder


def build_module(project: Project, output: Path | None = None, *, cache: bool = True) -> Path:
    """Writes the module, by default under `output/`. A pack with errors leaves the old file."""
    index = project.require_clean().index
    output = output or Path("output", f"{index.game.id}.vmod")
    pictures = Cache.for_game(index.game.id) if cache else None
    artwork = Artwork(index, pictures, ArtFolder(project.art, index) if project.art else None)
    atomic.write_bytes(output, module_bytes(index, project.starts, artwork))
    if pictures:
        pictures.save()
    return output
