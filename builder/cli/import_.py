"""`vmod import`: set-up text to pack YAML."""

from pathlib import Path

import click

from builder.cli.options import pack_option
from builder.cli.output_file import OutputFile


@click.command("import")
@click.argument("book", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--section", metavar="N", help="Read only this section, such as 12 or 12.3.")
@pack_option("The pack whose names and phrases the book uses.")
@click.option("--sheet", metavar="ID", help="The sheet of hexes that are printed without one.")
@click.option("--reinforcements", is_flag=True, help="Write the reinforcements, not the set-up.")
@click.option(
    "-o", "--output", type=OutputFile(".yaml", ".yml"), help="Write this file instead of printing."
)
def command(
    book: Path,
    section: str | None,
    pack: str | None,
    sheet: str | None,
    reinforcements: bool,
    output: Path | None,
) -> None:
    """Turn a rulebook's set-up text, or a table, into pack YAML."""
    from builder.cli.output import print_diagnostics
    from builder.diagnostics import CannotRunError, has_errors
    from builder.files import atomic
    from builder.files.same import require_other_file, same_file
    from builder.importers.notation.importer import import_section, vocabulary_of
    from builder.load.dump import dump
    from builder.load.finding import find_pack
    from builder.load.folder import kind_of, pack_files

    require_other_file(output, book, what="the book")
    folder = find_pack(pack)
    for file in pack_files(folder)[0] if output else ():
        kind = kind_of(folder, file)
        if output and same_file(output, file) and kind not in ("setups", "reinforcements"):
            raise CannotRunError(f"{output} holds the pack's {kind}; write to another file")
    vocabulary = vocabulary_of(folder)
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
