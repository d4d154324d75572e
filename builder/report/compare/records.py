"""Records compared field by field, for the parts of a pack that have no better description."""

import collections
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from builder.load.dump import flow
from builder.model.boards import Place
from builder.model.calendar import turn_key
from builder.model.combat import Modifier
from builder.model.fields import Record, fields_of
from builder.model.index import Index
from builder.model.names import name_key, plain
from builder.model.shapes import Shape, innermost, shapes_of

# These help to find and trust a thing, and change nothing in play.
_BOOKKEEPING = frozenset({"aliases", "examples", "format", "inferred", "tags"})
# The lists whose order tells who moves first, which board is the map, or how a text reads.
_ORDERED = frozenset(
    {
        "sides",
        "boards",
        "spaces",
        "notes",
        "conditions",
        "statuses",
        "options",
        "charts",
        "credits",
        "facing",
    }
)
# In the rules, a later line overrides an earlier one.
_ORDERED |= {"factors", "terrain", "stacking", "supply", "allowances", "exceptions", "lines"}
_ORDERED |= {"verdicts", "effects"}
_NAMING = ("id", "name", "title", "track", "result")


class Difference(NamedTuple):
    path: tuple[str, ...]
    old: str | None
    new: str | None
    rule: str | None

    def __str__(self) -> str:
        subject = ", ".join(self.path).replace("_", " ")
        if self.old is None or self.new is None:
            return f"{subject}: {'adds' if self.old is None else 'drops'} {self.old or self.new}"
        return f"{subject}: {self.old} becomes {self.new}"


class Comparer:
    """Each side's names are read through its own index, so a change of spelling is no change."""

    def __init__(self, old: Index, new: Index) -> None:
        self.old, self.new = old, new

    def fields(
        self, old: Record, new: Record, path: tuple[str, ...], skip: Collection[str] = ()
    ) -> Iterator[Difference]:
        rule = getattr(new, "rule", None)
        for field in fields_of(type(new)):
            before, after = getattr(old, field.name), getattr(new, field.name)
            shape = shapes_of(type(new))[field.name]
            if field.name in skip or _is_bookkeeping(new, field.name) or before == after:
                continue
            if _meaning(self.old, before, shape) == _meaning(self.new, after, shape):
                continue
            if isinstance(before, Record) and isinstance(after, Record):
                yield from self.fields(before, after, (*path, field.key))
            elif shape.of is tuple and issubclass(innermost(shape).of, Record):
                yield from self.lists(before, after, (*path, field.key))
                if field.name in _ORDERED:
                    yield from _reordered(before, after, (*path, field.key))
            else:
                yield Difference((*path, field.key), _shown(before), _shown(after), rule)

    def lists(
        self, old: Iterable[Record], new: Iterable[Record], path: tuple[str, ...]
    ) -> Iterator[Difference]:
        """Order is ignored. Records with one name are compared; others come and go whole."""
        before, after = _by_meaning(self.old, old), _by_meaning(self.new, new)
        gone: dict[str | None, list[Record]] = collections.defaultdict(list)
        for record in (each for meaning, each in before.items() if meaning not in after):
            gone[_label(record)].append(record)
        for come in (each for meaning, each in after.items() if meaning not in before):
            label = _label(come)
            if label and gone[label]:
                yield from self.fields(gone[label].pop(0), come, (*path, label))
            else:
                yield Difference(path, None, label or flow(come), getattr(come, "rule", None))
        for each in (record for records in gone.values() for record in records):
            yield Difference(path, _label(each) or flow(each), None, getattr(each, "rule", None))


def _by_meaning(index: Index, records: Iterable[Record]) -> dict[object, Record]:
    """Equal records are numbered, so that a repeat counts."""
    seen: collections.Counter[object] = collections.Counter()
    found: dict[object, Record] = {}
    for record in records:
        meaning = _meaning(index, record, Shape(type(record)))
        seen[meaning] += 1
        found[meaning, seen[meaning]] = record
    return found


def _reordered(
    old: Iterable[Record], new: Iterable[Record], path: tuple[str, ...]
) -> Iterator[Difference]:
    before, after = ([_label(each) or flow(each) for each in records] for records in (old, new))
    both = set(before) & set(after)
    was, now = (
        ", ".join(dict.fromkeys(n for n in names if n in both)) for names in (before, after)
    )
    if was != now:
        yield Difference((*path, "order"), was, now, None)


def _is_bookkeeping(record: Record, field: str) -> bool:
    # The map puts a question mark on a place that is inferred.
    return field in _BOOKKEEPING and not (isinstance(record, Place) and field == "inferred")


def _label(record: Record) -> str | None:
    if isinstance(record, Modifier) and not record.name:
        about = " or ".join(record.terrain)
        return (
            f"{about} for {' or '.join(record.units)}" if about and record.units else about or None
        )
    return next(filter(None, (getattr(record, name, None) for name in _NAMING)), None)


def _shown(value: Any) -> str | None:
    return None if value in (None, (), "", {}) else flow(value)


def _meaning(index: Index, value: Any, shape: Shape) -> Any:
    if isinstance(value, Record):
        return tuple(
            _meaning(index, getattr(value, name), inner)
            for name, inner in shapes_of(type(value)).items()
            if not _is_bookkeeping(value, name)
        )
    if isinstance(value, tuple) and shape.item:
        return tuple(_meaning(index, item, shape.item) for item in value)
    if isinstance(value, dict):
        return tuple(sorted(value.items()))
    return _named(index, value, shape) if isinstance(value, str) else value


def _named(index: Index, name: str, shape: Shape) -> Any:
    if shape.refers is None:
        return plain(name)
    if shape.refers == "turn":
        turn = index.turn(name)
        return turn_key(turn.name if turn else name)
    lookups: dict[str, Any] = {
        "unit": index.counter,
        "formation": index.formations.get,
        "area": index.areas.get,
        "nation": index.nations.get,
        "side": index.sides.get,
        "size": index.sizes.get,
        "status": index.statuses.get,
        "type": index.types.get,
    }
    found = lookups[shape.refers](name) if shape.refers in lookups else None
    return found.id if found else name_key(name).replace(" ", "")
