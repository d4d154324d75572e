"""The wrong file, given as an input or as the output."""

import os

import pytest

from builder.files.archive import zip_bytes
from tests.support.bundled import copy_of

WRITERS = [
    "build -o",
    "preview -o",
    "upgrade game.vsav -o",
    "audit game.vsav --png",
    "import book.txt -o",
]


@pytest.fixture(autouse=True)
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_of("starter", tmp_path))
    (tmp_path / "book.txt").write_text("1.0 Set-up\n0605: 1/Riv Inf Bn\n")
    return tmp_path


@pytest.mark.parametrize("call", WRITERS)
def test_the_output_never_replaces_the_game_file(vmod, pack, call):
    before = (pack / "game.yaml").read_bytes()
    result = vmod(*call.split(), "game.yaml")
    assert result.exit_code == 2 and "write to another file" in result.stderr
    assert (pack / "game.yaml").read_bytes() == before


@pytest.mark.parametrize("call", WRITERS)
def test_a_folder_that_is_yet_to_be_made_does_not_become_a_file(vmod, pack, call):
    result = vmod(*call.split(), f"new{os.sep}")
    assert result.exit_code == 2 and "is a folder" in result.stderr
    assert not (pack / "new").exists()


def test_a_module_replaces_a_module_but_no_saved_game(vmod, pack):
    for name, status in (("old.vmod", 0), ("old.vsav", 2)):
        (pack / name).write_bytes(b"old")
        assert vmod("build", "-o", name).exit_code == status
        assert ((pack / name).read_bytes() == b"old") == bool(status)


def test_a_file_in_place_of_the_outputs_folder_is_named(vmod):
    assert "book.txt is not a folder" in vmod("build", "-o", "book.txt/game.vmod").stderr


@pytest.mark.parametrize("data", [b"%PDF-1.4\n", zip_bytes([("word/document.xml", b"<a/>")])])
def test_a_pdf_or_office_document_is_not_read_as_text(vmod, pack, data):
    (pack / "book.txt").write_bytes(data)
    result = vmod("import", "book.txt")
    assert result.exit_code == 1 and "as plain text" in result.stderr


def test_other_xml_is_not_passed_as_a_sound_module(vmod, pack):
    (pack / "page.vmod").write_bytes(zip_bytes([("buildFile.xml", b"<html/>")]))
    result = vmod("check", "page.vmod")
    assert result.exit_code == 1 and "describes no VASSAL module" in result.stdout


@pytest.mark.parametrize("call", WRITERS)
def test_a_detour_through_a_missing_folder_does_not_hide_the_file(vmod, pack, call):
    before = (pack / "game.yaml").read_bytes()
    assert vmod(*call.split(), "new/../game.yaml").exit_code == 2
    assert (pack / "game.yaml").read_bytes() == before


def test_a_page_is_not_written_over_a_picture(vmod, pack):
    (pack / "scan.png").write_bytes(b"scan")
    result = vmod("preview", "-o", "scan.png")
    assert result.exit_code == 2 and "give --png" in result.stderr
    assert (pack / "scan.png").read_bytes() == b"scan"
