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


def fits(game: GameRules, selector: Selector, piece: Piece) -> bool:
    """Wherever it is."""
    if selector.markers:
        return piece.marker in selector.markers
    return (
        piece.counter is not None
        and is_named(game, selector, piece.counter)
        and (not selector.commanders or piece.attached in selector.commanders)
        and not (selector.statuses and selector.statuses.isdisjoint(piece.statuses))
        and selector.unless.isdisjoint(piece.statuses)
    )


def selected(rules: Rules, position: Position, selector: Selector) -> dict[str, Piece]:
    """This runs after every action, so the cheapest test comes first."""
    pieces, only = position.pieces, selector.only
    if only is not None:
        pieces = {id_: each for id_, each in pieces.items() if each.counter in only}
    there = _there(rules, position, selector, pieces).items()
    return {id_: each for id_, each in there if fits(rules.game, selector, each)}


def counted(rules: Rules, position: Position, selector: Selector) -> dict[str, Piece]:
    """A count takes only those on the map, unless it names a box."""
    found = selected(rules, position, selector).items()
    return {id_: each for id_, each in found if selector.box or each.place.hex is not None}


def _there(
    rules: Rules, position: Position, selector: Selector, pieces: dict[str, Piece]
) -> dict[str, Piece]:
    box, exits, area = selector.box, selector.exits, selector.area
    if box:
        boxed = ((id_, each) for id_, each in pieces.items() if each.place == box)
        return {id_: each for id_, each in boxed if not exits or position.exits.get(id_) in exits}
    if not area:
        return pieces
    if not (area.near or area.markers or area.here):
        return {id_: each for id_, each in pieces.items() if each.place.hex in area.hexes}
    covers = covering(rules, position, area)
    return {id_: p for id_, p in pieces.items() if p.place.hex is not None and covers(p.place.hex)}


def anchors(position: Position, area: Area) -> list[int]:
    """The hexes that it lies around."""
    pieces = position.pieces.values() if area.near or area.markers else ()
    hexes = [p.place.hex for p in pieces if p.counter in area.near or p.marker in area.markers]
    return [at for at in (*hexes, position.here if area.here else None) if at is not None]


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
    found = counted(rules, position, selector).values()
    return collections.Counter(each.counter or each.marker for each in found)


def all_hold(rules: Rules, position: Position, bounds: tuple[Bounded, ...]) -> bool:
    return all(b.lowest <= value(rules, position, b.measure) <= b.highest for b in bounds)


def allows(rules: Rules, position: Position, guard: Guard) -> bool:
    states = position.conditions
    return (
        position.step in guard.steps
        and position.is_on(guard.option)
        and all(states[id_].met is not None for id_ in guard.when)
        and all(states[id_].met is None for id_ in guard.unless)
        and all_hold(rules, position, guard.bounds)
    )


def applies(rules: Rules, position: Position, selector: Selector, guard: Guard, id_: str) -> bool:
    """Whether a line holds for this piece, whose hex is then `here`."""
    piece = position.pieces[id_]
    if position.step not in guard.steps or not fits(rules.game, selector, piece):
        return False
    position = position.at(piece.place.hex)
    return bool(_there(rules, position, selector, {id_: piece})) and allows(rules, position, guard)


def worth(rules: Rules, position: Position, amount: Amount) -> int:
    times = value(rules, position, amount.measure) // amount.per if amount.measure else 1
    return amount.size * times
