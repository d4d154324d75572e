"""Why a file does not fit its JSON Schema, in an author's words and at the exact spot."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from builder.diagnostics import Diagnostic, Source
from builder.load.convert import typed_scalar
from builder.load.schemas import schema_of
from builder.load.tree import Items, Node, Pairs
from builder.model.fields import Record, Text, fields_of, source_of
from builder.model.names import suggest_closest
from builder.model.shapes import Shape, shapes_of

_EXPECTED = {
    "string": "a single value",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}


def explain(tree: Node, record: type[Record], file: str) -> list[Diagnostic]:
    if tree is None:
        return [Diagnostic("missing-key", "the file is empty", Source(file, 1, 1))]
    found: dict[Diagnostic, None] = {}
    schema = schema_of(record)
    # By now a file that builds on another has all that it inherits.
    schema["required"] = schema.get("required", []) + schema.pop("else", {}).get("required", [])
    for error in Draft202012Validator(schema).iter_errors(as_json(tree, Shape(record))):
        node: Any = tree
        key, rule = "the file", _rule_of(tree)
        for step in error.absolute_path:
            node = node[step]
            key = f'"{step}"' if isinstance(step, str) else f"an item of {key}"
            rule = _rule_of(node) or rule
        for code, message, source, hint in _faults(error, node, key):
            found[Diagnostic(code, message, source, rule=rule, hint=hint)] = None
    return list(found)


def as_json(node: Node, shape: Shape | None) -> Any:
    """The tree as the schema sees it. A key with no value counts as left out."""
    if isinstance(node, Items):
        return [as_json(item, shape and shape.item) for item in node]
    if isinstance(node, Pairs):
        if not shape or not issubclass(shape.of, Record):
            item_shape = shape and shape.item
            return {key: as_json(v, item_shape) for key, v in node.items() if v is not None}
        shapes = {field.key: shapes_of(shape.of)[field.name] for field in fields_of(shape.of)}
        return {
            key: as_json(value, shapes.get(key))
            for key, value in node.items()
            if value is not None or key not in shapes
        }
    if node is not None and shape and shape.of in (int, bool):
        value = typed_scalar(node, shape.of)
        return node if value is None else value
    return node


def _rule_of(node: Node) -> str | None:
    rule = node.get(Text("rule")) if isinstance(node, Pairs) else None
    return rule if isinstance(rule, Text) else None


def _faults(
    error: ValidationError, node: Any, key: str
) -> Iterator[tuple[str, str, Source, str | None]]:
    schema: Any = error.schema
    if error.validator == "additionalProperties":
        for unknown in (each for each in node if each not in schema["properties"]):
            hint = suggest_closest(unknown.lower(), schema["properties"])
            if node[unknown] is None and not hint:
                hint = "inside { }, put quotes around text that holds a comma"
            hint = hint or "the keys are: " + ", ".join(schema["properties"])
            yield "unknown-key", f'there is no key "{unknown}" here', unknown.source, hint
    elif error.validator == "required":
        for missing in (each for each in schema["required"] if node.get(each) is None):
            hint = schema["properties"][missing]["description"]
            if missing == "format":
                hint = "start the file with `format: 1`"
            yield "missing-key", f'{key} needs "{missing}"', node.source, hint
    elif key == '"format"':
        hint = "this release reads `format: 1`; a higher number needs a later release of vmod"
        yield "unknown-format", f'"{node}" is no known format', source_of(node), hint
    else:
        message, advice = _bad_value(error, schema, node, key)
        yield "bad-value", message, source_of(node), advice


def _bad_value(error: ValidationError, schema: Any, node: Any, key: str) -> tuple[str, str | None]:
    given = f'"{node}"' if isinstance(node, Text) else _EXPECTED[_json_type(node)]
    match error.validator:
        case "type":
            kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
            expected = " or ".join(_EXPECTED[kind] for kind in kinds)
            hint = f"write [{node}]" if kinds == ["array"] and isinstance(node, Text) else None
            if kinds == ["string"]:
                hint = "put quotes around text that holds brackets or a colon"
            return f"{key} must be {expected}, not {given}", hint
        case "enum":
            choices = schema["enum"]
            hint = suggest_closest(str(node).lower(), choices) or "choose from: " + ", ".join(
                choices
            )
            return f"{key} cannot be {given}", hint
        case "minimum" | "maximum":
            span = f"from {schema['minimum']} to {schema['maximum']}"
            hint = "leave out the minus sign" if node.startswith("-") else None
            return f"{key} must be {span}, not {node}", hint
        case "pattern":
            return f"{key} cannot be {given}: {schema['patternErrorMessage']}", None
    return f"{key} needs at least {schema['minItems']} item", None


def _json_type(node: Node) -> str:
    return "array" if isinstance(node, Items) else "object"
