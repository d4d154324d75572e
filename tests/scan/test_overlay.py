import io
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.diagnostics import CannotRunError, InputError
from builder.load.art import read_cells
from builder.scan.overlay import ArtFolder
from tests.support.engine import vassal
from tests.support.packs import edited, index_of, write_pack
from tests.support.scans import art_folder, dot_errors, type_names


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    art_folder(folder, write_pack(folder / "pack"))
    return folder


@pytest.fixture
def pack(original):
    return original / "pack"


@pytest.fixture
def art(original, tmp_path):
    return shutil.copytree(original / "art", tmp_path / "Kunst ä")


def mean_colour(image):
    return np.asarray(image.convert("RGB")).mean(axis=(0, 1))


def test_the_module_has_the_owners_art_and_draws_the_rest(vmod, pack, art, tmp_path):
    assert vmod("build", pack, "--art", art, "-o", tmp_path / "m.vmod").exit_code == 0
    index = index_of(pack)
    artwork = Artwork(index, None, ArtFolder(art, index))
    owned, drawn = (artwork.faces(index.counter(name)) for name in ("1/70/7 Inf", "9/1 Tk"))
    with zipfile.ZipFile(tmp_path / "m.vmod") as module:
        front, back, _, board = (
            Image.open(io.BytesIO(module.read(f"images/{picture.name}")))
            for picture in (*owned, *drawn, artwork.board())
        )
    for face, name in ((front, "front_002.png"), (back, "front_002_back.png")):
        cut = Image.open(art / "counters" / name)
        assert np.allclose(mean_colour(face), mean_colour(cut), atol=2)
    assert max(dot_errors(board, artwork.layout(), index.grid().sheets[0].cells())) <= 0.02


@pytest.mark.engine
def test_vassal_accepts_a_module_with_cut_art(vmod, pack, art):
    vassal()
    result = vmod("verify", pack, "--art", art)
    assert result.exit_code == 0, result.output


def test_the_fingerprint_follows_pictures_and_names(pack, art):
    index = index_of(pack)
    prints = [ArtFolder(art, index).fingerprint, ArtFolder(art, index).fingerprint]
    Image.new("RGB", (9, 9)).save(art / "counters" / "front_001.png")
    prints.append(ArtFolder(art, index).fingerprint)
    type_names(art, {7: "Bridge"})
    prints.append(ArtFolder(art, index).fingerprint)
    assert prints[0] == prints[1]
    assert len(set(prints)) == 3


def test_a_blank_back_or_a_single_step_gives_no_second_face(art, tmp_path):
    one_step = edited("units/blue.yaml", "77/7 Art Bn,", "77/7 Art Bn, steps: 1,")
    index = index_of(write_pack(tmp_path / "pack", one_step))
    Image.new("RGB", (150, 150), "tan").save(art / "counters" / "front_001_back.png")
    faces = ArtFolder(art, index).faces
    counts = [len(faces(index.counter(name))) for name in ("7th Div HQ", "77/7 Art", "700/7 Tk")]
    assert counts == [1, 1, 2]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("counters.csv", "counters/front_001.png", "counters/lost.png", "unreadable-file"),
        ("counters.csv", "counters/front_001.png", "../elsewhere.png", "outside-folder"),
        ("counters.csv", "Trench", "Moat", "unknown-unit"),
        ("maps.yaml", "W0101", "W9999", "unknown-hex"),
        ("maps.yaml", "board: map", "board: moon", "unknown-board"),
    ],
)
def test_a_fault_in_the_folder_is_reported_at_its_line(pack, art, file, old, new, code):
    (art / file).write_bytes((art / file).read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(InputError) as refusal:
        ArtFolder(art, index_of(pack))
    (fault,) = refusal.value.diagnostics
    assert (fault.code, fault.source.file) == (code, str(art / file))
    assert fault.source.line > 1


def test_a_folder_without_art_is_not_taken_for_one(pack, tmp_path):
    with pytest.raises(CannotRunError, match="is no art folder"):
        ArtFolder(tmp_path, index_of(pack))


def test_names_lists_what_is_unnamed_or_named_twice(vmod, pack, art):
    result = vmod("art", "names", art, "--pack", pack)
    assert result.exit_code == 0
    assert "unnamed cell: front_006\nunnamed cell: front_007\n" in result.stdout
    assert "no picture in 1st Div: all" in result.stdout
    assert "7th Div:" not in result.stdout
    type_names(art, {5: "9/1 Tk", 6: "9/1 Tk Bn"})
    result = vmod("art", "names", art, "--pack", pack)
    assert result.exit_code == 1
    assert "names both front_006 and front_007" in result.stderr
    assert read_cells(art).rows[5]["unit"] == "9/1 Tk"
