"""Walking a record: the names that it refers to, and copies of it with parts changed."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple, TypeVar

from builder.model.fields import Kind, Record, per_record_type
from builder.model.shapes import innermost, shapes_of

R = TypeVar("R", bound=Record)


class Reference(NamedTuple):
    kind: Kind
    name: str
    # The record and field that hold the name.
    owner: Record
    field: str
    # What the nearest enclosing record that says so gives as its rule and its board.
    rule: str | None
    board: str | None


@per_record_type
def _links(record: type[Record]) -> dict[str, Kind | None]:
    """The fields that hold names, with their kind, and those that hold records, with None."""
    inner = {name: innermost(shape) for name, shape in shapes_of(record).items()}
    return {
        name: shape.refers
        for name, shape in inner.items()
        if shape.refers or issubclass(shape.of, Record)
    }


def references(record: Record) -> list[Reference]:
    """Every name in the record, and in those within it, that something else must define."""
    found: list[Reference] = []

    def visit(owner: Record, rule: str | None, board: str | None) -> None:
        values = vars(owner)
        rule, board = values.get("rule") or rule, values.get("board") or board
        for field, kind in _links(type(owner)).items():
            if (value := values[field]) is None or value == ():
                continue
            for item in _flat(value):
                if kind:
                    found.append(Reference(kind, item, owner, field, rule, board))
                else:
                    visit(item, rule, board)

    visit(record, None, None)
    return found


def records_in(record: Record) -> Iterator[Record]:
    """The record, and every one within it."""
    yield record
    for field, kind in _links(type(record)).items():
        if not kind and (value := getattr(record, field)):
            for item in _flat(value):
                yield from records_in(item)


def _flat(value: Any) -> Any:
    if type(value) is not tuple:
        return (value,)
    if value and type(value[0]) is tuple:
        return [item for part in value for item in part]
    return value


def rewritten(record: R, change: Callable[[Any], Any]) -> R:
    """The record with `change` applied to each record within it, innermost first, then to itself.

    A change that gives a tuple puts those records in the place of a list's item.
    """
    changes = {}
    for field, kind in _links(type(record)).items():
        value = getattr(record, field)
        if kind or not value:
            continue
        if isinstance(value, tuple):
            new = tuple(each for item in value for each in _flat(rewritten(item, change)))
            same = len(new) == len(value) and all(a is b for a, b in zip(new, value, strict=True))
        else:
            new = rewritten(value, change)
            same = new is value
        if not same:
            changes[field] = new
    result: R = change(record.but(**changes) if changes else record)
    return result


def with_names(record: R, kinds: Collection[Kind], rename: Callable[[str], str | None]) -> R:
    """The record with its own names of these kinds renamed. None drops a name from a list."""

    def renamed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(new for item in value if (new := renamed(item)) is not None)
        return rename(value) or None

    changes = {}
    for field, kind in _links(type(record)).items():
        value = getattr(record, field)
        if kind in kinds and value and (new := renamed(value)) not in (value, None):
            changes[field] = new
    return record.but(**changes) if changes else record
