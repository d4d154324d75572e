"""What the shell offers for a PACK."""

from pathlib import Path

import click
from click.shell_completion import CompletionItem


def complete_pack(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    """Paths, or else bundled packs. Bash cannot be given both."""
    from builder.load.folder import bundled_packs

    names = [name for name in bundled_packs() if name.startswith(typed)]
    if names and not any(each.name.startswith(typed) for each in Path().iterdir()):
        return [CompletionItem(name) for name in names]
    return [CompletionItem(typed, type="file")]
