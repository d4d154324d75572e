"""A unit far from its formation, which usually means a wrong sheet or digit."""

import itertools
from collections.abc import Collection, Iterator

from builder.checks.check import Fault, warning
from builder.checks.survey import Line, Survey
from builder.checks.wording import hex_source
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.names import counted, did_you_mean
from builder.model.units import Formation

# The furthest that a line may be from the nearest other line of its heading.
_IN_DIVISION = 8
_HEADQUARTERS = 12
_ABOVE_DIVISION = 24
# On another sheet, the same numbers count as a good guess if they fall this close.
_GOOD_GUESS = 5
_WIDE_ECHELONS = ("corps", "army", "army-group")


@warning("""
    @@ lines
    - {at: E0506, units: [3/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def far_from_formation(survey: Survey) -> Iterator[Fault]:
    """A line lies more than 8 hexes from every other hex of its formation's heading.

    A headquarters may be 12 hexes away. The troops of a corps or an army may be 24, or 12 if the
    same numbers on another sheet would put them among the rest. A hex that agrees with the place
    name beside it is trusted, and so is any hex of a heading with only one other, unless another
    sheet fits.
    """
    index = survey.index
    commands: dict[tuple[int, str], list[tuple[Line, Cell]]] = {}
    for each in survey.lines:
        formation = each.section and index.formations.get(each.section.formation)
        at = each.line.at or next(iter(each.line.hexside), None)
        # A reprint has only part of a heading, and is compared with its master instead.
        if getattr(each.holder, "reprint_of", None) or index.window_of(each.grid.board):
            continue
        if formation and at and each.grid.is_hex and (cell := each.grid.cell(at)):
            commands.setdefault((id(each.holder), formation.id), []).append((each, cell))
    for (_, name), lines in commands.items():
        if formation := index.formations.get(name):
            yield from _strays(index, formation, lines)


def _strays(index: Index, formation: Formation, lines: list[tuple[Line, Cell]]) -> Iterator[Fault]:
    size = index.sizes.get(formation.size)
    is_wide = size is None or size.echelon in _WIDE_ECHELONS
    cells = dict.fromkeys(cell for _, cell in lines)
    for at, (each, cell) in enumerate(lines if len(cells) > 1 else ()):
        grid, line = each.grid, each.line
        slack = line.within or 0
        # The line before is nearly always close enough, which spares a search.
        comrades = itertools.chain([lines[at - 1][1]], cells)
        if any(0 < grid.distance(cell, other) <= _IN_DIVISION + slack for other in comrades):
            continue
        if (place := index.places.get(line.place)) and any(
            cell in grid.known(same.hexes) for same in index.places if same.name == place.name
        ):
            continue
        others = cells.keys() - {cell}
        apart = min(grid.distance(cell, other) for other in others)
        guesses = _on_other_sheets(grid, line.at or line.hexside[0], others)
        if guesses:
            limit = _HEADQUARTERS
        elif len(others) > 1:
            limit = _ABOVE_DIVISION if is_wide else _HEADQUARTERS if _leads(each) else _IN_DIVISION
        else:
            continue
        if apart > limit + slack:
            name = line.at or line.hexside[0]
            message = f"{name} is {counted(apart, 'hex')} from the rest of {formation.name}"
            yield Fault(hex_source(line), name, message, did_you_mean(guesses))


def _leads(line: Line) -> bool:
    types = (piece.counter.type for piece in line.pieces if piece.counter)
    return any(each and each.role == "headquarters" for each in types)


def _on_other_sheets(grid: Grid, name: str, comrades: Collection[Cell]) -> list[str]:
    if not (found := grid.read(name)):
        return []
    numbers = found[0].numbers(found[1])
    return [
        grid.name(cell, sheet)
        for sheet in grid.sheets
        if sheet.holds(cell := sheet.cell(*numbers))
        and any(grid.distance(cell, other) <= _GOOD_GUESS for other in comrades)
    ]
