"""`vmod errata`: the errata sheet."""

import click

from builder.cli.completion import complete_pack


@click.command("errata")
@click.argument("pack", required=False, shell_complete=complete_pack)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["markdown", "html"]),
    default="markdown",
    help="How to print the sheet.",
)
def command(pack: str | None, format_: str) -> None:
    """Print a pack's corrections and open questions."""
    from builder.project import open_project
    from builder.report.errata import errata_html, errata_markdown

    project = open_project(pack)
    project.require_clean()
    render = errata_html if format_ == "html" else errata_markdown
    # As bytes, so that a redirected sheet is UTF-8 whatever the console's code page.
    click.echo(render(project.index).encode(), nl=False)
