import json
import zipfile
from pathlib import Path

import jsonschema
import pytest
import yaml

from builder.diagnostics import CannotRunError
from builder.importers.starter.folder import create_pack
from builder.project import open_project


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def pack(vmod, tmp_path):
    assert vmod("init", tmp_path / "new").exit_code == 0
    return tmp_path / "new"


def test_a_new_pack_passes_the_strictest_check_and_builds(vmod, pack, tmp_path):
    assert open_project(pack).diagnostics == ()
    assert vmod("check", pack, "--strict").exit_code == 0
    assert vmod("build", pack, "-o", tmp_path / "new.vmod").exit_code == 0
    with zipfile.ZipFile(tmp_path / "new.vmod") as module:
        assert sum(name.endswith(".vsav") for name in module.namelist()) == 2


def test_a_new_pack_is_a_complete_game(pack):
    project = open_project(pack)
    assert project.index.pack.terrain
    assert project.index.tables.get("combat").columns
    assert all(counter.unit.factors for counter in project.index.counters)
    for start in project.starts:
        assert all(piece.cell for piece in start.placements)
        assert any(event.trigger for event in start.events)
        assert start.victory_hexes


def test_each_file_names_a_schema_in_the_pack_and_satisfies_it(pack):
    files = list(pack.rglob("*.yaml"))
    assert len(files) == 9
    for path in files:
        text = path.read_text(encoding="utf-8")
        schema = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.validate(yaml.safe_load(text), json.loads((path.parent / schema).read_bytes()))


def test_the_workflows_commands_succeed(vmod, pack, monkeypatch):
    workflow = yaml.safe_load((pack / ".github/workflows/vmod.yml").read_bytes())
    steps = workflow["jobs"]["module"]["steps"]
    commands = [step["run"].split()[1:] for step in steps if step.get("run", "")[:5] == "vmod "]
    monkeypatch.chdir(pack)
    assert [vmod(*command).exit_code for command in commands] == [0, 0]
    assert list(Path().glob(steps[-1]["with"]["path"])) == [Path("output/new.vmod")]


@pytest.mark.parametrize(
    ("name", "game_id"),
    [("My Game", "my-game"), ("1815", "1815"), ("Mühle; #2", "muhle-2"), ("戦争", "starter")],
)
def test_the_folder_gives_the_game_its_id(vmod, tmp_path, name, game_id):
    vmod("init", tmp_path / name)
    assert open_project(tmp_path / name).require_clean().index.game.id == game_id


def test_other_files_in_the_folder_are_kept(vmod, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert vmod("init", tmp_path).exit_code == 0
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize("name", ["game.yml", "units.yaml", "scenarios", "output/.gitignore"])
def test_a_file_in_the_way_stops_it_with_nothing_written(vmod, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = set(tmp_path.rglob("*")), contents(tmp_path)
    result = vmod("init", tmp_path)
    assert result.exit_code == 2
    assert str(tmp_path) in result.stderr
    assert (set(tmp_path.rglob("*")), contents(tmp_path)) == before


def test_nothing_is_written_through_a_link(vmod, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "new" / "scenarios").symlink_to(tmp_path / "elsewhere")
    assert vmod("init", tmp_path / "new").exit_code != 0
    assert contents(tmp_path) == {}


def test_a_failure_half_way_leaves_no_folder_behind(tmp_path):
    with pytest.raises(CannotRunError, match="cannot write"):
        create_pack(tmp_path / "new", {"a/b": b"", "a/b/c": b""})
    assert not list(tmp_path.iterdir())
