"""`vmod audit`: referee a saved game or a mailed turn."""

from pathlib import Path

import click

from builder.cli.options import pack_option
from builder.cli.output import print_json
from builder.cli.output_file import OutputFile


@click.command("audit")
@click.argument("file", type=click.Path(path_type=Path), metavar="GAME.vsav|TURN.vlog|FOLDER")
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
    "--html",
    type=OutputFile(".html"),
    metavar="FILE",
    help="Write a page that steps through the game on the map.",
)
@click.option(
    "--as",
    "side",
    metavar="SIDE",
    help="Show this side's hidden units too.  [default: only what both sides know]",
)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json"]),
    default="text",
    help="How to print the report.",
)
def command(
    file: Path,
    pack: str | None,
    after: Path | None,
    png: Path | None,
    html: Path | None,
    side: str | None,
    format_: str,
) -> None:
    """Judge a saved game, a log or a folder of logs by its pack, and tell what was played.

    Exits with 1 on a breach.
    """
    from builder.files.same import require_other_file
    from builder.referee.audit import render
    from builder.referee.audit.audit import audit
    from builder.referee.audit.series import audit_series, logs_in
    from builder.referee.game import game_of, open_game
    from builder.vassal.save import read_save

    first, *others = logs_in(file) if file.is_dir() else [file]
    for output in (png, html):
        require_other_file(output, first, *others, after, what="the game")
    game = open_game(first, pack)
    viewer = game.index.side(side)
    if side is not None and viewer is None:
        sides = ", ".join(game.rules.game.sides)
        raise click.BadParameter(f'"{side}" is no side; the game has {sides}', param_hint="--as")
    previous = audit(game_of(read_save(after), game.project)) if after else None
    games = [game, *(game_of(read_save(each), game.project) for each in others)]
    audits = audit_series(games, previous, viewer)
    if png:
        from builder.referee.audit.picture import write_picture

        write_picture(audits[-1], png)
    if html:
        from builder.referee.audit.web_page import write_page

        write_page(audits, html)
    if format_ == "json":
        print_json(render.series_json(audits) if file.is_dir() else render.audit_json(audits[0]))
    else:
        click.echo(render.series_text(audits) if file.is_dir() else render.audit_text(audits[0]))
    click.get_current_context().exit(1 if any(each.breaches for each in audits) else 0)
