"""Sound YAML that says less than its author typed."""

import itertools
import re
from collections.abc import Iterator, Sequence

from builder.diagnostics import Diagnostic, Source
from builder.model.fields import Text

_TYPE_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|timestamp)")
# A comment has a space after its sign, and is unlikely to be a number.
_NOT_A_COMMENT = re.compile(r" +#[^\s#]| # +[0-9]")
_FRACTION = re.compile(r"([0-9]{1,2}|000)(?![0-9])")
_NUMBER = re.compile(r"[0-9]+")


def _lost(message: str, source: Source, hint: str = "put quotes around the text") -> Diagnostic:
    return Diagnostic("dropped-text", message, source, "warning", hint=hint)


def cut_by_comment(rest: str, source: Source) -> Iterator[Diagnostic]:
    """`rest` is what follows an unquoted value on its line."""
    if _NOT_A_COMMENT.match(rest):
        hint = (
            "put quotes around the text; if it is a comment, put two spaces before # and one after"
        )
        yield _lost(f'YAML takes "{rest.strip()}" for a comment, and drops it', source, hint)


def cut_by_tag(tag: str, source: Source) -> Iterator[Diagnostic]:
    if not _TYPE_TAG.fullmatch(tag):
        yield _lost("YAML takes a word that starts with ! for a tag, and drops it", source)


def cut_by_anchor(anchor: str, source: Source) -> Diagnostic:
    return _lost(f'YAML takes "&{anchor}" for a label, and drops it', source)


def lost_word(word: str, source: Source) -> Diagnostic:
    return _lost(f'YAML takes "{word}" for no value', source)


def without_value(key: Text, line: str) -> Diagnostic:
    hint = "give it one, or remove the key"
    if re.match(r": +#\S", line[key.source.column - 1 + key.source.width :]):
        hint = "put quotes around a value that starts with #"
    return Diagnostic("empty-value", f'"{key}" has no value', key.source, "warning", hint=hint)


def decimal_commas(items: Sequence[object], lines: Sequence[str]) -> Iterator[Diagnostic]:
    """Two items of a list that only a bare comma parts, as in `[1,5-3]`."""
    for left, right in itertools.pairwise(items):
        if not (isinstance(left, Text) and isinstance(right, Text)):
            continue
        start, end = left.source, right.source
        touch = start.line == end.line and start.column + len(left) + 1 == end.column
        if touch and may_be_one_number(left, right):
            before = lines[start.line - 1][: start.column - 1]
            after = lines[start.line - 1][end.column - 1 + len(right) :]
            # In a run like 1,2,3 no comma can be a decimal one.
            if not (re.search(r"[0-9],$", before) or re.match(r",[0-9]", after)):
                hint = f'for one value write "{left},{right}"; for two, put a space after the comma'
                yield split_number(left, right, start._replace(width=len(left + right) + 1), hint)


def may_be_one_number(left: str, right: str) -> bool:
    """Not so for two items of one form, such as 4-4 and 2-4."""
    if not (left[-1:].isdigit() and _FRACTION.match(right)):
        return False
    return left.isdigit() or _NUMBER.sub("0", left) != _NUMBER.sub("0", right)


def split_number(left: str, right: str, source: Source, hint: str) -> Diagnostic:
    message = f'this is read as two values, "{left}" and "{right}"'
    return Diagnostic("decimal-comma", message, source, "warning", hint=hint)
