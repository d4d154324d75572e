"""Hexes that cannot be right, whoever stands in them."""

from collections.abc import Iterator, Sequence

from builder.checks.check import Fault, error, warning
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.checks.wording import line_of
from builder.diagnostics import Source
from builder.model.fields import source_of
from builder.model.grid import Cell, Grid
from builder.model.names import counted, did_you_mean, name_key, suggest_closest
from builder.model.setups import Location


@error("""
    @@ lines
    - {at: W0506W, units: [3/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def malformed_hex(survey: Survey) -> Iterator[Fault]:
    """The text does not have the form of a hex on its board, or names none of its spaces.

    The `at` of a line may also name one of the board's `zones`.
    """
    for each in survey.references("hex"):
        grid = survey.index.grid(each.board)
        if isinstance(each.owner, Location) and each.field == "at" and grid.zone(each.name):
            continue
        if grid.cell(each.name) is None and grid.read(each.name) is None:
            source = source_of(each.name, each.owner.source)
            message = f'"{each.name}" is no {"space" if grid.board.spaces else "hex"} of the board'
            yield Fault(source, each.name, message, _advice(grid, each.name), each.rule)


def _advice(grid: Grid, name: str) -> str | None:
    if grid.board.spaces:
        return did_you_mean(Speller(space.name for space in grid.board.spaces).likeliest(name))
    if hint := suggest_closest(name, (zone.name for zone in grid.board.zones)):
        return hint
    name = name[:20]
    guesses = [
        *(sheet.id + name for sheet in grid.sheets),
        *(name[:end] for end in range(len(name) - 1, 0, -1) if not name[end].isdigit()),
        *(
            f"{sheet.id}0{name[len(sheet.id) :]}"
            for sheet in grid.sheets
            if name.startswith(sheet.id)
        ),
        name.replace("O", "0").replace("l", "1"),
    ]
    found = list(dict.fromkeys(grid.tidy(guess) for guess in guesses if grid.cell(guess)))
    if len(found) == 1:
        return did_you_mean(found)
    sheet = grid.sheets[0]
    return f"write it like {grid.name(sheet.cell(sheet.columns.last, sheet.rows.first), sheet)}"


@error("""
    @@ lines
    - {at: W0560, units: [3/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def hex_off_sheet(survey: Survey) -> Iterator[Fault]:
    """The column or the row lies beyond the edge of the sheet."""
    for each in survey.references("hex"):
        grid = survey.index.grid(each.board)
        if not (grid.cell(each.name) or grid.zone(each.name)) and (found := grid.read(each.name)):
            sheet = found[0]
            first = grid.name(sheet.cell(sheet.columns.first, sheet.rows.first), sheet)
            last = grid.name(sheet.cell(sheet.columns.last, sheet.rows.last), sheet)
            message = f"{each.name} lies off the {'sheet' if sheet.id else 'board'}"
            source = source_of(each.name, each.owner.source)
            yield Fault(source, each.name, message, f"it runs from {first} to {last}", each.rule)


@error("""
    @@ lines
    - {hexside: [W0506, W0508], units: [{marker: Bridge}]}
    + {hexside: [W0506, W0507], units: [{marker: Bridge}]}
""")
def hexes_not_adjacent(survey: Survey) -> Iterator[Fault]:
    """A bridge or a stretch of river does not lie between two hexes that touch."""
    for grid, location in survey.locations:
        if location.hexside:
            yield from _hexside_faults(grid, location.hexside, location.source)
    for terrain in survey.pack.terrain:
        for each in terrain.on_hexsides:
            for hexside in each.hexsides:
                yield from _hexside_faults(survey.index.grid(terrain.board), hexside, each.source)


def _hexside_faults(grid: Grid, names: Sequence[str], line: Source) -> Iterator[Fault]:
    source, subject = source_of(names[0], line) if names else line, "/".join(names)
    if len(names) != 2:
        yield Fault(source, subject, f"a hexside lies between two hexes, not {len(names)}")
    elif len(cells := grid.known(names)) == 2 and cells[1] not in grid.neighbours(cells[0]):
        apart = counted(grid.distance(cells[0], cells[1]), grid.board.unit)
        yield Fault(source, subject, f"{names[0]} and {names[1]} are {apart} apart")


@warning("""
    @@ lines
    - {at: W0605, place: Millford, units: [3/12 Inf Bn]}
    + {at: W0506, place: Millford, units: [3/12 Inf Bn]}
""")
def place_at_two_hexes(survey: Survey) -> Iterator[Fault]:
    """One place name goes with two hexes, in `places` or beside the hex of a line.

    The hex that most mentions give is taken as right. List a town's hexes in one entry of `places`.
    """
    index = survey.index
    mentions: dict[tuple[str, Grid], list[tuple[tuple[str, ...], str, frozenset[Cell]]]] = {}
    given = [(index.grid(each.board), each.name, each.hexes) for each in index.places]
    given += [(grid, at.place, (at.at,)) for grid, at in survey.locations if at.place and at.at]
    for grid, name, hexes in given:
        place = index.places.get(name)
        name = place.name if place else name
        if cells := frozenset(grid.known(hexes)):
            mentions.setdefault((name_key(name), grid), []).append((hexes, name, cells))
    for group in mentions.values():
        votes = {cells: 0 for _, _, cells in group}
        for usual in votes:
            votes[usual] = sum(cells <= usual for _, _, cells in group)
        usual_hexes, _, usual = max(group, key=lambda mention: votes[mention[2]])
        for hexes, name, cells in group:
            if cells.isdisjoint(usual):
                source = source_of(hexes[0])
                there = line_of(source_of(usual_hexes[0]), source)
                message = (
                    f"{name} is {'/'.join(hexes)} here, but {'/'.join(usual_hexes)} on {there}"
                )
                yield Fault(source, name, message)
