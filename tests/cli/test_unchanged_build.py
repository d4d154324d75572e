"""A build is skipped only while all that it reads and writes is as it was."""

import pytest

from builder import build
from tests.support.games import errata
from tests.support.packs import FILES, write_pack


@pytest.fixture
def builds(vmod, tmp_path, monkeypatch):
    """Runs `vmod build` on an extension of the tiny pack, and tells whether it did the work."""
    done, real = [], build.build_module
    monkeypatch.setattr(build, "build_module", lambda *a, **k: done.append(1) or real(*a, **k))
    write_pack(tmp_path / "base", {"game.yaml": FILES["game.yaml"] + 'version: "1"\n'})
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "game.yaml").write_text("format: 1\nid: more\nextends: ../base\n")
    call = ("build", tmp_path / "pack", "-o", tmp_path / "m.vmod")
    first = vmod(*call)

    def run(*options):
        done.clear()
        result = vmod(*call, *options)
        assert (result.exit_code, result.stdout) == (0, first.stdout)
        assert done or result.stderr == first.stderr
        return bool(done)

    return run


def test_the_same_call_is_skipped_unless_the_cache_is_off(builds):
    assert [builds(), builds("--no-cache"), builds()] == [False, True, False]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("base/tables.yaml", FILES["tables.yaml"].replace("Weather", "Weathar")),
        (
            "pack/errata.yaml",
            *errata("action: move, in: [master], new: W0107, old: W0105").values(),
        ),
        ("m.vmod", "damaged"),
    ],
    ids=["base", "new file", "module"],
)
def test_a_change_is_built_once(builds, tmp_path, file, text):
    (tmp_path / file).write_text(text)
    assert [builds(), builds()] == [True, False]
