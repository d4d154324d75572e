"""The `vmod` command: finds the subcommand, and turns each failure into a message and a code."""

import atexit
import contextlib
import gc
import importlib
import io
import logging
import os
import sys
from collections.abc import Iterator
from typing import Any

import click

from builder.cli.output import print_diagnostics, progress
from builder.diagnostics import CannotRunError, InputError
from builder.version import VERSION

# In the order of the help. Each is `command` in the module of that name.
_COMMANDS = (
    "check", "build", "show", "verify", "preview", "errata", "diff", "upgrade", "audit",
    "init", "import", "studio", "cut", "art", "factors",
)  # fmt: skip


class _SayOnce(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._said: set[object] = set()

    def emit(self, record: logging.LogRecord) -> None:
        context = click.get_current_context(silent=True)
        # An audit is mailed whole, and the opponent has no use for the sender's own path.
        if context and context.info_name == "audit" and context.params.get("pack"):
            return
        if (pack := vars(record).get("pack")) not in self._said:
            self._said.add(pack)
            progress(record.getMessage())


@contextlib.contextmanager
def _saying_which_pack() -> Iterator[None]:
    log, handler = logging.getLogger("builder"), _SayOnce()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = importlib.import_module(f"builder.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _saying_which_pack():
                return super().invoke(ctx)
        except InputError as error:
            print_diagnostics(error.diagnostics)
            ctx.exit(1)
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else error
            click.echo(f"error: {cause}", err=True)
            ctx.exit(2)
        except CannotRunError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)
        except MemoryError:
            click.echo("error: there is not enough memory for this input", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="vmod")
def main() -> None:
    """Compile wargame data to VASSAL modules, and check that data against itself.

    PACK is a folder, a module that vmod built, or the name of a bundled pack. Left out, it is the
    pack in or above the current folder, else the default one.

    Exit codes: 0 fine, 1 the input has errors, 2 the call is wrong or cannot run.
    """


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its legacy code page, which cannot spell every name.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")
    # A pack is a few hundred thousand objects that all stay alive; sweeping them, now or
    # at exit, gains nothing.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)
    main(prog_name="vmod")
