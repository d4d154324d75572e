"""`vmod factors`: the units as a spreadsheet, to fill in their steps and factors."""

from pathlib import Path

import click

from builder.cli import art_options


@click.command("factors")
@art_options.pack
@art_options.output
@art_options.table_format
def command(pack: str | None, output: Path, form: str | None) -> None:
    """Write DIR/factors.csv or .xlsx, a row for each unit. What is already filled in is kept.

    DIR is an art folder, or the pack's own.
    """
    from builder.diagnostics import InputError
    from builder.files.same import destination
    from builder.load.factors import factors_file, write_factors
    from builder.project import open_project

    folder = destination(output) if ".." in output.parts else output
    project = open_project(pack, art=folder if folder.is_dir() else None)
    table = factors_file(folder).with_suffix("").resolve()
    # Writing the file anew would drop what could not be read.
    if faults := [
        each
        for each in project.diagnostics
        if each.severity == "error" or each.code in ("unread-cells", "unread-file")
        if each.source.file and Path(each.source.file).resolve().with_suffix("") == table
    ]:
        raise InputError(faults)
    path = write_factors(project.index, factors_file(folder), form)
    counters = project.index.counters
    known = sum(bool(counter.unit.factors) for counter in counters)
    click.echo(f"{path}: {known} of {len(counters)} units have factors")
