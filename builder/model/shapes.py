"""A field's annotation, taken apart once for the schemas, the reader and the reference walk."""

import functools
import types
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from builder.model.fields import (
    AtLeast,
    Between,
    Kind,
    Matches,
    Record,
    Refers,
    fields_of,
    per_record_type,
)


@dataclass(frozen=True)
class Shape:
    """`of` is str, int, bool, tuple, dict or a kind of record."""

    of: type
    item: "Shape | None" = None
    choices: tuple[str, ...] = ()
    between: Between | None = None
    matches: Matches | None = None
    at_least: int = 0
    refers: Kind | None = None
    description: str = ""


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return functools.reduce(_with_annotation, arguments[1:], shape_of(arguments[0]))
    if origin in (Union, types.UnionType):
        return shape_of(next(each for each in arguments if each is not types.NoneType))
    if origin is Literal:
        return Shape(str, choices=arguments)
    if origin is tuple:
        return Shape(tuple, item=shape_of(arguments[0]))
    if origin is Mapping:
        return Shape(dict, item=shape_of(arguments[1]))
    return Shape(hint)


def _with_annotation(shape: Shape, annotation: object) -> Shape:
    match annotation:
        case Between():
            return replace(shape, between=annotation)
        case Matches():
            return replace(shape, matches=annotation)
        case AtLeast(items):
            return replace(shape, at_least=items)
        case Refers(kind):
            return replace(shape, refers=kind)
    return replace(shape, description=str(annotation))


@per_record_type
def shapes_of(record: type[Record]) -> dict[str, Shape]:
    """By field name."""
    return {field.name: shape_of(field.hint) for field in fields_of(record)}


def innermost(shape: Shape) -> Shape:
    """The shape of the items of a list, however deep."""
    return innermost(shape.item) if shape.item else shape
