"""`vmod errata`: the errata sheet."""

from pathlib import Path

import click

from builder.cli.completion import complete_pack
from builder.cli.output_file import OutputFile


@click.command("errata")
@click.argument("pack", required=False, shell_complete=complete_pack)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["markdown", "html"]),
    help="The sheet's format.  [default: html for a FILE ending in .html, else markdown]",
)
@click.option(
    "-o",
    "--output",
    type=OutputFile(".md"),
    metavar="FILE",
    help="Write this file instead of printing.",
)
def command(pack: str | None, format_: str | None, output: Path | None) -> None:
    """Print a pack's corrections and open questions."""
    from builder.files import atomic
    from builder.project import open_project
    from builder.report.errata import errata_html, errata_markdown

    index = open_project(pack).require_clean().index
    named_html = output is not None and output.suffix.lower() in (".html", ".htm")
    as_html = format_ == "html" if format_ else named_html
    sheet = errata_html(index, for_players=False) if as_html else errata_markdown(index)
    if output:
        atomic.write_text(output, sheet)
        click.echo(output)
    else:
        # As bytes, so that a redirected sheet is UTF-8 whatever the console's code page.
        click.echo(sheet.encode(), nl=False)
