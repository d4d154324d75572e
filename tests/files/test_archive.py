import io
import struct
import zipfile

import pytest

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.archive import archive_of, open_archive, zip_bytes

ENTRIES = [("notes.txt", b"text " * 100), ("images/bär.png", b"pixels")]


def stating_size(data, size):
    """The zip, with its directory claiming this unzipped size for the first entry."""
    at = data.index(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def test_a_zip_and_its_unzipped_folder_read_alike(tmp_path):
    (tmp_path / "a.zip").write_bytes(zip_bytes(ENTRIES))
    with zipfile.ZipFile(tmp_path / "a.zip") as written:
        written.extractall(tmp_path / "a")
    for path in (tmp_path / "a.zip", tmp_path / "a"):
        with open_archive(path) as archive:
            assert [(name, archive.read(name)) for name in archive.names] == ENTRIES


def test_a_written_zip_holds_no_clock_time():
    written = zipfile.ZipFile(io.BytesIO(zip_bytes(ENTRIES)))
    assert {info.date_time for info in written.infolist()} == {(2000, 1, 1, 0, 0, 0)}


def test_a_bomb_is_refused_before_it_is_unzipped():
    bomb = archive_of(stating_size(zip_bytes(ENTRIES), limits.ARCHIVE_ENTRY_BYTES + 1), "a.zip")
    with pytest.raises(InputError, match="more than the limit of 256 MB"):
        bomb.read("notes.txt")


def test_an_entry_larger_than_it_claims_is_damaged():
    with pytest.raises(InputError, match="damaged"):
        archive_of(stating_size(zip_bytes(ENTRIES), 10), "a.zip").read("notes.txt")


@pytest.mark.parametrize("limit", ["ARCHIVE_ENTRIES", "ARCHIVE_TOTAL_BYTES"])
def test_too_much_in_all_is_refused(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match="more than the limit"):
        archive_of(zip_bytes(ENTRIES), "a.zip")


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "private").write_text("mine")
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "link").symlink_to(tmp_path / "private")
    with pytest.raises(InputError, match="leads outside"):
        open_archive(tmp_path / "a").read("link")


def test_a_missing_file_or_entry_is_named(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        open_archive(tmp_path / "a.zip")
    with pytest.raises(InputError, match='holds no "other"'):
        archive_of(zip_bytes(ENTRIES), "a.zip").read("other")
