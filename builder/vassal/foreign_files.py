"""The files of a module and its extensions, looked up as VASSAL looks them up."""

import unicodedata
from collections.abc import Sequence

from builder.diagnostics import InputError
from builder.files.archive import Archive

# The pictures in VASSAL's own jar, which it takes where a module has none of that name.
_BUILT_IN = frozenset((
    "Edit16.gif", "Help16.gif", "Save16.gif", "SaveAs16.gif", "Splash.gif", "Splash.png",
    "StepForward16.gif", "Undo16.gif", "VASSAL-256x256.png", "black.jpg", "camera.gif",
    "chart.gif", "chess_clock.png", "connect.gif", "counter.gif", "die.gif", "disconnect.gif",
    "getMessages.gif", "globe_selected.gif", "globe_unselected.gif", "inventory.gif",
    "keyCommand.gif", "lockedRoom.gif", "map.gif", "mm-extension-active.png",
    "mm-extension-inactive.png", "mm-file.png", "mm-gamefolder-closed.png",
    "mm-gamefolder-open.png", "mm-module.png", "moved.gif", "notes.gif", "overview.gif",
    "playerAway.gif", "playerLooking.gif", "postMessage.gif", "recenter.gif", "status.gif",
    "thread.gif", "unmoved.gif", "zoom.png", "zoomIn.gif", "zoomIn.png", "zoomOut.gif",
    "zoomOut.png",
))  # fmt: skip


def is_built_in(image: str) -> bool:
    """A leading slash names VASSAL's own picture outright."""
    return image.startswith("/") or image in _BUILT_IN or f"{image}.gif" in _BUILT_IN


class ModuleFiles:
    """The module's archive comes first, and hides an extension's file of the same name."""

    def __init__(self, archives: Sequence[Archive]) -> None:
        self.archives = tuple(archives)
        self._holders = {name: each for each in archives[::-1] for name in each.names}
        self.names = tuple(self._holders)

    def entry(self, name: str) -> str | None:
        """Old modules leave out a `.gif`, and those zipped on a Mac part accents from letters."""
        tries = (name, unicodedata.normalize("NFD", name), f"{name}.gif")
        return next((each for each in tries if each in self._holders), None)

    def path(self, name: str) -> str:
        """What to call the file in a message."""
        entry = self.entry(name) or name
        return f"{self._holders.get(entry, self.archives[0]).file}/{entry}"

    def read(self, name: str) -> bytes:
        if (entry := self.entry(name)) is None:
            raise InputError.at(self.archives[0].file, "unreadable-file", f'it holds no "{name}"')
        return self._holders[entry].read(entry)
