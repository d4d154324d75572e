"""`vmod check`: schemas and rules."""

import sys
from pathlib import Path

import click

from builder.cli.completion import complete_pack
from builder.cli.module_option import module_option
from builder.cli.options import art_option
from builder.cli.output import wants_colour


@click.command("check")
@click.argument("pack", metavar="[PACK | GAME.vmod]", required=False, shell_complete=complete_pack)
@click.option(
    "--as-printed", is_flag=True, help="Leave the errata out, to see the book's mistakes."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too, though not on notes.")
@click.option("--errors-only", is_flag=True, help="Print only errors, and count the rest.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    help="How to print the findings.",
)
@art_option("An art folder, whose factors and steps are checked with the pack.")
@module_option
def command(
    pack: str | None,
    as_printed: bool,
    strict: bool,
    errors_only: bool,
    format_: str,
    art: Path | None,
    base: Path | None,
) -> None:
    """Check a pack against its schemas and rules, or any VASSAL module for broken parts."""
    from builder.diagnostics import InputError
    from builder.importers.adopt.annotations import on_real_files
    from builder.importers.adopt.recognise import is_module
    from builder.project import open_project
    from builder.report.formats import diagnostics_as
    from builder.report.text import summary_text

    try:
        if pack and is_module(Path(pack)):
            from builder.importers.adopt.lint import lint_module

            if as_printed:
                raise click.UsageError("--as-printed is for packs; a module has no errata")
            if art:
                raise click.UsageError("--art is for packs; a module holds its own")
            diagnostics = lint_module(Path(pack), base)
        elif base:
            raise click.UsageError("--module is for an extension")
        else:
            diagnostics = open_project(pack, as_printed=as_printed, art=art).diagnostics
    except InputError as error:
        diagnostics = error.diagnostics
    if format_ in ("github", "sarif"):
        diagnostics = on_real_files(diagnostics)
    shown = [each for each in diagnostics if each.severity == "error" or not errors_only]
    if report := diagnostics_as(format_, shown, wants_colour(sys.stdout)):
        click.echo(report)
    click.echo(summary_text(diagnostics), err=True)
    failing = ("error", "warning") if strict else ("error",)
    if any(each.severity in failing for each in diagnostics):
        raise SystemExit(1)
