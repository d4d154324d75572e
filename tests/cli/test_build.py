import zipfile

from tests.support.packs import edited, write_pack


def test_the_module_goes_under_output_and_its_path_to_stdout(vmod, tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path))
    result = vmod("build")
    assert result.exit_code == 0
    assert result.stdout.replace("\\", "/") == "output/ford.vmod\n"
    assert "setups/1.vsav" in zipfile.ZipFile("output/ford.vmod").namelist()


def test_a_pack_with_errors_leaves_the_last_module(vmod, tmp_path):
    module = tmp_path / "last.vmod"
    module.write_bytes(b"the last good one")
    pack = write_pack(tmp_path / "pack", edited("setups/opening.yaml", "I Corps HQ", "X Corps HQ"))
    result = vmod("build", pack, "-o", module)
    assert result.exit_code == 1
    assert "unknown-unit" in result.stderr
    assert module.read_bytes() == b"the last good one"


def test_an_output_that_is_a_folder_cannot_be_written(vmod, tmp_path):
    result = vmod("build", write_pack(tmp_path), "-o", tmp_path)
    assert result.exit_code == 2
    assert "cannot write" in result.stderr


def test_no_cache_writes_none(vmod, tmp_path, monkeypatch):
    monkeypatch.setenv("VMOD_CACHE_DIR", str(tmp_path / "cache"))
    result = vmod("build", write_pack(tmp_path / "pack"), "-o", tmp_path / "a.vmod", "--no-cache")
    assert result.exit_code == 0
    assert not (tmp_path / "cache").exists()
