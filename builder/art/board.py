"""A board's picture, or any part of it."""

import functools
import io
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from builder.art import areas, hexsides, legends, png, terrain
from builder.art.cells import CellShapes, grid_colour, tiled
from builder.art.colours import INK, NUMBER, PAPER, SLATE, SURROUND, TOWN, WHITE, Rgb, mix, rgb
from builder.art.layout import Layout, Rectangle
from builder.art.overlay import Sheet
from builder.art.stamps import Stamp, press, stroke
from builder.model.boards import Area, Board, Place
from builder.model.grid import Cell
from builder.model.index import Index
from builder.model.terrain import Terrain
from builder.model.windows import Deck
from builder.resolve.set_up_zones import set_up_zones

_BAND_PIXELS = 2_000_000
# A larger board is written with a palette, which makes a third of the bytes to compress; or, if
# it is scanned, as JPEG, since its PNG could be a hundred megabytes.
_MOST_TRUE_COLOUR_PIXELS = 12_000_000
_SEAM = mix(PAPER, INK, 0.45)


class Features(NamedTuple):
    """All that is drawn on a board."""

    title: str
    board: Board
    places: tuple[Place, ...]
    areas: tuple[tuple[Area, Rgb], ...]
    terrain: tuple[Terrain, ...]
    # False in a further window, where nobody looks for terrain.
    is_map: bool


def area_colour(index: Index, area: Area) -> Rgb:
    side = index.sides.get(area.side)
    return rgb(area.colour or (side.colour if side else None), SLATE)


def features_of(index: Index, board: Board) -> Features:
    def is_here(thing: Place | Area | Terrain | Deck) -> bool:
        return index.grid(thing.board).board is board

    printed = (each for each in index.areas if each not in set_up_zones(index, index.pack))
    game, window = index.game, index.window_of(board)
    title = board.name if board.name and len(game.boards) > 1 else None
    decks = (Place(name=d.name, hexes=(d.at,)) for d in game.decks if d.at and is_here(d))
    return Features(
        title or (window.name if window else game.title),
        board,
        (*filter(is_here, game.places), *decks),
        tuple((area, area_colour(index, area)) for area in printed if is_here(area)),
        tuple(filter(is_here, index.pack.terrain)),
        window is None,
    )


def is_jpeg(layout: Layout, *, scanned: bool) -> bool:
    return scanned and layout.width * layout.height > _MOST_TRUE_COLOUR_PIXELS


class BoardDrawing:
    def __init__(self, layout: Layout, features: Features, sheets: Iterable[Sheet] = ()) -> None:
        self._layout, self._features = layout, features
        self._shapes = CellShapes(layout)
        self._scans = [self._scan_stamp(sheet) for sheet in sheets]

    def part(self, box: Rectangle) -> Image.Image:
        return self._draw(box, self._stamps)

    def encoded(self) -> bytes:
        width, height = self._layout.width, self._layout.height
        if width * height <= _MOST_TRUE_COLOUR_PIXELS:
            return png.encode_bands((width, height), self._bands())
        if is_jpeg(self._layout, scanned=bool(self._scans)):
            stream = io.BytesIO()
            self.part((0, 0, width, height)).save(stream, "JPEG", quality=88, subsampling=0)
            return stream.getvalue()
        palette, holder = self._palette(), Image.new("P", (1, 1))
        holder.putpalette(b"".join(map(bytes, palette)))
        bands = (band.quantize(palette=holder, dither=Image.Dither.NONE) for band in self._bands())
        return png.encode_bands((width, height), bands, palette)

    def _bands(self) -> Iterator[Image.Image]:
        width, height = self._layout.width, self._layout.height
        step = max(1, _BAND_PIXELS // width)
        stamps: dict[int, list[Stamp]] = {}
        for stamp in self._stamps:
            for band in range(stamp.top // step, (stamp.top + stamp.mask.height) // step + 1):
                stamps.setdefault(band, []).append(stamp)
        for band, top in enumerate(range(0, height, step)):
            yield self._draw((0, top, width, min(height, top + step)), stamps.get(band, []))

    def _draw(self, box: Rectangle, stamps: list[Stamp]) -> Image.Image:
        left, top, right, bottom = box
        image = Image.new("RGB", (right - left, bottom - top), None)
        strip = self._strip
        for y in range(top - top % strip.height, bottom, strip.height):
            image.paste(strip, (-left, y - top))
        for x1, y1, x2, y2 in self._margins:
            image.paste(SURROUND, (x1 - left, y1 - top, x2 - left, y2 - top))
        press(image, stamps, box)
        return image

    @functools.cached_property
    def _strip(self) -> Image.Image:
        """Empty cells across the whole width, which is far quicker than stamping each."""
        repeat = self._shapes.repeat(SURROUND if self._layout.kind == "spaces" else PAPER)
        return tiled(repeat, (self._layout.width, repeat.height))

    @functools.cached_property
    def _margins(self) -> list[Rectangle]:
        """The four borders that no cell reaches into."""
        layout = self._layout
        width, height = layout.width, layout.height
        inset = layout.margin - layout.pitch * (4 if layout.grid.is_hex else 3) // 6
        return [
            (0, 0, width, inset),
            (0, height - inset, width, height),
            (0, 0, inset, height),
            (width - inset, 0, width, height),
        ]

    @functools.cached_property
    def _stamps(self) -> list[Stamp]:
        layout, shapes, features = self._layout, self._shapes, self._features
        spaces = sorted(layout.grid.cells) if layout.kind == "spaces" else []
        stamps = [shapes.fill(cell, PAPER) for cell in spaces]
        stamps += terrain.ground_stamps(
            shapes, (e for part in features.terrain for e in part.ground)
        )
        stamps += legends.space_stamps(layout) if spaces else self._edge_stamps()
        stamps += hexsides.hexside_stamps(layout, features.terrain)
        if layout.kind == "none":
            stamps += legends.table_stamps(layout)
        elif not spaces:
            stamps += legends.number_stamps(layout)
        names = legends.Names()
        dots = legends.place_stamps(layout, features.places, names)
        stamps += [*areas.area_stamps(shapes, features.areas, names), *dots, *names.stamps]
        if self._scans:
            # A scan's margin would cover half of the title.
            return stamps + self._scans
        is_bare = features.is_map and not features.terrain
        remark = "No terrain is shown: the pack has none." if is_bare else ""
        return [*stamps, *legends.title_stamps(layout, features.title, remark)]

    def _edge_stamps(self) -> Iterator[Stamp]:
        """Covers the cells that are off the board, and draws the seams between sheets."""
        layout, grid = self._layout, self._layout.grid
        columns = range(layout.first.x - 1, layout.last.x + 2)
        rows = range(layout.first.y - 1, layout.last.y + 2)
        for cell in itertools.starmap(Cell, itertools.product(columns, rows)):
            if cell not in grid.cells:
                yield self._shapes.fill(cell, SURROUND)
        laid: set[Cell] = set()
        for sheet in grid.sheets:
            own = set(sheet.cells()) - laid
            for _, outer, start, end in layout.rim(own):
                if outer in laid:
                    yield stroke((start, end), 2.5, _SEAM)
                elif outer not in grid.cells:
                    yield stroke((start, end), 3, SURROUND)
            laid |= own

    def _scan_stamp(self, sheet: Sheet) -> Stamp:
        """The scan, less the part of its margin that would hide another sheet."""
        mask = Image.new("L", sheet.image.size, 255)
        layout = self._layout
        # A board that keeps a module's picture has one scan for all its sheets.
        is_whole = layout.grid.board.picture and sheet.image.size == (layout.width, layout.height)
        for extent in sorted(
            () if is_whole else layout.grid.sheets, key=lambda each: each.id == sheet.id
        ):
            outline = [
                (x - sheet.left, y - sheet.top) for x, y in self._layout.sheet_outline(extent)
            ]
            ImageDraw.Draw(mask).polygon(outline, 255 * (extent.id == sheet.id))
        if sheet.image.mode == "RGBA":
            mask = ImageChops.darker(mask, sheet.image.getchannel("A"))
        return Stamp(sheet.left, sheet.top, sheet.image.convert("RGB"), mask)

    def _palette(self) -> list[Rgb]:
        """Every colour that is used, then blends of those that meet, for as long as room lasts."""
        grounds = [each for part in self._features.terrain for each in part.ground]
        tints = list(dict.fromkeys(colour for _, colour in self._features.areas))
        fields = [PAPER, *(rgb(ground.colour) for ground in grounds)]
        pairs = [(PAPER, INK), (SURROUND, legends.MARGIN_INK), (PAPER, SURROUND), (PAPER, TOWN)]
        pairs += [(field, ink) for field in fields for ink in (grid_colour(field), NUMBER)]
        pairs += [(rgb(ground.colour), terrain.pattern_ink(ground)) for ground in grounds]
        pairs += [(mix(field, tint, areas.TINT), tint) for field in fields for tint in tints]
        pairs += [(tint, other) for tint in tints for other in (WHITE, SURROUND)]
        if self._features.terrain:
            own = (each.colour for part in self._features.terrain for each in part.features)
            inks = [*hexsides.TERRAIN_INKS, *map(rgb, filter(None, own))]
            pairs += [(field, ink) for field in fields for ink in inks]
        shares = (0, 1, 0.5, 0.25, 0.75, 0.125, 0.375, 0.625, 0.875)
        # Pillow tells colours apart by six bits of each channel, so closer ones would be confused.
        colours: list[Rgb] = []
        for blend in (mix(*pair, share) for share in shares for pair in pairs):
            if all(
                max(abs(a - b) for a, b in zip(blend, each, strict=True)) > 5 for each in colours
            ):
                colours.append(blend)
                if len(colours) == 256:
                    break
        return colours
