"""What the page may send, as JSON schemas."""

from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from builder.diagnostics import CannotRunError

Shape = dict[str, Any]


def record(**properties: Shape) -> Shape:
    required = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **required}


def whole(least: int, most: int) -> Shape:
    return {"type": "integer", "minimum": least, "maximum": most}


def many(item: Shape, most: int, least: int = 0) -> Shape:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


TEXT: Shape = {"type": "string", "maxLength": 200, "pattern": r"^[^\x00-\x1f\ud800-\udfff]*$"}
NAME: Shape = TEXT | {"allOf": [{"pattern": r"\w"}]}
PAGE, _PIXEL, _TURN = whole(1, 9999), whole(0, 999_999), {"enum": [0, 90, 180, 270]}
KIND: Shape = {"enum": ["counters", "map"]}

_ADJUSTABLE = {
    "page": PAGE,
    "turn": _TURN,
    "back_page": PAGE,
    "back_turn": _TURN,
    "fold": {"type": "boolean"},
    "flip": {"enum": ["sideways", "upwards"]},
    "board": TEXT,
    "blocks": many(record(columns=whole(1, 99), rows=whole(1, 99), corners=many(_PIXEL, 4, 4)), 99),
    "picks": many(record(hex=TEXT, x=_PIXEL, y=_PIXEL), 99),
}
ADJUSTMENTS: Shape = record(**_ADJUSTABLE) | {"required": []}
SETTINGS = record(**_ADJUSTABLE, kind=KIND, file=TEXT, back=TEXT)


def require_shape(value: object, shape: Shape, what: str) -> None:
    if error := best_match(Draft202012Validator(shape).iter_errors(value)):
        where = "".join(f", {part}" for part in error.absolute_path)
        raise CannotRunError(f"{what}{where}: {error.message[:200]}")
