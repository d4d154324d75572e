"""Comparing and setting the values that an erratum gives as text."""

import functools
from typing import Any, TypeVar

from builder.load.convert import convert
from builder.load.tree import Items
from builder.model.calendar import turn_key
from builder.model.errata import Erratum
from builder.model.fields import Record, fields_of, per_record_type, source_of, text_at
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.shapes import shapes_of

R = TypeVar("R", bound=Record)


class FaultyErratumError(Exception):
    """The erratum lacks something, or its new value does not fit."""

    code = "faulty-erratum"

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint


@functools.lru_cache(maxsize=1 << 15)
def _spot_key(name: str) -> str:
    """Equal for two ways of typing one hex, box or area."""
    return name_key(name).replace(" ", "")


def same_spot(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and _spot_key(one) == _spot_key(other)


def same_turn(index: Index, one: str | None, other: str | None) -> bool:
    """A misprinted turn may be none of the calendar's."""
    if one is None or other is None:
        return False
    return (index.turn(one) or turn_key(one)) == (index.turn(other) or turn_key(other))


@per_record_type
def field_named(record: type[Record], key: str | None) -> str | None:
    return next((field.name for field in fields_of(record) if field.key == key), None)


def has_old_value(record: Record, erratum: Erratum) -> bool:
    """Whether the record has the erratum's field, with the value that the erratum expects."""
    name = field_named(type(record), erratum.field)
    if name is None:
        return False
    # A published sheet often names its target and gives only the new value.
    if erratum.old is None and (erratum.unit or erratum.at or erratum.event_id or erratum.under):
        return True
    old = _value(record, name, erratum.old)
    return bool(_comparable(getattr(record, name)) == _comparable(old))


def with_new_value(record: R, erratum: Erratum) -> R:
    name = field_named(type(record), erratum.field) or ""
    new = _value(record, name, erratum.new)
    required = any(field.name == name and field.required for field in fields_of(type(record)))
    if new is _UNFIT or (erratum.new is None and required):
        raise FaultyErratumError(f'"{erratum.field}" cannot be "{erratum.new or ""}"')
    return record.but(**{name: new})


_UNFIT = object()


def _value(record: Record, name: str, text: str | None) -> Any:
    """The text as a value of that field. No text stands for the field's default."""
    if text is None:
        return next(field.default for field in fields_of(type(record)) if field.name == name)
    shape, source = shapes_of(type(record))[name], source_of(text)
    items = Items(text_at(item.strip(), source) for item in text.split(",") if item.strip())
    value, fits = convert(items if shape.of is tuple else text_at(text, source), shape)
    return value if fits else _UNFIT


def _comparable(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_comparable(item) for item in value]
    return _spot_key(value) if isinstance(value, str) else value
