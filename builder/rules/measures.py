"""Reading a position: which units a selector means, and what a measure comes to."""

import collections
import re
from collections.abc import Callable

from builder.rules.position import Piece, Position
from builder.rules.tables import GameRules, Rules
from builder.rules.terms import Amount, Area, Bounded, Guard, Measure, Selector


def is_named(game: GameRules, selector: Selector, counter: str) -> bool:
    """By what never changes."""
    return (
        (selector.only is None or counter in selector.only)
        and counter not in selector.without
        and selector.side in ("", game.counter(counter).side)
    )


def selects(game: GameRules, selector: Selector, piece: Piece) -> bool:
    return (
        piece.counter is not None
        and is_named(game, selector, piece.counter)
        and (not selector.commanders or piece.attached in selector.commanders)
        and not (selector.statuses and selector.statuses.isdisjoint(piece.statuses))
        and selector.unless.isdisjoint(piece.statuses)
    )


def anchors(position: Position, area: Area) -> list[int]:
    """Where the counters stand that it lies around."""
    pieces = position.pieces.values() if area.near else ()
    return [p.place.hex for p in pieces if p.counter in area.near and p.place.hex is not None]


def covering(rules: Rules, position: Position, area: Area) -> Callable[[int], bool]:
    around = anchors(position, area)
    return lambda hex_: (
        hex_ in area.hexes or any(rules.board.distance(hex_, at) <= area.within for at in around)
    )


def number_on(position: Position, track: str) -> int:
    shown = position.tracks[track]
    return int(shown) if re.fullmatch("-?[0-9]{1,9}", shown) else 0


def value(rules: Rules, position: Position, measure: Measure) -> int:
    if measure.of == "track":
        is_shown = position.tracks[measure.track] in measure.names
        return int(is_shown) if measure.names else number_on(position, measure.track)
    if measure.of == "hexes":
        return sum(position.holders[name] == measure.selector.side for name in measure.names)
    found = _by_counter(rules, position, measure)
    if not measure.formations:
        return sum(found.values())
    return sum(
        sum(found.get(id_, 0) for id_ in members)
        >= (measure.each or max(1, sum(p.counter in members for p in position.pieces.values())))
        for members in measure.formations
    )


def _by_counter(rules: Rules, position: Position, measure: Measure) -> dict[str, int]:
    game, selector = rules.game, measure.selector
    if measure.of == "steps-lost":
        return {id_: n for id_, n in position.lost.items() if is_named(game, selector, id_)}
    there = _pieces_there(rules, position, measure)
    return collections.Counter(p.counter for p in there if p.counter and selects(game, selector, p))


def _pieces_there(rules: Rules, position: Position, measure: Measure) -> list[Piece]:
    """This runs after every action, so the usual cases each make one plain pass."""
    pieces, area, only = position.pieces.values(), measure.area, measure.selector.only
    if measure.box and measure.names:
        left = (id_ for id_, name in position.exits.items() if name in measure.names)
        return [p for p in map(position.pieces.get, left) if p and p.place == measure.box]
    if measure.box:
        return [p for p in pieces if p.place == measure.box]
    if area and not area.near:
        return [p for p in pieces if p.place.hex in area.hexes]
    named = pieces if only is None else [p for p in pieces if p.counter in only]
    covers = covering(rules, position, area) if area else None
    return [p for p in named if p.place.hex is not None and (not covers or covers(p.place.hex))]


def all_hold(rules: Rules, position: Position, bounds: tuple[Bounded, ...]) -> bool:
    return all(b.lowest <= value(rules, position, b.measure) <= b.highest for b in bounds)


def allows(rules: Rules, position: Position, guard: Guard) -> bool:
    states = position.conditions
    return (
        position.is_on(guard.option)
        and all(states[id_].met is not None for id_ in guard.when)
        and all(states[id_].met is None for id_ in guard.unless)
        and all_hold(rules, position, guard.bounds)
    )


def worth(rules: Rules, position: Position, amount: Amount) -> int:
    times = value(rules, position, amount.measure) // amount.per if amount.measure else 1
    return amount.size * times
