"""Any scan or PDF page as an upright 8-bit sRGB image, and PNG files from images."""

import contextlib
import io
import math
import struct
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.atomic import replacing

_PDF_DPI = 300
# Only these decoders see a user's file. The last three occur in old modules.
_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, KeyError, TypeError, struct.error)


def open_scan(path: Path, page: int = 1) -> Image.Image:
    """One page of the file in RGB. Whatever is transparent in it is white."""
    if not path.is_file():
        raise InputError.at(path, "unreadable-file", "there is no such file")
    with _refusing_damage(path), path.open("rb") as stream:
        is_pdf = b"%PDF-" in stream.read(1024)
        return _pdf_page(path, page) if is_pdf else on_white(_decode(stream, path, page))


def on_white(image: Image.Image) -> Image.Image:
    if image.mode == "RGBA":
        paper = Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image)
        return paper
    return image


def decode_image(data: bytes, file: object) -> Image.Image:
    """The image in RGB, or in RGBA if it can be transparent."""
    with _refusing_damage(file):
        return _decode(io.BytesIO(data), file, 1)


def image_size(data: bytes, file: object) -> tuple[int, int]:
    """The size that `decode_image` would give, from the file's header alone."""
    with _refusing_damage(file):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        # A PNG would be decoded in search of its EXIF data.
        turn = image.getexif().get(ExifTags.Base.Orientation, 1) if "exif" in image.info else 1
        return (image.height, image.width) if turn in (5, 6, 7, 8) else image.size


def png_bytes(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=3)
    return stream.getvalue()


def write_png(path: Path, image: Image.Image) -> None:
    with replacing(path, durable=False) as stream:
        image.save(stream, "PNG", compress_level=3)


@contextlib.contextmanager
def _refusing_damage(file: object) -> Iterator[None]:
    # Pillow's own limit is lower than ours, which is checked before any pixel is decoded.
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnidentifiedImageError as error:
        message = "this is not a PNG, JPEG, TIFF or PDF file, or its start is damaged"
        raise InputError.at(file, "bad-image", message) from error
    except _DAMAGE as error:
        raise InputError.at(file, "bad-image", f"cannot read the image: {error}") from error
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def _decode(stream: BinaryIO, file: object, page: int) -> Image.Image:
    image: Image.Image = Image.open(stream, formats=_FORMATS)
    if page > 1:
        _require_page(file, page, getattr(image, "n_frames", 1))
        image.seek(page - 1)
    require_size(file, *image.size)
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _eight_bit(image)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image = _in_srgb(image, profile)
    if alpha:
        image.putalpha(alpha)
    image.info = {}
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip deep greys to white instead of scaling them."""
    values = np.asarray(image)
    if image.mode == "F" and values.max() <= 1:
        values = values * 255
    elif image.mode.startswith("I;16") or values.max() > 255:
        values = values // 256
    return Image.fromarray(values.clip(0, 255).astype(np.uint8))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode not in ("RGB", "CMYK", "L", "LAB"):
        image = image.convert("L" if image.mode in ("1", "LA") else "RGB")
    if profile:
        # Viewers ignore a profile that is damaged or meant for another mode, and so do we.
        with contextlib.suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            managed = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
            image = managed or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _pdf_page(path: Path, number: int) -> Image.Image:
    import pypdfium2

    try:
        with contextlib.closing(pypdfium2.PdfDocument(path)) as document:
            _require_page(path, number, len(document))
            page, scale = document[number - 1], _PDF_DPI / 72
            require_size(path, *(math.ceil(side * scale) for side in page.get_size()))
            image: Image.Image = page.render(scale=scale).to_pil().convert("RGB")
            return image
    except pypdfium2.PdfiumError as error:
        message = "the PDF is damaged, or needs a password"
        raise InputError.at(path, "bad-image", message) from error


def _require_page(file: object, page: int, pages: int) -> None:
    if page > pages:
        raise InputError.at(file, "bad-image", f"there is no page {page}; the last is {pages}")


def require_size(file: object, width: int, height: int) -> None:
    if width * height > limits.IMAGE_PIXELS:
        message = (
            f"the image has {width:,} × {height:,} pixels, "
            f"more than the limit of {limits.IMAGE_PIXELS // 1_000_000} million"
        )
        raise InputError.at(file, "over-limit", message, hint="scan at 300 dpi, a sheet at a time")
