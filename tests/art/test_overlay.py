from dataclasses import dataclass

from PIL import Image

from builder.art import overlay
from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.art.colours import PAPER
from builder.model.boards import Axis, Sheet
from tests.support.boards import board
from tests.support.packs import index_of, write_pack
from tests.support.pictures import index_with, is_near, opened


@dataclass
class OneColour:
    """An owner who has the tanks, and the east sheet with far too wide a margin."""

    colour: tuple
    pitch: int = 100

    @property
    def fingerprint(self):
        return str(self.colour)

    def faces(self, counter):
        return [Image.new("RGB", (150, 150), self.colour)] * ("Tk" in counter.name)

    def marker(self, marker):
        return None

    def card_back(self, marker):
        return None

    def has_sheets(self, layout):
        return True

    def sheets(self, layout):
        yield overlay.Sheet(
            "E", Image.new("RGBA", (layout.width, layout.height), self.colour), 0, 0
        )


def test_a_large_scanned_board_is_a_jpeg():
    sheets = (Sheet(id="E"),)
    record = board(columns=Axis(last=40), rows=Axis(last=34), sheets=sheets)
    art = Artwork(index_with(record), overlay=OneColour((10, 200, 30)))
    picture, layout = art.board(), art.layout()
    assert picture.name.endswith(".jpg")
    assert opened(picture).size == (picture.width, picture.height) == (layout.width, layout.height)
    assert is_near(opened(picture).getpixel(layout.centre(layout.first)), (10, 200, 30))


def test_a_rebuild_opens_none_of_the_owners_counters(tmp_path, monkeypatch):
    index, cache = index_of(write_pack(tmp_path)), Cache(tmp_path / "cache")

    def faces():
        art = Artwork(index, cache, OneColour((1, 2, 3)))
        return [(face.name, face.data) for each in index.counters for face in art.faces(each)]

    expected = faces()
    monkeypatch.delattr(OneColour, "faces")
    assert faces() == expected


def test_two_owners_scans_name_counters_alike_and_boards_differently(tmp_path):
    index = index_of(write_pack(tmp_path))
    one, other = (Artwork(index, overlay=OneColour(each)) for each in ((1, 2, 3), (9, 9, 9)))
    (mine,), (yours,) = (art.faces(index.counter("9/1 Tk")) for art in (one, other))
    assert mine.data != yours.data
    assert mine.name == yours.name
    assert one.board().name != other.board().name


def test_owned_art_is_used_and_the_rest_is_drawn_at_its_scale(tmp_path):
    index = index_of(write_pack(tmp_path / "pack"))
    for colour in ((10, 200, 30), (200, 10, 30)):
        cache = Cache(tmp_path / "cache")
        art = Artwork(index, cache, OneColour(colour))
        layout, image = art.layout(), opened(art.board())
        assert is_near(image.getpixel(layout.centre(layout.grid.cell("E0303"))), colour)
        assert is_near(image.getpixel(layout.centre(layout.grid.cell("W1003"))), PAPER)
        owned, drawn = (opened(art.faces(index.counter(name))[0]) for name in ("9/1 Tk", "1/1 Art"))
        assert owned.size == drawn.size == (74, 74)
        assert is_near(owned.getpixel((37, 37)), colour)
        assert not is_near(drawn.getpixel((37, 37)), colour)
        cache.save()
