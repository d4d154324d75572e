import contextlib
from dataclasses import replace

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from builder.diagnostics import InputError
from builder.files.archive import zip_bytes
from builder.vassal.metadata import Metadata
from builder.vassal.piece import Piece, Trait
from builder.vassal.save import Save, decode_save

MODULE = Metadata("Tom & <Jürgen>", "1.2")
PIECE = Piece("1", (Trait("piece;;;;Bär", "Map;1;2;7"),))
GAME = Save.of([PIECE.encode()], MODULE)


def with_body(body):
    return decode_save(zip_bytes([("savedGame", body)]), "game.vsav")


@pytest.mark.parametrize("obfuscated", [False, True])
def test_a_save_comes_back_with_its_module_and_pieces(obfuscated):
    written = replace(GAME, obfuscated=obfuscated)
    read = decode_save(written.encode(), "game.vsav")
    assert (read, read.module, read.added()) == (written, MODULE, [PIECE])


def test_a_log_has_a_state_and_steps():
    state = b"begin_save\x1b\\\x1ba\\\x1bb\x1bend_save"
    log = with_body(state + b"\x1bLOG\tc\\\x1bLOG\tnull\\\x1bLOG\td\x1bLOG\te")
    assert log.state() == ["begin_save", "a", "b", "end_save"]
    assert log.steps() == [["c", "d"], ["e"]]


def test_rewriting_reaches_nested_commands_and_keeps_the_rest():
    save = with_body(b"begin_save\x1ba\\\x1bb\\\x1bc\x1b\xff\x1bend_save")
    changed = save.rewritten(lambda command: {"a": "A", "b": None}.get(command, command))
    assert changed == with_body(b"begin_save\x1bA\\\x1bc\x1b\xff\x1bend_save")
    assert decode_save(changed.encode(), "game.vsav") == changed


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"\xfd7zXZ\0rest", "header XZ"),
        (b"VOBS1234", "header VOBS"),
        (b"!NEW!secret", "header '!NEW!',"),
        (b"begin_save\x1b+/1/pie", "cut short"),
        (b"!VCSK00626", "cut short"),
        (b"", "cut short"),
        (b"begin_save" + b"\\" * 5000 + b"\x1bend_save", "nest more than"),
    ],
    ids=range(7),
)
def test_a_body_that_cannot_be_read_is_named(body, message):
    with pytest.raises(InputError, match=message):
        with_body(body)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zip_bytes([("buildFile.xml", b"<a/>")]), "a VASSAL module, not a saved game"),
        (zip_bytes([("letter.txt", b"Hello")]), "not a saved game"),
        (GAME.encode()[:200], "cut short"),
        (b"Dear opponent", "not a zip"),
    ],
    ids=range(4),
)
def test_a_foreign_file_is_named(data, message):
    with pytest.raises(InputError, match=message):
        decode_save(data, "game.vsav")


def test_printing_a_save_shows_no_password():
    assert "sesame" not in repr(Save.of(["PLAYER\tsesame\tAnn\tRed"], MODULE))


@seed(6)
@given(st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_file_reads_true_or_is_refused(damage):
    data = bytearray(GAME.encode())
    for position, byte in damage:
        data[position % len(data)] = byte
    with contextlib.suppress(InputError):
        assert decode_save(bytes(data), "game.vsav").commands == GAME.commands


@seed(7)
@given(st.text("a+/;\\'\t\x1b", max_size=30))
def test_any_body_is_kept_by_a_rewrite_that_changes_nothing(noise):
    with contextlib.suppress(InputError):
        save = with_body(f"begin_save\x1b{noise}\x1bend_save".encode())
        assert save.rewritten(lambda command: command) == save
        assert len(save.added()) <= len(save.state())
