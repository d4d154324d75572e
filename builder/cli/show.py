"""`vmod show`: the scenarios, or one of them resolved."""

import click

from builder.cli.options import pack_option
from builder.cli.output import print_diagnostics, print_json, progress


@click.command("show")
@click.argument("scenario", required=False)
@pack_option()
@click.option("--as-printed", is_flag=True, help="Leave the errata out, mistakes and all.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json"]),
    default="text",
    help="A table, or JSON.",
)
def command(scenario: str | None, pack: str | None, as_printed: bool, format_: str) -> None:
    """List the scenarios, or show one's set-up and events."""
    from builder.project import open_project
    from builder.report import show

    project = open_project(pack, as_printed=as_printed)
    index = project.index
    start = project.start(scenario) if scenario else None
    if format_ == "json":
        print_json(show.start_json(index, start) if start else show.scenarios_json(index))
    else:
        click.echo(show.start_text(index, start) if start else show.scenarios_text(index))
    errors = [each for each in project.diagnostics if each.severity == "error"]
    if errors and as_printed:
        progress(f"As printed, the pack has {len(errors)} errors: see `vmod check --as-printed`.")
    elif errors:
        print_diagnostics(errors)
        raise SystemExit(1)
