"""Opening a module in a VASSAL of its own."""

import contextlib
import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import InputError
from builder.files.archive import open_archive
from builder.files.xml import Element, parse_xml
from builder.vassal.engine.display import SCREEN
from builder.vassal.engine.install import Vassal, require_recent
from builder.vassal.engine.process import start_driver
from builder.vassal.engine.session import Session
from builder.vassal.engine.tiles import cut_tiles
from builder.vassal.entries import BUILD_FILES
from builder.vassal.runtime import runtime_classes


@contextlib.contextmanager
def open_module(
    vassal: Vassal, module: Path, *, shown: bool = False, brief: bool = True, patience: float = 300
) -> Iterator[Session]:
    """A session with no game loaded yet. Only one that is `shown` paints, or takes screenshots.

    Java is tuned to start quickly if the session is to be `brief`, and else runs as it does for
    players. A request that takes more than `patience` seconds ends the session.
    """
    require_recent(vassal)
    root = _build_file(module)
    with tempfile.TemporaryDirectory(prefix="vmod-", ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        # Java can misread a path with accents, and Windows would lock the original.
        copy = Path(shutil.copyfile(module, home / "module.vmod"))
        with start_driver(vassal, home, patience, brief=brief) as driver:
            if shown:
                cut_tiles(vassal, copy, root, home, patience)
            (version,) = driver.call("openModule", copy.name, shown, *SCREEN)
            yield Session(driver, home, version)


def _build_file(module: Path) -> Element:
    with open_archive(module) as archive:
        name = next((name for name in BUILD_FILES if name in archive), None)
        if name is None or module.is_dir():
            raise InputError.at(module, "unreadable-file", "this is not a VASSAL module")
        # VASSAL loads a module's classes with all the rights of the user.
        ours = {name: _digest(data) for name, data in runtime_classes().items()}
        classes = (entry for entry in archive.names if entry.endswith(".class"))
        if any(ours.get(entry) != _digest(archive.read(entry)) for entry in classes):
            message = "the module holds Java classes of its own, which vmod never runs"
            hint = "if another release of vmod built it, build it again"
            raise InputError.at(module, "unreadable-file", message, hint=hint)
        return parse_xml(archive.read(name), module)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
