"""The images of anybody's module, as pixels."""

from urllib.parse import unquote

from PIL import Image

from builder.diagnostics import InputError
from builder.scan.images import decode_image
from builder.scan.svg import render_svg
from builder.vassal.foreign import ForeignModule


def module_image(module: ForeignModule, name: str) -> Image.Image:
    """In RGB, or in RGBA if it can be transparent."""

    def neighbour(reference: str) -> Image.Image | None:
        found = module.image_entry(unquote(reference))
        is_raster = found and not _is_svg(found)
        return decode_image(module.archive.read(found), found) if found and is_raster else None

    if (entry := module.image_entry(name)) is None:
        raise InputError.at(name, "bad-image", "the module lacks it")
    data = module.archive.read(entry)
    return render_svg(data, name, neighbour) if _is_svg(entry) else decode_image(data, name)


def _is_svg(entry: str) -> bool:
    return entry.lower().endswith(".svg")
