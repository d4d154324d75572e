"""`vmod verify`: prove a module in real VASSAL."""

from pathlib import Path

import click

from builder.cli.completion import complete_pack
from builder.cli.options import art_option


@click.command("verify")
@click.argument("pack", required=False, shell_complete=complete_pack)
@click.option(
    "--vassal",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where VASSAL is installed.  [default: VASSAL_HOME, or the usual folders]",
)
@click.option(
    "--scenario", "scenarios", multiple=True, metavar="NAME", help="Only this one; may be repeated."
)
@click.option(
    "--module",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Judge this module against the pack, instead of building one.",
)
@art_option("The folder of your own maps and counters that the module is built with.")
@click.option(
    "--screenshots",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save a picture of each set-up here.",
)
@click.option("--quick", is_flag=True, help="Check the set-ups, and play none.")
@click.option(
    "--editor-xml",
    is_flag=True,
    help="Load the pack's XML from VASSAL's editor too. VASSAL then runs its expressions.",
)
def command(
    pack: str | None,
    vassal: Path | None,
    scenarios: tuple[str, ...],
    module: Path | None,
    art: Path | None,
    screenshots: Path | None,
    quick: bool,
    editor_xml: bool,
) -> None:
    """Open and play every scenario in real VASSAL, and compare it with the pack."""
    from builder.cli.output import progress
    from builder.diagnostics import Diagnostic, InputError
    from builder.project import open_project
    from builder.vassal.engine.install import find_vassal
    from builder.verify.run import verify

    engine = find_vassal(vassal)
    project = open_project(pack, art=art).require_clean()
    if not editor_xml and any(each.has_editor_xml for each in project.index.pack.modules):
        if module:
            raise click.UsageError(
                "this pack's module holds editor XML; to load it, give --editor-xml"
            )
        progress("The pack's editor XML is left out. If you trust it, give --editor-xml.")
        project = project.without_editor_xml()
    starts = tuple(map(project.start, dict.fromkeys(scenarios))) or project.starts
    progress(f"Verifying in {engine.jar}")
    faults: list[Diagnostic] = []
    outcomes = verify(
        engine, project, starts, module=module, play=not quick, screenshots=screenshots
    )
    try:
        for outcome in outcomes:
            click.echo(outcome.summary())
            for remark in outcome.remarks():
                progress(f"       {remark}")
            faults += outcome.faults
    except InputError as error:
        faults += error.diagnostics
    if faults:
        raise InputError(faults)
