"""The pack and the art folder that a studio works on. Either may be edited elsewhere meanwhile."""

import json
from pathlib import Path
from typing import Any

from builder.diagnostics import InputError, has_errors
from builder.files.atomic import write_text
from builder.files.inside import inside
from builder.files.lock import locked
from builder.files.text import read_text
from builder.load.factors import factors_file, with_factors
from builder.load.pack import load_pack
from builder.load.sources import source_files
from builder.model.index import Index
from builder.studio.history import History
from builder.studio.jobs import Worker

# In the art folder: Undo's copies, and what the studio has proposed or been told.
NOTES = ".studio"
# For the history: the table of cells, and its copies.
CELL_TABLES = ("art/[cC]ounters.*", "art/names-table.js")

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Workspace:
    def __init__(self, pack: Path, art: Path) -> None:
        self.pack, self.art = pack, art
        self.history = History(art, pack, inside(art, f"{NOTES}/undo"))
        self.worker = Worker()
        self._index: Index | None = None
        self._stamps: dict[Path, Stamp] = {}

    def index(self, *, afresh: bool = False) -> Index:
        """The pack without the art folder's factors. Raises InputError if it cannot be read."""
        # A stroke that is half written would pass for a change made elsewhere.
        with locked(self.art):
            if afresh or not self._index or any(stamp(f) != s for f, s in self._stamps.items()):
                files = [
                    f for f in source_files(self.pack).values() if f.parent != self.pack / "art"
                ]
                stamps = {each: stamp(each) for file in files for each in (file, file.parent)}
                pack, faults = load_pack(self.pack)
                if pack is None or has_errors(faults):
                    raise InputError(faults)
                self._index, self._stamps = Index(pack), stamps
            return self._index

    def index_with_factors(self) -> Index:
        index, path = self.index(), factors_file(self.art)
        if not path.exists():
            return index
        pack, _, faults = with_factors(index.pack, inside(self.art, path.name), is_own=False)
        if has_errors(faults):
            raise InputError(faults)
        return Index(pack)

    def has_painted(self, path: Path) -> None:
        """Whoever paints keeps track of terrain and areas, so the pack need not be read again."""
        self._stamps = self._stamps | {each: stamp(each) for each in (path, path.parent)}

    def read_json(self, name: str) -> dict[str, Any]:
        """A file of the art folder, which is empty if it is missing."""
        path = inside(self.art, name)
        try:
            found = json.loads(read_text(path)) if path.exists() else {}
        except json.JSONDecodeError as error:
            raise InputError.at(path, "bad-value", error.msg, line=error.lineno) from error
        if not isinstance(found, dict):
            raise InputError.at(path, "bad-value", "this is not a file of the studio's")
        return found

    def write_json(self, name: str, value: dict[str, Any]) -> None:
        write_text(inside(self.art, name), json.dumps(value, ensure_ascii=False) + "\n")
