"""`vmod factors`: the units as a spreadsheet, to fill in their steps and factors."""

from pathlib import Path

import click

from builder.cli import art_options


@click.command("factors")
@art_options.pack
@art_options.output
def command(pack: str | None, output: Path) -> None:
    """Write DIR/factors.csv, a row for each unit. What is already filled in is kept.

    DIR is an art folder, or the pack's own.
    """
    from builder.diagnostics import InputError
    from builder.load.factors import FACTORS_FILE, write_factors
    from builder.project import open_project

    path = output / FACTORS_FILE
    project = open_project(pack, art=output if output.is_dir() else None)
    # Writing the file anew would drop a row that could not be read.
    if faults := [
        each
        for each in project.diagnostics
        if each.severity == "error" and Path(each.source.file).resolve() == path.resolve()
    ]:
        raise InputError(faults)
    write_factors(project.index, path)
    counters = project.index.counters
    known = sum(bool(counter.unit.factors) for counter in counters)
    click.echo(f"{path}: {known} of {len(counters)} units have factors")
