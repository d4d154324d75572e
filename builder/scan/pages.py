"""The two pages for clicking: picking hexes on a map, and naming cut cells. Both work offline."""

import base64
import html
import io
import json
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

from PIL import Image

from builder.files.atomic import write_text
from builder.files.spreadsheet import ALTERED
from builder.load.art import SAVED_COLUMNS, SAVED_NAMES, UNUSED, Naming, typed_name
from builder.model.game import Marker
from builder.model.grid import Grid
from builder.model.index import Counter, Index
from builder.model.names import name_key

_LONGEST_SHOWN = 6000
# The table as a script, which is all that a page opened from a folder may read of it.
_TABLE_SCRIPT = "names-table.js"


def write_picking_page(path: Path, scan: Image.Image, grid: Grid, command: Sequence[str]) -> None:
    """The page adds a `--hex` to the command for each click."""
    shown = scan.reduce(-(-max(scan.size) // _LONGEST_SHOWN))
    picture = io.BytesIO()
    shown.save(picture, "JPEG", quality=80)
    data = {
        "picture": "data:image/jpeg;base64," + base64.b64encode(picture.getvalue()).decode(),
        "width": scan.width,
        "height": scan.height,
        "command": (subprocess.list2cmdline if os.name == "nt" else shlex.join)(command),
        "sheets": [sheet.id for sheet in grid.sheets if sheet.id],
        "hexes": [
            grid.name(cell, sheet)
            for sheet in grid.sheets
            for cell in sheet.cells()
            if cell in grid.cells
        ],
    }
    write_text(path, _page("pick", "Pick hexes", data))


def write_naming_page(path: Path, columns: Sequence[str], naming: Naming, index: Index) -> None:
    """The page must lie in the art folder, whose pictures it shows."""
    pieces: list[Counter | Marker] = [*index.counters, *index.game.markers]
    numbers = {piece: number for number, piece in enumerate(pieces)}
    data = {
        "file": f"{SAVED_NAMES}.csv",
        "script": _TABLE_SCRIPT,
        "unused": UNUSED,
        "altered": ALTERED,
        "columns": SAVED_COLUMNS,
        "rows": [
            {"cells": dict(row.cells), "piece": numbers[piece] if piece else None}
            for row, piece in zip(naming.rows, naming.pieces, strict=True)
        ],
        "pieces": [
            {
                "name": typed_name(index, piece),
                "words": [name_key(name) for name in (piece.name, *about.aliases)],
                "many": isinstance(about, Marker) or about.generic,
            }
            for piece in pieces
            for about in (piece if isinstance(piece, Marker) else piece.unit,)
        ],
        "formations": [
            {
                "name": formation.name,
                "words": [name_key(n) for n in (formation.id, formation.name, *formation.aliases)],
                "members": [numbers[counter] for counter in members],
            }
            for formation in index.formations
            if (members := index.members(formation, leaders=True))
        ],
    }
    write_text(path, _page("names", f"Name the counters of {index.game.title}", data))
    refresh_naming_page(path.parent, columns, [row.cells for row in naming.rows])


def refresh_naming_page(
    folder: Path, columns: Sequence[str], rows: Sequence[Mapping[str, str]]
) -> None:
    """Lets the folder's page, if it has one, show the table as it is now and not as it was."""
    if (folder / "names.html").exists():
        table = {"columns": list(columns), "rows": [dict(row) for row in rows]}
        write_text(folder / _TABLE_SCRIPT, f"window.TABLE = {json.dumps(table)};\n")


def _page(name: str, title: str, data: Mapping[str, Any]) -> str:
    def asset(file: str) -> str:
        return (resources.files("builder.scan") / "assets" / file).read_text("utf-8")

    # No text of the user's may end the script element.
    constants = json.dumps(data).replace("<", "\\u003c")
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
        "img-src 'self' file: data:; style-src 'unsafe-inline'; "
        "script-src 'unsafe-inline' 'self' file:\">\n"
        f"<title>{html.escape(title)}</title>\n<style>\n{asset('page.css')}</style>\n"
        f"{asset(f'{name}.html')}"
        f"<script>\nconst DATA = {constants};\n{asset(f'{name}.js')}</script>\n"
    )
