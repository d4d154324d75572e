"""From a pack's folder to the file that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.build import artwork_of
from builder.diagnostics import CannotRunError, Diagnostic
from builder.files import atomic
from builder.load.pack import load_pack
from builder.preview.data import Json, Quotes, Scenarios, remarks_data
from builder.preview.html import page_html
from builder.preview.picture import setup_png
from builder.preview.remarks import remarks_of
from builder.project import Project, open_project
from builder.resolve.start import Start

_MOST_IN_BANNER = 3


@dataclass(frozen=True)
class Request:
    folder: Path
    scenario: str | None = None
    output: Path | None = None
    png: bool = False
    art: Path | None = None
    as_printed: bool = False


class Written(NamedTuple):
    path: Path
    diagnostics: Sequence[Diagnostic]


class Preview(NamedTuple):
    """A picture, or the data of a page."""

    path: Path
    content: bytes | Json
    diagnostics: Sequence[Diagnostic]
    # False if a slip has hidden a whole file, or a scenario's turns.
    is_whole: bool


def write_preview(request: Request) -> Written:
    path, content, diagnostics, _ = preview_of(request)
    atomic.write_bytes(path, content if isinstance(content, bytes) else page_html(content).encode())
    return Written(path, diagnostics)


def preview_of(request: Request) -> Preview:
    """Shows all that it can of a pack with errors. Raises InputError only if that is nothing."""
    project = open_project(request.folder, as_printed=request.as_printed, art=request.art)
    index = project.index
    starts = (project.start(request.scenario),) if request.scenario else project.starts
    if request.png and len(starts) != 1:
        raise CannotRunError("--png needs one scenario; `vmod show` lists them")
    cache = Cache.for_game(index.game.id)
    art = artwork_of(project, cache)
    parts = (index.game.id, request.scenario and starts[0].id, request.as_printed and "as-printed")
    name = "-".join(str(part) for part in parts if part)
    path = request.output or project.output_folder / f"{name}.{'png' if request.png else 'html'}"
    content = setup_png(index, art, starts[0]) if request.png else _page_data(project, art, starts)
    cache.save()
    is_whole = not index.pack.unread and all(start.turns for start in starts)
    return Preview(path, content, project.diagnostics, is_whole)


def banner(folder: Path, diagnostics: Sequence[Diagnostic]) -> list[str]:
    """The first errors, each with its file and line."""
    quotes, errors = Quotes(folder), [each for each in diagnostics if each.severity == "error"]
    lines = [
        ": ".join(filter(None, (quotes.all[quotes.of(each.source)][0], each.message)))
        + (f" ({each.hint})" if each.hint else "")
        for each in errors[:_MOST_IN_BANNER]
    ]
    more = len(errors) - len(lines)
    return [*lines, f"and {more} more"] if more else lines


def _page_data(project: Project, art: Artwork, starts: Sequence[Start]) -> Json:
    index, quotes = project.index, Quotes(project.folder)
    pack = index.pack
    # Only applying an erratum tells the printed value that it leaves out.
    mended = pack if pack.corrected else load_pack(project.folder, art=project.art)[0] or pack
    remarks = remarks_of(index, project.diagnostics, mended.errata)
    scenarios = Scenarios(index, art, remarks, quotes)
    # As printed, errors are what the reader came to see.
    is_broken = pack.corrected or pack.unread
    return {
        "title": index.game.title + ("" if pack.corrected else ", as printed"),
        "banner": banner(project.folder, project.diagnostics if is_broken else ()),
        "scenarios": [scenarios.of(start) for start in starts],
        "remarks": remarks_data(remarks, quotes),
        "quotes": quotes.all,
        **scenarios.shared(),
    }
