"""YAML as a tree of strings that remember their positions.

No scalar is given a type here: YAML 1.1 would read hex 0512 as 330 and rule 28.10 as 28.1.
"""

import itertools
import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import yaml

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import limits
from builder.load import dropped
from builder.model.fields import Text


class Items(list["Node"]):
    __slots__ = ("source",)
    source: Source


class Pairs(dict[Text, "Node"]):
    __slots__ = ("source",)
    source: Source


Node: TypeAlias = Text | Items | Pairs | None

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Scalar = yaml.ScalarEvent
# Skips the named tuple's own constructor, which is a fifth of the work for each value.
_quick_source: Callable[[tuple[str, int, int, int]], Source] = partial(tuple.__new__, Source)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_CURLY = {"“": "”", "‘": "’", "„": "“", "”": "”"}
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f]")
_INVISIBLE = re.compile("[\u200b\ufeff]")
_DASH_AS_BULLET = re.compile(r"^( *)[–—](?= )", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_LINE_BREAK = re.compile("[\n\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def parse(text: str, file: str) -> tuple[Node, list[Diagnostic]]:
    """The tree, and the faults that left it readable. Raises InputError for the others."""
    text = _as_meant(text)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        column = control.start() - text.rfind("\n", 0, control.start())
        raise InputError([_control_character(control[0], Source(file, line, column, 1))])
    builder = _TreeBuilder(file, text)
    try:
        return builder.build(_Parser(text)), builder.faults
    except yaml.MarkedYAMLError as error:
        raise InputError([*builder.faults, _syntax_error(error, text, file)]) from error


def _as_meant(text: str) -> str:
    """Undo what editors and word processors do to a file, keeping its lines in place."""
    if not text.isascii():
        text = _DASH_AS_BULLET.sub(r"\1-", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    if "\t" in text:
        text = re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE)
        # Among spaces, the width of a tab would be a guess.
        if not re.search(r"^\t* +[^\s#]", text, re.MULTILINE):
            text = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.MULTILINE)
    return text


class _TreeBuilder:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self._lines = _LINE_BREAK.split(text)
        self.faults: list[Diagnostic] = []
        self._anchors: dict[str, Node] = {}
        self._unused_anchors: dict[str, Source] = {}
        self._aliased = 0

    def build(self, parser: Any) -> Node:
        self._next = parser.get_event
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) is not None:
                documents.append(node)
        if len(documents) > 1:
            message = "a second document starts here, after `---`; a file holds only one"
            self.faults.append(Diagnostic("yaml-syntax", message, documents[1].source))
        self.faults += itertools.starmap(dropped.cut_by_anchor, self._unused_anchors.items())
        return documents[0] if documents else None

    def _node(self, event: Any, depth: int) -> Node:
        start, end, kind = event.start_mark, event.end_mark, type(event)
        line, column = start.line, start.column
        width = end.column - column if kind is _Scalar and end.line == line else 1
        source = _quick_source((self.file, line + 1, column + 1, width))
        node: Node
        if kind is _Scalar:
            value = event.value
            if event.style or value in _NULLS or value[0] in _CURLY:
                value = self._unusual(event, source)
            node = None if value is None else Text(value)
            if value and not event.style and "#" in (typed := self._line(end.line)):
                self.faults += dropped.cut_by_comment(typed[end.column :], source)
        elif kind is yaml.AliasEvent:
            return self._alias(event.anchor, source)
        elif depth > limits.YAML_DEPTH:
            raise InputError([_too_deep(source)])
        else:
            node = self._pairs(depth) if kind is yaml.MappingStartEvent else self._items(depth)
        if node is not None:
            node.source = source
        if event.anchor:
            self._anchors[event.anchor] = node
            if kind is _Scalar:
                self._unused_anchors[event.anchor] = source
        if event.tag:
            self.faults += dropped.cut_by_tag(event.tag, source)
        return node

    def _line(self, number: int) -> str:
        return self._lines[number] if number < len(self._lines) else ""

    def _unusual(self, event: Any, source: Source) -> str | None:
        """The text of a scalar that is quoted, or that stands for no value."""
        value: str = event.value
        if not event.style:
            if value in ("Null", "NULL"):
                self.faults.append(dropped.lost_word(value, source))
            return None if value in _NULLS else self._without_curly_quotes(value, source)
        if control := _CONTROL.search(value):
            self.faults.append(_control_character(control[0], source))
            return _CONTROL.sub("", value)
        return value

    def _without_curly_quotes(self, value: str, source: Source) -> str:
        closing = _CURLY[value[0]]
        if closing not in value[1:]:
            message = "YAML does not take curly quotes as quotes, so this text was cut short"
            hint = 'use straight quotes: "…"'
            self.faults.append(Diagnostic("yaml-syntax", message, source, hint=hint))
        return value[1:-1] if value[1:].endswith(closing) and value[0] not in value[1:-1] else value

    def _items(self, depth: int) -> Items:
        items = Items()
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if (item := self._node(event, depth + 1)) is not None:
                items.append(item)
            elif getattr(event, "value", None) in ("null", "~"):
                mark = event.start_mark
                source = Source(self.file, mark.line + 1, mark.column + 1, len(event.value))
                self.faults.append(dropped.lost_word(event.value, source))
        if len(items) > 1:
            self.faults += dropped.decimal_commas(items, self._lines)
        return items

    def _pairs(self, depth: int) -> Pairs:
        pairs = Pairs()
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth + 1)
            value = self._node(given := self._next(), depth + 1)
            if not isinstance(key, Text):
                source = Source(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
                self.faults.append(Diagnostic("yaml-syntax", "a key must be a word", source))
            elif key in pairs:
                first = next(each for each in pairs if each == key).source.line
                message = f'the key "{key}" is given twice, first on line {first}'
                hint = "keep one; if a new list item starts here, it needs its `- `"
                self.faults.append(Diagnostic("duplicate-key", message, key.source, hint=hint))
            else:
                pairs[key] = value
                if value is None and getattr(given, "value", None) == "":
                    self.faults.append(dropped.without_value(key, self._line(key.source.line - 1)))
        return pairs

    def _alias(self, anchor: str, source: Source) -> Node:
        if anchor not in self._anchors:
            message = f"no value above is marked &{anchor}"
            hint = "put quotes around text that starts with *"
            raise InputError([Diagnostic("yaml-syntax", message, source, hint=hint)])
        self._unused_anchors.pop(anchor, None)
        pending: list[tuple[Node, int]] = [(self._anchors[anchor], 0)]
        while pending:
            node, depth = pending.pop()
            self._aliased += 1
            if self._aliased > limits.YAML_ALIASED_VALUES or depth > limits.YAML_DEPTH:
                message = (
                    f"aliases repeat more than the limit of {limits.YAML_ALIASED_VALUES:,} values, "
                    f"or nest deeper than {limits.YAML_DEPTH}"
                )
                raise InputError([Diagnostic("over-limit", message, source)])
            if isinstance(node, Items | Pairs):
                children = node.values() if isinstance(node, Pairs) else node
                pending.extend((child, depth + 1) for child in children)
        return self._anchors[anchor]


def _too_deep(source: Source) -> Diagnostic:
    message = f"values are nested deeper than the limit of {limits.YAML_DEPTH}"
    return Diagnostic("over-limit", message, source)


def _control_character(character: str, source: Source) -> Diagnostic:
    message = f"the text holds the control character U+{ord(character):04X}"
    hint = "delete it; for a backslash in text, use 'single quotes'"
    return Diagnostic("yaml-syntax", message, source, hint=hint)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> Diagnostic:
    mark, opened = error.problem_mark, error.context_mark
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    if opened and (not mark or (unclosed and opened.line != mark.line)):
        mark = opened
    lines = text.split("\n")
    number, column = (mark.line, mark.column) if mark else (0, 0)
    line = lines[min(number, len(lines) - 1)]
    # libyaml scans ahead, and may meet its own limit before we meet ours.
    if "nesting depth" in (error.problem or ""):
        return _too_deep(Source(file, number + 1, column + 1, 1))
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        hint = "finish the merge: this is a conflict marker"
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        hint = "indent with spaces: among spaces, a tab could stand for any depth"
    elif any(quote in line for quote in _CURLY):
        hint = 'YAML does not take curly quotes as quotes; use straight ones: "…"'
    elif unclosed:
        hint = "check the brackets, commas and quotes here"
    else:
        hint = "check the indentation, and put quotes around text that holds a colon"
    message = f"this is not valid YAML: {error.problem}"
    return Diagnostic("yaml-syntax", message, Source(file, number + 1, column + 1, 1), hint=hint)
