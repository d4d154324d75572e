"""The rules of movement, combat and supply as the tables that `runtime/core` reads.

A record becomes an element, and each of its fields an attribute or a child of the same name.
"""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from builder.art.layout import USUAL_PITCH, Layout
from builder.art.pen import arc
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.rule_names import rules_of
from builder.module.xml_tables import Row, Value, encoded, ids, numbers, row
from builder.resolve.field.board import field_rules, has_hexes
from builder.resolve.field.examples import BoundExample
from builder.resolve.field.tables import HexMap
from builder.resolve.start import Start
from builder.rules.field.moments import hexes_in_play
from builder.savegame.spelling import escape
from builder.vassal.text import plain

# Fields that hold an id, which Java compares. Other text is for players to read.
_IDS = frozenset({"id", "kind", "side", "gives", "phase", "board"})


def field_tables(index: Index) -> Iterator[tuple[str, bytes]]:
    for board in index.map_boards:
        if has_hexes(grid := index.grid(board.id)):
            table = _element("field", field_rules(index, grid))
            yield f"vmod/rules/field-{escape(board.id)}.xml", encoded(table)


def examples_table(examples: Iterable[BoundExample]) -> bytes:
    """The questions without their answers."""
    asked = (dataclasses.replace(each, expected=()) for each in examples)
    return encoded(row("examples", *(_element("example", each) for each in asked)))


def scenario_field(index: Index, start: Start, layout: Layout) -> Iterator[Row]:
    """What the runtime needs of one scenario. Nothing, on a board without a grid."""
    if not has_hexes(start.grid):
        return
    scale = layout.pitch / USUAL_PITCH
    shape = [(x / scale, y / scale) for x, y in layout.shape]
    if layout.kind == "spaces":
        scale, shape = 1, arc((0, 0), USUAL_PITCH / 2, USUAL_PITCH / 2)
    yield row(
        "field",
        *_hints(index, start),
        turns=ids(turn.name for turn in start.turns),
        phases=ids(start.phases),
        inPlay=numbers(sorted(hexes_in_play(index, start) or ())),
        marksSupply=any(each.automatic and each.gives for each in rules_of(index.pack).supply),
        scale=f"{scale:.4f}",
        shape=numbers(round(0.92 * each) for corner in shape for each in corner),
    )


def _hints(index: Index, start: Start) -> Iterator[Row]:
    rules = rules_of(index.pack)
    for given, text in (
        (rules.movement, "Select a unit to see where it can go, and drag it there."),
        (rules.combat, "Select attackers, and press the Attack button that appears on an enemy."),
    ):
        keys = set(map(name_key, given.phases if given else ()))
        phases = [each for each in start.phases if name_key(each) in keys]
        if given and (phases or not keys):
            yield row("hint", text=text, phases=ids(phases))


def _element(tag: str, record: Any) -> Row:
    if isinstance(record, HexMap):
        return _map(tag, record)
    values: dict[str, Value] = {}
    children: list[Row] = []
    for name, value in vars(record).items():
        if isinstance(value, str):
            values[name] = escape(value) if name in _IDS else plain(value)
        elif isinstance(value, int):
            values[name] = value
        elif items := _items(value):
            if isinstance(items[0], int | str):
                values[name] = ids(items) if isinstance(items[0], str) else numbers(items)
            else:
                children += (_element(name, each) for each in items)
    return row(tag, *children, **values)


def _items(value: Any) -> list[Any]:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, dict | tuple):
        return list(value.values() if isinstance(value, dict) else value)
    return [] if value is None else [value]


def _map(tag: str, board: HexMap) -> Row:
    """An element for each hex would take several times as long to write and to read."""
    return row(
        tag,
        names="\t".join(map(plain, board.names)),
        counts=numbers(map(len, board.neighbours)),
        neighbours=numbers(itertools.chain.from_iterable(board.neighbours)),
        terrain=numbers(board.terrain),
        hexsides=numbers(itertools.chain.from_iterable(board.hexsides)),
        inferred=numbers(sorted(board.inferred)),
    )
