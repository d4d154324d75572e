"""One fault for an entry or a line, however many counters it stands for."""

from collections.abc import Iterable, Iterator

from builder.checks.check import Fault
from builder.checks.wording import likewise
from builder.diagnostics import Source
from builder.resolve.start import Placed, Start

_MANY_ENTRIES = 3


def by_entry(problems: Iterable[tuple[Placed, str]]) -> Iterator[Fault]:
    """Each problem completes a sentence that starts with the piece's name.

    The subject is the formation that the entry names, or that three or more of a line's faulty
    entries share; else it is the counter.
    """
    lines: dict[Source, dict[str, tuple[Placed, str]]] = {}
    for piece, problem in problems:
        lines.setdefault(piece.line.source, {}).setdefault(piece.name, (piece, problem))
    for line in lines.values():
        shared = _shared_formation([piece for piece, _ in line.values()])
        groups: dict[str, list[tuple[Placed, str]]] = {}
        for piece, problem in line.values():
            subject = shared or (piece.entry and piece.entry.formation) or piece.name
            groups.setdefault(subject, []).append((piece, problem))
        for subject, ((piece, problem), *others) in groups.items():
            hint = likewise([each.name for each, _ in others])
            yield Fault(piece.source, subject, f"{piece.name} {problem}", hint, piece.rule)


def _shared_formation(pieces: list[Placed]) -> str | None:
    if len({piece.source for piece in pieces}) < _MANY_ENTRIES:
        return None
    chains = [[f.id for f in piece.counter.lineage] if piece.counter else [] for piece in pieces]
    return next((each for each in chains[0] if all(each in chain for chain in chains)), None)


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
