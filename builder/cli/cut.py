"""`vmod cut`: counters from a scanned sheet."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from builder.cli import art_options
from builder.cli.output import progress

if TYPE_CHECKING:
    from builder.scan.finder.search import DeclaredGrid

_GRID = "COLUMNSxROWS[@LEFT,TOP,RIGHT,BOTTOM]"
_TURN = click.Choice(["90", "180", "270"])


def _grids(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list["DeclaredGrid"]:
    from builder.scan.finder.search import DeclaredGrid

    count, number = "([1-9][0-9]?)", r"([0-9]{1,6}(?:\.[0-9]+)?)"
    grids = []
    for value in values:
        pattern = rf"{count}[xX×]{count}(?:@{number},{number},{number},{number})?"
        if not (match := re.fullmatch(pattern, value.replace(" ", ""))):
            raise click.BadParameter(f'"{value}" is not like 10x2 or 10x2@130,130,1630,430')
        left, top, right, bottom = (float(each or 0) for each in match.groups()[2:])
        corners = (left, top, right, bottom) if match[3] else None
        grids.append(DeclaredGrid(int(match[1]), int(match[2]), corners))
    return grids


@click.command("cut")
@click.argument("sheet", type=art_options.FILE)
@art_options.output
@art_options.page
@click.option("--back", type=art_options.FILE, help="The sheet's other side.")
@click.option(
    "--back-page", type=art_options.PAGE, metavar="N", help="The page that has the other side."
)
@click.option("--fold", is_flag=True, help="The backs mirror the fronts on the same page.")
@click.option(
    "--flip",
    type=click.Choice(["sideways", "upwards"]),
    default="sideways",
    help="How the sheet is turned over or folded.",
)
@click.option("--turn", type=_TURN, help="Turn the scan clockwise by so many degrees first.")
@click.option("--back-turn", type=_TURN, help="The same for the other side.")
@click.option("--grid", metavar=_GRID, multiple=True, callback=_grids, help="Declare a block.")
@click.option("--back-grid", metavar="GRID", multiple=True, callback=_grids, help="The same.")
@click.option(
    "--trim",
    type=click.FloatRange(0, 25),
    metavar="PERCENT",
    default=2,
    show_default=True,
    help="How much to take off each side.",
)
@art_options.name
def command(
    sheet: Path,
    output: Path,
    page: int,
    back: Path | None,
    back_page: int | None,
    fold: bool,
    flip: Literal["sideways", "upwards"],
    turn: str | None,
    back_turn: str | None,
    grid: list["DeclaredGrid"],
    back_grid: list["DeclaredGrid"],
    trim: float,
    name: str | None,
) -> None:
    """Cut a scanned counter sheet into one picture a face."""
    from builder.load.art import cells_file
    from builder.scan.cells import sheet_name
    from builder.scan.cutting import Side, cut_sheet

    has_back = bool(back or back_page)
    if (fold and has_back) or (back_grid and not has_back):
        raise click.UsageError("give either --fold, or --back or --back-page with any --back-grid")
    if back_turn and not has_back:
        raise click.UsageError("--back-turn needs --back or --back-page")
    cut = cut_sheet(
        Side(sheet, page, grid, int(turn or 0)),
        Side(back or sheet, back_page or 1, back_grid, int(back_turn or 0)) if has_back else None,
        output,
        sheet_name(sheet, page, name),
        fold=fold,
        flip=flip,
        trim=trim / 100,
        progress=progress,
    )
    click.echo(f"{cut.counters} counters, {cut.backs} with a back; skew {cut.degrees:z.2f}°")
    click.echo(f"contact sheet: {cut.contact}\nnames: {cells_file(output)}")
    for doubts, option in ((cut.doubts, "--grid"), (cut.back_doubts, "--back-grid")):
        for doubt in doubts:
            progress(f"warning: {doubt}; check the contact sheet, and give {option} if it is wrong")
    if cut.strays:
        progress(f"warning: {cut.strays} backs lie behind no front; is --flip right?")
    old = cells_file(output).with_stem("counters.old").name
    for row in cut.lost:
        progress(f'warning: {row["cell"]}, "{row["unit"]}", is gone; {old} has its row')
