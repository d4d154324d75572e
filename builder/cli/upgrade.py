"""`vmod upgrade`: carry a saved game to the current pack."""

from pathlib import Path

import click

from builder.cli.options import art_option, pack_option
from builder.cli.output import progress
from builder.cli.output_file import OutputFile


@click.command("upgrade")
@click.argument("file", type=click.Path(path_type=Path), metavar="GAME.vsav")
@click.option(
    "-o", "--output", type=OutputFile(".vsav"), metavar="NEW.vsav", help="The game to write."
)
@pack_option("The pack.  [default: the one that the game names]")
@art_option("The folder of maps and counters that the new module is built with.")
@click.option("--dry-run", is_flag=True, help="Show the plan, and write nothing.")
def command(
    file: Path, output: Path | None, pack: str | None, art: Path | None, dry_run: bool
) -> None:
    """Carry a saved game to the current pack, for the module that `vmod build` now writes.

    What an erratum changes in turns already played is listed, and left to the players.
    """
    from builder.build import set_up_of
    from builder.files import atomic
    from builder.files.same import require_other_file
    from builder.referee.game import open_game
    from builder.referee.upgrade.render import upgrade_text
    from builder.referee.upgrade.upgrade import upgrade

    if output is None and not dry_run:
        raise click.UsageError("give -o NEW.vsav, or --dry-run")
    require_other_file(output, file, what="the game")
    game = open_game(file, pack, art)
    result = upgrade(game, *set_up_of(game.project, game.start))
    if output and not dry_run:
        atomic.write_bytes(output, result.save.encode())
        progress(f"wrote {output}")
    click.echo(upgrade_text(result))
