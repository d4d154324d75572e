"""Pieces and victory hexes against the hexes in play."""

from collections.abc import Iterator

from builder.checks.check import Fault, error, warning
from builder.checks.entries import one_a_line
from builder.checks.survey import Survey
from builder.checks.wording import hex_source, likewise, listing
from builder.diagnostics import Severity
from builder.model.names import counted
from builder.resolve.scenario import play_area
from builder.resolve.start import Placed, Start

_FRINGE = 2
# Lines this close together are one finding: they share a cause.
_CLUSTER = 3
# With this many lines outside, and a third of all, it is the play area that is wrong.
_MANY = 10


@error("""
    @@ scenario
      play_area: {sheets: [W]}
    @@ events
    - {turn: Jun 17 PM, at: E0105, units: [3/12 Inf Bn]}
    + {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
""")
def hex_outside_play_area(survey: Survey) -> Iterator[Fault]:
    """A scenario sets a piece up, or brings it in, where no hex allowed is in its play area.

    Up to two hexes beyond a `boundary` it is a warning, since a printed line may bend between
    its corners. Neighbouring hexes are one finding, whose subject is the first. If a third of the
    lines are outside, the play area is reported instead, and the subject is the scenario.
    """
    for start in survey.starts:
        if not (area := start.scenario.play_area):
            continue
        lines, outside = _lines_with_hexes(start), _outside(start)
        if _is_mostly_outside(start):
            message = f"{len(outside)} of the scenario's {len(lines)} lines lie outside this area"
            yield Fault(area.source, start.id, message, f"such as {listing(_hexes(outside))}")
            continue
        for cluster in _clusters(start, outside):
            name, *more = _hexes(cluster)
            first, unit = cluster[0], start.grid.board.unit
            gaps = [_gap(start, piece) for piece in cluster]
            how_far = counted(gaps[0], unit) if gaps[0] <= _FRINGE else "well"
            message = f'{name} lies {how_far} outside the play area of "{start.title}"'
            hint = likewise(more)
            severity: Severity = "warning" if area.boundary and max(gaps) <= _FRINGE else "error"
            yield Fault(hex_source(first.where.location), name, message, hint, first.rule, severity)


@warning("""
    @@ scenario
      play_area: {sheets: [W], except: [West Road]}
      options: [{id: open-road, title: The road is open, opens: [West Road]}]
    @@ lines
    - {at: W0105, units: [3/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def set_up_in_closed_area(survey: Survey) -> Iterator[Fault]:
    """A unit that needs no option is set up in a region that only an option opens."""
    for start in (each for each in survey.starts if any(o.opens for o in each.options)):
        chosen = [each for each in start.options if each.default]
        closed = start.play_area - play_area(survey.index, start.grid, start.scenario, chosen)
        for piece in one_a_line(start.placements):
            allowed, name = piece.where.allowed, piece.where.hex
            if name and allowed and allowed <= closed and not piece.option:
                message = (
                    f"{name} is out of play unless an option opens it, but a unit starts there"
                )
                hint = "give the line that `option`, or mend the region"
                yield Fault(hex_source(piece.where.location), name, message, hint, piece.rule)


def _gap(start: Start, piece: Placed) -> int:
    """How far the nearest hex allowed is from the play area, counting no further than needed."""
    reach = set(piece.where.allowed)
    for gap in range(1, _FRINGE + 1):
        reach.update([near for cell in reach for near in start.grid.neighbours(cell)])
        if not reach.isdisjoint(start.play_area):
            return gap
    return _FRINGE + 1


def _lines_with_hexes(start: Start) -> list[Placed]:
    arrivals = (each.pieces[0] for each in start.events if each.kind == "arrive" and each.pieces)
    pieces = one_a_line((*start.set_up, *arrivals))
    return [piece for piece in pieces if piece.where.hex and piece.where.allowed]


def _outside(start: Start) -> list[Placed]:
    area = start.play_area
    return [piece for piece in _lines_with_hexes(start) if piece.where.allowed.isdisjoint(area)]


def _is_mostly_outside(start: Start) -> bool:
    return len(_outside(start)) >= max(_MANY, len(_lines_with_hexes(start)) / 3)


def _hexes(pieces: list[Placed]) -> list[str]:
    return list(dict.fromkeys(piece.where.hex or "" for piece in pieces))


def _clusters(start: Start, pieces: list[Placed]) -> list[list[Placed]]:
    clusters: list[list[Placed]] = []
    for piece in pieces:
        cell = min(piece.where.allowed)
        last = clusters[-1] if clusters else []
        if any(start.grid.distance(cell, min(each.where.allowed)) <= _CLUSTER for each in last):
            last.append(piece)
        else:
            clusters.append([piece])
    return clusters


@error("""
    @@ scenario
      play_area: {sheets: [W]}
    - victory: {hexes: [{hexes: [W0905, E0506]}]}
    + victory: {hexes: [{hexes: [W0905, W0506]}]}
""")
def victory_hex_outside_play_area(survey: Survey) -> Iterator[Fault]:
    """No unit can reach a victory hex."""
    for start in survey.starts:
        outside = [each for each in start.victory_hexes if each.cell not in start.play_area]
        for each in outside if outside and not _is_mostly_outside(start) else ():
            message = f"the victory hex {each.hex} lies outside the play area"
            yield Fault(each.source, each.hex, message, rule=each.rule)


@error("""
    @@ scenario
    - victory: {hexes: [{side: Red, hexes: [W0905, W0905]}]}
    + victory: {hexes: [{side: Red, hexes: [W0905, W0506]}]}
""")
def duplicate_victory_hex(survey: Survey) -> Iterator[Fault]:
    """A hex would score twice for one side. To make it count double, give it more `points`."""
    for start in survey.starts:
        seen = set()
        for each in start.victory_hexes:
            if (key := (each.cell, each.side, each.option)) in seen:
                message = f"the victory hex {each.hex} is listed twice"
                yield Fault(each.source, each.hex, message, rule=each.rule)
            seen.add(key)
