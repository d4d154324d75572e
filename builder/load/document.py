"""One YAML file to one record."""

from pathlib import Path
from typing import TypeVar

from builder.diagnostics import Diagnostic, InputError
from builder.files.text import read_text
from builder.load.convert import convert
from builder.load.tree import parse
from builder.model.fields import Record
from builder.model.shapes import Shape

R = TypeVar("R", bound=Record)


def read_document(path: Path, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
    """As much of the file as fits its schema, and every fault in it."""
    try:
        return parse_document(read_text(path), str(path), record)
    except InputError as error:
        return None, list(error.diagnostics)


def parse_document(text: str, file: str, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
    try:
        tree, faults = parse(text, file)
    except InputError as error:
        return None, list(error.diagnostics)
    value, fits = convert(tree, Shape(record))
    if not fits:
        # Importing jsonschema takes longer than reading a whole pack that has no faults.
        from builder.load.explain import explain

        faults += explain(tree, record, file)
    return value, faults
