"""Who stands where when a scenario starts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.model.borrowing import ancestors_of
from builder.model.index import Index
from builder.model.names import name_key, slug
from builder.model.scenarios import Scenario, SetupUse
from builder.model.setups import Section, Setup
from builder.resolve.defaults import chain_of_command
from builder.resolve.memo import once_per_pack
from builder.resolve.pieces import Expander, selected
from builder.resolve.start import Placed
from builder.resolve.variants import not_set_up_as_before
from builder.resolve.where import starting_cell, where_of


class Heading(NamedTuple):
    section: Section
    formation: str | None
    side: str | None
    pieces: list[Placed]


@once_per_pack
def headings_of(index: Index, holder: Setup | Scenario) -> list[Heading]:
    """The holder's own headings, with their pieces in the hexes listed."""
    grid = index.grid(holder.board)
    expander = Expander(index, [line for section in holder.sections for line in section.place])
    headings = []
    for section in holder.sections:
        formation = index.formations.get(section.formation)
        side = index.side(section.side) or (index.side_of(formation) if formation else None)
        pieces = []
        for line in section.place:
            where = where_of(index, grid, line)
            spot = where.hex or line.box or (where.aside and where.aside.label)
            spot = spot or (formation.id if formation else "free")
            pieces += expander.expand(
                line,
                where,
                cell=starting_cell(grid, where),
                scope=slug(spot),
                side=side,
                rule=section.rule or holder.rule,
                heading=section,
            )
        headings.append(Heading(section, formation.id if formation else None, side, pieces))
    return headings


def set_up(
    index: Index, scenario: Scenario, *, keep_repeats: bool
) -> tuple[list[Placed], dict[str, str]]:
    """The pieces, and each formation's superior."""
    parts = [list(_borrowed(index, use)) for use in scenario.setup]
    for each in (*ancestors_of(index, scenario), scenario):
        if each.based_on:
            gone = not_set_up_as_before(index, each)
            parts = [[_without(heading, gone) for heading in part] for part in parts]
        parts.append(headings_of(index, each))
    superiors: dict[str, str] = {}
    pieces: list[Placed] = []
    first: dict[str, Placed] = {}
    for part in parts:
        superiors = _superiors(index, part) | superiors
        # Two manifests that cover neighbouring ground may both print the line between them.
        earlier = {(piece.id, piece.where.hex, piece.where.tray) for piece in pieces}
        for piece in (piece for heading in part for piece in heading.pieces):
            is_repeat = first.setdefault(piece.id, piece) is not piece
            if not is_repeat or (
                keep_repeats and (piece.id, piece.where.hex, piece.where.tray) not in earlier
            ):
                pieces.append(piece)
    return _one_works_a_hex(pieces), superiors


def _without(heading: Heading, ids: frozenset[str]) -> Heading:
    return heading._replace(pieces=[each for each in heading.pieces if each.original not in ids])


def _superiors(index: Index, headings: Sequence[Heading]) -> dict[str, str]:
    return {
        heading.formation: superior.id
        for heading in reversed(headings)
        if heading.formation and (superior := index.formations.get(heading.section.under))
    }


def _borrowed(index: Index, use: SetupUse) -> Iterator[Heading]:
    setup = index.setups.get(use.use)
    headings = headings_of(index, setup) if setup else []
    superiors = _superiors(index, headings)
    wanted = {found.id for name in use.formations if (found := index.formations.get(name))}
    tags = set(map(name_key, use.tags))
    left_out = selected(index, use.except_)
    dropped = {found.id for each in use.except_ if (found := index.formations.get(each.formation))}
    for heading in headings:
        if use.side and heading.side not in (index.side(use.side), None):
            continue
        if tags and tags.isdisjoint(map(name_key, heading.section.tags)):
            continue
        if use.formations and wanted.isdisjoint(chain_of_command(heading.formation, superiors)):
            continue
        yield heading._replace(
            pieces=[
                piece
                for piece in heading.pieces
                if piece.original not in left_out
                # A formation's generic pieces go with it.
                and not (piece.original != piece.id and heading.formation in dropped)
                and (not use.side or piece.side == index.side(use.side))
            ]
        )


def _one_works_a_hex(pieces: list[Placed]) -> list[Placed]:
    """Two lines of one hex may both name its field works."""
    first: dict[object, Placed] = {}
    return [
        piece
        for piece in pieces
        if piece.entry
        or not piece.cell
        or first.setdefault((piece.original, piece.cell, piece.option), piece) is piece
    ]
