"""The options that the commands which fill an art folder share."""

from pathlib import Path

import click

from builder.cli.options import pack_option

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
PAGE = click.IntRange(1)

output = click.option(
    "-o", "--output", metavar="DIR", required=True, type=FOLDER, help="The art folder."
)
pack = pack_option("The game that it is for.")
page = click.option("--page", type=PAGE, metavar="N", default=1, help="The page of a PDF or TIFF.")
name = click.option("--name", help="What to call it in the art folder, if not after its file.")
table_format = click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "xlsx"]),
    help="Write the table in this form. In xlsx, no value turns into a date.",
)
