"""VASSAL's `SequenceEncoder`: fields joined by a delimiter, which a backslash escapes.

The format has no escape for the backslash itself, so a field that ends in one swallows the
delimiter after it. `encode` quotes such a field, which VASSAL reads correctly, but VASSAL
writes it back unquoted. Text that must outlive a saved game cannot end in a backslash.
"""

import re
from collections.abc import Iterable
from functools import cache


def encode(fields: Iterable[str], delimiter: str) -> str:
    listed = list(fields)
    joined = delimiter.join(listed)
    if "\\" not in joined and "'" not in joined and joined.count(delimiter) < len(listed):
        return joined
    last = len(listed) - 1
    escape = "\\" + delimiter
    return delimiter.join(
        f"'{field.replace(delimiter, escape)}'"
        if _needs_quotes(field, followed=position < last)
        else field.replace(delimiter, escape)
        for position, field in enumerate(listed)
    )


def decode(text: str, delimiter: str) -> list[str]:
    """The fields of `text`. There is always at least one."""
    escape = "\\" + delimiter
    if escape in text:
        fields = [part.replace(escape, delimiter) for part in _bare(delimiter).split(text)]
    else:
        fields = text.split(delimiter)
    if "'" not in text:
        return fields
    return [field[1:-1] if len(field) > 1 and _is_quoted(field) else field for field in fields]


def _is_quoted(field: str) -> bool:
    return field.startswith("'") and field.endswith("'")


def _needs_quotes(field: str, *, followed: bool) -> bool:
    return field.startswith("\\") or _is_quoted(field) or (followed and field.endswith("\\"))


@cache
def _bare(delimiter: str) -> re.Pattern[str]:
    # The delimiter comes first so that the search can skip straight to it.
    literal = re.escape(delimiter)
    return re.compile(rf"{literal}(?<!\\{literal})")
