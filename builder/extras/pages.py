"""Documents and pictures of a pack as files that VASSAL can show."""

import itertools
import re
from pathlib import Path
from typing import Any

from PIL import Image

from builder.art.picture import name_for
from builder.diagnostics import Diagnostic, InputError
from builder.files import limits
from builder.files.text import read_bytes, read_text
from builder.load.attachments import attached, markdown, pictures_in
from builder.model.fields import source_of
from builder.model.names import slug
from builder.scan.images import open_scan, png_bytes
from builder.vassal.text import html

# A page of a PDF is drawn so wide, which a laptop's screen can show.
PAGE_WIDTH = 1100
_LARGEST = (4000, 4000)
_LARGEST_IN_TEXT = (760, 4000)
_CONTENTS_FROM = 4
_TABLE = '<table border="0" cellspacing="1" cellpadding="4" bgcolor="#c8c4b4">'
_SAFE_LINK = re.compile(r"#|https?://|mailto:", re.IGNORECASE)


class Entries:
    """The files that are to go into the module."""

    def __init__(self) -> None:
        self.all: dict[str, bytes] = {}
        self.widths: list[int] = []

    def add(self, name: str, data: bytes) -> str:
        self.all[name] = data
        return name

    def page(self, stem: str, html: str) -> str:
        name = f"help/{stem}-{len(self.all)}.html"
        return self.add(name, html.encode("ascii", "xmlcharrefreplace"))

    def image(self, image: Image.Image) -> str:
        """Its name, as VASSAL's components want it."""
        name = name_for("shown", len(self.all))
        self.add(f"images/{name}", png_bytes(image))
        self.widths.append(image.width)
        return name

    def picture(self, path: Path, page: int = 1, within: tuple[int, int] = _LARGEST) -> str:
        return self.image(shown(path, page, within))


def shown(path: Path, page: int = 1, within: tuple[int, int] = _LARGEST) -> Image.Image:
    image, (width, height) = open_scan(path, page), within
    width = min(width, PAGE_WIDTH) if path.suffix.lower() == ".pdf" else width
    image.thumbnail((width, height), Image.Resampling.LANCZOS)
    return image


def pdf_bytes(name: str) -> bytes:
    data = read_bytes(path := attached(name), limits.ARCHIVE_ENTRY_BYTES)
    if b"%PDF-" not in data[:1024]:
        message = f'"{name}" is neither a PDF nor a Markdown file that ends in .md'
        raise InputError([Diagnostic("bad-value", message, source_of(name))])
    # Drawing a page shows whether the file is damaged.
    shown(path)
    return data


def markdown_html(path: Path, entries: Entries, *, images: str) -> str:
    """In the little HTML that Swing knows. `images` leads from the page to the pictures."""
    pictures = {
        address: images + entries.picture(file, within=_LARGEST_IN_TEXT)
        for address, file in dict(pictures_in(path)).items()
    }
    parser = markdown()
    parser.options["xhtmlOut"] = False
    tokens = parser.parse(read_text(path))
    contents = []
    for token, following in itertools.pairwise(tokens):
        for child in token.children or ():
            _mend(child, pictures)
        if token.type == "heading_open":
            words = "".join(each.content for each in following.children or ())
            token.meta["name"] = slug(words).encode("ascii", "ignore").decode()
            contents += [(token.meta["name"], html(words))] * (token.tag == "h2")
    for name, rule in _RULES.items():
        parser.add_render_rule(name, rule)
    links = "".join(f'<a href="#{name}">{words}</a><br>' for name, words in contents)
    body: str = parser.renderer.render(tokens, parser.options, {})
    return body.replace("<h2>", f"<p>{links}</p><h2>", len(contents) >= _CONTENTS_FROM)


def _mend(token: Any, pictures: dict[str, str]) -> None:
    if token.type == "image":
        token.attrs["src"] = pictures[token.attrs["src"]]
    elif token.type == "link_open" and not _SAFE_LINK.match(token.attrs["href"]):
        del token.attrs["href"]


def _anchored(_: object, tokens: Any, at: int, *__: object) -> str:
    return f'<{tokens[at].tag}><a name="{tokens[at].meta["name"]}"></a>'


_RULES: dict[str, Any] = {
    "heading_open": _anchored,
    "table_open": lambda *_: _TABLE,
    "tr_open": lambda *_: '<tr bgcolor="#fffdf4">',
    **dict.fromkeys(("thead_open", "thead_close", "tbody_open", "tbody_close"), lambda *_: ""),
}
