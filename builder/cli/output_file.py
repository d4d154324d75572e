"""The file that a command is told to write."""

import os
from pathlib import Path
from typing import Any

import click

from builder.files.same import destination

# What a slip of the shell's completion could offer, and nobody could make again.
_KINDS = frozenset({
    ".yaml", ".yml", ".csv", ".xlsx", ".txt", ".md", ".xml", ".pdf", ".vmod", ".vsav", ".vlog",
    ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".svg",
})  # fmt: skip


class OutputFile(click.Path):
    """A path that is not written as a folder, and holds no file of a kind other than `suffixes`."""

    def __init__(self, *suffixes: str) -> None:
        super().__init__(path_type=Path, readable=False)
        self._others = _KINDS.difference(suffixes)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(value)
        if str(value).endswith(("/", os.sep)):
            self.fail(f"{value} is a folder; give the file's name too", param, ctx)
        target = destination(path)
        if target.suffix.lower() in self._others and target.is_file():
            self.fail(f"{path} holds something else; write to another file", param, ctx)
        return path
