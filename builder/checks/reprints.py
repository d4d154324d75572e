"""A reprinted set-up against its master manifest."""

from collections.abc import Iterator

from builder.checks.check import Fault, warning
from builder.checks.entries import one_a_line, pieces_in_play
from builder.checks.survey import Survey
from builder.checks.wording import counted, line_of, whereabouts
from builder.model.fields import source_of
from builder.model.grid import Cell
from builder.resolve.setup import Heading, headings_of
from builder.resolve.start import Placed, Start

# A heading that lacks more lines than this was shortened on purpose.
_MOST_DROPPED = 2

# A manifest's pieces, by all that their lines say of them.
ByTerms = dict[object, list[Placed]]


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
    masters: dict[int, ByTerms] = {}
    for setup in index.setups:
        master = index.setups.get(setup.reprint_of)
        if not master or master is setup:
            continue
        if id(master) not in masters:
            masters[id(master)] = _by_terms(survey.manifest(master))
        original, copy = masters[id(master)], _by_terms(survey.manifest(setup))
        missing = _unmatched(original, copy)
        yield from _misprints(_unmatched(copy, original), missing, master.id)
        users = [
            start
            for start in survey.starts
            if any(index.setups.get(use.use) is setup for use in start.scenario.setup)
        ]
        yield from _omissions(headings_of(index, setup), survey.manifest(master), missing, users)


def _by_terms(manifest: Start) -> ByTerms:
    found: ByTerms = {}
    for piece in (*manifest.placements, *manifest.markers):
        where, line = piece.where, piece.line
        spot = (
            (where.box and where.box.id)
            or (where.hexside and frozenset(where.hexside))
            or _listed_cell(manifest, piece)
            or where.hex
            or (tuple(manifest.grid.known(line.along)), where.areas, bool(line.near))
        )
        terms = (piece.original, spot, where.within, line.enemy_distance, piece.losses)
        found.setdefault(terms, []).append(piece)
    return found


def _unmatched(one: ByTerms, other: ByTerms) -> list[Placed]:
    return [piece for terms, same in one.items() for piece in same[len(other.get(terms, ())) :]]


def _misprints(extra: list[Placed], missing: list[Placed], master: str) -> Iterator[Fault]:
    """Takes out of `missing` the lines that turn out to be reprinted on other terms."""
    for piece in one_a_line(sorted(extra, key=lambda each: each.id != each.original)):
        if other := next((each for each in missing if _is_reprint(piece, each)), None):
            missing[:] = [each for each in missing if each.line is not other.line]
            there = f"{_described(other)} on {line_of(other.source, piece.source)}"
        else:
            there = f'not in "{master}"'
        message = f"{piece.name} is {_described(piece)} here, but {there}"
        yield Fault(piece.source, piece.name, message, rule=piece.rule)


def _is_reprint(piece: Placed, of: Placed) -> bool:
    """Copies of a generic piece must also share their hex, or their commander and company."""
    return piece.original == of.original and (
        piece.id == piece.original
        or piece.where.hex == of.where.hex
        or (piece.attached == of.attached and piece.line.units == of.line.units)
    )


def _omissions(
    reprint: list[Heading], master: Start, missing: list[Placed], users: list[Start]
) -> Iterator[Fault]:
    sections = {each.formation: each.section for each in reversed(reprint)}
    anyway = {piece.id for start in users for piece in pieces_in_play(start)}
    lacking: dict[str | None, list[Placed]] = {}
    for piece in one_a_line(
        each
        for each in missing
        if each.counter and each.attached in sections and each.id not in anyway
    ):
        cell = _listed_cell(master, piece)
        if not piece.where.box and (not cell or all(cell in start.play_area for start in users)):
            lacking.setdefault(piece.attached, []).append(piece)
    for formation, pieces in lacking.items():
        source = source_of(sections[formation].formation, sections[formation].source)
        for piece in pieces if len(pieces) <= _MOST_DROPPED else ():
            there = f"{_described(piece)} on {line_of(piece.source, source)}"
            yield Fault(source, piece.name, f"the heading lacks {piece.name}, which is {there}")


def _listed_cell(start: Start, piece: Placed) -> Cell | None:
    return start.grid.cell(piece.where.hex) if piece.where.hex else None


def _described(piece: Placed) -> str:
    where = piece.where
    place = where.freedom if where.hex and where.freedom else whereabouts(piece)
    return f"{place}, {counted(piece.losses, 'step')} down" if piece.losses else place
