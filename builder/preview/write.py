"""From a pack's folder to the file that shows it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.diagnostics import CannotRunError, Diagnostic, InputError
from builder.files import atomic
from builder.preview.data import Json, Quotes, Scenarios, remarks_data
from builder.preview.html import page_html
from builder.preview.picture import setup_png
from builder.preview.remarks import finding_remarks, remarks_of
from builder.project import Project, open_project
from builder.resolve.start import Start


@dataclass(frozen=True)
class Request:
    folder: Path
    scenario: str | None = None
    output: Path | None = None
    png: bool = False
    art: Path | None = None
    as_printed: bool = False
    # Whether the page is to reload itself when it has been written anew.
    watched: bool = False


class Written(NamedTuple):
    path: Path
    diagnostics: Sequence[Diagnostic]


def write_preview(request: Request) -> Written:
    """Shows all that it can of a pack with errors. Raises InputError only if that is nothing."""
    project = open_project(request.folder, as_printed=request.as_printed, art=request.art)
    index = project.index
    starts = (project.start(request.scenario),) if request.scenario else project.starts
    if request.png and len(starts) != 1:
        raise CannotRunError("--png needs one scenario; `vmod show` lists them")
    overlay = None
    if project.art:
        from builder.scan.overlay import ArtFolder  # Loads NumPy, which drawn art does without.

        overlay = ArtFolder(project.art, index, project.art_beneath)
    cache = Cache.for_game(index.game.id)
    art = Artwork(index, cache, overlay)
    name = f"{index.game.id}-{starts[0].id}" if request.scenario else index.game.id
    path = request.output or project.output_folder / f"{name}.{'png' if request.png else 'html'}"
    if request.png:
        atomic.write_bytes(path, setup_png(index, art, starts[0]))
    else:
        _write_page(request, path, _page_data(project, art, starts))
    cache.save()
    return Written(path, project.diagnostics)


def write_failure(request: Request, path: Path, error: InputError) -> None:
    """A page with nothing but the errors, so that a watched one never goes stale unnoticed."""
    quotes = Quotes(request.folder)
    remarks = remarks_data(finding_remarks(error.diagnostics), quotes)
    data = {"title": "The pack cannot be read", "scenarios": [], "remarks": remarks}
    _write_page(request, path, data | {"quotes": quotes.all})


def _page_data(project: Project, art: Artwork, starts: Sequence[Start]) -> Json:
    index, quotes = project.index, Quotes(project.folder)
    remarks = remarks_of(index, project.diagnostics)
    scenarios = Scenarios(index, art, remarks, quotes)
    return {
        "title": index.game.title + ("" if index.pack.corrected else ", as printed"),
        "scenarios": [scenarios.of(start) for start in starts],
        "remarks": remarks_data(remarks, quotes),
        "quotes": quotes.all,
        **scenarios.shared(),
    }


def version_file(page: Path) -> Path:
    """A page on disk may not read files, but it may run a script beside it. This is that script."""
    return page.with_name(f"{page.name}.version.js")


def _write_page(request: Request, path: Path, data: Json) -> None:
    if not request.watched:
        atomic.write_text(path, page_html(data | {"watch": None}))
        return
    version, script = hashlib.sha256(json.dumps(data).encode()).hexdigest(), version_file(path)
    watch = {"version": version, "file": quote(script.name)}
    atomic.write_text(path, page_html(data | {"watch": watch}))
    atomic.write_text(script, f'latestVersion("{version}");\n')
