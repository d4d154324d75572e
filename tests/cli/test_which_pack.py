import pytest

from tests.support.packs import edited, write_pack


def test_from_a_part_of_a_pack_the_pack_is_checked(vmod, tmp_path, monkeypatch):
    write_pack(tmp_path, edited("setups/opening.yaml", "[I Corps HQ]", "[I Crops HQ]"))
    monkeypatch.chdir(tmp_path / "scenarios")
    result = vmod("check")
    assert result.exit_code == 1 and "../setups/opening.yaml:8:" in result.stdout


def test_from_a_part_of_a_pack_the_module_goes_beside_its_game_file(vmod, tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path) / "scenarios")
    assert vmod("build").exit_code == 0
    assert (tmp_path / "output" / "ford.vmod").exists()


@pytest.mark.parametrize("name", ["errata/mine.yaml", "errata.yaml", "mine.yaml", "game.yaml.txt"])
@pytest.mark.parametrize("command", ["check", "build", "show"])
def test_part_of_a_pack_is_refused(vmod, tmp_path, monkeypatch, name, command):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("format: 1\nerrata: []\n")
    monkeypatch.chdir(tmp_path)
    result = vmod(command)
    assert result.exit_code == 1 and f"{name} has none beside or above it" in result.output


@pytest.mark.parametrize("call", ["check", "show", "errata", "preview", "diff --as-printed"])
def test_a_command_says_once_which_pack_it_uses(vmod, tmp_path, monkeypatch, call):
    monkeypatch.chdir(write_pack(tmp_path))
    assert vmod(*call.split()).stderr.count(f"Using the pack in {tmp_path}.\n") == 1


def test_away_from_any_pack_the_default_is_used_and_named(vmod, tmp_path, monkeypatch):
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\n")
    monkeypatch.chdir(tmp_path)
    assert "Using the bundled pack wacht-am-rhein, as no game.yaml" in vmod("show").stderr
