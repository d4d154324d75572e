"""Every picture of one game, drawn when first asked for, or taken from the owner's art."""

import functools
from collections.abc import Callable, Sequence
from typing import ParamSpec

from PIL import Image, ImageOps

from builder.art import badges, png, scenario_marks
from builder.art.board import BoardDrawing, area_colour, features_of, is_jpeg
from builder.art.cache import Cache, drawing_style
from builder.art.colours import GOLD, PAPER, colour_for, rgb
from builder.art.counters import draw_face, faces_of
from builder.art.icons import draw_icon
from builder.art.layout import USUAL_PITCH, Layout, Rectangle
from builder.art.markers import draw_card_back, draw_marker
from builder.art.overlay import Overlay
from builder.art.panels import Frame, draw_panel
from builder.art.picture import Picture, Tile, name_for
from builder.art.set_up_zones import draw_tile, tiles_of, zone_stamps
from builder.model.game import Marker, Side, Status
from builder.model.grid import Cell
from builder.model.index import Counter, Index
from builder.resolve.set_up_zones import set_up_zones
from builder.resolve.start import Start

P = ParamSpec("P")


class Artwork:
    """A board given as None is the game's first. Colours are written `#rrggbb`."""

    def __init__(
        self, index: Index, cache: Cache | None = None, overlay: Overlay | None = None
    ) -> None:
        self._index, self._cache, self._overlay = index, cache, overlay
        self._pitch = overlay.pitch if overlay else USUAL_PITCH
        self._layouts = {
            board.id: Layout(index.grid(board.id), self._pitch) for board in index.game.boards
        }
        self._by_name: dict[str, Picture] = {}
        self._faces: dict[str, tuple[Picture, ...]] = {}
        self._outlines: dict[tuple[Layout, frozenset[Cell]], list[Tile]] = {}
        self._drawings: dict[str, BoardDrawing] = {}
        pitches = [self.layout(each.id).pitch for each in index.map_boards if each.grid != "none"]
        fitting = max(24, min(pitches, default=self._pitch) * 3 // 8 * 2)
        self.counter_size = index.game.counter_size or min(fitting, 600)

    @property
    def pictures(self) -> dict[str, Picture]:
        """All that have been handed out, in the order of their names."""
        return dict(sorted(self._by_name.items()))

    def layout(self, board: str | None = None) -> Layout:
        return self._layouts[self._index.grid(board).board.id]

    def drawing(self, board: str | None = None) -> BoardDrawing:
        """For drawing parts of a board."""
        layout = self.layout(board)
        record = layout.grid.board
        if record.id not in self._drawings:
            # Only the latest is kept, since each holds its scans as pixels.
            self._drawings.clear()
            sheets = self._overlay.sheets(layout) if self._overlay else ()
            features = features_of(self._index, record)
            self._drawings[record.id] = BoardDrawing(layout, features, sheets)
        return self._drawings[record.id]

    def board(self, board: str | None = None) -> Picture:
        """VASSAL keeps a board's tiles by its name, so that changes with all that shapes it."""
        layout = self.layout(board)
        scanned = bool(self._overlay and self._overlay.has_sheets(layout))
        features = features_of(self._index, layout.grid.board)
        subject = (features, layout.pitch, drawing_style(), scanned and self._fingerprint)
        name = name_for("board", subject, "jpg" if is_jpeg(layout, scanned=scanned) else "png")
        return self._named(name, lambda: self.drawing(board).encoded())

    def play_area(self, board: str | None, cells: frozenset[Cell]) -> list[Tile]:
        """Small clear tiles that together outline the cells."""

        def picture(stretch: scenario_marks.Stretch) -> Picture:
            draw, colour = scenario_marks.draw_stretch, scenario_marks.BOUNDARY
            return self._made("outline", stretch, lambda: png.encode_tint(draw(stretch), colour))

        layout = self.layout(board)
        if (layout, cells) not in self._outlines:
            whole = cells == layout.grid.cells
            parts = [] if whole else scenario_marks.stretches(layout, cells)
            self._outlines[layout, cells] = [Tile(picture(part), x, y) for part, x, y in parts]
        return self._outlines[layout, cells]

    def set_up_zones(self, start: Start) -> list[Tile]:
        """Clear tiles that together show the zones in which the scenario's units set up."""
        used = {area for piece in start.set_up for area in piece.where.areas}
        shown = used & set_up_zones(self._index, self._index.pack)
        zones = [
            (each, area_colour(self._index, each)) for each in self._index.areas if each in shown
        ]
        layout = self.layout(start.grid.board.id)
        stamps = zone_stamps(layout, zones) if zones else []

        def tile(part: Rectangle) -> Tile:
            subject = (start.grid.board, layout.pitch, zones, part, drawing_style())
            picture = self._made("zone", subject, lambda: png.encode(draw_tile(stamps, part)))
            return Tile(picture, (part[0] + part[2]) // 2, (part[1] + part[3]) // 2)

        return list(map(tile, tiles_of(stamps)))

    def victory_hex(self, board: str | None, points: int, holder: str | None = None) -> Picture:
        layout, side = self.layout(board), self._index.sides.get(holder)
        colour = rgb(side.colour) if side else None
        return self._made(
            "victory",
            (layout.kind, layout.pitch, points, colour),
            lambda: png.encode(scenario_marks.draw_victory_hex(layout, points, colour)),
        )

    def faces(self, counter: Counter) -> tuple[Picture, ...]:
        """The full-strength face, then one for each loss that has a face of its own."""
        if counter.id not in self._faces:
            self._faces[counter.id] = self._owned_faces(counter) or tuple(
                self._drawn("unit", draw_face, face, self.counter_size)
                for face in faces_of(counter)
            )
        return self._faces[counter.id]

    def marker(self, marker: Marker) -> Picture:
        if image := self._overlay and self._overlay.marker(marker):
            return self._owned("marker", marker.id, lambda: image)
        side = self._index.sides.get(marker.side)
        colour = rgb(marker.colour or (side.colour if side else None), PAPER)
        return self._drawn(
            "marker", draw_marker, marker.id, marker.name, marker.symbol, colour, self.counter_size
        )

    def card_back(self, marker: Marker) -> Picture:
        """A drawn one tells no more than the card's group and size."""
        overlay = self._overlay
        if image := overlay and overlay.card_back(marker):
            return self._owned("back", marker.id, lambda: image)
        front = overlay.marker(marker) if overlay and self._index.game.counter_size else None
        size = front.size if front else (self.counter_size, self.counter_size)
        return self._drawn("back", draw_card_back, marker.group, colour_for(marker.group), size)

    def mask(self, side: Side) -> Picture:
        """What the enemy sees of a hidden unit."""
        size = (self.counter_size, self.counter_size)
        return self._drawn("back", draw_card_back, side.id, rgb(side.colour), size)

    def loss_badge(self, losses: int) -> Picture:
        return self._drawn("losses", badges.draw_losses, losses, self.counter_size)

    def status_badge(self, status: Status) -> Picture:
        """Statuses of one group share a place on the counter."""
        groups = list(dict.fromkeys(each.group for each in (*self._index.game.statuses, status)))
        colour, slot = rgb(status.colour, colour_for(status.group)), groups.index(status.group)
        return self._drawn("status", badges.draw_status, status.id, colour, slot, self.counter_size)

    def flag(self, text: str, colour: str | None = None) -> Picture:
        return self._drawn("flag", badges.draw_flag, text, rgb(colour, GOLD), self.counter_size)

    def moved_mark(self) -> Picture:
        return self._drawn("moved", badges.draw_moved_mark, self.counter_size)

    def panel(self, size: tuple[int, int], boxes: Sequence[Frame] = ()) -> Picture:
        return self._drawn("panel", draw_panel, size, tuple(boxes))

    def icon(self, name: str, size: int = 24) -> Picture:
        return self._drawn("icon", draw_icon, name, size)

    @functools.cached_property
    def _fingerprint(self) -> str:
        return self._overlay.fingerprint if self._overlay else ""

    def _owned_faces(self, counter: Counter) -> tuple[Picture, ...]:
        """The number of faces is kept too, so that a rebuild opens none of the owner's files."""
        if not (overlay := self._overlay):
            return ()
        images = functools.cache(lambda: overlay.faces(counter))
        key = (counter.id, counter.steps)
        count = self._kept(f"faces {key!r} {self._fingerprint}", lambda: b"%d" % len(images()))

        def face(losses: int) -> Picture:
            return self._owned("unit", (key, losses), lambda: images()[losses])

        return tuple(map(face, range(int(count))))

    def _owned(self, kind: str, key: object, image: Callable[[], Image.Image]) -> Picture:
        """Named by its piece alone, since two owners' scans of one counter differ."""
        size = None if self._index.game.counter_size else (self.counter_size, self.counter_size)

        def scaled() -> bytes:
            face = image().convert("RGBA")
            return png.encode(ImageOps.pad(face, size, Image.Resampling.LANCZOS) if size else face)

        return self._named(name_for(kind, ("owned", key)), scaled, f"{size} {self._fingerprint}")

    def _drawn(
        self, kind: str, draw: Callable[P, Image.Image], /, *args: P.args, **kwargs: P.kwargs
    ) -> Picture:
        """The arguments are the recipe, so nothing that shapes the picture can be left out."""
        return self._made(kind, (args, kwargs), lambda: png.encode(draw(*args, **kwargs)))

    def _made(self, kind: str, subject: object, make: Callable[[], bytes]) -> Picture:
        return self._named(name_for(kind, subject), make)

    def _named(self, name: str, make: Callable[[], bytes], variant: str = "") -> Picture:
        """`variant` is whatever shapes the picture and is not in its name."""
        if name not in self._by_name:
            self._by_name[name] = Picture(name, lambda: self._kept(name + variant, make))
        return self._by_name[name]

    def _kept(self, recipe: str, make: Callable[[], bytes]) -> bytes:
        data = self._cache.get(recipe) if self._cache else None
        if data is None:
            data = make()
            if self._cache:
                self._cache.put(recipe, data)
        return data
