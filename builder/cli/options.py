"""Options that several commands take, each with its own help."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from builder.cli.completion import complete_pack

Command = Callable[..., Any]


def pack_option(
    help_: str = "A folder, a module that vmod built, or the name of a bundled pack.",
) -> Callable[[Command], Command]:
    return click.option("--pack", metavar="PACK", help=help_, shell_complete=complete_pack)


def art_option(help_: str) -> Callable[[Command], Command]:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    return click.option("--art", type=folder, help=help_)
