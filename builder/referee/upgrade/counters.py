"""Units and markers: each stays where it is, unless it has yet to enter."""

from collections.abc import Iterator, Mapping

from builder.referee.game import SavedGame
from builder.referee.upgrade.changes import Change
from builder.referee.upgrade.traits import Relocation, inheriting
from builder.rules.position import Call, Piece, Position, Stage
from builder.rules.tables import Release, Withdrawal
from builder.savegame import format1, format2, names
from builder.savegame.names import UNSETTLED, Spot
from builder.savegame.pieces import SavedCounter
from builder.savegame.set_up import PieceDefinition, PieceInstance, SetUp
from builder.savegame.spelling import escape
from builder.savegame.trays import tray_spots, waiting_spots
from builder.vassal.piece import Piece as VassalPiece

# Counters that no card has lie along the top of the schedule.
_STRAYS_ACROSS = 7


class CounterUpgrade:
    def __init__(
        self,
        game: SavedGame,
        fresh: SetUp,
        position: Position,
        changes: list[Change],
        relocate: Relocation,
        counter_size: int,
    ) -> None:
        self._game, self._fresh, self._position, self._relocate = game, fresh, position, relocate
        self._instances = {each.id: each for each in fresh.pieces}
        self._changed = {change.subject: change for change in changes if change.lines}
        then = game.translation.then
        self._known = then.pieces()
        releases = (each for each in then.events.values() if each.kind == "release")
        self._once_held = {id_ for each in releases for id_ in each.pieces}
        self._waiting = waiting_spots(fresh.cards, position)
        self._in_trays = tray_spots(fresh.cards, position)
        self._pitch, self._strays = counter_size + 4, 0
        # What only the pieces themselves show.
        self.changes: list[Change] = []

    def carried(self, old: SavedCounter) -> VassalPiece | None:
        """None for one that has not entered, and now never will."""
        instance, is_waiting = self._instances.get(old.key), old.spot.map == names.SCHEDULE
        if is_waiting and not instance and old.key in self._known:
            return None
        definition = instance.definition if instance else self._definition(old)
        if definition.name != old.name and definition.types[-1] != old.piece.traits[-1].type:
            self._note(old, f"{old.name} is now called {definition.name}", past=False)
        is_renewed = instance and is_waiting and old.key in self._changed
        state = instance.state if instance and is_renewed else self._state(old, instance)
        back = old.record.back if old.spot.map == names.BOXES else None
        ours = format2.trait_state(state, back and self._relocate(back))
        states = definition.states(ours, self._spot(old), self._data(old))
        return inheriting(definition.piece(old.piece.id, states), old.piece, self._relocate)

    def newcomers(self) -> Iterator[VassalPiece]:
        """They wait in the schedule. For the past, the palette has copies of generic pieces."""
        held = {each.key for each in self._game.counters(self._game.state)}
        for id_, instance in self._instances.items():
            past = self._unsettled(id_, set())
            if id_ in held or id_ in self._known or (past and id_ != instance.definition.id):
                continue
            piece_id = instance.piece_id
            while piece_id in self._game.state.pieces:
                piece_id += "_"
            waiting = instance._replace(spot=self._waiting.get(id_) or self._stray())
            yield instance.definition.piece(piece_id, waiting.states(past))

    def _definition(self, old: SavedCounter) -> PieceDefinition:
        """One that has left the pack keeps its name, and the runtime gives it a plain face."""
        record, definitions = old.record, self._fresh.definitions
        if found := definitions.get((record.kind, record.original)):
            return found
        had_a_face = any(each.kind == "emb2" for each in old.piece.traits) or old.piece.image
        if had_a_face:
            message = f"{old.name} has left the pack; a plain counter stands in for it"
            self._note(old, message, past=True)
        kept = ("markmoved", "footprint", "label", "immob")
        alike = (
            d for d in definitions.values() if (d.kind, d.layer) == (record.kind, record.layer)
        )
        like = max(alike, key=lambda each: each.side == old.side, default=None)
        return PieceDefinition(
            kind=record.kind,
            id=record.original,
            name=old.name,
            side=old.side,
            layer=record.layer,
            traits=tuple(each for each in like.traits if each.kind in kept) if like else (),
        )

    def _note(self, old: SavedCounter, message: str, *, past: bool, explains: str = "") -> None:
        """What is said of a hidden piece has no words."""
        subject = old.key or old.record.original
        change = Change("" if old.piece.hidden else message, None, subject, past, explains=explains)
        if change not in self.changes:
            self.changes.append(change)

    def _data(self, old: SavedCounter) -> dict[str, str]:
        is_format_1 = self._game.progress.format == format1.FORMAT
        data = {
            k: v for k, v in old.piece.data.items() if not (is_format_1 and format1.is_own_data(k))
        }
        own = {names.ID: escape(old.key)} if old.key else {}
        return {**own, **data, **own, **self._unsettled(old.key, old.piece.unsettled)}

    def _unsettled(self, id_: str, earlier: set[str]) -> Mapping[str, str]:
        change = self._changed.get(id_)
        lines = earlier | change.lines if change and change.past else earlier
        return {UNSETTLED: " ".join(sorted(lines))} if lines else {}

    def _state(self, old: SavedCounter, instance: PieceInstance | None) -> Piece:
        state, game = old.record.state, self._game.rules.game
        rule = game.counters.get(state.counter or "")
        allowed = frozenset(rule.statuses if rule else game.statuses)
        for status in sorted(state.statuses - allowed):
            message = f"{old.name} can no longer have the status {status}"
            self._note(old, message, past=True, explains=f"statuses/{old.piece.id}")
        return state._replace(statuses=state.statuses & allowed, call=self._call(old, instance))

    def _call(self, old: SavedCounter, instance: PieceInstance | None) -> Call:
        """A flag stays only while an event is there to take it off."""
        call = old.record.state.call
        stages = [
            (type(event.effect), self._position.events[event.id].stage)
            for event in self._game.rules.events_of.get(old.key, ())
        ]
        answered_by = {Call.WITHDRAW: Withdrawal, Call.RELEASE: Release}.get(call)
        if (answered_by, Stage.DUE) in stages:
            return call
        newly_held = (
            instance and instance.state.call is Call.HELD and old.key not in self._once_held
        )
        awaits = any(kind is Release and not stage.has_happened for kind, stage in stages)
        return Call.HELD if awaits and (call is Call.HELD or newly_held) else Call.NONE

    def _spot(self, old: SavedCounter) -> Spot:
        if old.spot.map == names.SCHEDULE:
            return self._waiting.get(old.key) or self._stray()
        if old.spot.map == names.TO_DO:
            return self._in_trays.get(old.key) or old.spot
        return self._relocate(old.spot)

    def _stray(self) -> Spot:
        column = self._strays % _STRAYS_ACROSS
        self._strays += 1
        return Spot(names.SCHEDULE, self._pitch * column + self._pitch // 2, self._pitch // 2)
