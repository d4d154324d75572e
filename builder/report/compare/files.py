"""The pictures and documents of two versions, which are compared by their bytes."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.files import limits
from builder.files.text import read_bytes
from builder.report.compare.change import Change

_MOST_NAMED = 5


def digests(files: Mapping[str, Path]) -> dict[str, bytes]:
    return {
        name: hashlib.sha256(read_bytes(path, limits.ARCHIVE_ENTRY_BYTES)).digest()
        for name, path in files.items()
    }


def file_changes(old: Mapping[str, bytes], new: Mapping[str, bytes]) -> Iterator[Change]:
    if names := sorted(name for name in {*old, *new} if old.get(name) != new.get(name)):
        more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        text = f"these look different: {', '.join(names[:_MOST_NAMED])}{more}"
        yield Change(topic="game", kind="art", text=text)
