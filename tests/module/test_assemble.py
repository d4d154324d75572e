import re

import pytest
from lxml import etree

from builder.diagnostics import InputError
from builder.files.cache_folder import cache_folder
from builder.savegame import names
from builder.vassal.components import Part
from builder.vassal.entries import BUILD_FILE
from builder.vassal.piece import Piece
from builder.vassal.save import decode_save
from tests.support.modules import built, changed, entries

RED = "units/red.yaml"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return entries(built(tmp_path_factory.mktemp("module")))


def gpids(files):
    slots = etree.fromstring(files[BUILD_FILE]).iter(Part.SLOT.value)
    return {slot.get("gpid"): slot.get("entryName") for slot in slots}


def pieces(files):
    added = decode_save(files["setups/1.vsav"], "1.vsav").added()
    return [each for each in added if isinstance(each, Piece)]


def test_the_cache_changes_no_byte_whether_warm_stale_or_damaged(tmp_path):
    moved = changed(("setups/opening.yaml", "at: E0505", "at: E0506"))
    fresh = built(tmp_path / "fresh", moved, cache=False).read_bytes()
    assert built(tmp_path / "before").read_bytes() != fresh
    assert built(tmp_path / "stale", moved).read_bytes() == fresh
    assert built(tmp_path / "warm", moved).read_bytes() == fresh
    (file,) = cache_folder().glob("ford.*")
    file.write_bytes(file.read_bytes()[:-9])
    assert built(tmp_path / "damaged", moved).read_bytes() == fresh


def test_every_picture_named_is_there_and_every_picture_there_is_named(files):
    tables = (data.decode() for name, data in files.items() if name.startswith("vmod/looks/"))
    texts = [files[BUILD_FILE].decode(), *tables, *(each.encode() for each in pieces(files))]
    named = set(re.findall(r"[a-z]+-[0-9a-f]{12}\.png", "".join(texts)))
    assert named == {name.removeprefix("images/") for name in files if name.startswith("images/")}


def test_set_ups_hold_no_bare_prototype_and_every_piece_has_a_slot(files):
    known = gpids(files)
    for piece in pieces(files):
        assert "prototype" not in {trait.kind for trait in piece.traits}
        assert piece.traits[-1].state.split(";")[3] in known


def test_piece_ids_outlast_a_new_counter_and_a_new_name(files, tmp_path):
    edits = changed(
        (RED, "      - {name: I Corps HQ", "      - {name: 5/I Tk Bn}\n      - {name: I Corps HQ"),
        (RED, "name: Ldr Marsh,", "name: Ldr Moor, id: ldr-marsh, aliases: [Ldr Marsh],"),
    )
    before, after = gpids(files), gpids(entries(built(tmp_path, edits)))
    assert {(name, after[id_]) for id_, name in before.items() if after[id_] != name} == {
        ("Ldr Marsh", "Ldr Moor")
    }


def test_two_counters_that_would_share_a_piece_id_are_refused(tmp_path):
    one, other = "plumless", "buckeroo"
    assert names.gpid(names.Kind.UNIT, one) == names.gpid(names.Kind.UNIT, other)
    edits = changed(
        (RED, "name: I/10/1 Inf Bn,", f"name: I/10/1 Inf Bn, id: {one},"),
        (RED, "name: II/10/1 Inf Bn,", f"name: II/10/1 Inf Bn, id: {other},"),
    )
    with pytest.raises(InputError, match='"I/10/1 Inf Bn" and "II/10/1 Inf Bn"') as refusal:
        built(tmp_path, edits)
    assert refusal.value.diagnostics[0].source.file.endswith("red.yaml")


def test_help_gives_the_scenario_its_freedoms_and_links_only_to_pages_that_exist(files):
    page = files["help/scenario-1.html"].decode()
    assert "within 2 hexes of E0405, at least 3 hexes from the enemy" in page
    assert "2 points for each of W0505, E0505" in page
    pages = b"".join(data for name, data in files.items() if name.startswith("help/")).decode()
    links = {f"help/{link}" for link in re.findall(r'href="([^"#]+)"', pages)}
    assert links
    assert links <= set(files)
