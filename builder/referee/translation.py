"""From the names and steps of the pack that a game began with, to those of the present pack.

Only what is plainly the same thing is matched. The rest keeps its old name, and so finds nothing.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from builder.model.calendar import Turn
from builder.model.index import Index, Lookup
from builder.model.names import name_key, slug
from builder.resolve.start import Start
from builder.rules.clock import NEVER
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.savegame.snapshot import EventTerms, Snapshot, Terms, terms_of

T = TypeVar("T")


class Translation:
    def __init__(self, index: Index, start: Start, rules: Rules, then: Snapshot) -> None:
        self._index, self._start, self._rules, self._then = index, start, rules, then
        self.now = terms_of(start)
        # By its old name: the turn of the calendar, played or not.
        self.turns = _turns(index, start, then.turns)
        self.sides = _sides(index, then.order, start.player_order)
        self.counters = _counters(index, then.terms.pieces(), self.now.pieces())
        named = {name_key(track.name): track.id for track in index.game.tracks}
        self.tracks = {
            old: track.id if (track := index.tracks.get(old)) else named.get(name_key(name), old)
            for old, name in then.tracks.items()
        }
        terms = self._respelled(then.terms)
        # By its new id. An event that has been split gives its past to each part.
        self.old_events = _events(terms.events, self.now.events)
        kept = {id_: e for id_, e in terms.events.items() if id_ not in self.old_events.values()}
        matched = {id_: terms.events[old] for id_, old in self.old_events.items()}
        # What the old pack said, in the present one's words.
        self.then = terms._replace(events=kept | matched)

    def side(self, name: str) -> str:
        return self.sides.get(name) or self._index.side(name) or name

    def counter(self, id_: str) -> str:
        return self.counters.get(id_, id_)

    def status(self, id_: str) -> str:
        return found.id if (found := self._index.statuses.get(id_)) else id_

    def formation(self, id_: str) -> str:
        return found.id if (found := self._index.formations.get(id_)) else id_

    def step(self, step: int) -> int:
        """A turn that is no longer played gives way to the next that is."""
        clock, order = self._rules.clock, self._then.order
        if step < 0 or step == NEVER or not order:
            return step
        number, player = divmod(step, len(order))
        for later, name in enumerate(self._then.turns[number:]):
            if (turn := self.turns.get(name)) and turn in clock.turns:
                return clock.step(turn, None if later else self.side(order[player]))
        last = self.turns.get("".join(self._then.turns[-1:]))
        is_played = last and last in clock.turns
        return clock.step(last, None) + clock.players if last and is_played else clock.steps

    def phase(self, number: int) -> int:
        names = list(map(name_key, self._start.phases))
        name = name_key("".join(self._then.phases[number : number + 1]))
        return names.index(name) if name in names else max(0, min(number, len(names) - 1))

    def position(self, saved: Position) -> Position:
        """Without pieces. It may lack what the pack now has, and have what the pack now lacks."""
        options, triggers = Lookup(self._start.options), Lookup(self._start.triggers.values())
        events = {id_: s for id_, s in saved.events.items() if id_ not in self.old_events.values()}
        events |= {
            id_: saved.events[old] for id_, old in self.old_events.items() if old in saved.events
        }
        return Position(
            step=self.step(saved.step),
            phase=self.phase(saved.phase),
            events={id_: each._replace(due=self.step(each.due)) for id_, each in events.items()},
            conditions={
                found.id if (found := triggers.get(id_)) else id_: each._replace(
                    met=None if each.met is None else self.step(each.met),
                    tried=self.step(each.tried),
                )
                for id_, each in saved.conditions.items()
            },
            options=_rekeyed(saved.options, lambda id_: o.id if (o := options.get(id_)) else id_),
            tracks=dict(self._track(*pair) for pair in saved.tracks.items()),
            holders={
                self._victory_hex(id_): side and self.side(side)
                for id_, side in saved.holders.items()
            },
            replaced=_rekeyed(saved.replaced, self.side),
            lost=_rekeyed(saved.lost, self.counter),
            exits=_rekeyed(saved.exits, self.counter),
            left={self.counter(id_): self.step(step) for id_, step in saved.left.items()},
            points=_rekeyed(saved.points, self.side),
            verdict=saved.verdict,
            is_decided=saved.is_decided,
        )

    def _track(self, old: str, value: str) -> tuple[str, str]:
        id_ = self.tracks.get(old, old)
        track = self._rules.game.tracks.get(id_)
        states = (
            (each for each in track.values if name_key(each) == name_key(value)) if track else ()
        )
        return id_, next(iter(states), value)

    def _victory_hex(self, id_: str) -> str:
        """A hex that two sheets share may now go by its other name."""
        if id_ in self._rules.victory_hexes:
            return id_
        name, slash, option = id_.partition("/")
        cell = self._start.grid.cell(name)
        return self._start.grid.name(cell) + slash + option if cell else id_

    def _respelled(self, terms: Terms) -> Terms:
        turns = _replacer({old: turn.name for old, turn in self.turns.items()})
        events = {
            id_: EventTerms(each.kind, turns(each.when), _rekeyed(each.pieces, self.counter))
            for id_, each in terms.events.items()
        }
        sides = _replacer(self.sides)
        facts = {
            k: turns(v) if k == "Turns" else sides(v) if _names_sides(k) else v
            for k, v in terms.facts.items()
        }
        stocks = dict(self._track(*pair) for pair in terms.stocks.items())
        return Terms(_rekeyed(terms.set_up, self.counter), events, stocks, facts)


def _names_sides(fact: str) -> bool:
    return fact.startswith(("Order of play", "Points for "))


def _rekeyed(mapping: Mapping[str, T], rename: Callable[[str], str]) -> dict[str, T]:
    return {rename(key): value for key, value in mapping.items()}


def _replacer(renames: Mapping[str, str]) -> Callable[[str], str]:
    changed = sorted((old for old, new in renames.items() if old != new), key=len, reverse=True)
    if not changed:
        return str
    whole = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, changed))})(?![\w]|, (?=.* to ))")
    return lambda text: whole.sub(lambda found: renames[found[0]], text)


def _turns(index: Index, start: Start, names: tuple[str, ...]) -> dict[str, Turn]:
    """Where there are as many turns as before, and none has moved, the others are renamed."""
    found = {name: turn for name in names if (turn := index.turn(name))}
    if len(names) == len(start.turns):
        in_place = dict(zip(names, start.turns, strict=True))
        if all(in_place[name] == turn for name, turn in found.items()):
            return in_place
    return found


def _sides(index: Index, then: Iterable[str], now: Iterable[str]) -> dict[str, str]:
    """One side that is gone and one that is new are the same, renamed."""
    found = {name: side for name in then if (side := index.side(name))}
    gone = [name for name in then if name not in found]
    new = [side for side in now if side not in found.values()]
    return found | dict(zip(gone, new, strict=True)) if len(gone) == len(new) == 1 else found


def _counters(index: Index, then: set[str], now: set[str]) -> dict[str, str]:
    """A counter with a new id is known by an alias that gives the old one."""
    added = now - then
    new = (each for each in index.counters if each.id in added)
    by_alias = {slug(alias): each.id for each in new for alias in each.unit.aliases}
    return {id_: by_alias[id_] for id_ in then - now if id_ in by_alias}


def _events(then: Mapping[str, EventTerms], now: Mapping[str, EventTerms]) -> dict[str, str]:
    """An event without an `id` of its own gets another when its first piece is respelled."""
    found = {id_: id_ for id_ in now if id_ in then and then[id_].kind == now[id_].kind}
    gone = {id_: each for id_, each in then.items() if id_ not in found}
    for id_, event in ((id_, each) for id_, each in now.items() if id_ not in found):
        alike = [old for old, each in gone.items() if _is_same_event(each, event)]
        dated_alike = [old for old in alike if gone[old].when == event.when]
        for candidates in (alike, dated_alike):
            if len(candidates) == 1:
                found.setdefault(id_, candidates[0])
    return found


def _is_same_event(then: EventTerms, now: EventTerms) -> bool:
    if then.kind != now.kind:
        return False
    if then.when == now.when:
        return bool(then.pieces.keys() & now.pieces.keys()) or not (then.pieces or now.pieces)
    return bool(now.pieces) and then.pieces.keys() == now.pieces.keys()
