"""`python -m builder` is `vmod`."""

from builder.cli.main import run

run()
