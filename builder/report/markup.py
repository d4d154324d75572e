"""A pack's text made safe for Markdown."""

import re

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#$]")


def markdown_text(text: str) -> str:
    """On one line, with nothing that Markdown would act on."""
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", " ".join(text.split()))
