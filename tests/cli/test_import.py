import pytest

from tests.support.notation import BOOK, pack_with_notation
from tests.support.packs import FLAGSHIP, RULEBOOKS, write_pack

RULEBOOK = RULEBOOKS / "wacht-am-rhein.txt"


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book.txt").write_text(BOOK, encoding="utf-8")
    return tmp_path / "book.txt"


@pytest.fixture
def pack(tmp_path):
    return pack_with_notation(tmp_path / "pack")


def test_the_yaml_goes_to_stdout_or_to_a_file(vmod, book, pack, tmp_path):
    printed = vmod("import", book, "--section", "2", "--pack", pack)
    assert (printed.exit_code, printed.stderr.splitlines()[1:]) == (0, [])
    assert "      - {at: W0305, units: [I Corps HQ]}\n" in printed.stdout
    written = vmod("import", book, "--section", "2", "--pack", pack, "-o", tmp_path / "out.yaml")
    assert written.stdout == ""
    assert (tmp_path / "out.yaml").read_text(encoding="utf-8") == printed.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_book_saved_on_windows_reads_the_same(vmod, book, pack, encoding):
    clean = vmod("import", book, "--section", "2", "--pack", pack).stdout
    book.write_bytes(BOOK.replace("\n", "\r\n").encode(encoding))
    assert vmod("import", book, "--section", "2", "--pack", pack).stdout == clean


def test_an_unread_line_fails_the_run_but_the_rest_is_written(vmod, book, pack):
    book.write_text(BOOK.replace("W0305:", "W03?5:"), encoding="utf-8")
    result = vmod("import", book, "--section", "2", "--pack", pack)
    assert result.exit_code == 1
    assert "book.txt:4:1: error[unread-line]" in result.stderr
    assert "1/1 Art Bn" in result.stdout


def test_text_without_a_set_up_is_an_error(vmod, book, pack):
    book.write_text("Nothing but a story.", encoding="utf-8")
    result = vmod("import", book, "--pack", pack)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "lists no set-up" in result.stderr


def test_a_pack_needs_no_phrases_for_plain_lines(vmod, book, tmp_path):
    book.write_text("W0305: 9/1 Tk Bn.", encoding="utf-8")
    assert vmod("import", book, "--pack", write_pack(tmp_path / "plain")).exit_code == 0


@pytest.mark.parametrize("phrase", ['{says: ["By {hexx}"]}', "{says: [By], colour: red}"])
def test_a_faulty_phrase_is_reported_at_its_line(vmod, book, tmp_path, phrase):
    pack = pack_with_notation(tmp_path / "faulty", f"format: 1\nphrases:\n  - {phrase}\n")
    result = vmod("import", book, "--pack", pack)
    assert result.exit_code == 1
    assert "notation.yaml:3:" in result.stderr


def test_the_book_is_never_overwritten(vmod, book, pack):
    assert vmod("import", book, "--pack", pack, "-o", book).exit_code == 2
    assert book.read_text(encoding="utf-8") == BOOK


@pytest.mark.skipif(not RULEBOOK.exists(), reason=f"the rulebook is not at {RULEBOOK}")
@pytest.mark.parametrize(("section", "lines"), [("35.3", 417), ("47.6", 592)])
def test_the_flagship_s_master_manifests_import_without_an_error(vmod, section, lines):
    result = vmod("import", RULEBOOK, "--section", section, "--pack", FLAGSHIP)
    assert result.exit_code == 0
    assert result.stdout.count("      - {") == lines
