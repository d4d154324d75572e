"""The page as one file that loads nothing else."""

import base64
import hashlib
import json
import string
from pathlib import Path
from typing import Any

_PARTS = Path(__file__).with_name("page")
_SCRIPTS = ("position.js", "map.js", "lists.js", "search.js", "address.js", "banner.js", "main.js")


def page_html(data: dict[str, Any]) -> str:
    """A pack's words reach the page only as JSON, and its script sets them only as text."""
    script = "\n".join(['"use strict";', *map(_part, _SCRIPTS)])
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return string.Template(_part("page.html")).substitute(
        scripts_allowed=f"'sha256-{digest}'" + (" 'self' file:" if data.get("watch") else ""),
        style=_part("page.css"),
        script=script,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _part(name: str) -> str:
    return (_PARTS / name).read_text(encoding="utf-8")
