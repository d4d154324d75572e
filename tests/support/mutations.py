"""Random edits to a pack's files that mostly keep to the schemas, so that many pass the checks."""

import collections
import copy
import json

import yaml

from builder.load.kinds import PACK_FILES
from builder.model.fields import Record, fields_of
from builder.model.shapes import Shape, shapes_of

_TEXTS = [
    "x",
    "Two  words",
    "a\tb",
    "two\nlines",
    "<b>&amp;$x$",
    "a;b,c\\",
    "a#1",
    "Łódź",
    "0",
    "-",
]


def mutated(files, chance, edits=1):
    """The files (text by name) after some edits, and what these were."""
    trees = {name: yaml.load(text, yaml.CBaseLoader) for name, text in files.items()}
    done = [_edit(trees, chance) for _ in range(edits)]
    return {name: json.dumps(tree, ensure_ascii=False) for name, tree in trees.items()}, done


def _edit(trees, chance):
    records, known = collections.defaultdict(list), collections.defaultdict(list)
    for name, tree in trees.items():
        kind = name.split("/")[0].removesuffix(".yaml")
        _survey(tree, Shape(PACK_FILES[kind]), records, known)
    record = chance.choice(list(records))
    node, field = chance.choice(records[record]), chance.choice(fields_of(record))
    shape, old = shapes_of(record)[field.name], node.get(field.key)
    if old and isinstance(old, list) and chance.random() < 0.7:
        new = chance.sample(old, len(old) - (chance.random() < 0.5))
        new += [_value(shape.item, chance, records, known)] * (chance.random() < 0.3)
    else:
        new = None if old and chance.random() < 0.2 else _value(shape, chance, records, known)
    node[field.key] = new
    return f"{record.__name__} {field.key}: {old!r} becomes {new!r}"[:400]


def _survey(node, shape, records, known):
    if isinstance(node, list):
        for item in node:
            _survey(item, shape.item, records, known)
    elif isinstance(node, dict) and issubclass(shape.of, Record):
        records[shape.of].append(node)
        for field in fields_of(shape.of):
            _survey(node.get(field.key), shapes_of(shape.of)[field.name], records, known)
        if "id" in node:
            known[shape.of.__name__.lower()].append(node["id"])
    elif isinstance(node, str):
        known[shape.refers or shape.matches or getattr(shape.of, "shorthand", None)].append(node)


def _value(shape, chance, records, known):
    def another(inner):
        return _value(inner, chance, records, known)

    if shape.of is tuple:
        return [another(shape.item) for _ in range(chance.randint(1, 2))]
    if shape.of is dict:
        return {chance.choice(_TEXTS): another(shape.item)}
    if issubclass(shape.of, Record):
        if records.get(shape.of):
            return copy.deepcopy(chance.choice(records[shape.of]))
        wanted = (each for each in fields_of(shape.of) if each.required or chance.random() < 0.2)
        return {each.key: another(shapes_of(shape.of)[each.name]) for each in wanted}
    if shape.choices or shape.of is bool:
        return chance.choice(shape.choices or (True, True, False))
    if shape.of is int:
        return chance.choice([0, 1, 1, 2, 3, 5, 12, 40, -1])
    usual = known.get(shape.refers or shape.matches)
    return chance.choice(usual if usual and (shape.refers or chance.random() < 0.4) else _TEXTS)
