"""Boards and the calendar: what every hex and turn name depends on."""

from collections.abc import Iterator
from itertools import combinations

from builder.checks.check import Fault, error
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.model.boards import Axis, Board
from builder.model.fields import source_of
from builder.model.grid import Extent, Grid
from builder.model.names import did_you_mean, name_key
from builder.model.polygons import contains
from builder.model.spaces import SpaceGrid


@error("""
    @@ boards
    - {id: inset, columns: {last: 12, digits: 1}, rows: {last: 12, digits: 1}}
    + {id: inset, columns: {last: 12, digits: 2}, rows: {last: 12, digits: 2}}
""")
def malformed_board(survey: Survey) -> Iterator[Fault]:
    """A board cannot be laid out, two hexes would have one name, or a space hides another."""
    for board in survey.pack.game.boards:
        grid = survey.index.grid(board.id)
        if (board.grid == "spaces") != bool(board.spaces):
            yield Fault(source_of(board.id), board.id, "`grid: spaces` and `spaces` go together")
        elif faults := [*_slant_faults(board, grid), *_zone_faults(board, grid)]:
            yield from faults
        elif isinstance(grid, SpaceGrid):
            yield from _space_faults(board, grid)
        elif faults := [*_axis_faults(board, grid), *_join_faults(board, grid)]:
            yield from faults
        else:
            yield from _naming_faults(board, grid)


def _slant_faults(board: Board, grid: Grid) -> Iterator[Fault]:
    if not grid.is_hex and (board.oblique or any(s.oblique or s.shifted for s in board.sheets)):
        yield Fault(source_of(board.id), board.id, "only hexes can be `oblique` or `shifted`")
    for sheet in grid.sheets:
        for at, axis in enumerate((sheet.columns, sheet.rows)):
            if axis.first < 0 and not sheet.may_be_negative(at):
                yield Fault(axis.source, board.id, "only oblique numbers can lie below 0")


def _zone_faults(board: Board, grid: Grid) -> Iterator[Fault]:
    if board.zones and (not board.picture or board.grid == "spaces"):
        message = "`zones` need a `picture` to lie on, and a board of spaces has none"
        yield Fault(source_of(board.id), board.id, message)
    seen = set()
    for zone in board.zones:
        where = source_of(zone.name)
        if name_key(zone.name) in seen or grid.cell(zone.name):
            yield Fault(where, zone.name, f'another zone or a hex is also called "{zone.name}"')
        elif not contains(zone.corners, zone.centre):
            yield Fault(where, zone.name, f'the `middle` of "{zone.name}" lies outside it')
        seen.add(name_key(zone.name))


def _axis_faults(board: Board, grid: Grid) -> Iterator[Fault]:
    lettered = (
        axis
        for sheet in grid.sheets
        for at, axis in enumerate((sheet.columns, sheet.rows))
        if axis.letters and axis.first == 0 and not sheet.may_be_negative(at)
    )
    for axis in dict.fromkeys(lettered):
        yield Fault(axis.source, board.id, "no letter stands for 0", "A is 1")


def _join_faults(board: Board, grid: Grid) -> Iterator[Fault]:
    for at, sheet in enumerate(board.sheets):
        if not sheet.join:
            if at:
                message = f"nothing says where sheet {sheet.id} lies"
                yield Fault(source_of(sheet.id), sheet.id, message, "give it a `join`")
            continue
        earlier = [each.id for each in board.sheets[:at]]
        for name, sheets, which in (
            (sheet.join.hex, [sheet.id], f"sheet {sheet.id}"),
            (sheet.join.same_as, earlier, "an earlier sheet"),
        ):
            found = grid.read(name)
            if not found or found[0].id not in sheets:
                yield Fault(source_of(name), sheet.id, f'"{name}" is no hex of {which}')


def _naming_faults(board: Board, grid: Grid) -> Iterator[Fault]:
    for sheet in grid.sheets:
        for column in _telling_numbers(sheet.columns):
            for row in _telling_numbers(sheet.rows):
                name = grid.name(sheet.cell(column, row), sheet)
                if grid.cell(name) != sheet.cell(column, row):
                    hint = "give the axes more `digits`, or the board a `separator`"
                    yield Fault(source_of(board.id), board.id, f'"{name}" is ambiguous', hint)
                    return
    for one, other in combinations(grid.sheets, 2):
        if _corners(one) == _corners(other):
            yield Fault(source_of(other.id), other.id, f"sheet {other.id} hides sheet {one.id}")


def _corners(sheet: Extent) -> object:
    columns, rows = sheet.columns, sheet.rows
    return sheet.cell(columns.first, rows.first), sheet.cell(columns.last, rows.last)


def _telling_numbers(axis: Axis) -> list[int]:
    """The ends of the axis, and the numbers at which its labels grow longer."""
    numbers = (axis.first, 10, 11, 27, 100, 1000, axis.last)
    return [number for number in numbers if axis.first <= number <= axis.last]


def _space_faults(board: Board, grid: SpaceGrid) -> Iterator[Fault]:
    speller = Speller(space.name for space in board.spaces)
    for cell, space in grid.spaces.items():
        where = source_of(space.name)
        if not grid.sheets[0].holds(cell):
            yield Fault(where, space.name, f'"{space.name}" lies outside the board')
        elif not contains(grid.outline(cell), cell):
            yield Fault(where, space.name, f'"{space.name}" has no room of its own for a counter')
        elif (above := grid.at(cell)) and above != cell:
            message = f'the counters of "{space.name}" would stand in "{grid.name(above)}"'
            advice = "mend the outline, give it a `middle`, or list the inner space first"
            yield Fault(where, space.name, message, advice)
        for name in space.neighbours:
            if grid.cell(name) is None:
                hint = did_you_mean(speller.likeliest(name))
                yield Fault(source_of(name), name, f'no space is called "{name}"', hint)


@error("""
    @@ calendar
    - special_days: [{day: 1815-07-18, times: [Dawn, AM, PM]}]
    + special_days: [{day: 1815-06-18, times: [Dawn, AM, PM]}]
""")
def malformed_calendar(survey: Survey) -> Iterator[Fault]:
    """The turns are given in two ways, two have one name, or a special day lies outside them."""
    calendar, turns = survey.pack.game.calendar, survey.index.turns
    ways = (calendar.first_day or calendar.last_day, calendar.turns, calendar.count)
    if sum(map(bool, ways)) > 1:
        hint = "give `first_day` and `last_day`, or `turns`, or `count`"
        yield Fault(calendar.source, "calendar", "the turns are given in two ways", hint)
        return
    for special in calendar.special_days:
        if not (calendar.first_day or "9") <= special.day <= (calendar.last_day or ""):
            yield Fault(special.source, special.day, f"{special.day} lies outside the calendar")
    seen = set()
    for turn in turns:
        if name_key(turn.name) in seen:
            yield Fault(calendar.source, turn.name, f'two turns are called "{turn.name}"')
            return
        seen.add(name_key(turn.name))
