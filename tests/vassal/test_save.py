import contextlib
import lzma
import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.archive import archive_of, zip_bytes
from builder.vassal.metadata import Metadata
from builder.vassal.packing import Packing
from builder.vassal.piece import Piece, Trait
from builder.vassal.save import Save, decode_save

MODULE = Metadata("Tom & <Jürgen>", "1.2")
PIECE = Piece("1", (Trait("piece;;;;Bär", "Map;1;2;7"),))
GAME = Save.of([PIECE.encode()], MODULE)


def with_body(body):
    return decode_save(zip_bytes([("savedGame", body)]), "game.vsav")


@pytest.mark.parametrize("packing", get_args(Packing))
def test_a_save_comes_back_with_its_module_and_pieces(packing):
    written = replace(GAME, packing=packing)
    read = decode_save(written.encode(), "game.vsav")
    assert (read, read.module, read.added()) == (written, MODULE, [PIECE])


def body_of(save):
    return archive_of(save.encode(), "game.vsav").read("savedGame")


def test_a_save_of_vassal_3_8_is_plain_xz():
    text = b"begin_save\x1ba\x1bend_save"
    save = with_body(lzma.compress(text))
    assert save.state() == ["begin_save", "a", "end_save"]
    assert lzma.decompress(body_of(save)) == text


def test_a_small_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_ENTRY_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more than"):
        with_body(lzma.compress(b"begin_save\x1b" + b"a" * 1000 + b"\x1bend_save"))


@pytest.mark.parametrize("tab", ["\t", "\\\t"], ids=["flat", "nested"])
def test_a_rewritten_save_keeps_its_form_of_traits(tab):
    def body(side):
        piece = f"+/2/mark;Side\timmob;n{tab}piece;;;;A/{side}\t{tab}Map;1;2;7"
        return f"begin_save\x1b+/1/a\tb/c\td\x1b{piece}\x1bend_save\x1bLOG\t{piece}".encode()

    save = with_body(body("Red"))
    red = save.added()[1]
    assert [trait.state for trait in red.traits] == ["Red", "", "Map;1;2;7"]
    blue = replace(red, traits=(Trait("mark;Side", "Blue"), *red.traits[1:])).encode()
    changed = save.rewritten(lambda command: re.sub(r"\+/2/.*", lambda _: blue, command))
    assert body_of(changed) == body("Blue")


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
        (b"\xfd7zXZ\0rest", "cut short"),
        (lzma.compress(b"begin_save\x1bend_save")[:-9], "cut short"),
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
