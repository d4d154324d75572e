"""One fault for an entry or a line, however many counters it stands for."""

from collections.abc import Iterable, Iterator

from builder.checks.check import Fault
from builder.checks.wording import listing
from builder.diagnostics import Source
from builder.resolve.start import Placed, Start


def by_entry(problems: Iterable[tuple[Placed, str]]) -> Iterator[Fault]:
    """Each problem completes a sentence that starts with the piece's name.

    The subject is the formation where the entry names one, and else the counter.
    """
    groups: dict[tuple[Source, str], dict[str, tuple[Placed, str]]] = {}
    for piece, problem in problems:
        subject = (piece.entry and piece.entry.formation) or piece.name
        groups.setdefault((piece.source, subject), {}).setdefault(piece.name, (piece, problem))
    for (source, subject), group in groups.items():
        first, *others = group
        piece, problem = group[first]
        hint = f"likewise {listing(others)}" if others else None
        yield Fault(source, subject, f"{piece.name} {problem}", hint, piece.rule)


def one_a_line(pieces: Iterable[Placed]) -> Iterable[Placed]:
    """The first piece of each line."""
    first: dict[int, Placed] = {}
    for piece in pieces:
        first.setdefault(id(piece.line), piece)
    return first.values()


def pieces_in_play(start: Start) -> list[Placed]:
    """The units that are set up or arrive."""
    arriving = (piece for each in start.events if each.kind == "arrive" for piece in each.pieces)
    return [*start.placements, *arriving]
