import zipfile

import pytest

import builder
from tests.support.packs import edited, write_pack


def test_a_program_can_check_show_and_build(tmp_path):
    pack = write_pack(tmp_path / "pack")
    assert builder.check_pack(pack) == ()
    assert builder.show_scenario("dawn", str(pack))["first_turn"] == "Jun 1 AM"
    module = builder.build_pack(pack, tmp_path / "ford.vmod")
    with zipfile.ZipFile(module) as archive:
        assert "buildFile.xml" in archive.namelist()


def test_errors_are_returned_by_check_and_raised_by_build(tmp_path):
    pack = write_pack(tmp_path, edited("setups/opening.yaml", "77/7 Art", "77/7 Atr"))
    (finding,) = [each for each in builder.check_pack(pack) if each.code == "unknown-unit"]
    assert (finding.source.line, finding.rule) == (22, "2.1")
    with pytest.raises(builder.InputError) as raised:
        builder.build_pack(pack, tmp_path / "ford.vmod")
    assert finding in raised.value.diagnostics
    assert not (tmp_path / "ford.vmod").exists()
    with pytest.raises(builder.CannotRunError):
        builder.check_pack(tmp_path / "absent")
