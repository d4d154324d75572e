"""Phrases that many messages share."""

from collections.abc import Sequence
from pathlib import PurePath

from builder.diagnostics import Source
from builder.model.fields import source_of
from builder.model.setups import Location
from builder.resolve.start import Placed

_MOST_LISTED = 4


def line_of(source: Source, seen_from: Source) -> str:
    """Such as `line 12`, with the file's name if it is another."""
    if source.file == seen_from.file:
        return f"line {source.line}"
    return f"{'/'.join(PurePath(source.file).parts[-2:])}:{source.line}"


def whereabouts(piece: Placed) -> str:
    where = piece.where
    if where.box:
        return f'in the box "{where.box.name}"'
    if where.aside:
        return f'in "{where.aside.label}"'
    return f"at {where.hex}" if where.hex else f"({where.freedom or where.tray})"


def hex_source(location: Location) -> Source:
    """Where the line gives its first hex."""
    return source_of(location.at or next(iter(location.hexside), None), location.source)


def listing(names: Sequence[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def likewise(others: Sequence[str]) -> str | None:
    """The hint that names what else a finding stands for."""
    return f"likewise {listing(others)}" if others else None
