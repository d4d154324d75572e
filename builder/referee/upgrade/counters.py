"""Units and markers: each stays where it is, unless it has yet to enter."""

from collections.abc import Iterator

from builder.module import cards, names, signals
from builder.module.fittings import Fittings
from builder.module.moulds import Cast, Mould, Spot
from builder.module.names import CALL, Call, Kind, State
from builder.module.opening import Opening
from builder.module.text import plain
from builder.referee.game import SavedGame
from builder.referee.pieces import CARDS, COUNTERS, UNSETTLED, GamePiece
from builder.referee.upgrade.changes import Change
from builder.referee.upgrade.recast import (
    Relocation,
    cast_piece,
    inheriting,
    moved_to,
    stand_in,
)
from builder.referee.upgrade.schedule import Schedule
from builder.vassal.piece import Piece

_STILL_TO_COME = (State.WAITING, State.COMING, State.DELAYED, State.OFFERED, State.LAPSED)


class CounterUpgrade:
    def __init__(
        self,
        game: SavedGame,
        fittings: Fittings,
        opening: Opening,
        schedule: Schedule,
        changes: list[Change],
        relocate: Relocation,
    ) -> None:
        self._game, self._fittings, self._schedule = game, fittings, schedule
        self._relocate = relocate
        self._casts = {plain(c.id): c for c in opening.casts if c.mould.kind in COUNTERS}
        self._changed = {plain(change.subject): change for change in changes if change.lines}
        then = game.then.terms
        self._known = set(map(plain, then.pieces()))
        releases = (each for each in then.events.values() if each.kind == Kind.RELEASE)
        self._once_held = {plain(id_) for each in releases for id_ in each.pieces}
        self._endings = tuple(
            f"_{names.token(card.key[1])}" for card in game.position.of_kind(*CARDS)
        )
        self._levels = {
            names.token(status.id): (names.status(status.group), fittings.counters.level(status))
            for status in game.index.game.statuses
        }
        self._strays = 0
        # What only the pieces themselves show.
        self.changes: list[Change] = []

    def carried(self, old: GamePiece) -> Piece | None:
        """None for one that has not entered, and now never will."""
        id_ = old.key[1]
        cast, waiting = self._casts.get(id_), old.spot.map == names.SCHEDULE
        if waiting and not cast and id_ in self._known:
            return None
        mould = cast.mould if cast else self._mould(old)
        if mould is None:
            return moved_to(old, self._relocate(old.spot))
        if plain(mould.name) != old.name and not old.hidden:
            self._note(old, f"{old.name} is now called {mould.name}", past=False)
        fresh = dict(cast.properties) if cast else {}
        values = fresh | self._own_data(old, keeps_lines=not cast and id_ not in self._known)
        if not (waiting and id_ in self._changed):
            values |= self._variables(old, mould, fresh)
        values |= self._unsettled(id_, old.unsettled)
        spot = self._spot(old, fresh) if cast else self._relocate(old.spot)
        return inheriting(cast_piece(mould, old.id, spot, values), old, self._relocate)

    def newcomers(self) -> Iterator[Cast]:
        """They wait in the schedule. For the past, the palette has copies of generic pieces."""
        held = {piece.key[1] for piece in self._game.position.of_kind(*COUNTERS)}
        for id_, cast in self._casts.items():
            past = self._unsettled(id_, set())
            if id_ in held or id_ in self._known or (past and cast.id != cast.mould.id):
                continue
            values = {**cast.properties, **past}
            spot = self._schedule.tray(values, laid_out=False) or self._stray()
            yield cast._replace(spot=spot, properties=values)

    def _unsettled(self, id_: str, earlier: set[str]) -> dict[str, str]:
        change = self._changed.get(id_)
        lines = earlier | change.lines if change and change.past else earlier
        return {UNSETTLED: " ".join(sorted(lines))} if lines else {}

    def _mould(self, old: GamePiece) -> Mould | None:
        counters = self._fittings.counters
        moulds = counters.units if old.kind is Kind.UNIT else counters.markers
        if old.original in moulds:
            return moulds[old.original]
        if old.constants.get(signals.LAYER) == "overlay":
            # It only holds a place, and had no picture to lose.
            return None
        mould = stand_in(old, counters, self._fittings.art.counter_size)
        if not old.hidden and not (
            mould and any(mould.faces[0].state == t.state for t in old.traits)
        ):
            message = f"{old.name} has left the pack; a plain counter stands in for it"
            self._note(old, message, past=True)
        return mould

    def _note(self, old: GamePiece, message: str, *, past: bool) -> None:
        change = Change(message, None, old.key[1] or old.original, past)
        if change not in self.changes:
            self.changes.append(change)

    def _own_data(self, old: GamePiece, *, keeps_lines: bool) -> dict[str, str]:
        """Without what the old pack's lines and events had told it."""
        told = () if keeps_lines else (names.NOTE, signals.FREEDOM)
        return {k: v for k, v in old.data.items() if not (k in told or k.endswith(self._endings))}

    def _variables(self, old: GamePiece, mould: Mould, fresh: dict[str, str]) -> dict[str, str]:
        """A status goes by its name, since its number is only its place in a list."""
        prefix = names.status("")
        values = {k: "0" if k.startswith(prefix) else v for k, v in old.variables.items()}
        values = {k: v for k, v in values.items() if k in mould.design.variables or v != "0"}
        for token in old.statuses:
            name, level = self._levels.get(token, ("", 0))
            if name in mould.design.variables:
                values[name] = str(level)
            elif not old.hidden:
                self._note(old, f"{old.name} can no longer have the status {token}", past=True)
        if CALL in values:
            values[CALL] = str(self._call(old, fresh))
        return values

    def _call(self, old: GamePiece, fresh: dict[str, str]) -> int:
        """A flag stays only while a card is there to take it off."""
        call, calls = old.number(CALL), self._schedule.calls
        if call == Call.WITHDRAW and calls(Kind.WITHDRAWAL, fresh, State.DUE):
            return call
        if call == Call.RELEASE and calls(Kind.RELEASE, fresh, State.DUE):
            return call
        newly_held = fresh.get(CALL) == str(Call.HELD) and old.key[1] not in self._once_held
        awaits = calls(Kind.RELEASE, fresh, *_STILL_TO_COME)
        return Call.HELD if awaits and (call == Call.HELD or newly_held) else Call.NONE

    def _spot(self, old: GamePiece, fresh: dict[str, str]) -> Spot:
        if old.spot.map == names.SCHEDULE:
            return self._schedule.tray(fresh, laid_out=False) or self._stray()
        if old.spot.map == names.TO_DO:
            return self._schedule.tray(fresh, laid_out=True) or old.spot
        return self._relocate(old.spot)

    def _stray(self) -> Spot:
        """Along the top of the schedule."""
        pitch = self._fittings.art.counter_size + 4
        self._strays += 1
        column = (self._strays - 1) % max(1, cards.TEXT_WIDTH // pitch)
        return Spot(names.SCHEDULE, cards.LEFT + pitch // 2 + column * pitch, pitch // 2)
