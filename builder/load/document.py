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
    notes: list[Diagnostic] = []
    try:
        text = read_text(path, notes)
    except InputError as error:
        return None, list(error.diagnostics)
    value, faults = parse_document(text, str(path), record)
    return value, notes + faults


def parse_document(text: str, file: str, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
    try:
        tree, faults = parse(text, file)
    except InputError as error:
        return None, list(error.diagnostics)
    value, fits = convert(tree, Shape(record))
    if not fits:
        # Importing jsonschema takes longer than reading a whole pack that has no faults.
        from builder.load.explain import explain

        errors = explain(tree, record, file)
        explained = {each.source for each in errors if each.code == "unknown-key"}
        faults = [
            each for each in faults if each.severity == "error" or each.source not in explained
        ] + errors
    return value, faults
