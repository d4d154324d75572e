"""The rules of a pack as one, and the names that they may use."""

from collections.abc import Iterator
from typing import Any

from builder.model.amounts import number_in
from builder.model.fields import fields_of
from builder.model.game import Stacking
from builder.model.index import Index
from builder.model.pack import Pack
from builder.model.rules import Rules, StackingLimit
from builder.model.terrain import CLEAR


def rules_of(pack: Pack) -> Rules:
    """The lists of all its rules files, joined. Of a section given twice, the first counts."""
    merged: dict[str, Any] = {"format": 1}
    for field in fields_of(Rules):
        values = [getattr(each, field.name) for each in pack.rules]
        if field.default == ():
            merged[field.name] = tuple(line for lines in values for line in lines)
        elif field.default is None:
            merged[field.name] = next(filter(None, values), None)
    return Rules(**merged)


def head_count_limit(pack: Pack) -> Stacking | None:
    """The stacking limit, where it is one number of units. Set-ups are held to that."""
    lines = [line for rules in pack.rules for line in rules.stacking]
    if not lines:
        return pack.game.stacking
    only, most = lines[0], number_in(lines[0].limit) or 0
    bare = StackingLimit(limit=only.limit, rule=only.rule, inferred=only.inferred)
    is_plain = len(lines) == 1 and only.but(passing=False) == bare
    return Stacking(units=int(most), rule=only.rule) if is_plain else None


def hex_terrain_names(index: Index) -> list[str]:
    grounds = (ground.name for each in index.pack.terrain for ground in each.ground)
    return [CLEAR, *grounds, *index.markers.names]


def hexside_terrain_names(index: Index) -> list[str]:
    features = (feature for each in index.pack.terrain for feature in each.on_hexsides)
    return [*(name for feature in features for name in feature.names), *index.markers.names]


def terrain_names(index: Index) -> list[str]:
    return [*hex_terrain_names(index), *hexside_terrain_names(index)]


def group_names(index: Index) -> Iterator[str]:
    yield from (each.id for rules in index.pack.rules for each in rules.classes)
    for lookup in (index.types, index.sides, index.nations, index.sizes, index.formations):
        yield from lookup.names


def factor_names(index: Index) -> Iterator[str]:
    for line in rules_of(index.pack).factors:
        yield from (*line.names, *line.values)
    yield from (name for counter in index.counters for name in counter.unit.ratings)


def phase_names(index: Index) -> Iterator[str]:
    return (phase for holder in (index.game, *index.scenarios) for phase in holder.phases)
