"""A file that states only how it differs from another."""

from collections.abc import Collection

from builder.load.tree import Items, Node, Pairs
from builder.model.fields import Record, Text, fields_of
from builder.model.names import name_key
from builder.model.shapes import shapes_of

# What an item of a list is known by, the first that it has.
_KEYS = ("id", "use", "track", "name")


def laid_over(own: Pairs, base: Pairs, record: type[Record], apart: Collection[str]) -> Pairs:
    """`own`, with all that it leaves unsaid taken from `base`, but for the keys `apart`.

    A list of records joins the inherited one. An item that both have is merged, key by key.
    """
    inherited = Pairs({key: value for key, value in base.items() if key not in apart})
    merged = _merged(own, inherited)
    for field in fields_of(record):
        key, item = Text(field.key), shapes_of(record)[field.name].item
        new, old = own.get(key), inherited.get(key)
        has_records = item and issubclass(item.of, Record)
        if has_records and new and isinstance(new, Items) and isinstance(old, Items):
            merged[key] = _joined(new, old)
    return merged


def _merged(own: Pairs, base: Pairs) -> Pairs:
    merged = Pairs(own)
    merged.source = own.source
    for key, old in base.items():
        if (new := own.get(key)) is None:
            merged[key] = old
        elif isinstance(new, Pairs) and isinstance(old, Pairs):
            merged[key] = _merged(new, old)
    return merged


def _joined(own: Items, base: Items) -> Items:
    def known_as(item: Node) -> str | None:
        names = [item.get(Text(key)) for key in _KEYS] if isinstance(item, Pairs) else [item]
        return next((name_key(name) for name in names if isinstance(name, Text)), None)

    changes = {known_as(item): item for item in reversed(own) if known_as(item)}
    joined = Items(_changed(changes.get(known_as(item)), item) for item in base)
    joined.source = own.source
    merged = {id(changes.get(known_as(item))) for item in base}
    joined += (item for item in own if id(item) not in merged)
    return joined


def _changed(own: Node, base: Node) -> Node:
    if isinstance(own, Pairs):
        return _merged(own, base) if isinstance(base, Pairs) else own
    return base
