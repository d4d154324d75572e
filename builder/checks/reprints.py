"""A reprinted set-up against its master manifest."""

from collections.abc import Iterator

from builder.checks.check import Fault, warning
from builder.checks.entries import one_a_line, pieces_in_play
from builder.checks.survey import Survey
from builder.checks.wording import line_of, whereabouts
from builder.model.fields import source_of
from builder.model.grid import Cell
from builder.model.names import counted
from builder.resolve.setup import Heading, headings_of
from builder.resolve.start import Placed, Start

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

    Pieces, hexes, distances, field works and losses are compared. A single line missing from a
    heading is reported too, unless a scenario that uses the reprint has its units anyway, or has
    its hex out of play and its neighbours' in. A run of missing lines is taken to be meant.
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
        anyway = {piece.id for start in users for piece in (*pieces_in_play(start), *start.markers)}
        anyway |= survey.misspelt
        absent = {id(each.line) for each in missing if each.entry and each.id not in anyway}
        sections = {each.formation: each.section for each in reversed(headings_of(index, setup))}
        for heading in headings_of(index, master):
            if heading.formation and (section := sections.get(heading.formation)):
                source = source_of(section.formation, section.source)
                for piece in _lone_omissions(heading, absent, users):
                    there = f"{_described(piece)} on {line_of(piece.source, source)}"
                    message = f"the heading lacks {piece.name}, which is {there}"
                    yield Fault(source, piece.name, message)


def _by_terms(manifest: Start) -> ByTerms:
    found: ByTerms = {}
    for piece in (*manifest.placements, *manifest.markers):
        where, line = piece.where, piece.line
        spot = (
            (where.box and where.box.id)
            or (where.aside and where.aside.label)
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


def _lone_omissions(heading: Heading, absent: set[int], users: list[Start]) -> Iterator[Placed]:
    def is_in_play(piece: Placed) -> bool:
        return not piece.cell or all(piece.cell in start.play_area for start in users)

    lines = list(one_a_line(each for each in heading.pieces if each.entry))
    for at, piece in enumerate(lines):
        if id(piece.line) in absent:
            beside = [*lines[max(at - 1, 0) : at], *lines[at + 1 : at + 2]]
            is_lone = not any(id(each.line) in absent for each in beside)
            is_wanted = is_in_play(piece) or not all(map(is_in_play, beside))
            if box := piece.where.box:
                # A box goes with the whole of a formation, not with a part of it.
                is_wanted = box.role != "unused" and sum(id(x.line) in absent for x in lines) == 1
            if is_lone and is_wanted:
                yield piece


def _listed_cell(start: Start, piece: Placed) -> Cell | None:
    return start.grid.cell(piece.where.hex) if piece.where.hex else None


def _described(piece: Placed) -> str:
    where = piece.where
    place = where.freedom if where.hex and where.freedom else whereabouts(piece)
    return f"{place}, {counted(piece.losses, 'step')} down" if piece.losses else place
