"""`vmod init`: start a new pack."""

from pathlib import Path

import click

from builder.cli.output import progress


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write a small, complete game to start from. Nothing is overwritten."""
    from builder.starter.folder import create_pack
    from builder.starter.game import starter_files
    from builder.starter.tooling import with_tooling

    create_pack(folder, with_tooling(starter_files(folder.resolve().name)))
    progress(f"Wrote a new pack in {folder}. Run `vmod check` and `vmod build` there.")
