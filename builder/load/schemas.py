"""The JSON Schemas, made from the model. `python -m builder.load.schemas` rewrites them."""

import inspect
import json
from typing import Any

from builder.files import atomic, bundled
from builder.load.kinds import SCHEMAS
from builder.model.fields import Record, fields_of
from builder.model.shapes import Shape, shapes_of

Schema = dict[str, Any]

_TYPES: dict[type, str] = {str: "string", int: "integer", bool: "boolean"}


def schema_of(record: type[Record]) -> Schema:
    definitions: Schema = {}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": record.__name__,
        **_record_schema(record, definitions),
    }
    return schema | ({"$defs": dict(sorted(definitions.items()))} if definitions else {})


def schema_text(record: type[Record]) -> str:
    return json.dumps(schema_of(record), indent=2, ensure_ascii=False) + "\n"


def _record_schema(record: type[Record], definitions: Schema) -> Schema:
    properties = {}
    for field in fields_of(record):
        shape, default = shapes_of(record)[field.name], field.default
        properties[field.key] = {"description": shape.description, **_schema(shape, definitions)}
        if isinstance(default, str | int) and default != "":
            properties[field.key]["default"] = default
    base, *inherited = getattr(record, "inherits", [None])
    required = [f.key for f in fields_of(record) if f.required and f.key not in inherited]
    return {
        "description": " ".join(inspect.cleandoc(record.__doc__ or "").split()),
        "type": ["object", "string"] if hasattr(record, "shorthand") else "object",
        "additionalProperties": False,
        **({"required": required} if required else {}),
        **({"if": {"required": [base]}, "else": {"required": inherited}} if base else {}),
        "properties": properties,
    }


def _schema(shape: Shape, definitions: Schema) -> Schema:
    if issubclass(shape.of, Record):
        name = shape.of.__name__
        if name not in definitions:
            definitions[name] = _record_schema(shape.of, definitions)
        return {"$ref": f"#/$defs/{name}"}
    if shape.item and shape.of is dict:
        return {"type": "object", "additionalProperties": _schema(shape.item, definitions)}
    if shape.item:
        least = {"minItems": shape.at_least} if shape.at_least else {}
        return {"type": "array", "items": _schema(shape.item, definitions), **least}
    if shape.choices:
        return {"enum": list(shape.choices)}
    schema: Schema = {"type": _TYPES[shape.of]}
    if shape.between:
        schema |= {"minimum": shape.between.lowest, "maximum": shape.between.highest}
    if shape.matches and shape.matches.numeric:
        schema["type"] = ["string", "number"]
    if shape.matches:
        # The second key is the one that editors show in place of the pattern.
        schema |= {
            "pattern": shape.matches.pattern,
            "patternErrorMessage": f"expected {shape.matches.expected}",
        }
    return schema


if __name__ == "__main__":
    for kind, file_record in SCHEMAS.items():
        atomic.write_text(bundled.SCHEMAS / f"{kind}.schema.json", schema_text(file_record))
