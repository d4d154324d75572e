"""`vmod studio`: from scans to a module, in one page."""

from pathlib import Path

import click

from builder.cli import art_options
from builder.cli.completion import complete_pack
from builder.cli.extra import require_scan_extra
from builder.cli.output import progress


@click.command("studio")
@click.argument("pack", required=False, shell_complete=complete_pack)
@click.option("--art", type=art_options.FOLDER, help="The art folder.  [default: art, in the pack]")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="The port, if not any free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(pack: str | None, art: Path | None, port: int, no_browser: bool) -> None:
    """Cut, name, fit, paint and build, in a page of your browser."""
    require_scan_extra("vmod studio")
    import webbrowser

    from builder.load.carried import is_built_module
    from builder.load.finding import find_pack
    from builder.studio.server import Studio

    if pack and is_built_module(Path(pack)):
        raise click.UsageError(f"the studio writes to a pack's folder, and {pack} is a module")
    studio = Studio(find_pack(pack), art, port)
    click.echo(studio.address)
    progress("Every change is saved at once. Press Ctrl+C to stop.")
    if not no_browser:
        webbrowser.open(studio.address)
    studio.run()
