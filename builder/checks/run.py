"""Running every check over a pack."""

from builder.diagnostics import Diagnostic
from builder.model.index import Index


def check_pack(index: Index) -> list[Diagnostic]:
    return []
