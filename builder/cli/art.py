"""`vmod art`: maps, names and older modules for an art folder."""

import re
from pathlib import Path

import click

from builder.cli import art_options, art_read
from builder.cli.output import print_diagnostics, progress


@click.group("art")
def command() -> None:
    """Fit your own maps and counters to a pack."""


command.add_command(art_read.command)


def _picks(
    _: click.Context, __: click.Parameter, values: tuple[str, ...]
) -> list[tuple[str, float, float]]:
    number = r"\s*([0-9]{1,6}(?:\.[0-9]+)?)\s*"
    picks = []
    for value in values:
        if not (match := re.fullmatch(rf"(.+)={number},{number}", value)):
            raise click.BadParameter(f'"{value}" is not like 0512=340,1275')
        picks.append((match[1].strip(), float(match[2]), float(match[3])))
    return picks


@command.command("map")
@click.argument("scan", type=art_options.FILE)
@art_options.output
@art_options.pack
@click.option("--board", metavar="ID", help="The board that it shows, if not the first.")
@art_options.page
@art_options.name
@click.option(
    "--hex",
    "picks",
    metavar="HEX=X,Y",
    multiple=True,
    callback=_picks,
    help="A hex and the pixel at its centre; give three or more.",
)
def map_(
    scan: Path,
    output: Path,
    pack: str | None,
    board: str | None,
    page: int,
    name: str | None,
    picks: list[tuple[str, float, float]],
) -> None:
    """Straighten a scanned map. Without --hex, write a page for picking the hexes."""
    from builder.project import open_project
    from builder.scan.cells import sheet_name
    from builder.scan.fit import Pick
    from builder.scan.maps import place_scan, write_overview
    from builder.scan.pages import write_picking_page
    from builder.scan.sources import open_source

    index = open_project(pack).index
    if board and not index.boards.get(board):
        known = ", ".join(each.id for each in index.boards)
        raise click.UsageError(f'there is no board "{board}"; the pack has {known}')
    grid, stem = index.grid(board), sheet_name(scan, page, name)
    progress(f"reading {scan}")
    image = open_source(scan, page)
    if not picks:
        options = {"-o": output, "--pack": pack, "--board": board, "--name": name}
        given = {**options, "--page": page if page > 1 else None}
        words = [str(word) for pair in given.items() if pair[1] for word in pair]
        path = output / f"{stem}-pick.html"
        write_picking_page(path, image, grid, ["vmod", "art", "map", str(scan), *words])
        click.echo(f"open {path} and pick the hexes")
        return
    placed = place_scan(image, scan, grid, [Pick(*each) for each in picks], output, stem, progress)
    image.close()
    click.echo(placed.report(grid))
    progress("joining the sheets")
    click.echo(f"whole board: {write_overview(output, index, grid)}")


@command.command("names")
@click.argument("folder", metavar="DIR", type=art_options.FOLDER)
@art_options.pack
@art_options.table_format
def names(folder: Path, pack: str | None, form: str | None) -> None:
    """Write a page for naming the cells, take in what it has saved, and list what is left."""
    from builder.diagnostics import CannotRunError, Diagnostic, has_errors
    from builder.files.spreadsheet import rewrite_table
    from builder.load.art import CELLS_TABLE, cells_file, name_cells, read_cells, saved_names_files
    from builder.load.unread import unread_tables
    from builder.model.names import counted
    from builder.project import open_project
    from builder.scan.pages import write_naming_page
    from builder.scan.saved_names import take_saved_names

    if not read_cells(folder).rows:
        raise CannotRunError(f"{folder} has no cells; `vmod cut` makes them")
    index, left_out = open_project(pack).index, list[Diagnostic]()
    if saved_names_files(folder):
        taken, left_out = take_saved_names(folder, index)
        progress(f"took {counted(taken, 'name')} from the page into {cells_file(folder)}")
    table = read_cells(folder)
    naming = name_cells(table.rows, index)
    write_naming_page(folder / "names.html", table.columns, naming, index)
    pictured = naming.first_rows()
    for row in naming.unnamed:
        click.echo(f"unnamed cell: {row['cell']}")
    for formation in index.formations:
        own = [
            each for each in index.members(formation, leaders=True) if each.lineage[0] is formation
        ]
        if drawn := [counter.name for counter in own if counter not in pictured]:
            some = ", ".join(drawn) if len(drawn) < len(own) else "all"
            click.echo(f"no picture in {formation.name}: {some}")
    click.echo(
        f"{len(naming.unnamed)} of {len(table.rows)} cells are unnamed; "
        f"{sum(each in pictured for each in index.counters)} of {len(index.counters)} counters "
        f"have a picture\nopen {folder / 'names.html'} to name them by clicking"
    )
    unread = [*table.remarks, *unread_tables(folder, [CELLS_TABLE])]
    if found := [*left_out, *unread, *naming.diagnostics]:
        print_diagnostics(found)
    if form:
        if any(each.severity == "warning" for each in unread):
            raise CannotRunError("the table is left as it is, since not all of it was read")
        rows = [row.cells for row in table.rows]
        click.echo(f"names: {rewrite_table(cells_file(folder), form, table.columns, rows)}")
    if has_errors(naming.diagnostics):
        raise SystemExit(1)


@command.command("from-module")
@click.argument("module", type=click.Path(exists=True, path_type=Path))
@art_options.output
@art_options.pack
@art_options.name
def from_module(module: Path, output: Path, pack: str | None, name: str | None) -> None:
    """Take counters and boards from a module that you have."""
    from builder.project import open_project
    from builder.scan.cells import sheet_name
    from builder.scan.module_boards import take_boards
    from builder.scan.module_counters import take_counters
    from builder.vassal.foreign import open_module

    index, stem = open_project(pack).index, sheet_name(module, given=name)
    with open_module(module) as opened:
        progress(f"reading {len(opened.slots)} pieces")
        counters = take_counters(opened, index, output, stem, progress)
        boards = take_boards(opened, index, output, stem, progress)
    for doubt in dict.fromkeys([*counters.doubts, *boards.doubts]):
        click.echo(f"doubtful: {doubt}")
    click.echo(f"{counters.matched} pieces named, {counters.unmatched} unlike any in the pack")
    click.echo(f"{len(boards.overlays)} map sheets taken")
    if not boards.overlays:
        click.echo("a board that has no numbered grid can be unzipped and given to `vmod art map`")
    for path in boards.overlays:
        click.echo(f"overlay: {path}")
