"""The images of anybody's module, as pixels."""

import posixpath
from urllib.parse import unquote

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.images import decode_image, image_size
from builder.scan.svg import render_svg, svg_size
from builder.vassal.foreign import ForeignModule


def module_image(module: ForeignModule, name: str) -> Image.Image:
    """In RGB, or in RGBA if it can be transparent."""
    data, is_svg = _read(module, name)

    def neighbour(reference: str) -> bytes | None:
        found = module.image_entry(posixpath.normpath(posixpath.join(folder, unquote(reference))))
        return module.files.read(found) if found else None

    folder = posixpath.dirname(name)
    return render_svg(data, name, neighbour) if is_svg else decode_image(data, name)


def module_image_size(module: ForeignModule, name: str) -> tuple[int, int]:
    """Draws and decodes nothing."""
    data, is_svg = _read(module, name)
    return svg_size(data, name) if is_svg else image_size(data, name)


def _read(module: ForeignModule, name: str) -> tuple[bytes, bool]:
    if (entry := module.image_entry(name)) is None:
        raise InputError.at(name, "bad-image", "the module lacks it")
    return module.files.read(entry), entry.lower().endswith(".svg")
