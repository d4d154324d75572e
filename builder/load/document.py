"""One YAML file to one record."""

import copy
from pathlib import Path
from typing import TypeVar

from builder.diagnostics import Diagnostic, InputError
from builder.files.text import read_text
from builder.load.convert import convert
from builder.load.tree import Node, Pairs, parse
from builder.model.fields import Record, Text
from builder.model.shapes import Shape

R = TypeVar("R", bound=Record)


class Document:
    """A file as a tree. It may be laid over another before it becomes a record."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.file, self.faults = str(path), list[Diagnostic]()
        self.tree: Node = None
        self.is_readable = True
        try:
            text = read_text(path, self.faults) if text is None else text
            self.tree, found = parse(text, self.file)
            self.faults += found
        except InputError as error:
            self.faults, self.is_readable = list(error.diagnostics), False

    def get(self, key: str) -> Node:
        return self.tree.get(Text(key)) if isinstance(self.tree, Pairs) else None

    def but(self, tree: Node) -> "Document":
        """The same file, standing for another tree."""
        changed = copy.copy(self)
        changed.tree = tree
        return changed

    def as_record(self, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
        """As much of the file as fits its schema, and every fault in it."""
        if not self.is_readable:
            return None, self.faults
        value, fits = convert(self.tree, Shape(record))
        if fits:
            return value, self.faults
        # Importing jsonschema takes longer than reading a whole pack that has no faults.
        from builder.load.explain import explain

        errors = explain(self.tree, record, self.file)
        explained = {each.source for each in errors if each.code == "unknown-key"}
        faults = [f for f in self.faults if f.severity == "error" or f.source not in explained]
        return value, faults + errors


def read_document(path: Path, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
    return Document(path).as_record(record)


def parse_document(text: str, file: str, record: type[R]) -> tuple[R | None, list[Diagnostic]]:
    return Document(Path(file), text).as_record(record)
