"""The wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile

from hatchling.build import build_wheel

from builder.version import VERSION
from tests.support.packs import ROOT


def test_the_wheel_holds_the_packs_schemas_and_font_and_builds_a_module(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    site, away = tmp_path / "site", tmp_path / "mes jeux é"
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(site)
    away.mkdir()

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=away, env=environment, capture_output=True, text=True, check=True
        ).stdout

    assert python("-c", "import builder; print(builder.__file__)").startswith(str(site))
    assert VERSION in python("-m", "builder", "--version")
    python("-m", "builder", "init", "mine")
    python("-m", "builder", "build", "mine", "-o", "mine.vmod")
    assert zipfile.is_zipfile(away / "mine.vmod")
    assert "Kesternich" in python("-m", "builder", "show")
    for part in ("schemas/game.schema.json", "source_data/wacht-am-rhein/game.yaml"):
        assert (site / "builder" / "bundled" / part).is_file()
    assert (site / "builder" / "vassal" / "engine" / "driver" / "game.bsh").is_file()
    assert (site / "builder" / "vassal" / "runtime.jar").is_file()
