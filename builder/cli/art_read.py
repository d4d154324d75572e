"""`vmod art read`: a unit and factors for each cut cell."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from builder.cli import art_options
from builder.cli.extra import require_scan_extra
from builder.cli.output import progress

if TYPE_CHECKING:
    from builder.scan.reading.proposals import Proposal


@click.command("read")
@click.argument("folder", metavar="DIR", type=art_options.FOLDER)
@art_options.pack
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.option("--accept", is_flag=True, help="Fill in the blank names and factors that are sure.")
def command(folder: Path, pack: str | None, form: str, accept: bool) -> None:
    """Propose each cell's unit and factors from its picture."""
    require_scan_extra("vmod art read")
    from builder.diagnostics import CannotRunError
    from builder.files.lock import locked
    from builder.load.art import read_cells
    from builder.model.names import counted
    from builder.project import open_project
    from builder.scan.reading.proposals import Readings, accept_sure, propose

    if not read_cells(folder).rows:
        raise CannotRunError(f"{folder} has no cells; `vmod cut` makes them")
    readings: Readings = {}
    proposals = propose(folder, open_project(pack, art=folder).index, progress, readings)
    if form == "json":
        click.echo(json.dumps({"cells": [_as_json(each) for each in proposals]}, indent=2))
    else:
        for each in sorted(proposals, key=lambda each: (not each.doubts, each.certainty)):
            click.echo(_as_text(each, folder))
        doubtful = sum(bool(each.doubts) for each in proposals)
        click.echo(f"{doubtful} of {counted(len(proposals), 'cell')} are doubtful")
    if accept:
        with locked(folder):
            # The tables may have changed while the pictures were read.
            index = open_project(pack, art=folder).index
            names, factors = accept_sure(folder, index, propose(folder, index, readings=readings))
        progress(
            f"filled in {counted(names, 'name')} and the factors of {counted(factors, 'unit')}"
        )


def _as_json(proposal: "Proposal") -> dict[str, object]:
    return {
        "cell": proposal.row["cell"],
        "unit": proposal.piece.id if proposal.piece else None,
        "factors": next(iter(proposal.factors), None),
        "faces": proposal.factors,
        "sure": not proposal.doubts,
        "doubts": proposal.doubts,
    }


def _as_text(proposal: "Proposal", folder: Path) -> str:
    name = proposal.piece.name if proposal.piece else proposal.row["unit"] or "?"
    line = f"{proposal.row['cell']}: {', '.join([name, *proposal.factors])}"
    if proposal.doubts:
        line += f" ({'; '.join(proposal.doubts)}: see {folder / proposal.row['front']})"
    return line
