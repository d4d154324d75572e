"""A module that we did not write, adopted and rebuilt.

VASSAL says where the pieces of both modules are. Which of the original's show a picture or a fixed
text is read here from its saves, with none of the compiler's code.
"""

import collections
import functools
import io
import os
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from builder.adopt.lint import lint_module
from builder.adopt.pack import adopt
from builder.build import build_module
from builder.project import open_project
from builder.starter.folder import create_pack
from tests.support.engine import playing

VARIABLE = "VMOD_FOR_THE_PEOPLE"
FOLDER = Path(os.environ.get(VARIABLE, ""))
pytestmark = [
    pytest.mark.engine,
    pytest.mark.skipif(VARIABLE not in os.environ, reason=f"{VARIABLE} names no checkout"),
]

SETUPS = {
    "Campaign Game / 1861": "1861-3-5.vsav",
    "1862 Scenario": "1862-3-5.vsav",
    "1863 Scenario": "1863-3-5.vsav",
    "1864 Scenario": "1864-3-5.vsav",
}
MAP_IMAGE = "images/FTP map-2014C BR.png"
STOCK_CLASSES = {
    "FTPChatter": "Chatter",
    "FTPMover": "map.PieceMover",
    "FTPMenuDisplayer": "map.MenuDisplayer",
    "FTPForwardToKeyBuffer": "map.ForwardToKeyBuffer",
}


def without_its_classes(path):
    """With VASSAL's own classes, and a blank map if the checkout lacks the large one."""
    text = (FOLDER / "buildFile.xml").read_text(encoding="utf-8")
    for own, stock in STOCK_CLASSES.items():
        text = text.replace(f"ForThePeople.{own}", f"VASSAL.build.module.{stock}")
    with zipfile.ZipFile(path, "w") as module:
        module.writestr("buildFile.xml", text)
        patterns = ("moduledata", "*.vsav", "*.html", "images/*")
        for file in (file for pattern in patterns for file in FOLDER.glob(pattern)):
            module.write(file, file.relative_to(FOLDER))
        if MAP_IMAGE not in module.namelist():
            Image.new("1", (6900, 5400)).save(blank := io.BytesIO(), "PNG")
            module.writestr(MAP_IMAGE, blank.getvalue())
    return path


@functools.cache
def is_visible(image):
    return (
        bool(image)
        and Image.open(FOLDER / "images" / image).convert("RGBA").getextrema()[3][1] >= 16
    )


def levels(text):
    while len(halves := re.split(r"(?<!\\)\t", text, maxsplit=1)) == 2:
        yield halves[0]
        text = halves[1].replace("\\\t", "\t")
    yield text


def visible_ids(file):
    body = zipfile.ZipFile(FOLDER / file).read("savedGame")
    key, *data = bytes.fromhex(body.removeprefix(b"!VCSK").decode())
    text = bytes(data).translate(bytes(byte ^ key for byte in range(256))).decode()
    for command in re.findall(r"\x1b\+/([^\x1b]*)", text):
        id_, types, states = re.split(r"(?<!\\)/", command)
        for type_, state in zip(levels(types), levels(states), strict=True):
            fields = re.split(r"(?<!\\);", type_)
            level = int(re.match(r"-?\d+", state)[0]) if fields[0] == "emb2" else 0
            image = fields[3] if fields[0] == "piece" else ""
            has_text = fields[0] == "label" and state.strip() and "$" not in state
            if has_text or is_visible(fields[16].split(",")[level - 1] if level > 0 else image):
                yield id_
                break


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    create_pack(folder / "pack", adopt(FOLDER).files)
    return build_module(open_project(folder / "pack"), folder / "new.vmod")


@pytest.fixture(scope="module")
def views(rebuilt):
    """By set-up: the original's pieces that are visible and in no deck, and ours."""
    before, after = {}, {}
    with playing(without_its_classes(rebuilt.with_name("old.vmod")), patience=300) as session:
        for title, file in SETUPS.items():
            session.load_setup(file)
            pieces = session.pieces("DeckName", ids=list(visible_ids(file)))
            before[title] = [p for p in pieces if p.map and not p.properties["DeckName"]]
    with playing(rebuilt, patience=300) as session:
        for title in SETUPS:
            session.load_setup(title)
            after[title] = [p for p in session.pieces("Kind") if p.properties["Kind"] == "unit"]
    return before, after


@pytest.mark.parametrize("title", SETUPS)
def test_each_piece_of_the_map_is_on_its_pixel_in_its_space_under_its_name(views, title):
    before, after = ([piece for piece in each[title] if piece.map == "Map"] for each in views)
    print(f"{title}: {len(before)} pieces on the map, {len(views[0][title])} in all")
    assert len(before) > 100
    assert sorted((p.position, p.location) for p in after) == sorted(
        (p.position, p.location) for p in before
    )
    for old in before:
        name = " ".join(old.name.split())
        assert any(new.position == old.position and new.name.startswith(name) for new in after)


@pytest.mark.parametrize("title", SETUPS)
def test_each_piece_of_another_window_is_in_a_box_named_for_that_window(views, title):
    before, after = ([piece for piece in each[title] if piece.map != "Map"] for each in views)
    boxes = collections.Counter(piece.location.removesuffix(" (Unknown)") for piece in after)
    assert boxes == collections.Counter(piece.map for piece in before)
    assert boxes


def test_the_rebuilt_module_is_clean_and_the_original_lacks_at_most_its_map(rebuilt):
    assert lint_module(rebuilt) == ()
    errors = {each.subject for each in lint_module(FOLDER) if each.severity == "error"}
    assert errors <= {MAP_IMAGE.removeprefix("images/")}
