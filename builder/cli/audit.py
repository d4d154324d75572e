"""`vmod audit`: referee a saved game or a mailed turn."""

from pathlib import Path

import click

from builder.cli.options import pack_option
from builder.cli.output import print_json
from builder.cli.output_file import OutputFile


@click.command("audit")
@click.argument("file", type=click.Path(path_type=Path), metavar="GAME.vsav|TURN.vlog")
@pack_option("The pack.  [default: the one that the game names]")
@click.option(
    "--after",
    type=click.Path(path_type=Path),
    metavar="PREVIOUS.vlog",
    help="Confirm that the game starts where this log or save ended.",
)
@click.option(
    "--png",
    type=OutputFile(".png"),
    metavar="FILE",
    help="Draw the map, with the log's moves, into this file.",
)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json"]),
    default="text",
    help="How to print the report.",
)
def command(
    file: Path, pack: str | None, after: Path | None, png: Path | None, format_: str
) -> None:
    """Judge a saved game or a log by its pack, and sum up a log's turn.

    Exits with 1 on a breach.
    """
    from builder.files.same import require_other_file
    from builder.referee.audit import render
    from builder.referee.audit.audit import audit
    from builder.referee.game import game_of, open_game
    from builder.vassal.save import read_save

    require_other_file(png, file, after, what="the game")
    game = open_game(file, pack)
    verdict = audit(game, game_of(read_save(after), game.project) if after else None)
    if png:
        from builder.referee.audit.picture import write_picture

        write_picture(verdict, png)
    if format_ == "json":
        print_json(render.audit_json(verdict))
    else:
        click.echo(render.audit_text(verdict))
    click.get_current_context().exit(1 if verdict.breaches else 0)
