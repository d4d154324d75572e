import pytest

from tests.support.engine import vassal
from tests.support.packs import write_pack


def test_without_vassal_it_says_what_to_install(vmod, tmp_path):
    result = vmod("verify", write_pack(tmp_path / "pack"), "--vassal", tmp_path / "nowhere")
    assert result.exit_code == 2
    assert "Install VASSAL 3.7" in result.stderr


@pytest.mark.engine
def test_a_file_that_is_no_module_is_named(vmod, tmp_path):
    vassal()
    (tmp_path / "game.vmod").write_text("Dear opponent")
    result = vmod("verify", write_pack(tmp_path / "pack"), "--module", tmp_path / "game.vmod")
    assert result.exit_code == 1
    assert "game.vmod" in result.stderr
    assert "not a zip file" in result.stderr
