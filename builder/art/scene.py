"""Pieces on a board, as one picture."""

import io
from collections.abc import Iterable, Mapping, Sequence

from PIL import Image

from builder.art import png
from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel, Rectangle
from builder.art.picture import Picture
from builder.art.stamps import Stamp, press
from builder.model.setups import Offset
from builder.resolve.start import Aside, Placed, Start

# A piece's face, then the badges that lie on it.
Look = Sequence[Picture]

_BAND_ROWS = 256


class Scene:
    """Part of a board to put things on. Positions are pixels of the whole board."""

    def __init__(self, art: Artwork, board: str | None, part: Rectangle) -> None:
        self.part = part
        self.image = art.drawing(board).part(part)
        self._step = max(2, art.counter_size // 10)

    def put(self, picture: Picture, centre: Pixel) -> None:
        put(self.image, picture, (centre[0] - self.part[0], centre[1] - self.part[1]))

    def stack(self, pieces: Sequence[Look], centre: Pixel) -> None:
        """The first piece lies at the bottom. A tall stack is packed closer."""
        step = min(self._step, 3 * self._step / max(1, len(pieces) - 1))
        for height, look in enumerate(pieces):
            shift = round((height - (len(pieces) - 1) / 2) * step)
            for picture in look:
                self.put(picture, (centre[0] + shift, centre[1] - shift))

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        """Lines and writing, as `builder.art.stamps` makes them."""
        press(self.image, stamps, self.part)


def scene_of(
    art: Artwork, start: Start, stacks: Mapping[Pixel, Sequence[Look]], *, setting_up: bool = False
) -> Scene:
    """The scenario's play area and victory hexes with these stacks, cut to what matters."""
    board = start.grid.board.id
    layout = art.layout(board)
    scene = Scene(art, board, view_of(layout, start, stacks))
    zones = art.set_up_zones(start) if setting_up else []
    for picture, x, y in (*zones, *art.play_area(board, start.play_area)):
        scene.put(picture, (x, y))
    for each in start.victory_hexes:
        scene.put(art.victory_hex(board, each.points, each.held_by), layout.centre(each.cell))
    for centre in sorted(stacks, key=lambda centre: centre[::-1]):
        scene.stack(stacks[centre], centre)
    return scene


def view_of(layout: Layout, start: Start, spots: Iterable[Pixel]) -> Rectangle:
    """The part of the board that holds the play area, the victory hexes and these pixels."""
    margin = layout.margin
    cells = [*start.play_area, *(each.cell for each in start.victory_hexes)]
    left, top, right, bottom = layout.bounds(cells, margin)
    for x, y in spots:
        left, top = min(left, max(0, x - margin)), min(top, max(0, y - margin))
        right = max(right, min(layout.width, x + margin))
        bottom = max(bottom, min(layout.height, y + margin))
    return left, top, right, bottom


def look_of(art: Artwork, piece: Placed) -> list[Picture]:
    if piece.counter is None:
        return [art.marker(piece.marker)] if piece.marker else []
    faces = art.faces(piece.counter)
    look = [faces[min(piece.losses, len(faces) - 1)]]
    if piece.losses >= len(faces):
        look.append(art.loss_badge(piece.losses))
    return look + [art.status_badge(status) for status in piece.statuses]


def spot_of(layout: Layout, piece: Placed) -> Pixel | None:
    """Where the piece stands, if it is on the board."""
    if piece.where.hexside:
        return layout.between(*piece.where.hexside)
    if (aside := piece.where.aside) and not (aside.window or aside.deck):
        return pixel_of(layout, aside, piece.line.offset)
    if piece.cell is None:
        return None
    (x, y), offset = layout.centre(piece.cell), piece.line.offset
    return (x + offset.x, y + offset.y) if offset else (x, y)


def pixel_of(layout: Layout, aside: Aside, offset: Offset | None = None) -> Pixel:
    if aside.cell:
        x, y = layout.centre(aside.cell)
        return (x + offset.x, y + offset.y) if offset and not aside.deck else (x, y)
    return (aside.pixel.x, aside.pixel.y) if aside.pixel else (0, 0)


def put(image: Image.Image, picture: Picture, centre: Pixel, within: int | None = None) -> None:
    """A picture larger than `within` is shrunk to fit."""
    sprite = Image.open(io.BytesIO(picture.data)).convert("RGBA")
    if within:
        sprite.thumbnail((within, within), Image.Resampling.LANCZOS)
    image.paste(sprite, (centre[0] - sprite.width // 2, centre[1] - sprite.height // 2), sprite)


def as_png(*strips: Image.Image) -> bytes:
    """RGB images of one width, one below the other."""
    bands = (
        strip.crop((0, top, strip.width, min(strip.height, top + _BAND_ROWS)))
        for strip in strips
        for top in range(0, strip.height, _BAND_ROWS)
    )
    return png.encode_bands((strips[0].width, sum(strip.height for strip in strips)), bands)
