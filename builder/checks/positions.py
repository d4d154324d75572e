"""Where pieces stand, given the other pieces."""

import collections
from collections.abc import Iterable, Iterator

from builder.checks.check import Fault, error
from builder.checks.entries import one_a_line
from builder.checks.survey import Survey, sets_up_near
from builder.checks.wording import hex_source, line_of
from builder.model.fields import source_of
from builder.model.grid import Cell, Grid
from builder.model.names import counted
from builder.model.rule_names import head_count_limit
from builder.model.setups import OWN_FORMATION
from builder.resolve.occupancy import takes_room
from builder.resolve.start import Placed, Start

_WAIVER = "if the rulebook allows it, say `overstack: true`"


@error("""
    @@ lines
    - {at: W0905, units: [3/12 Inf Bn]}
    + {at: W0805, units: [3/12 Inf Bn]}
""")
def enemies_in_one_hex(survey: Survey) -> Iterator[Fault]:
    """Units of two sides must set up in the same hex. Opposing units may share a named space."""
    for start in survey.deployments:
        for stack in _stacks(survey, start).values() if not start.grid.board.spaces else ():
            first = stack[0]
            if foe := next((each for each in stack if _are_enemies(first, each)), None):
                source = hex_source(foe.line)
                message = (
                    f"{foe.name} is at {foe.where.hex} with the enemy {first.name} "
                    f"on {line_of(first.source, source)}"
                )
                yield Fault(source, foe.where.hex or "", message, rule=foe.rule)


@error("""
    @@ lines
    - {at: W0805, within: 1, enemy_distance: 3, units: [3/12 Inf Bn]}
    + {at: W0705, within: 1, enemy_distance: 3, units: [3/12 Inf Bn]}
""")
def no_legal_hex(survey: Survey) -> Iterator[Fault]:
    """No hex that a line allows is free of the enemy, at the distance from them that it asks, and
    within its `bounds`. Only enemy units with no choice of hex count.
    """
    for start in survey.deployments:
        grid, stacks = start.grid, _stacks(survey, start)
        for piece in one_a_line(start.placements):
            where, distance = piece.where, piece.line.enemy_distance
            if not (where.hex and (distance or where.freedom) and grid.cell(where.hex)):
                continue
            if not any(_is_clear(grid, stacks, cell, piece) for cell in where.allowed):
                apart = counted(distance or 1, grid.board.unit)
                need = f"{apart} from the enemy" if where.allowed else "within its bounds"
                message = f"no hex allowed for {piece.name} is {need}"
                yield Fault(hex_source(piece.line), where.hex, message, rule=piece.rule)


def _is_clear(grid: Grid, stacks: dict[Cell, list[Placed]], cell: Cell, piece: Placed) -> bool:
    reach = (piece.line.enemy_distance or 1) - 1
    around: Iterable[Cell] = (each for each in stacks if grid.distance(cell, each) <= reach)
    if reach**2 < len(stacks):
        around = grid.within(cell, reach)
    return not any(_are_enemies(piece, stacks[each][0]) for each in around if each in stacks)


@error("""
    @@ lines
    - {near: 1 Art Bn, units: [3/12 Inf Bn]}
    + {near: 1 Div HQ, units: [3/12 Inf Bn]}
""")
def nobody_near(survey: Survey) -> Iterator[Fault]:
    """Pieces must set up with or beside units, and the set-up has none of those units."""
    index = survey.index
    for start in (*survey.manifests, *(s for s in survey.starts if sets_up_near(s.scenario))):
        for piece in one_a_line(p for p in start.set_up if p.line.near):
            near = piece.line.near
            known = near == OWN_FORMATION or index.counter(near) or index.formations.get(near)
            if near and known and not (piece.where.anchors or piece.where.is_put_away):
                message = f"{piece.name} sets up {piece.where.freedom}, but none of that is set up"
                yield Fault(source_of(near, piece.source), near, message, rule=piece.rule)


@error("""
    @@ lines
    - {at: W0604, units: [3/12 Inf Bn, {unit: Rifle Co, count: 2}]}
    + {at: W0604, units: [3/12 Inf Bn, {unit: Rifle Co, count: 2}], overstack: true}
""")
def overstacked(survey: Survey) -> Iterator[Fault]:
    """More units must set up in one hex than the game's `stacking` allows, or in a zone than its
    hexes can hold.
    """
    if not (limit := head_count_limit(survey.pack)):
        return
    for start in survey.deployments:
        yield from _overfull_zones(start, limit.units)
        for stack in _stacks(survey, start).values():
            if len(stack) <= limit.units or any(each.line.overstack for each in stack):
                continue
            units = [each for each in stack if takes_room(each)]
            most = max(collections.Counter(each.side for each in units).values(), default=0)
            if most > limit.units:
                last = stack[-1]
                message = f"{most} units are at {last.where.hex}; the limit is {limit.units}"
                yield Fault(
                    hex_source(last.line), last.where.hex or "", message, _WAIVER, last.rule
                )


def _overfull_zones(start: Start, limit: int) -> Iterator[Fault]:
    """Lines of different options may never be in play together, so each is counted alone."""
    zones: dict[tuple[frozenset[Cell], str], list[Placed]] = {}
    for piece in start.placements:
        if piece.where.allowed and takes_room(piece) and not piece.line.overstack:
            zones.setdefault((piece.where.allowed, piece.side), []).append(piece)
    for (zone, side), (*_, last) in zones.items():
        if last.where.hex and len(zone) == 1:
            continue
        inside = (own for (cells, by), own in zones.items() if by == side and cells <= zone)
        units = sum(each.option in (None, last.option) for own in inside for each in own)
        if units > limit * len(zone):
            room = f"{counted(len(zone), start.grid.board.unit)}, with room for {limit * len(zone)}"
            message = f"{units} units must set up in {room} ({last.where.freedom})"
            source = source_of(next(iter(last.line.areas), None), hex_source(last.line))
            yield Fault(source, last.where.hex or last.where.freedom, message, _WAIVER, last.rule)


def _are_enemies(one: Placed, other: Placed) -> bool:
    return bool(one.side and other.side and one.side != other.side)


def _stacks(survey: Survey, start: Start) -> dict[Cell, list[Placed]]:
    """The units that have no choice of hex, without those of a neutral side."""
    stacks: dict[Cell, list[Placed]] = {}
    neutral = {side.id for side in survey.index.sides if side.neutral}
    for piece in (each for each in start.placements if each.side not in neutral):
        if piece.cell and piece.where.hex and len(piece.where.allowed) == 1:
            stacks.setdefault(piece.cell, []).append(piece)
    return stacks
