"""A game knows the pack that it began with, even if the author kept the version."""

import pytest
from PIL import Image

import builder
from builder.build import artwork_of
from builder.module.parts import GameParts
from builder.project import open_project
from tests.support.engine import playing
from tests.support.games import Draft, audited
from tests.support.modules import entries
from tests.support.packs import write_pack

FACTORS = {"factors.csv": "unit,factors 1\n7th Div HQ,1-2-3\n"}
RULES = {"rules.yaml": "format: 1\nfactors: [{values: {move: 1}}]\nmovement: {}\n"}


def scans(folder, colour="pink"):
    folder.mkdir()
    Image.new("RGB", (90, 90), colour).save(folder / "hq.png")
    (folder / "counters.csv").write_text("cell,unit,front,back\n1,7th Div HQ,hq.png,\n")
    (folder / "factors.csv").write_text("unit,factors 1\n7th Div HQ,\n")
    return folder


def remarks(vmod, game, pack):
    found = audited(vmod, game, pack)["findings"]
    return [each["message"] for each in found if each["code"] == "other-version"]


@pytest.mark.parametrize("change", [FACTORS, RULES])
def test_the_audit_names_both_fingerprints_until_the_game_is_upgraded(vmod, tmp_path, change):
    old = open_project(write_pack(tmp_path / "old"))
    new = open_project(write_pack(tmp_path / "new", change))
    game, upgraded = Draft(old).write(tmp_path / "old.vsav"), tmp_path / "new.vsav"
    assert old.index.game.version == new.index.game.version
    assert remarks(vmod, game, old.folder) == []
    (said,) = remarks(vmod, game, new.folder)
    assert f"{old.fingerprint}, and here {new.fingerprint}" in said
    assert vmod("upgrade", game, "-o", upgraded, "--pack", new.folder).exit_code == 0
    assert remarks(vmod, upgraded, new.folder) == []


def test_scans_line_endings_and_a_trip_through_a_module_keep_the_fingerprint(tmp_path):
    own = open_project(write_pack(tmp_path / "own")).fingerprint
    for file in write_pack(other := tmp_path / "other").rglob("*.yaml"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    module = builder.build_pack(other, tmp_path / "a.vmod", art=scans(tmp_path / "art"))
    assert own in entries(module)["help/about.html"].decode()
    assert open_project(module).fingerprint == own


@pytest.mark.engine
def test_the_module_warns_of_a_game_with_other_factors_but_not_with_other_scans(tmp_path):
    pack, changed = write_pack(tmp_path / "old"), write_pack(tmp_path / "new", FACTORS)
    module = builder.build_pack(pack, tmp_path / "a.vmod", art=scans(tmp_path / "art"))
    other_art = scans(tmp_path / "other", "blue")
    with playing(module) as session:
        for folder, warns in ((pack, False), (changed, True)):
            project = open_project(folder, art=other_art)
            draft = Draft(project, parts=GameParts(project.index, artwork_of(project, None)))
            session.load(draft.write(folder.with_suffix(".vsav")))
            said = "".join(each for each in session.chat() if "another module" in each)
            assert (project.fingerprint in said) == bool(said) == warns
            # The changed counter has a picture that this module lacks.
            assert bool(session.warnings()) == warns
