"""Whatever passes `vmod check` builds, audits clean, and shows in `vmod diff`."""

import random
import zipfile

import pytest

import builder
from tests.support.card_game import card_game
from tests.support.interface import PACKS
from tests.support.mutations import mutated
from tests.support.packs import FILES, write_pack

STARTER = {
    path.relative_to(PACKS["starter"]).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(PACKS["starter"].rglob("*.yaml"))
}
SEEDS = 40


def written(folder, files):
    return write_pack(folder, dict.fromkeys(FILES) | files)


def as_shown(pack):
    """The scenarios, without what only depends on the order of lines or the spelling of names."""
    ids = [each["id"] for each in builder.show_scenario(None, pack)["scenarios"]]
    return {name: _unordered(builder.show_scenario(name, pack)) for name in ids}


def _unordered(value):
    if isinstance(value, dict):
        return {k: _unordered(v) for k, v in value.items() if k not in ("id", "unit", "placed_at")}
    return sorted(map(_unordered, value), key=repr) if isinstance(value, list) else value


@pytest.mark.parametrize("files", [FILES | card_game(), STARTER], ids=["cards", "starter"])
def test_a_mutated_pack_that_passes_the_check_works(vmod, tmp_path, files):
    original = written(tmp_path / "original", files)
    before, passed, differed = as_shown(original), 0, 0
    for seed in range(SEEDS):
        edited, edits = mutated(files, random.Random(seed), 1 + seed % 2)
        pack = written(tmp_path / str(seed), edited)
        if vmod("check", pack).exit_code:
            continue
        passed += 1
        with zipfile.ZipFile(builder.build_pack(pack, tmp_path / "m.vmod")) as module:
            saves = [module.extract(n, tmp_path) for n in module.namelist() if n.endswith(".vsav")]
        assert len(saves) == len(before)
        for save in saves:
            audit = vmod("audit", save, "--pack", pack)
            assert audit.exit_code == 0, (edits, audit.output)
        diff = vmod("diff", original, pack)
        assert diff.exit_code == 0, (edits, diff.output)
        if as_shown(pack) != before:
            differed += 1
            assert "No changes" not in diff.stdout, edits
    assert passed >= SEEDS // 4 and differed
