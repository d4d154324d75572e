"""Records as YAML that reads like the book: each line of a manifest on one line."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from builder.model.fields import Record, fields_of
from builder.model.setups import Placement

# Safe unquoted in a flow collection, and a string to every version of YAML.
_PLAIN = re.compile(r"[^\W_][\w ./()'+&-]*(?<! )")
_NOT_A_STRING = re.compile(
    r"(?i)[\d_.+-]+(e[-+]?\d+)?|0[xob][\da-f_]+|y|n|yes|no|on|off|true|false|null"
)
_FIRST = ("format", "id", "name", "title", "turn", "kind", "side")
_LAST = ("units", "place", "sections", "events")


def dump(record: Record) -> str:
    """A whole file. Fields that have their default are left out."""
    return "".join(f"{line}\n" for line in _block(record))


def flow(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, Record):
        given = _given(value)
        if list(given) == [getattr(value, "shorthand", None)]:
            return flow(*given.values())
        value = given
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple):
        return "[" + ", ".join(flow(item) for item in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and not _NOT_A_STRING.fullmatch(value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else _escaped(each) for each in quoted)


def _escaped(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _given(record: Record) -> dict[str, Any]:
    given = {
        field.key: value
        for field in fields_of(type(record))
        if (value := getattr(record, field.name)) != field.default
    }

    def rank(key: str) -> int:
        if key in _FIRST:
            return _FIRST.index(key)
        return len(_FIRST) + (key in _LAST and isinstance(given[key], tuple))

    return {key: given[key] for key in sorted(given, key=rank)}


def _lists_records(value: Any) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Record)


def _needs_block(value: Any) -> bool:
    if not isinstance(value, Record) or isinstance(value, Placement):
        return False
    return any(_lists_records(each) for each in vars(value).values())


def _block(record: Record) -> Iterator[str]:
    for key, value in _given(record).items():
        if _lists_records(value):
            yield f"{key}:"
            for item in value:
                first, *rest = _block(item) if _needs_block(item) else [flow(item)]
                yield f"  - {first}"
                yield from (f"    {line}" for line in rest)
        elif _needs_block(value):
            yield f"{key}:"
            yield from (f"  {line}" for line in _block(value))
        else:
            yield f"{key}: {flow(value)}"
