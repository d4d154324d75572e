"""The files that a pack's module file names, and those that these name in turn."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files.inside import inside
from builder.files.text import read_text
from builder.model.fields import source_of
from builder.model.module import Module
from builder.model.names import suggest_closest

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MARKDOWN = (".md", ".markdown")
PICTURES_FOLDER = "images"
# What VASSAL's components and traits read besides pictures.
_OTHER_RESOURCES = (".html", ".htm", ".pdf", ".txt", ".wav", ".mp3", ".au", ".aif", ".aiff")
_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]+:|//")


def attached(name: str, beside: Path | None = None, source: Source | None = None) -> Path:
    """The file that `name` stands for, in the folder of the file that gives it.

    Capitals must match, so that a pack which builds on Windows builds elsewhere too.
    """
    source = source or source_of(name)
    folder = beside or Path(source.file).parent
    path = inside(folder, name.replace("\\", "/"), source)
    present = [each.name for each in path.parent.glob("*") if each.is_file()]
    if path.name not in present or path.name.startswith("."):
        hint = suggest_closest(path.name, present)
        message = f'the pack has no file "{name}"'
        raise InputError([Diagnostic("missing-file", message, source, hint=hint)])
    return path


def markdown() -> "MarkdownIt":
    """With tables, and with raw HTML shown as text."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")


def pictures_in(document: Path) -> Iterator[tuple[str, Path]]:
    """Each picture that a Markdown file shows, by the address that it gives."""
    line = 1
    for block in markdown().parse(read_text(document)):
        line = block.map[0] + 1 if block.map else line
        for token in (each for each in block.children or () if each.type == "image"):
            address, source = str(token.attrs["src"]), Source(str(document), line, 1)
            if _ADDRESS.match(address):
                message = "a module shows no picture from the internet"
                hint = "put the picture in the pack, and give its file's name"
                raise InputError([Diagnostic("outside-folder", message, source, hint=hint)])
            yield address, attached(unquote(address), document.parent, source)


def resources_beside(xml: Path) -> dict[str, Path]:
    """What editor XML may use, by its name in the module."""
    pictures = sorted((xml.parent / PICTURES_FOLDER).glob("*"))
    others = (
        each for each in sorted(xml.parent.glob("*")) if each.suffix.lower() in _OTHER_RESOURCES
    )
    text = read_text(xml)
    return {
        name: inside(xml.parent, name)
        for path in (*pictures, *others)
        if path.is_file() and path.name in text and not path.name.startswith(".")
        for name in [path.relative_to(xml.parent).as_posix()]
    }


def attachments_of(module: Module) -> Iterator[Path]:
    """Those that can be found. The checks report the others."""
    documents = (*module.rulebooks, *module.charts, *module.components, *module.traits)
    for name in filter(None, (module.splash, *(vars(each)["file"] for each in documents))):
        try:
            yield (path := attached(name))
            if path.suffix.lower() in MARKDOWN:
                yield from (picture for _, picture in pictures_in(path))
            elif path.suffix.lower() == ".xml":
                yield from resources_beside(path).values()
        except InputError:
            continue
