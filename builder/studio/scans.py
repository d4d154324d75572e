"""The scans step: files that the owner has added, each with how it is to be cut or fitted."""

import functools
import io
import shutil
from pathlib import Path
from typing import IO, Any

from builder.diagnostics import CannotRunError
from builder.files.atomic import replacing
from builder.files.inside import inside
from builder.load.art import MAPS_FILE, read_cells, read_scans
from builder.model.grid import Grid
from builder.model.names import counted
from builder.scan.cells import FACES_FOLDER, sheet_name
from builder.scan.cutting import Side, cut_sheet
from builder.scan.finder.search import DeclaredGrid
from builder.scan.fit import Pick
from builder.scan.maps import place_scan
from builder.studio.jobs import Progress
from builder.studio.shapes import SETTINGS, require_shape
from builder.studio.workspace import CELL_TABLES, Stamp, Workspace, stamp

_FOLDER = "scans"
_ENDINGS = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".pdf", ".svg", ".gif", ".bmp", ".webp")
_LONGEST_SHOWN = 5000
_USUAL = {
    "page": 1, "turn": 0, "back": "", "back_page": 1, "back_turn": 0, "fold": False,
    "flip": "sideways", "board": "", "blocks": [], "picks": [],
}  # fmt: skip


class ScansStep:
    def __init__(self, space: Workspace) -> None:
        self._space = space

    def names(self) -> list[str]:
        return sorted(path.stem for path in (self._space.art / _FOLDER).glob("*.json"))

    def settings(self, name: str) -> dict[str, Any]:
        if name not in self.names():
            raise CannotRunError(f'there is no scan "{name}"')
        found = _USUAL | self._space.read_json(f"{_FOLDER}/{name}.json")
        require_shape(found, SETTINGS | {"required": ["file", "kind"]}, f"{_FOLDER}/{name}.json")
        return found

    def add(self, kind: str, file: str, page: int, stream: IO[bytes], front: str | None) -> str:
        """Keeps a copy of the file, as a new scan or as the back of `front`. Returns the name."""
        if (ending := Path(file).suffix.lower()) not in _ENDINGS:
            raise CannotRunError(f"{file} is no PNG, JPEG, TIFF, PDF or SVG file")
        settings = self.settings(front) if front else {"kind": kind, "page": page}
        name = front or self._free_name(sheet_name(Path(file), page))
        copy = f"{name}.back{ending}" if front else f"{name}{ending}"
        settings |= {"back": copy, "back_page": page, "fold": False} if front else {"file": copy}
        with self._space.history.change(f"add {file}", [f"art/{_FOLDER}/{name}.*"]):
            with replacing(self._path(copy)) as kept:
                shutil.copyfileobj(stream, kept)
            _view(self._path(copy), page, 0, stamp(self._path(copy)))
            self._space.write_json(f"{_FOLDER}/{name}.json", settings)
        return name

    def _free_name(self, wanted: str) -> str:
        """Two files of one name may well show different sheets."""
        art = self._space.art
        taken = {*self.names(), *(row["sheet"] for row in read_cells(art).rows)}
        taken |= {Path(scan.image).name.partition("_")[0] for scan in read_scans(art)}
        names = (wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 3)))
        return next(name for name in names if name not in taken)

    def change(self, name: str, changes: dict[str, Any]) -> None:
        with self._space.history.change(f"adjust {name}", [f"art/{_FOLDER}/{name}.json"]):
            settings = self.settings(name) | changes
            self._shown(settings)
            self._space.write_json(f"{_FOLDER}/{name}.json", settings)

    def state(self, name: str) -> dict[str, Any]:
        settings = self.settings(name)
        grid = self._space.index().grid(settings["board"] or None)
        rows = [row for row in read_cells(self._space.art).rows if row["sheet"] == name]
        own = [
            scan for scan in read_scans(self._space.art) if scan.image.startswith(f"maps/{name}_")
        ]
        return settings | {
            "size": self._shown(settings)[1],
            "cells": [row.cells for row in rows],
            "refusals": [_why_no_hex(grid, pick["hex"]) for pick in settings["picks"]],
            "overlays": [scan.image.replace(".png", "_overlay.jpg") for scan in own],
        }

    def picture(self, name: str) -> bytes:
        return self._shown(self.settings(name))[0]

    def cut(self, name: str, progress: Progress) -> str:
        own = self.settings(name)
        blocks = [DeclaredGrid(b["columns"], b["rows"], tuple(b["corners"])) for b in own["blocks"]]
        front = Side(self._path(own["file"]), own["page"], turn=own["turn"], corrections=blocks)
        back = Side(self._path(own["back"]), own["back_page"], turn=own["back_turn"])
        files = [*CELL_TABLES, f"art/{FACES_FOLDER}/{name}_*", f"art/{name}-contact.png"]
        with self._space.history.change(f"cut {name}", files):
            cut = cut_sheet(
                front, back if own["back"] and not own["fold"] else None, self._space.art, name,
                fold=own["fold"], flip=own["flip"], progress=progress,
            )  # fmt: skip
        lines = [f"{counted(cut.counters, 'counter')}, {cut.backs} with a back."]
        lines += [f"Check the cut: {doubt}." for doubt in (*cut.doubts, *cut.back_doubts)]
        lines += [f"{cut.strays} backs lie behind no front."] if cut.strays else []
        lines += [f'"{row["unit"]}" has lost its cell; Undo brings it back.' for row in cut.lost]
        return "\n".join(lines)

    def fit(self, name: str, progress: Progress) -> str:
        own, art = self.settings(name), self._space.art
        grid = self._space.index().grid(own["board"] or None)
        picks = [Pick(each["hex"], each["x"], each["y"]) for each in own["picks"] if each["hex"]]
        side = Side(self._path(own["file"]), own["page"], turn=own["turn"])
        with self._space.history.change(f"fit {name}", [f"art/{MAPS_FILE}", f"art/maps/{name}_*"]):
            progress("reading the scan")
            placed = place_scan(side.open(), side.file, grid, picks, art, name, progress)
        return placed._replace(overlays=[]).report(grid)

    def _path(self, file: str) -> Path:
        return inside(self._space.art, f"{_FOLDER}/{file}")

    def _shown(self, settings: dict[str, Any]) -> tuple[bytes, tuple[int, int]]:
        path = self._path(settings["file"])
        return _view(path, settings["page"], settings["turn"], stamp(path))


@functools.lru_cache(maxsize=8)
def _view(path: Path, page: int, turn: int, _: Stamp) -> tuple[bytes, tuple[int, int]]:
    """A JPEG that a browser can show, and the size of the scan itself."""
    scan, stream = Side(path, page, turn=turn).open(), io.BytesIO()
    scan.reduce(-(-max(scan.size) // _LONGEST_SHOWN)).save(stream, "JPEG", quality=85)
    return stream.getvalue(), scan.size


def _why_no_hex(grid: Grid, name: str) -> str:
    if not name or grid.cell(name):
        return ""
    meant = [grid.tidy(each.id + name) for each in grid.sheets if grid.cell(each.id + name)]
    if meant:
        return f'"{name}" needs its sheet: {" or ".join(meant)}.'
    return f'The board has no hex "{name}"; its hexes are named like {grid.name(min(grid.cells))}.'
