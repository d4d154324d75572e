"""`vmod art read`: a unit and factors for each cell, and why each may be wrong."""

import collections
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from builder.art.counters import words_of
from builder.files.inside import inside
from builder.files.spreadsheet import Row
from builder.load.art import face_files, name_cells, order_as_cut, read_cells, typed_name
from builder.load.factors import factors_file, set_factors
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.scan.images import on_white
from builder.scan.joining import open_picture
from builder.scan.naming import write_names
from builder.scan.reading.faces import Face, read_face, read_factors
from builder.scan.reading.matching import Candidate, Match, figures, match_cells
from builder.scan.reading.recogniser import Text
from builder.scan.zones import Zone, read_zones

_SURE = 0.9

# By a cell's files, their times and its zones: its front, and the factors on its back.
Readings = dict[object, tuple[Face, Text]]


class Proposal(NamedTuple):
    row: Row
    piece: Counter | Marker | None
    # The front's, then the back's if it has any.
    factors: tuple[str, ...]
    # Empty if it is sure.
    doubts: tuple[str, ...]
    # From 0 to 1, by which the doubtful are sorted.
    certainty: float


def propose(
    folder: Path,
    index: Index,
    progress: Callable[[str], None] = lambda _: None,
    readings: Readings | None = None,
) -> list[Proposal]:
    """In the table's order. Names and factors that were typed stay, and help to match the rest."""
    rows, zones = read_cells(folder).rows, read_zones(folder)
    order, readings = order_as_cut(rows), {} if readings is None else readings
    read: list[tuple[Face, Text]] = []
    for place in order:
        if not len(read) % 25:
            progress(f"reading counter {len(read) + 1:,} of {len(rows):,}")
        read.append(_read(folder, rows[place], zones, readings))
    progress("matching the counters with the pack")
    pieces: list[Counter | Marker] = [*index.counters, *index.game.markers]
    numbers = {piece: number for number, piece in enumerate(pieces)}
    named = name_cells(rows, index).pieces
    known = {
        cell: numbers[piece] if piece else None
        for cell, place in enumerate(order)
        if (piece := named[place]) or rows[place]["unit"]
    }
    candidates = [_candidate(index, piece) for piece in pieces]
    matches = match_cells([face for face, _ in read], candidates, known)
    lengths = collections.Counter(len(figures(face.factors.text)) for face, _ in read)
    # A lone number is most often what is left of a row that was misread.
    usual = {n for n, count in lengths.items() if count > (0.3 if n == 1 else 0.08) * len(rows)}
    # Where the rules name the factors, they say how many a face has.
    usual = {len(line.names) for rules in index.pack.rules for line in rules.factors} - {0} or usual
    unsettled = _unsettled_sheets([rows[place] for place in order], [face for face, _ in read])
    proposals = {}
    for cell, (place, (face, back)) in enumerate(zip(order, read, strict=True)):
        match = Match(known[cell], 1, True) if cell in known else matches[cell]
        piece = None if match.candidate is None else pieces[match.candidate]
        front, back = (_as_usual(each, usual) for each in (face.factors, back))
        is_settled = rows[place]["sheet"] not in unsettled
        proposals[place] = _proposal(rows[place], piece, match, (front, back), is_settled, index)
    return [proposals[place] for place in range(len(rows))]


def _as_usual(factors: Text, counts: Collection[int]) -> Text:
    """An unusual count of numbers is more likely something else, or has lost a dash."""
    numbers = figures(factors.text)
    if len(numbers) in counts:
        return factors
    digits = "".join(numbers)
    return Text("-".join(digits) if len(digits) in counts else factors.text, 0.5)


def _unsettled_sheets(rows: Sequence[Row], faces: Sequence[Face]) -> set[str]:
    """A sheet has one layout: if many faces have figures in several places, all of them may."""
    rivals: dict[str, list[bool]] = {}
    for row, face in zip(rows, faces, strict=True):
        if face.factors.text:
            rivals.setdefault(row["sheet"], []).append(face.has_rivals)
    return {sheet for sheet, own in rivals.items() if sum(own) > len(own) / 3}


def accept_sure(folder: Path, index: Index, proposals: Sequence[Proposal]) -> tuple[int, int]:
    """Fills in what is sure and still blank. Returns how many names and factors that is."""
    naming = name_cells(read_cells(folder).rows, index)
    blank = {row["cell"] for row in naming.unnamed}
    named = {row["cell"]: piece for row, piece in zip(naming.rows, naming.pieces, strict=True)}
    # The owner may have named cells since these were proposed.
    taken = {each for each in naming.pieces if isinstance(each, Counter) and not each.unit.generic}
    sure = [
        (each, each.piece)
        for each in proposals
        if each.piece and not each.doubts
        if named.get(each.row["cell"]) == each.piece
        or (each.row["cell"] in blank and each.piece not in taken)
    ]
    names = {p.row["cell"]: typed_name(index, piece) for p, piece in sure if p.row["cell"] in blank}
    factors = {
        piece: each.factors
        for each, piece in reversed(sure)
        if isinstance(piece, Counter) and each.factors and not piece.unit.factors
    }
    if names:
        write_names(folder, index, names)
    if factors:
        set_factors(index, factors_file(folder), factors)
    return len(names), len(factors)


def _read(
    folder: Path, row: Row, zones: Mapping[str, Sequence[Zone]], readings: Readings
) -> tuple[Face, Text]:
    paths = [inside(folder, name.replace("\\", "/"), row.source) for name in face_files(row)]
    own = tuple(zones.get(row["sheet"], ()))
    key = (own, *((path, path.exists() and path.stat().st_mtime_ns) for path in paths))
    if key not in readings:
        pictures: list[Image.Image] = [on_white(open_picture(path)) for path in paths]
        back = read_factors(pictures[1], own) if pictures[1:] else Text("", 0)
        readings[key] = read_face(pictures[0], own), back
    return readings[key]


def _candidate(index: Index, piece: Counter | Marker) -> Candidate:
    if isinstance(piece, Marker):
        return Candidate([piece.id, piece.name, *piece.aliases], repeats=True)
    return Candidate(
        [words_of(piece)[0], piece.name, *piece.unit.aliases],
        next(iter(_printed(index, piece)), None),
        piece.nation and piece.nation.id,
        piece.lineage[0].id,
        piece.type and piece.type.id,
        piece.unit.generic,
    )


def _printed(index: Index, counter: Counter) -> tuple[str, ...]:
    return index.pack.misprinted.get(counter.id, counter.unit).factors


def _proposal(
    row: Row,
    piece: Counter | Marker | None,
    match: Match,
    read: tuple[Text, Text],
    is_settled: bool,
    index: Index,
) -> Proposal:
    front, back = read
    doubts, certainty = [], match.chance
    if not piece and not row["unit"]:
        doubts.append("no name in the pack fits")
    elif match.chance < _SURE:
        doubts.append("another name fits too")
    elif not match.is_read:
        doubts.append("its looks and its place suggest this name, but its words do not settle it")
        certainty = _SURE
    texts = [each for each in (front, back) if each.text] if front.text else []
    factors = tuple(each.text for each in texts)
    if isinstance(piece, Counter) and (stated := _printed(index, piece)):
        if front.text and figures(front.text) != figures(stated[0]):
            doubts.append(f"the counter reads {front.text}, but the pack has {stated[0]}")
            certainty = min(certainty, 0.5)
        factors = stated
    elif isinstance(piece, Counter):
        least = min((each.confidence for each in texts), default=0)
        if texts and not is_settled:
            doubts.append("this sheet has figures in several places; mark where the factors are")
            certainty = min(certainty, 0.5)
        elif least < _SURE and (texts or not piece.is_leader):
            doubts.append("the factors are hard to read" if texts else "no factors were found")
            certainty = min(certainty, least)
    elif piece or row["unit"]:
        factors = ()
    return Proposal(row, piece, factors, tuple(doubts), certainty)
