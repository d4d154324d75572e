"""A module that we did not write, adopted and rebuilt.

VASSAL says where the pieces of both modules are.
"""

import collections
import os
from pathlib import Path

import pytest

from builder.build import build_module
from builder.importers.adopt.lint import lint_module
from builder.importers.adopt.pack import adopt
from builder.project import open_project
from builder.vassal.save import Save, read_save
from tests.support.engine import playing
from tests.support.public import without_its_classes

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
    "Custom": None,
}
READ = ("DeckName", "DeckPosition")
MAP_IMAGE = "images/FTP map-2014C BR.png"


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    adopt(FOLDER, folder / "pack")
    return build_module(open_project(folder / "pack"), folder / "new.vmod")


@pytest.fixture(scope="module")
def views(rebuilt):
    """By set-up: the original's pieces, and our units and markers."""
    before, after = {}, {}
    # VASSAL adds the at-start stacks and the decks to a game that has nothing.
    empty = rebuilt.with_name("empty.vsav")
    empty.write_bytes(Save.of([], read_save(FOLDER / SETUPS["1862 Scenario"]).module).encode())
    with playing(
        without_its_classes(FOLDER, rebuilt.with_name("old.vmod")), patience=300
    ) as session:
        for title, file in SETUPS.items():
            session.load_setup(file) if file else session.load(empty)
            before[title] = [piece for piece in session.pieces(*READ) if piece.map]
    with playing(rebuilt, patience=300) as session:
        for title in SETUPS:
            session.load_setup(title)
            pieces = session.pieces("Kind", *READ)
            after[title] = [p for p in pieces if p.properties["Kind"] in ("unit", "marker")]
    return before, after


def standing(piece):
    return piece.map, piece.position, piece.location, *map(piece.properties.get, READ)


@pytest.mark.parametrize("title", SETUPS)
def test_every_piece_is_in_its_window_space_and_deck_and_on_its_pixel(views, title):
    before, after = (each[title] for each in views)
    decked = sum(bool(piece.properties["DeckName"]) for piece in before)
    elsewhere = sum(piece.map != "Map" for piece in before)
    print(f"{title}: {len(before)} pieces, {elsewhere} in other windows, {decked} in decks")
    assert decked and elsewhere
    assert sorted(map(standing, after)) == sorted(map(standing, before))


@pytest.mark.parametrize("title", SETUPS)
def test_every_piece_that_had_a_name_has_it_still(views, title):
    names = collections.defaultdict(list)
    for piece in views[1][title]:
        names[standing(piece)].append(piece.name)
    named = [piece for piece in views[0][title] if any(map(str.isalnum, piece.name))]
    assert len(named) > 100
    for old in named:
        name = " ".join(old.name.split())
        assert any(new.startswith(name) for new in names[standing(old)]), name


def test_the_rebuilt_module_is_clean_and_the_original_lacks_at_most_its_map(rebuilt):
    assert lint_module(rebuilt) == ()
    errors = {each.subject for each in lint_module(FOLDER) if each.severity == "error"}
    assert errors <= {MAP_IMAGE.removeprefix("images/")}
