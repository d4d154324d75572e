"""Printing that several commands share."""

import json
import os
import sys
from collections.abc import Sequence
from typing import Any, TextIO

import click

from builder.diagnostics import Diagnostic


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def print_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    """To stderr, with a count at the end."""
    from builder.report.text import diagnostics_text, summary_text

    click.echo(diagnostics_text(diagnostics, wants_colour(sys.stderr)), err=True)
    click.echo(summary_text(diagnostics), err=True)


def print_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))


def progress(message: str) -> None:
    click.echo(message, err=True)
