"""Plans that bring a count to a number, by moving units, losing steps and setting tracks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, repeat

from builder.rules import measures
from builder.rules.actions import Action, Verb, can_show
from builder.rules.clock import NEVER
from builder.rules.position import Piece, Zone, in_box, in_hex
from builder.rules.tables import Board
from builder.rules.terms import Area, Bounded, Measure, Selector
from builder.rules.units import fights_for
from builder.verify.plans import Deed, Plan

# Units are taken from the map if it has enough, else early from the schedule, else from a box.
_AT_HAND = (Zone.HEX, Zone.TRAY, Zone.WAITING, Zone.BOX)


def meeting(plan: Plan, bounds: Sequence[Bounded]) -> Plan | None:
    """After which all the bounds hold. None where the scenario's units cannot bring that about."""
    # A unit that is sent to meet one bound may have been meeting another.
    for bound in (*bounds, *bounds[:-1]):
        now = measures.value(plan.rules, plan.position, bound.measure)
        if not (found := counting(plan, bound.measure, min(max(now, bound.lowest), bound.highest))):
            return None
        plan = found
    return plan if measures.all_hold(plan.rules, plan.position, tuple(bounds)) else None


def spoiling(plan: Plan, bounds: Sequence[Bounded]) -> Plan | None:
    """After which one of the bounds fails, by as little as may be."""
    if not measures.all_hold(plan.rules, plan.position, tuple(bounds)):
        return plan
    plans = (
        counting(plan, bound.measure, target)
        for bound in bounds
        for target in (bound.highest + 1, bound.lowest - 1)
        if abs(target) < NEVER
    )
    return next(filter(None, plans), None)


def just_short(plan: Plan, is_short: Callable[[Plan], bool]) -> Plan | None:
    """The plan with its last move a hex off, or else without its last deed."""
    if not (before := plan.previous):
        return None
    deed = plan.last
    moves = [(at, each.to.hex) for at, each in enumerate(deed) if each.to.hex is not None]
    misses = (
        before.then(*deed[:at], deed[at]._replace(to=in_hex(near)), *deed[at + 1 :])
        for at, hex_ in moves[-1:]
        for near in _beside(plan.rules.board, hex_)
    )
    return next(filter(is_short, misses), before if is_short(before) else None)


def counting(plan: Plan, measure: Measure, target: int) -> Plan | None:
    """After which the measure has come to the target, or has passed it."""
    now = measures.value(plan.rules, plan.position, measure)
    if now == target:
        return plan
    if target < 0 and measure.of != "track":
        return None
    sign = 1 if target > now else -1
    for deed in _deeds(plan, measure, target, more=sign > 0):
        plan = plan.then(*deed)
        if (measures.value(plan.rules, plan.position, measure) - target) * sign >= 0:
            return plan
    return None


def taking(plan: Plan, name: str, side: str) -> Deed:
    """A unit enters the hex as the enemy leaves it. Where that takes none, the players mark it."""
    rules, pieces = plan.rules, plan.position.pieces
    hex_ = rules.victory_hexes[name].hex
    takers = (
        id_
        for id_, piece in pieces.items()
        if rules.takers
        and piece.place.hex not in (None, hex_)
        and fights_for(rules.game, piece) == side
        and measures.fits(rules.game, rules.takers, piece)
    )
    if not (taker := min(takers, key=plan.busy.__contains__, default=None)):
        return (Action(Verb.HOLD, name, side),)
    there = ((id_, fights_for(rules.game, p)) for id_, p in pieces.items() if p.place.hex == hex_)
    retreats = (_move(id_, plan.rear[foe]) for id_, foe in there if foe and foe != side)
    return (*retreats, _move(taker, hex_))


def _deeds(plan: Plan, measure: Measure, target: int, *, more: bool) -> Iterable[Deed]:
    if measure.of == "track":
        return _settings(plan, measure, target)
    if measure.of == "hexes":
        return _takings(plan, measure, more=more)
    if measure.of == "steps-lost":
        return _by_formation(plan, measure, _losses) if more else ()
    return _by_formation(plan, measure, _entries) if more else _departures(plan, measure.selector)


def _settings(plan: Plan, measure: Measure, target: int) -> Iterator[Deed]:
    track = plan.rules.game.tracks[measure.track]
    states = [each for each in track.values if (each in measure.names) == target]
    for value in states[:1] if measure.names else [str(target)]:
        if can_show(track, value):
            yield (Action(Verb.SET_TRACK, measure.track, value),)


def _takings(plan: Plan, measure: Measure, *, more: bool) -> Iterator[Deed]:
    side = measure.selector.side
    taker = side if more else next((each for each in plan.rules.game.sides if each != side), "")
    for name in sorted(measure.names):
        if (plan.position.holders[name] == side) != more:
            yield taking(plan, name, taker)


def _by_formation(
    plan: Plan, measure: Measure, deeds: Callable[[Plan, Measure, list[str]], Iterator[Deed]]
) -> Iterator[Deed]:
    """No more is asked of a formation than makes it count."""
    pieces, selector = plan.position.pieces, _whatever_status(measure.selector)
    named = [
        id_
        for id_, piece in pieces.items()
        if piece.place.zone in _AT_HAND and measures.fits(plan.rules.game, selector, piece)
    ]
    named.sort(key=lambda id_: (id_ in plan.busy, _AT_HAND.index(pieces[id_].place.zone)))
    if not measure.formations:
        yield from deeds(plan, measure, named)
        return
    ranks = {id_: rank for rank, id_ in enumerate(named)}
    shares = []
    for members in measure.formations:
        own = [id_ for id_ in named if pieces[id_].counter in members]
        alone = replace(measure, formations=(), selector=_among(measure.selector, members))
        lacking = (measure.each or len(own)) - measures.value(plan.rules, plan.position, alone)
        share = list(islice(deeds(plan, measure, own), max(0, lacking)))
        if share and len(share) == lacking:
            shares.append(share)
    for share in sorted(shares, key=lambda each: ranks[each[-1][0].subject]):
        yield from share


def _among(selector: Selector, members: frozenset[str]) -> Selector:
    return replace(selector, only=members if selector.only is None else members & selector.only)


def _whatever_status(selector: Selector) -> Selector:
    """A player can change those."""
    return replace(selector, statuses=frozenset(), unless=frozenset())


def _losses(plan: Plan, _: Measure, ids: list[str]) -> Iterator[Deed]:
    game = plan.rules.game
    for id_ in ids:
        piece = plan.position.pieces[id_]
        if piece.place != in_box(game.eliminated):
            steps = game.counter(piece.counter or "").steps - piece.losses
            yield from repeat((Action(Verb.LOSE_STEP, id_),), max(0, steps))


def _entries(plan: Plan, measure: Measure, ids: list[str]) -> Iterator[Deed]:
    """Into the last hex that counts, or into the box by way of a hex that it must be reached by."""
    rules, selector = plan.rules, measure.selector
    area, box = selector.area, selector.box
    hexes = _covered(plan, area) if area else None
    exits = [hex_ for hex_, name in rules.exits.items() if name in selector.exits]
    goal = min(exits) if exits else _edge(plan, hexes)[0] if hexes else None
    there = measures.counted(plan.rules, plan.position, _whatever_status(selector))
    for id_ in ids if hexes is None or hexes else ():
        piece = plan.position.pieces[id_]
        # Only a unit has a command that sends it to a box.
        if (area and piece.counter in area.near) or (box and not piece.counter):
            continue
        deed = []
        if id_ not in there:
            if goal is not None:
                deed.append(_move(id_, goal))
            if box:
                deed.append(Action(Verb.MOVE, id_, to=box))
            deed = deed or [_move(id_, _rear_of(plan, piece))]
        if deed := [*deed, *_status_changes(plan, selector, id_)]:
            yield tuple(deed)


def _status_changes(plan: Plan, selector: Selector, id_: str) -> Iterator[Action]:
    game, piece = plan.rules.game, plan.position.pieces[id_]
    for status in sorted(piece.statuses & selector.unless):
        yield Action(Verb.CLEAR_STATUS, id_, game.statuses[status].group)
    if selector.statuses.isdisjoint(piece.statuses):
        possible = selector.statuses.intersection(game.counter(piece.counter or "").statuses)
        yield from (Action(Verb.SET_STATUS, id_, each) for each in sorted(possible)[:1])


def _departures(plan: Plan, selector: Selector) -> Iterator[Deed]:
    """To the first hex that does not count, out of the box, or else to their deaths."""
    hexes = _covered(plan, selector.area) if selector.area else None
    outside = _edge(plan, hexes)[1] if hexes else None
    for id_, piece in measures.counted(plan.rules, plan.position, selector).items():
        if (goal := _rear_of(plan, piece) if selector.box else outside) is not None:
            yield (_move(id_, goal),)
        elif piece.counter:
            yield (Action(Verb.MOVE, id_, to=in_box(plan.rules.game.eliminated)),)


def _rear_of(plan: Plan, piece: Piece) -> int:
    return plan.rear[plan.rules.game.counter(piece.counter or "").side]


def _covered(plan: Plan, area: Area) -> frozenset[int]:
    board = plan.rules.board
    cells = [board.cells[hex_] for hex_ in measures.anchors(plan.position, area)]
    return area.hexes | board.hexes(board.grid.around(cells, area.within)) if cells else area.hexes


def _edge(plan: Plan, hexes: frozenset[int]) -> tuple[int, int | None]:
    """A hex inside and its neighbour outside, both empty and no victory hexes if that can be."""
    taken = {piece.place.hex for piece in plan.position.pieces.values()}
    taken.update(each.hex for each in plan.rules.victory_hexes.values())
    pairs = []
    for hex_ in sorted(hexes):
        for near in (each for each in _beside(plan.rules.board, hex_) if each not in hexes):
            if taken.isdisjoint((hex_, near)):
                return hex_, near
            pairs.append((hex_, near))
    return min(pairs, key=lambda pair: pair[1] in taken) if pairs else (min(hexes), None)


def _beside(board: Board, hex_: int) -> list[int]:
    return sorted(board.hexes(frozenset(board.grid.neighbours(board.cells[hex_]))))


def _move(id_: str, hex_: int) -> Action:
    return Action(Verb.MOVE, id_, to=in_hex(hex_))
