"""A module carries its pack."""

import json
import zipfile

import pytest
from PIL import Image

import builder
from builder.files import bundled, limits
from builder.files.archive import zip_bytes
from builder.project import open_project
from tests.support.bundled import copy_of
from tests.support.modules import entries
from tests.support.packs import FILES, ROOT, edited, write_pack

ERRATUM = (
    "format: 1\nerrata: [{id: e, action: move, in: [%s], old: %s, new: %s, "
    "status: official, reason: r}]\n"
)


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"errata.yaml": ERRATUM % ("opening", "W0305", "W0406")}
    return builder.build_pack(write_pack(tmp_path / "author's", files), tmp_path / "ford.vmod")


def version_of(pack, **options):
    return open_project(pack, **options).index.game.version


@pytest.mark.parametrize("call", ["show 1 --pack", "errata", "diff --as-printed", "preview --pack"])
def test_a_command_takes_the_module_for_its_pack(vmod, module, call):
    result = vmod(*call.split(), module)
    assert (result.exit_code, result.stdout) == (0, vmod(*call.split(), "author's").stdout)
    assert result.stderr.startswith(f"Using the pack inside {module}.\n")


def test_an_opponent_audits_with_only_the_module(vmod, module, tmp_path):
    (tmp_path / "game.vsav").write_bytes(entries(module)["setups/1.vsav"])
    (tmp_path / "author's").rename(tmp_path / "_gone")
    result = vmod("audit", "game.vsav", "--pack", module)
    assert result.exit_code == 0 and "has changed" not in result.stdout


def test_a_mailed_log_is_judged_by_the_module_as_by_its_pack(vmod, tmp_path):
    game = ROOT / "tests/fixtures/referee"
    built = builder.build_pack(game / "pack", tmp_path / "game.vmod")
    own, carried = (vmod("audit", game / "turn.vlog", "--pack", p) for p in (game / "pack", built))
    assert "breach" in own.stdout
    assert (carried.exit_code, carried.stdout) == (own.exit_code, own.stdout)


def test_init_gives_the_pack_back_whole_with_its_art_and_factors(vmod, tmp_path):
    art = {"art/counters.csv": "cell,unit,front\n1,7th Div HQ,hq.png\n"}
    pack = write_pack(
        tmp_path / "pack", art | {"art/factors.csv": "unit,factors 1\n7th Div HQ,1 9\n"}
    )
    Image.new("RGB", (90, 90), "pink").save(pack / "art/hq.png")
    module = builder.build_pack(pack, tmp_path / "first.vmod")
    assert vmod("init", tmp_path / "back", "--from", module).exit_code == 0
    for file in (each for each in pack.rglob("*") if each.is_file()):
        assert (tmp_path / "back" / file.relative_to(pack)).read_bytes() == file.read_bytes()
    assert vmod("check", tmp_path / "back", "--strict").exit_code == 0
    assert vmod("diff", module, tmp_path / "back").stdout == "No changes.\n"


def test_a_module_holds_the_base_that_it_was_built_over(vmod, tmp_path):
    base = write_pack(tmp_path / "base")
    assert vmod("init", tmp_path / "mine", "--extends", base).exit_code == 0
    module = builder.build_pack(tmp_path / "mine", tmp_path / "mine.vmod")
    write_pack(base, edited("setups/opening.yaml", "W0305", "W0406"))
    assert builder.show_scenario("1", module)["placements"][0]["hex"] == "W0305"


def test_a_pack_can_extend_the_one_inside_a_module(vmod, module, tmp_path):
    assert vmod("init", "mine", "--extends", module).exit_code == 0
    assert "extends: ../ford.vmod" in (tmp_path / "mine/game.yaml").read_text().replace('"', "")
    assert builder.show_scenario("1", "mine")["placements"][0]["hex"] == "W0406"


def test_a_changed_pack_never_has_the_stock_modules_version(vmod, module, tmp_path):
    copy = copy_of("starter", tmp_path / "copy")
    assert version_of(copy) == version_of("starter") == "1.0.0"
    vmod("init", "over", "--extends", "starter")
    vmod("init", "back", "--from", module)
    assert version_of("back") == "1.0.0"
    for pack in ("copy", "over"):
        (tmp_path / pack / "errata.yaml").write_text(ERRATUM % ("crossing", "1004", "1003"))
    (tmp_path / "back/errata.yaml").write_text("format: 1\n")
    (tmp_path / "art").mkdir()
    (tmp_path / "art/factors.csv").write_text("unit,steps\nVan Art Bn,2\n")
    changed = [
        *map(version_of, ("copy", "over", "back")),
        version_of("starter", art=tmp_path / "art"),
    ]
    assert len(set(changed)) == 4 and all(each.startswith("1.0.0+") for each in changed)
    built = entries(builder.build_pack("over", tmp_path / "over.vmod"))
    assert changed[1].encode() in built["moduledata"]
    assert version_of(tmp_path / "over.vmod") == changed[1]


def test_a_table_of_factors_that_changes_nothing_gets_no_fingerprint(vmod, tmp_path):
    assert vmod("factors", "--pack", "starter", "-o", tmp_path / "art").exit_code == 0
    built = builder.build_pack("starter", tmp_path / "mine.vmod", art=tmp_path / "art")
    assert version_of("starter", art=tmp_path / "art") == version_of(built) == "1.0.0"


def test_a_version_of_its_own_or_other_line_endings_get_no_fingerprint(tmp_path):
    game = (bundled.PACKS / "starter/game.yaml").read_bytes()
    (copy_of("starter", tmp_path) / "game.yaml").write_bytes(game.replace(b"\n", b"\r\n"))
    assert version_of(tmp_path) == "1.0.0"
    (tmp_path / "game.yaml").write_bytes(game.replace(b"1.0.0", b"1.1.0"))
    assert version_of(tmp_path) == "1.1.0"


def handmade(path, files, listed=None):
    listing = {"format": 1, "files": listed or {name: name for name in files}}
    held = {**files, "pack.json": json.dumps(listing)}
    path.write_bytes(zip_bytes((name, text.encode()) for name, text in held.items()))
    return path


@pytest.mark.parametrize("name", ["../out.yaml", "/out.yaml", "a\\b.yaml", ".git/config", "C:x"])
def test_a_name_that_leads_out_of_the_pack_is_refused(tmp_path, name):
    module = handmade(tmp_path / "m.vmod", FILES, {name: "game.yaml"})
    assert [each.code for each in builder.check_pack(module)] == ["outside-folder"]


def test_a_carried_pack_extends_nothing_outside_its_module(tmp_path):
    game = f"format: 1\nid: a\nextends: {write_pack(tmp_path / 'private')}\n"
    module = handmade(tmp_path / "m.vmod", {"game.yaml": game})
    assert [each.code for each in builder.check_pack(module)] == ["outside-folder"]


def test_one_entry_listed_many_times_counts_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CARRIED_BYTES", 20_000)
    module = handmade(tmp_path / "m.vmod", FILES, {f"{n}.yaml": "game.yaml" for n in range(99)})
    assert [each.code for each in builder.check_pack(module)] == ["over-limit"]


def test_a_module_without_a_pack_says_so(vmod, tmp_path):
    with zipfile.ZipFile(tmp_path / "old.vmod", "w") as archive:
        archive.writestr("buildFile.xml", "<a/>")
    result = vmod("show", "--pack", tmp_path / "old.vmod")
    assert result.exit_code == 2 and "carries no pack" in result.stderr
