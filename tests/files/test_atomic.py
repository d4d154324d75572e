import errno
import os

import pytest

from builder.diagnostics import CannotRunError
from builder.files import atomic


@pytest.fixture
def old(tmp_path):
    (tmp_path / "game.vmod").write_bytes(b"old")
    return tmp_path / "game.vmod"


def test_an_interrupted_write_leaves_the_old_file_and_no_litter(old):
    with pytest.raises(KeyboardInterrupt), atomic.replacing(old) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [each.read_bytes() for each in old.parent.iterdir()] == [b"old"]


def test_a_full_disk_is_named_and_leaves_the_old_file(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CannotRunError, match="No space left"):
        atomic.write_bytes(old, b"new")
    assert [each.read_bytes() for each in old.parent.iterdir()] == [b"old"]


def test_two_writers_at_once_leave_one_whole_file(old):
    with atomic.replacing(old) as first, atomic.replacing(old) as second:
        first.write(b"first")
        second.write(b"second")
        assert old.read_bytes() == b"old"
    assert [each.read_bytes() for each in old.parent.iterdir()] == [b"first"]
