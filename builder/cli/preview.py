"""`vmod preview`: a pack in the browser, or one set-up as a picture."""

import contextlib
from pathlib import Path

import click

from builder.cli.options import art_option, pack_option
from builder.cli.output import print_diagnostics, progress
from builder.cli.output_file import OutputFile
from builder.diagnostics import CannotRunError, InputError

_ENDINGS = (".png", ".html", ".htm")


@click.command("preview")
@click.argument("scenario", required=False)
@pack_option()
@click.option(
    "-o",
    "--output",
    type=OutputFile(".png"),
    metavar="FILE",
    help="The file to write.  [default: under output/]",
)
@click.option("--png", is_flag=True, help="Write SCENARIO's set-up as a picture, not a page.")
@click.option("--watch", is_flag=True, help="Write it anew on each save; the open page follows.")
@art_option("A folder of your own art, to use in place of the drawn art.")
@click.option("--as-printed", is_flag=True, help="Leave the errata out, mistakes and all.")
def command(
    scenario: str | None,
    pack: str | None,
    output: Path | None,
    png: bool,
    watch: bool,
    art: Path | None,
    as_printed: bool,
) -> None:
    """Write an offline page that shows every scenario, or only SCENARIO, on the map."""
    from builder.load.finding import find_pack
    from builder.preview import watch as watching
    from builder.preview.write import Request, Written, write_preview

    def report(written: Written) -> bool:
        errors = [each for each in written.diagnostics if each.severity == "error"]
        if errors and as_printed:
            progress(f"As printed, the pack has {len(errors)} errors.")
        elif errors:
            print_diagnostics(errors)
        click.echo(written.path)
        return as_printed or not errors

    if output and (output.suffix.lower() == ".png") != png and output.suffix.lower() in _ENDINGS:
        advice = "leave out --png" if png else "give --png"
        raise click.UsageError(
            f"{output} is named for another kind of file; {advice}, or rename it"
        )
    request = Request(find_pack(pack), scenario, output, png, art, as_printed)
    if not watch:
        raise SystemExit(0 if report(write_preview(request)) else 1)
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(watching.watch(request)) as runs,
    ):
        for outcome in runs:
            if isinstance(outcome, InputError):
                print_diagnostics(outcome.diagnostics)
            elif isinstance(outcome, CannotRunError):
                progress(f"error: {outcome}")
            else:
                report(outcome)
            progress("Watching for changes. Press Ctrl+C to stop.")
