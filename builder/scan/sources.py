"""A scan from any file that an owner may have, a drawing among them."""

import threading
from pathlib import Path

from PIL import Image

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.inside import inside
from builder.files.text import read_bytes
from builder.scan.images import on_white, open_scan
from builder.scan.svg import render_svg

# From an SVG's 96 pixels an inch to the 300 of a scan.
_SVG_ZOOM = 300 / 96
# The PDF library must not be entered by two threads at once.
_DECODING = threading.Lock()


def open_source(path: Path, page: int = 1) -> Image.Image:
    if path.suffix.lower() != ".svg":
        with _DECODING:
            return open_scan(path, page)
    if page > 1:
        raise InputError.at(path, "bad-image", f"there is no page {page}; an SVG has one")

    def beside(name: str) -> bytes | None:
        file = inside(path.parent, name)
        return read_bytes(file, limits.ARCHIVE_ENTRY_BYTES) if file.is_file() else None

    data = read_bytes(path, limits.ARCHIVE_ENTRY_BYTES)
    return on_white(render_svg(data, str(path), beside, _SVG_ZOOM))
