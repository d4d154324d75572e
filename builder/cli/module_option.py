"""The option that names an extension's module."""

from pathlib import Path

import click

module_option = click.option(
    "--module",
    "base",
    type=click.Path(exists=True, path_type=Path),
    metavar="GAME.vmod",
    help="The module of an extension, if it does not lie beside it.",
)
