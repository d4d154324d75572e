"""`vmod build`: check a pack, then write its module."""

from pathlib import Path

import click

from builder.cli.completion import complete_pack
from builder.cli.options import art_option
from builder.cli.output import progress
from builder.cli.output_file import OutputFile


@click.command("build")
@click.argument("pack", required=False, shell_complete=complete_pack)
@click.option(
    "-o",
    "--output",
    type=OutputFile(".vmod"),
    metavar="FILE",
    help="The module to write.  [default: output/GAME.vmod]",
)
@click.option("--no-cache", is_flag=True, help="Build anew, and draw every picture afresh.")
@art_option("A folder of your own maps and counters, as `vmod cut` writes it.")
@click.option(
    "--into",
    type=click.Path(exists=True, path_type=Path),
    metavar="OLD.vmod",
    help="Write the scenarios as set-ups into a copy of this hand-made module, named by -o.",
)
@click.option(
    "--into-table",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="For --into: a file to use in place of the pack's into.yaml.",
)
def command(
    pack: str | None,
    output: Path | None,
    no_cache: bool,
    art: Path | None,
    into: Path | None,
    into_table: Path | None,
) -> None:
    """Check a pack, then write its VASSAL module."""
    from builder.cli.last_build import Built, LastBuild
    from builder.files.same import require_other_file
    from builder.load.finding import find_pack

    if pack and Path(pack).is_file():
        require_other_file(output, Path(pack), what="the module with the pack")
    if (into and not output) or (into_table and not into):
        raise click.UsageError("--into needs -o, and --into-table needs --into")
    folder = find_pack(pack)
    last = None if into or no_cache else LastBuild(folder, art, output)
    if last and (built := last.unchanged()):
        _say(built.summary)
        click.echo(built.module)
        return

    from builder.build import build_module
    from builder.project import open_project
    from builder.report.text import summary_text

    project = open_project(folder, art=art).require_clean()
    summary = summary_text(project.diagnostics) if project.diagnostics else ""
    _say(summary)
    if into and output:
        from builder.cli.into import write_into

        click.echo(write_into(project, into, output, into_table))
        return
    module = build_module(project, output, cache=not no_cache)
    if last:
        last.record(Built(module, summary))
    click.echo(module)


def _say(summary: str) -> None:
    if summary:
        progress(f"{summary}; `vmod check` lists them")
