"""Cutting a module's boards into tiles, as VASSAL does before it first opens that module."""

import hashlib
import subprocess
from pathlib import Path

from builder.files.xml import Element
from builder.vassal.engine.install import Vassal
from builder.vassal.engine.process import EngineError, java_command

_BOARD = "VASSAL.build.module.map.boardPicker.Board"
_TILER = "VASSAL.tools.image.tilecache.ZipFileImageTiler"
_TILE_SIZE = "256"
_HEX_DIGITS = "0123456789abcdef"


def cut_tiles(vassal: Vassal, module: Path, root: Element, home: Path, patience: float) -> None:
    """`root` is the module's build file. VASSAL finds the tiles in `home`."""
    images = sorted(
        {f"images/{name}" for board in root.iter(_BOARD) if (name := board.get("image"))}
    )
    title = f"{root.get('name')}_{root.get('version')}"
    cache = home / "tiles" / hashlib.sha1(title.encode(), usedforsecurity=False).hexdigest()
    for first in _HEX_DIGITS:
        for second in _HEX_DIGITS:
            (cache / first / (first + second)).mkdir(parents=True)
    paths = (module.relative_to(home), cache.relative_to(home))
    command = [
        *java_command(vassal, home, brief=True),
        _TILER,
        *map(str, paths),
        _TILE_SIZE,
        _TILE_SIZE,
    ]
    names = "".join(f"{image}\n" for image in images).encode()
    try:
        subprocess.run(
            command, input=names, capture_output=True, cwd=home, timeout=patience, check=True
        )
    except (subprocess.SubprocessError, OSError) as error:
        raise EngineError("VASSAL cannot cut the boards into tiles at its default heap") from error
