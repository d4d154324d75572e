"""`vmod import`: set-up text to pack YAML."""

from pathlib import Path

import click


@click.command("import")
@click.argument("book", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--section", metavar="N", help="Read only this section, such as 12 or 12.3.")
@click.option("--pack", metavar="PACK", help="The pack whose names and phrases the book uses.")
@click.option("--sheet", metavar="ID", help="The sheet of hexes that are printed without one.")
@click.option("--reinforcements", is_flag=True, help="Write the reinforcements, not the set-up.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="Write this file instead of printing."
)
def command(
    book: Path,
    section: str | None,
    pack: str | None,
    sheet: str | None,
    reinforcements: bool,
    output: Path | None,
) -> None:
    """Turn a rulebook's set-up text into pack YAML."""
    from builder.cli.output import print_diagnostics
    from builder.diagnostics import CannotRunError, has_errors
    from builder.files import atomic
    from builder.load.dump import dump
    from builder.load.folder import find_pack
    from builder.notation.importer import import_section, vocabulary_of

    if output and output.exists() and output.samefile(book):
        raise CannotRunError(f"{output} is the book itself; write to another file")
    vocabulary = vocabulary_of(find_pack(pack))
    record, found = import_section(
        book, section, vocabulary, sheet=sheet, reinforcements=reinforcements
    )
    if record and output:
        atomic.write_text(output, dump(record))
    elif record:
        click.echo(dump(record), nl=False)
    if found:
        print_diagnostics(found)
    if has_errors(found):
        raise SystemExit(1)
