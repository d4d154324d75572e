"""`vmod diff`: what changed between two versions of a pack."""

import click

from builder.cli.completion import complete_pack
from builder.cli.options import pack_option
from builder.cli.output import print_json


@click.command("diff")
@click.argument("old", required=False, shell_complete=complete_pack)
@click.argument("new", required=False, shell_complete=complete_pack)
@pack_option("The pack that a git revision is read at.")
@click.option("--as-printed", is_flag=True, help="Leave the errata out of OLD.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "markdown"]),
    default="text",
    help="How to print the changes.",
)
def command(
    old: str | None, new: str | None, pack: str | None, as_printed: bool, format_: str
) -> None:
    """Say what changed between two versions of a pack.

    OLD and NEW are folders, bundled packs or git revisions (`HEAD~1`, `v1.0:path/to/pack`).
    Without NEW, OLD is compared with the pack as it is now. `vmod diff PACK --as-printed`
    compares a pack as printed with its corrected self. With neither, a pack that extends another
    is compared with that.
    """
    from builder.report.compare import render
    from builder.report.compare.versions import changes_between, is_revision, read_version

    pack = pack or next((each for each in (new, old) if each and not is_revision(each)), None)
    after = read_version(new, pack)
    if new is None and not as_printed and old in (None, pack):
        if after.base is None:
            raise click.UsageError(
                f"give {'a second version' if old else 'two versions'}, or --as-printed"
            )
        before = after.base
    else:
        before = read_version(old, pack, as_printed=as_printed)
    changes = changes_between(before, after)
    if format_ == "json":
        print_json(render.changes_json(changes))
    else:
        as_text = render.changes_markdown if format_ == "markdown" else render.changes_text
        click.echo(as_text(changes))
