"""`vmod init`: start a new pack."""

from pathlib import Path

import click

from builder.cli.completion import complete_pack
from builder.cli.module_option import module_option
from builder.cli.output import progress


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--extends",
    "extended",
    metavar="PACK",
    shell_complete=complete_pack,
    help="Start a small pack that adds to this one, and gets its later fixes.",
)
@click.option(
    "--from",
    "module",
    type=click.Path(exists=True, path_type=Path),
    metavar="GAME.vmod",
    help="Make the pack from this VASSAL module or extension, zipped or unzipped.",
)
@module_option
def command(folder: Path, extended: str | None, module: Path | None, base: Path | None) -> None:
    """Write a small, complete game to start from. Nothing is overwritten."""
    from builder.importers.starter.folder import create_pack
    from builder.importers.starter.game import starter_files
    from builder.importers.starter.tooling import with_tooling
    from builder.load.carried import carries_pack

    if base and not module:
        raise click.UsageError("--module goes with --from")
    if extended and module:
        raise click.UsageError("give --extends or --from, not both")
    if extended:
        from builder.importers.starter.extension import extension_files
        from builder.project import open_project

        create_pack(folder, with_tooling(extension_files(open_project(extended), extended, folder)))
    elif module and carries_pack(module):
        from builder.importers.starter.copy import carried_files

        create_pack(folder, with_tooling(carried_files(module), hints=False))
        click.echo("Carried over: the whole pack that the module was built from.")
    elif module:
        from builder.importers.adopt.pack import adopt

        adoption = adopt(module, folder, base)
        click.echo(f"Carried over: {adoption.carried}.")
        for text in adoption.omitted:
            click.echo(f"Not carried over: {text}")
    else:
        create_pack(folder, with_tooling(starter_files(folder.resolve().name)))
    progress(f"Wrote a new pack in {folder}. Run `vmod check` and `vmod build` there.")
