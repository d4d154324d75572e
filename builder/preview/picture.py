"""One set-up as a picture: a title, the board, and the pieces that start off it."""

import io
from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from builder.art.artwork import Artwork
from builder.art.colours import INK, PAPER, SURROUND, WHITE, mix
from builder.art.layout import Pixel
from builder.art.lettering import write
from builder.art.picture import Picture, name_for
from builder.art.scene import Look, as_png, look_of, put, scene_of, spot_of
from builder.model.index import Index
from builder.resolve.chosen import directions_of
from builder.resolve.scenario import play_area
from builder.resolve.start import Placed, Start, Where

_GAP = 12
_HEADING = 30


def setup_png(index: Index, art: Artwork, start: Start) -> bytes:
    """Pieces of options that start switched off are left out."""
    layout = art.layout(start.grid.board.id)
    off = {option.id for option in start.options if not option.default}
    stacks: dict[Pixel, list[Look]] = {}
    trays: dict[str, list[Look]] = {}
    for piece in (*start.markers, *start.placements):
        if piece.is_seen and piece.option not in off:
            if spot := spot_of(layout, piece):
                stacks.setdefault(spot, []).append(_turned_look(index, art, piece))
            else:
                label = ": ".join(filter(None, (piece.side, place_off_map(piece.where))))
                trays.setdefault(label, []).append(_turned_look(index, art, piece))
    on = (option for option in start.options if option.default)
    start = replace(start, play_area=play_area(index, start.grid, start.scenario, on))
    board = scene_of(art, start, stacks, setting_up=True).image
    below = _trays(trays, board.width, art.counter_size)
    return as_png(_title(index, start, board.width), board, *below)


def facing_of(index: Index, piece: Placed) -> tuple[int, int]:
    """How often it is turned to the right, and how many such turns make a full one."""
    thing = piece.counter or piece.marker
    directions = directions_of(index, thing) if thing else 1
    return piece.line.facing % directions, directions


def _turned_look(index: Index, art: Artwork, piece: Placed) -> Look:
    """Its badges stay upright."""
    look, (facing, directions) = look_of(art, piece), facing_of(index, piece)
    if not facing:
        return look
    face, degrees, file = look[0], -360 * facing / directions, io.BytesIO()
    upright = Image.open(io.BytesIO(face.data)).convert("RGBA")
    upright.rotate(degrees, Image.Resampling.BICUBIC, expand=True).save(file, "PNG")
    return [Picture(name_for("turned", (face.name, degrees)), file.getvalue), *look[1:]]


def place_off_map(where: Where) -> str:
    if where.aside:
        return where.aside.holder
    return where.box.name if where.box else where.tray or ""


def _title(index: Index, start: Start, width: int) -> Image.Image:
    image, room = Image.new("RGB", (width, 64), mix(SURROUND, INK, 0.5)), width - 2 * _GAP
    turns = f"{start.turns[0].name} to {start.turns[-1].name}" if start.turns else ""
    details = " · ".join(filter(None, (index.game.title, turns)))
    write(image, (_GAP, 22), start.title, 17, WHITE, width=room, align="left")
    write(image, (_GAP, 47), details, 11, PAPER, bold=False, width=room, align="left")
    return image


def _trays(trays: dict[str, list[Look]], width: int, counter: int) -> Iterator[Image.Image]:
    step = counter + 4
    across = max(1, (width - 2 * _GAP) // step)
    for label, looks in trays.items():
        rows = -(-len(looks) // across)
        image = Image.new("RGB", (width, _HEADING + rows * step + _GAP // 2), PAPER)
        image.paste(SURROUND, (0, 0, width, 1))
        write(image, (_GAP, _HEADING / 2 + 1), label, 11, INK, width=width - 2 * _GAP, align="left")
        for number, look in enumerate(looks):
            row, column = divmod(number, across)
            centre = (_GAP + column * step + counter // 2, _HEADING + row * step + counter // 2)
            for picture in look:
                put(image, picture, centre, within=counter)
        yield image
