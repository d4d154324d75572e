"""Straightened scans put together: parts into sheets, and sheets along their seams."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageFilter

from builder.art.board import BoardDrawing, features_of
from builder.art.layout import Layout
from builder.art.overlay import Sheet
from builder.files import limits
from builder.files.inside import inside
from builder.files.text import read_bytes
from builder.model.art import MapScan
from builder.model.grid import Extent
from builder.model.index import Index
from builder.scan.images import decode_image

_LONGEST_OVERVIEW = 4500


def open_picture(path: Path) -> Image.Image:
    return decode_image(read_bytes(path, limits.ARCHIVE_ENTRY_BYTES), path)


def joined_sheets(
    folder: Path, scans: Sequence[MapScan], index: Index, layout: Layout
) -> Iterator[Sheet]:
    """Each is to be laid over those before it."""
    scans = [scan for scan in scans if index.grid(scan.board) is layout.grid]
    laid: list[Extent] = []
    for extent in layout.grid.sheets:
        parts = [
            _part(folder, scan, layout, extent.id, layout.centre(found[1]))
            for scan in scans
            if (found := layout.grid.read(scan.hex)) and found[0] is extent
        ]
        if parts:
            sheet = _whole(parts, layout.pitch)
            for other in laid:
                _cut_at_seam(sheet, layout, extent, other)
            laid.append(extent)
            yield sheet


def _part(
    folder: Path, scan: MapScan, layout: Layout, sheet: str, centre: tuple[int, int]
) -> Sheet:
    image = open_picture(inside(folder, scan.image, scan.source)).convert("RGBA")
    across, down = layout.dx / scan.dx, layout.dy / scan.dy
    left, top = round(centre[0] - scan.x * across), round(centre[1] - scan.y * down)
    # The layout changes when the pack gains a sheet. What lies off the board is never scaled.
    width = min(round(image.width * across), 2 * layout.width)
    height = min(round(image.height * down), 2 * layout.height)
    if (width, height) != image.size:
        box = (0, 0, min(image.width, width / across), min(image.height, height / down))
        image = image.resize((max(1, width), max(1, height)), Image.Resampling.LANCZOS, box)
    return Sheet(sheet, image, left, top)


def _whole(parts: Sequence[Sheet], pitch: int) -> Sheet:
    if len(parts) == 1:
        return parts[0]
    left, top = min(part.left for part in parts), min(part.top for part in parts)
    right = max(part.left + part.image.width for part in parts)
    bottom = max(part.top + part.image.height for part in parts)
    image = Image.new("RGBA", (right - left, bottom - top))
    # A scan's rim is shadowed, so it shows only where no other scan reaches further.
    for rim in (0, pitch // 4, pitch):
        for part in parts:
            image.paste(part.image, (part.left - left, part.top - top), _within(part.image, rim))
    return Sheet(parts[0].id, image, left, top)


def _within(image: Image.Image, rim: int) -> Image.Image:
    padded = image.getchannel("A").crop((-1, -1, image.width + 1, image.height + 1))
    inner = padded.filter(ImageFilter.BoxBlur(rim)).point(lambda alpha: 255 * (alpha == 255))
    return inner.crop((1, 1, image.width + 1, image.height + 1))


def _cut_at_seam(sheet: Sheet, layout: Layout, extent: Extent, other: Extent) -> None:
    """Gives half of the hexes that two sheets share to each: their outer halves are often cut."""
    shared = set(extent.cells()) & set(other.cells())
    if not shared:
        return
    own, theirs = layout.bounds(extent.cells()), layout.bounds(other.cells())
    overlap = layout.bounds(shared)
    box = list(layout.bounds(shared, layout.pitch))
    seams = 0
    for axis in (0, 1):
        if overlap[axis + 2] - overlap[axis] < (own[axis + 2] - own[axis]) / 2:
            middle = (overlap[axis] + overlap[axis + 2]) // 2
            box[axis + 2 * (theirs[axis] < own[axis])] = middle
            seams += 1
    if seams:
        left, top, right, bottom = box
        cleared = (left - sheet.left, top - sheet.top, right - sheet.left, bottom - sheet.top)
        sheet.image.paste((0, 0, 0, 0), cleared)


def joined_board(
    folder: Path, scans: Sequence[MapScan], index: Index, layout: Layout
) -> Image.Image:
    """The whole board as the module will show it, small enough to look over."""
    features = features_of(index, layout.grid.board)
    drawing = BoardDrawing(layout, features, joined_sheets(folder, scans, index, layout))
    whole = drawing.part((0, 0, layout.width, layout.height))
    return whole.reduce(-(-max(whole.size) // _LONGEST_OVERVIEW))
