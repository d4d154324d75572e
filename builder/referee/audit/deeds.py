"""A log as deeds: what each of its steps did to the game, who did it, and whether it stands.

Only the pieces and facts count. What the chat says of a step is never believed.
"""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.referee.audit.table import Table, Token
from builder.referee.game import SavedGame
from builder.rules.missions import read_order
from builder.rules.position import Position, Zone
from builder.savegame import format2, names
from builder.savegame.atlas import Atlas
from builder.savegame.field_facts import (
    BATTLE,
    ILLEGAL,
    MISSION,
    PASSED,
    REVEALED,
    SPENT,
    read_mission,
    unit_id,
)
from builder.savegame.log import Entry, Roll
from builder.savegame.names import NOWHERE
from builder.savegame.pieces import SavedCounter, SavedPiece, counter_of
from builder.savegame.roster import HANDLED, Player, Roster
from builder.savegame.spelling import unescape
from builder.savegame.state import property_in
from builder.vassal.text import plain

# No change of these bears on the position.
_NOTES = (SPENT, ILLEGAL, "battle", "highlight", MISSION, REVEALED, HANDLED, format2.ROLLS)
_PROGRESS = ("step", "phase", "events", "conditions", "options", "tracks", "holders")


class Change(NamedTuple):
    """None where the piece was not in the game."""

    before: Token | None
    after: Token | None

    @property
    def token(self) -> Token:
        found = self.after or self.before
        assert found
        return found

    @property
    def moves(self) -> bool:
        before, after = self
        return bool(before and after and (before.place, before.at) != (after.place, after.at))

    @property
    def steps_lost(self) -> int:
        before, after = self
        return after.state.losses - before.state.losses if before and after else 0

    @property
    def marks(self) -> frozenset[str]:
        """The statuses that it gains or loses."""
        before, after = self
        return before.state.statuses ^ after.state.statuses if before and after else frozenset()


class Order(NamedTuple):
    mission: str
    size: int
    target: Token


class Actor(NamedTuple):
    # Empty where the log does not tell.
    name: str
    # Empty for one who plays both sides.
    side: str
    # False where it is only the side whose turn it was.
    is_sure: bool = True

    @property
    def words(self) -> str:
        if self.name and self.side:
            return f"{self.name} ({self.side})"
        return self.name or (f"the {self.side} player" if self.side else "a player")


@dataclass(eq=False)
class Deed:
    number: int
    before: Table
    after: Table
    changes: list[Change]
    rolls: list[Roll]
    seats: list[tuple[Player, Player]]
    actor: Actor = field(default=Actor("", "", is_sure=False))

    @property
    def moves_clock(self) -> bool:
        return self.before.moment != self.after.moment

    @functools.cached_property
    def events(self) -> list[str]:
        """The ids of those that it changes."""
        was, now = self.before.progress.events, self.after.progress.events
        return [] if was is now else [id_ for id_ in now if was[id_] != now[id_]]

    @functools.cached_property
    def order(self) -> Order | None:
        """The mission that it orders."""
        order, id_ = read_mission(next((now for _, _, now in self.facts(MISSION)), ""))
        (size, mission), target = read_order(order), self.before.tokens.get(id_)
        return Order(mission, size, target) if size and target else None

    @functools.cached_property
    def passage(self) -> tuple[Token, str] | None:
        """The unit that its player says went through a hex, and the name of that hex."""
        id_, _, hex_ = next((now for _, _, now in self.facts(PASSED)), "").partition(" ")
        unit = self.before.tokens.get(unescape(id_))
        return (unit, unescape(hex_)) if unit else None

    @property
    def has_effects(self) -> bool:
        """Whether the rules may have changed tracks and statuses in it."""
        return bool(self.moves_clock or self.events or self.rolls or self.order or self.passage)

    def facts(self, prefix: str) -> Iterator[tuple[str, str, str]]:
        """Each changed fact whose name starts so: the rest of its name, and both values."""
        was, now = self.before.facts, self.after.facts
        for name in () if was is now else now:
            if name.startswith(prefix) and was.get(name, "") != now[name]:
                yield name.removeprefix(prefix), was.get(name, ""), now[name]


@dataclass(frozen=True)
class History:
    first: Table
    last: Table
    # Both in the log's order. Those that Undo took back are only in `all`.
    standing: Sequence[Deed]
    all: Sequence[Deed]
    # The sides whose seats are taken.
    seated: frozenset[str]


class Recorder:
    """Give `follow` each entry of the log."""

    def __init__(self, game: SavedGame, atlas: Atlas) -> None:
        self._game, self._atlas, self._roster = game, atlas, Roster(game.save.state())
        # By VASSAL's id.
        self._ids: dict[str, str] = {}
        tokens: dict[str, Token] = {}
        for counter in game.state.counters():
            token = self._token(counter, tokens)
            tokens[token.id] = token
        state = game.state
        stacks = _restacked({}, [], tokens.values())
        self._now = Table(game.position(state), tokens, state.facts, state.levels, stacks)
        self._first = self._now
        self._all: list[Deed] = []
        self._authors: dict[int, Player | None] = {}
        self._standing: tuple[Deed, ...] = ()
        # Before each entry: the table, and the deeds that had led to it.
        self._earlier: list[tuple[Table, tuple[Deed, ...]]] = []
        self._entries = self._next_undo = 0

    def follow(self, entry: Entry) -> None:
        self._entries += 1
        if not entry.commands:
            return
        before, seats = self._now, self._roster.follow(entry.commands)
        tokens = dict(before.tokens)
        changes = self._changes(entry.changed, tokens)
        facts = entry.state.facts
        self._now = Table(
            self._progress(entry),
            tokens,
            before.facts if facts == before.facts else dict(facts),
            dict(entry.state.levels),
            _restacked(before.stacks, *zip(*changes, strict=True)) if changes else before.stacks,
        )
        self._earlier.append((before, self._standing))
        if entry.is_undo and self._take_back():
            return
        deed = Deed(
            self._entries, before, self._now, list(filter(_matters, changes)), entry.rolls, seats
        )
        self._authors[deed.number] = self._roster.author(entry.commands)
        self._all.append(deed)
        self._standing += (deed,)
        self._next_undo = len(self._earlier)

    def _take_back(self) -> bool:
        """An Undo that leads to no earlier table is a deed like any other."""
        for at in reversed(range(self._next_undo)):
            table, standing = self._earlier[at]
            if _is_same(table, self._now):
                self._standing, self._next_undo = standing, at
                return True
        return False

    def _progress(self, entry: Entry) -> Position:
        facts = (name for each in entry.commands for name, _ in format2.facts_in(each))
        is_touched = (
            any(not name.startswith(_NOTES) for name in facts)
            if entry.state.facts
            else any(map(property_in, entry.commands))
            or any(not counter_of(now or was) for was, now in entry.changed)
        )
        found = self._game.position(entry.state) if is_touched else self._now.progress
        return self._now.progress if found == self._now.progress else found

    def _changes(
        self,
        changed: Iterable[tuple[SavedPiece | None, SavedPiece | None]],
        tokens: dict[str, Token],
    ) -> list[Change]:
        was: dict[str, Token] = {}
        present = []
        for old, new in changed:
            if old and (token := tokens.pop(self._ids.get(old.id, ""), None)):
                was[token.id] = token
            if new and new.spot.map != NOWHERE and (counter := counter_of(new)):
                present.append(counter)
        kept = {self._ids.get(each.piece.id) for each in present}
        gone = [token for id_, token in was.items() if id_ not in kept]
        changes = []
        for counter in present:
            if counter.piece.id not in self._ids:
                self._inherit(counter, gone)
            token = self._token(counter, tokens)
            tokens[token.id] = token
            changes.append(Change(was.pop(token.id, None), token))
        changes += (Change(each, None) for each in was.values())
        return changes

    def _inherit(self, counter: SavedCounter, gone: list[Token]) -> None:
        """Refresh Counters removes each piece, and adds it again under a new id."""
        like = self._game.translated(counter)
        for token in gone:
            old = token.counter
            if (old.key, old.record.original, old.spot) == (
                like.key,
                like.record.original,
                like.spot,
            ):
                self._ids[counter.piece.id] = token.id
                gone.remove(token)
                return

    def _token(self, counter: SavedCounter, others: Mapping[str, Token]) -> Token:
        counter = self._game.translated(counter)
        id_ = self._ids.get(counter.piece.id) or unit_id(counter)
        id_ = self._ids[counter.piece.id] = f"~{counter.piece.id}" if id_ in others else id_
        place = self._atlas.place(self._game.rules.board, counter.spot)
        at = self._atlas.name(counter.spot)
        if place.zone is Zone.ELSEWHERE and counter.spot.map != names.MAP:
            place = place._replace(zone=Zone.ASIDE, name=at)
        return Token(id_, counter, counter.record.state._replace(place=place), at)

    def history(self) -> History:
        """One player writes a mailed log, so a step without a signature is its neighbours'."""
        signed = next(filter(None, self._authors.values()), None)
        seated = frozenset(filter(None, map(self._side, self._roster.players)))
        for deed in self._all:
            signed = self._authors[deed.number] or signed
            deed.actor = Actor(signed.name, self._side(signed)) if signed else self._presumed(deed)
        return History(self._first, self._now, self._standing, self._all, seated)

    def _side(self, player: Player) -> str:
        sides = (side.id for side in self._game.index.game.sides)
        own = (s for s in sides if f"{player.seat}: ".startswith(f"{plain(s)}: "))
        seat = self._game.translation.side(player.seat)
        return next(own, seat if seat in self._game.rules.game.sides else "")

    def _presumed(self, deed: Deed) -> Actor:
        players = self._roster.players
        if len(players) == 1:
            return Actor(players[0].name, self._side(players[0]))
        step = deed.before.progress.step
        side = self._game.rules.clock.player(step) or ""
        # Whoever ends a player turn is taken to have played it.
        is_sure = self._first.progress.step == step < self._now.progress.step
        if not is_sure and self._game.progress.format >= format2.FORMAT:
            # Outside a battle, today's module signs whatever a player does to the enemy's units.
            owners = {each.token.side for each in deed.changes if each.token.is_unit}
            has_battle = any(v and name.startswith(BATTLE) for name, v in deed.before.facts.items())
            is_sure = len(owners) == 1 and not (has_battle or deed.moves_clock or deed.events)
            side = owners.pop() if is_sure else ""
        own = [each for each in players if side and self._side(each) == side]
        return Actor(own[0].name if len(own) == 1 else "", side if own else "", is_sure)


def _matters(change: Change) -> bool:
    before, after = change
    return not (before and after and before.essence == after.essence)


def _restacked(
    stacks: Mapping[int | None, tuple[Token, ...]],
    gone: Iterable[Token | None],
    come: Iterable[Token | None],
) -> dict[int | None, tuple[Token, ...]]:
    now = dict(stacks)
    for token in gone:
        if token and token.hex in now:
            now[token.hex] = tuple(each for each in now[token.hex] if each.id != token.id)
    for token in come:
        if token and token.is_unit and token.hex is not None:
            now[token.hex] = (*now.get(token.hex, ()), token)
    return now


def _is_same(one: Table, other: Table) -> bool:
    then, now = one.progress, other.progress
    if any(getattr(then, part) != getattr(now, part) for part in _PROGRESS):
        return False
    return one.tokens.keys() == other.tokens.keys() and all(
        token is other.tokens[id_] or token.essence == other.tokens[id_].essence
        for id_, token in one.tokens.items()
    )
