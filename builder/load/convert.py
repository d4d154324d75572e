"""From a YAML tree to records, each scalar read as its field types it.

This is the quick path. It leaves out whatever does not fit and only notes that it did;
`explain` then has the JSON Schema say why.
"""

import re
from collections.abc import Callable
from typing import Any

from builder.load.tree import Items, Node, Pairs
from builder.model.fields import Record, Text, fields_of, per_record_type
from builder.model.names import plain
from builder.model.shapes import Shape, shapes_of

Reader = Callable[[Node, list[Node]], Any]

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,15}")


def convert(node: Node, shape: Shape) -> tuple[Any, bool]:
    """The value, or None, and whether all of the tree fitted."""
    misfits: list[Node] = []
    value = _reader(shape)(node, misfits)
    return value, value is not None and not misfits


def typed_scalar(text: str, of: type) -> Any:
    """The text as an int or bool, or None if it is no such thing."""
    if of is bool:
        return _BOOLEANS.get(text.lower())
    digits = text if text.isascii() else plain(text)
    return int(digits) if _INTEGER.fullmatch(digits) else None


def _reader(shape: Shape) -> Reader:
    """A reader gives None for a node that does not fit."""
    if issubclass(shape.of, Record):
        return _record_reader(shape.of)
    if shape.item:
        container = _list_reader if shape.of is tuple else _mapping_reader
        return container(shape, _reader(shape.item))
    return _text_reader(shape) if shape.of is str else _number_reader(shape)


def _text_reader(shape: Shape) -> Reader:
    fits: Callable[[str], object]
    if shape.choices:
        fits = frozenset(shape.choices).__contains__
    elif shape.matches:
        fits = re.compile(shape.matches.pattern).search
    else:
        return lambda node, _: node if type(node) is Text else None
    return lambda node, _: node if type(node) is Text and fits(node) else None


def _number_reader(shape: Shape) -> Reader:
    def read(node: Node, _: list[Node]) -> Any:
        value = typed_scalar(node, shape.of) if isinstance(node, Text) else None
        if value is None or not shape.between:
            return value
        return value if shape.between.lowest <= value <= shape.between.highest else None

    return read


def _list_reader(shape: Shape, read_item: Reader) -> Reader:
    def read(node: Node, misfits: list[Node]) -> Any:
        if not isinstance(node, Items):
            return None
        items = tuple(value for item in node if (value := read_item(item, misfits)) is not None)
        if len(items) < len(node):
            misfits.append(node)
        return items if len(items) >= shape.at_least else None

    return read


def _mapping_reader(_: Shape, read_item: Reader) -> Reader:
    def read(node: Node, misfits: list[Node]) -> Any:
        if not isinstance(node, Pairs):
            return None
        values = {key: read_item(item, misfits) for key, item in node.items() if item is not None}
        return None if None in values.values() else values

    return read


@per_record_type
def _record_reader(record: type[Record]) -> Reader:
    shapes = shapes_of(record)
    readers = {field.key: (field.name, _reader(shapes[field.name])) for field in fields_of(record)}
    required = {field.name for field in fields_of(record) if field.required}
    shorthand = getattr(record, "shorthand", None)

    def read(node: Node, misfits: list[Node]) -> Any:
        if isinstance(node, Pairs):
            values: dict[str, Any] = {"source": node.source}
            for key, item in node.items():
                if key not in readers:
                    misfits.append(key)
                elif item is not None:
                    name, read_field = readers[key]
                    if (value := read_field(item, misfits)) is None:
                        misfits.append(item)
                    else:
                        values[name] = value
        elif shorthand and isinstance(node, Text):
            values = {"source": node.source, shorthand: node}
        else:
            return None
        return record(**values) if required <= values.keys() else None

    return read
