"""A reprinted set-up against its master manifest."""

import collections
from collections.abc import Iterator
from typing import NamedTuple

from builder.checks.check import Fault, warning
from builder.checks.entries import one_a_line, pieces_in_play
from builder.checks.survey import Survey
from builder.checks.wording import counted, line_of, whereabouts
from builder.model.fields import source_of
from builder.model.grid import Cell
from builder.model.index import Index
from builder.model.setups import Setup
from builder.resolve.setup import headings_of
from builder.resolve.start import Placed, Start

# A heading that lacks more lines than this was shortened on purpose.
_MOST_DROPPED = 2


class _Terms(NamedTuple):
    """What a line says of one piece."""

    piece: str
    spot: object
    within: int
    enemy_distance: int | None
    losses: int


@warning("""
    @@ setups/short.yaml
      id: short
      reprint_of: opening
      sections:
        - formation: 7Div
          place:
            - {at: W1205, units: [7 Div HQ]}
    -       - {at: W0906, units: [7 Guards Bn]}
    +       - {at: W0905, units: [7 Guards Bn]}
""")
def reprint_differs(survey: Survey) -> Iterator[Fault]:
    """A manifest with `reprint_of` and its master disagree, so one of them is probably misprinted.

    Pieces, hexes, distances, field works and losses are compared. Where the reprint lacks only
    one or two lines of a heading, those are reported too, unless a scenario that uses it has
    their units anyway or their hexes out of play.
    """
    index = survey.index
    whole = {id(setup): each for setup, each in zip(index.setups, survey.manifests, strict=True)}
    for setup in index.setups:
        master = index.setups.get(setup.reprint_of)
        if master and master is not setup:
            reprint, original = whole[id(setup)], whole[id(master)]
            missing = _unmatched(original, reprint)
            yield from _misprints(reprint, original, missing)
            users = [
                start
                for start in survey.starts
                if any(index.setups.get(use.use) is setup for use in start.scenario.setup)
            ]
            yield from _omissions(index, setup, original, missing, users)


def _misprints(reprint: Start, master: Start, missing: list[Placed]) -> Iterator[Fault]:
    """Takes out of `missing` the lines that turn out to be reprinted on other terms."""
    faults: dict[int, Fault] = {}
    for piece in _unmatched(reprint, master):
        if other := _counterpart(piece, missing):
            missing[:] = [each for each in missing if each.line is not other.line]
            there = f"{_described(other)} on {line_of(other.source, piece.source)}"
        else:
            there = f'not in "{master.id}"'
        message = f"{piece.name} is {_described(piece)} here, but {there}"
        faults.setdefault(id(piece.line), Fault(piece.source, piece.name, message, rule=piece.rule))
    yield from faults.values()


def _omissions(
    index: Index, reprint: Setup, master: Start, missing: list[Placed], users: list[Start]
) -> Iterator[Fault]:
    headings = {each.formation: each for each in reversed(headings_of(index, reprint))}
    anyway = {piece.id for start in users for piece in pieces_in_play(start)}
    lacking: dict[str | None, list[Placed]] = {}
    for piece in one_a_line(each for each in missing if each.counter and each.id not in anyway):
        cell = _listed_cell(master, piece)
        in_play = cell is None or all(cell in start.play_area for start in users)
        if in_play and piece.attached in headings and not piece.where.box:
            lacking.setdefault(piece.attached, []).append(piece)
    for formation, pieces in lacking.items():
        section = headings[formation].section
        for piece in pieces if len(pieces) <= _MOST_DROPPED else ():
            source = source_of(section.formation, section.source)
            there = f"{_described(piece)} on {line_of(piece.source, source)}"
            yield Fault(source, piece.name, f"the heading lacks {piece.name}, which is {there}")


def _unmatched(start: Start, other: Start) -> list[Placed]:
    """The pieces of one manifest that the other does not have on the same terms."""
    left = collections.Counter(_terms(other, each) for each in (*other.placements, *other.markers))
    found = []
    for piece in (*start.placements, *start.markers):
        terms = _terms(start, piece)
        left[terms] -= 1
        if left[terms] < 0:
            found.append(piece)
    return found


def _terms(start: Start, piece: Placed) -> _Terms:
    where, line = piece.where, piece.line
    spot = (
        (where.box and where.box.id)
        or (where.hexside and frozenset(where.hexside))
        or _listed_cell(start, piece)
        or where.hex
        or (tuple(start.grid.known(line.along)), where.areas, bool(line.near))
    )
    return _Terms(piece.original, spot, where.within, line.enemy_distance, piece.losses)


def _listed_cell(start: Start, piece: Placed) -> Cell | None:
    return start.grid.cell(piece.where.hex) if piece.where.hex else None


def _counterpart(piece: Placed, candidates: list[Placed]) -> Placed | None:
    """The master's piece that this one reprints. A copy must share its hex or its company."""
    candidates = [each for each in candidates if each.original == piece.original]
    if piece.id == piece.original:
        return next(iter(candidates), None)
    return next(
        (
            each
            for each in candidates
            if each.where.hex == piece.where.hex
            or (each.line.units == piece.line.units and each.attached == piece.attached)
        ),
        None,
    )


def _described(piece: Placed) -> str:
    where = piece.where
    place = f"({where.freedom})" if where.hex and where.freedom else whereabouts(piece)
    return f"{place}, {counted(piece.losses, 'step')} down" if piece.losses else place
