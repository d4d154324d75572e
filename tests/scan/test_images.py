import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from builder.diagnostics import InputError
from builder.scan.images import open_scan

RED, BLUE = (200, 40, 40), (40, 60, 180)


def two_tone():
    image = Image.new("RGB", (64, 32), RED)
    image.paste(BLUE, (32, 0, 64, 32))
    return image


def halves(image):
    return [image.getpixel((image.width * n // 4, image.height // 2)) for n in (1, 3)]


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "RGB"), ("a.png", "P"), ("a.png", "RGBA"), ("a.jpg", "RGB"), ("a.jpg", "CMYK"),
        ("a.tif", "CMYK"), ("a.tif", "P"), ("a.pdf", "RGB"),
    ],
)  # fmt: skip
def test_colours_survive_every_format(tmp_path, name, mode):
    image = two_tone().quantize(2) if mode == "P" else two_tone().convert(mode)
    image.save(tmp_path / name)
    assert np.allclose(halves(open_scan(tmp_path / name)), [RED, BLUE], atol=4)


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path, name):
    Image.fromarray(np.repeat([[0x2000, 0xC000]], 2, axis=1).astype(np.uint16)).save(
        tmp_path / name
    )
    assert halves(open_scan(tmp_path / name)) == [(32,) * 3, (192,) * 3]


def png_of(width, height, depth, rows):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def test_sixteen_bit_colour(tmp_path):
    (tmp_path / "a.png").write_bytes(
        png_of(1, 1, 16, b"\0" + struct.pack(">3H", 0xC8C8, 0x2828, 0))
    )
    assert open_scan(tmp_path / "a.png").getpixel((0, 0)) == (200, 40, 0)


def test_what_is_transparent_is_white(tmp_path):
    Image.new("RGBA", (4, 4)).save(tmp_path / "a.png")
    assert open_scan(tmp_path / "a.png").getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize("name", ["a.jpg", "a.tif", "a.png"])
def test_exif_rotation_is_applied(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    two_tone().transpose(Image.Transpose.ROTATE_90).save(tmp_path / name, exif=exif)
    image = open_scan(tmp_path / name)
    assert image.size == (64, 32)
    assert np.allclose(halves(image), [RED, BLUE], atol=4)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    two_tone().save(tmp_path / "a.png", icc_profile=swapped)
    assert np.allclose(halves(open_scan(tmp_path / "a.png")), [RED[::-1], BLUE[::-1]], atol=2)


@pytest.mark.parametrize("name", ["a.pdf", "a.tif"])
def test_pages_are_chosen_by_number(tmp_path, name):
    second = Image.new("RGB", (64, 32), BLUE)
    two_tone().save(tmp_path / name, save_all=True, append_images=[second])
    assert np.allclose(halves(open_scan(tmp_path / name, 2)), [BLUE, BLUE], atol=4)
    with pytest.raises(InputError, match="no page 3; the last is 2"):
        open_scan(tmp_path / name, 3)


@pytest.mark.parametrize("format_", ["PNG", "JPEG", "TIFF", "PDF"])
@pytest.mark.parametrize("kept", [0, 0.02, 0.6])
def test_a_file_cut_short_is_refused(tmp_path, format_, kept):
    stream = io.BytesIO()
    Image.effect_noise((90, 90), 50).save(stream, format_)
    (tmp_path / "scan").write_bytes(stream.getvalue()[: int(stream.tell() * kept)])
    with pytest.raises(InputError) as refusal:
        open_scan(tmp_path / "scan")
    assert refusal.value.diagnostics[0].code == "bad-image"


def test_an_oversized_image_is_refused_before_it_is_decoded(tmp_path):
    (tmp_path / "a.png").write_bytes(png_of(60_000, 60_000, 8, b""))
    two_tone().save(tmp_path / "a.pdf", resolution=0.4)
    for name in ("a.png", "a.pdf"):
        with pytest.raises(InputError, match="more than the limit of 250 million"):
            open_scan(tmp_path / name)
