import pytest

from builder.art import cache as cache_module
from builder.art import png
from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.art.picture import Picture
from builder.files.cache_folder import cache_folder
from tests.support.packs import edited, index_of, write_pack


def everything(index, cache=None):
    art = Artwork(index, cache)
    art.board()
    art.play_area(None, frozenset(sorted(index.grid().cells)[:30]))
    for counter in index.counters:
        art.faces(counter)
    for marker in index.markers:
        art.marker(marker)
    files = {name: picture.data for name, picture in art.pictures.items()}
    if cache:
        cache.save()
    return files


@pytest.fixture
def index(tmp_path):
    return index_of(write_pack(tmp_path / "pack"))


@pytest.fixture
def path(tmp_path, index):
    """A filled cache."""
    everything(index, Cache(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_picture_has_its_name_without_being_drawn(index, monkeypatch):
    names = everything(index).keys()
    monkeypatch.delattr(png, "_file")
    art = Artwork(index)
    assert {art.board().name, *(art.faces(each)[0].name for each in index.counters)} <= names


def test_another_compressor_gives_other_bytes_under_the_same_names(index, monkeypatch):
    usual = everything(index)
    monkeypatch.setattr(png, "_LEVEL", 9)
    other = everything(index)
    assert other != usual
    assert other.keys() == usual.keys()


def test_a_second_run_draws_nothing_and_gives_the_same_bytes(index, path, monkeypatch):
    expected = everything(index)
    monkeypatch.delattr(png, "_file")
    assert everything(index, Cache(path)) == expected


@pytest.mark.parametrize(
    "change",
    [
        ("game.yaml", "hexes: [W0505]", "hexes: [W0506]"),
        ("game.yaml", '"#a03030"', '"#30a030"'),
        ("game.yaml", "symbol: [armour]", "symbol: [mortar]"),
        ("game.yaml", "shifted: odd", "shifted: even"),
        ("game.yaml", "Trench, symbol: works", "Trench, symbol: flag"),
        ("units/red.yaml", '"#e0c030"', '"#000000"'),
    ],
)
def test_a_change_to_the_pack_changes_the_pictures_and_their_names(tmp_path, index, path, change):
    changed = index_of(write_pack(tmp_path / "changed", edited(*change)))
    pictures = everything(changed, Cache(path))
    assert pictures == everything(changed)
    assert pictures.keys() != everything(index).keys()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:],
    ],
)
def test_a_damaged_cache_is_mended(index, path, damage):
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert everything(index, Cache(path)) == everything(index)
    assert path.read_bytes() == whole


def test_what_other_drawing_code_left_is_not_used(tmp_path, monkeypatch):
    cache = Cache(tmp_path / "cache")
    cache.put("recipe", b"picture")
    cache.save()
    assert Cache(tmp_path / "cache").get("recipe") == b"picture"
    monkeypatch.setattr(cache_module, "_drawing_code", lambda: b"another release")
    assert Cache(tmp_path / "cache").get("recipe") is None


def test_a_cache_that_cannot_be_written_only_costs_time(index, path, tmp_path):
    for unwritable in (path / "below-a-file", tmp_path):
        assert everything(index, Cache(unwritable)) == everything(index)


def test_what_is_large_is_neither_kept_in_memory_nor_cached_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "_USED_BYTES", 5)
    cache, made = Cache(tmp_path / "cache"), []
    for recipe in "abc":
        cache.put(recipe, b"12")
    assert [cache.get(recipe) for recipe in "abc"] == [b"12", b"12", None]
    for size in (9, 9_000_000):
        picture = Picture("a.png", lambda size=size: made.append(size) or bytes(size))
        assert picture.data == picture.data
    assert made == [9, 9_000_000, 9_000_000]


def test_two_runs_at_once_leave_one_whole_cache(tmp_path):
    one, other = Cache(tmp_path / "cache"), Cache(tmp_path / "cache")
    one.put("a", b"1")
    other.put("b", b"2")
    one.save()
    other.save()
    assert Cache(tmp_path / "cache").get("b") == b"2"
    assert [each.name for each in tmp_path.iterdir()] == ["cache"]


def test_the_folder_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("VMOD_CACHE_DIR", str(tmp_path))
    assert cache_folder() == tmp_path
    monkeypatch.delenv("VMOD_CACHE_DIR")
    assert cache_folder().name == "vmod"
