"""The new pack's events, each as far along as the game has come."""

from builder.referee.game import SavedGame
from builder.resolve.start import Happening
from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import EventState, Stage
from builder.rules.tables import Arrival, EventRule
from builder.savegame import names


class Schedule:
    def __init__(self, game: SavedGame) -> None:
        self._game, self._translation = game, game.translation
        self._saved = game.translation.position(game.progress.position)
        self._step = self._saved.step
        self._rooms = {each.key: each.spot.map for each in game.counters(game.state)}
        self._past: set[str] = set()
        # Those that have not changed, but that the clock has been carried past.
        self.overtaken: list[Happening] = []
        self.position = game.position(game.state)
        self.position.events = {id_: self._carried(e) for id_, e in game.rules.events.items()}

    def had_happened(self, event: str) -> bool:
        """Of an event as the game knew it."""
        return event in self._saved.events and self._saved.events[event].stage.has_happened

    def is_past(self, event: str) -> bool:
        """Of an event as the pack now has it."""
        return event in self._past

    def _carried(self, event: EventRule) -> EventState:
        old = self._saved.events.get(event.id)
        if isinstance(event.origin, Happening):
            return self._dated(event, event.origin, old)
        if event.open != (SET_UP,):
            is_ahead = old is None or (old.stage is Stage.WAITING and event.open[0] > self._step)
            return EventState(Stage.WAITING, event.open[0]) if is_ahead or not old else old
        if old or self._step == SET_UP:
            return self.position.events[event.id]
        return EventState(Stage.DUE if self._any_in(event, names.TO_DO) else Stage.DONE)

    def _any_in(self, event: EventRule, room: str) -> bool:
        """A piece that is new to the game will wait in the schedule."""
        return any(self._rooms.get(line.piece, names.SCHEDULE) == room for line in event.lines)

    def _dated(self, event: EventRule, origin: Happening, old: EventState | None) -> EventState:
        was, now = (
            self._translation.then.events.get(event.id),
            self._translation.now.events[event.id],
        )
        first, step = event.open[0], self._step
        if old and (old.stage.has_happened or (old.stage is Stage.DELAYED and first <= step)):
            self._past.add(event.id)
        if old and old.stage.has_happened:
            return old
        is_unchanged = old is not None and was is not None and was.when == now.when
        if old and is_unchanged and not self._is_overtaken(event, old):
            return old
        if old and old.stage in (Stage.COMING, Stage.DELAYED):
            return old._replace(due=max(old.due, first))
        if min(event.open[-1] if event.expires else first, event.forced) > step:
            return EventState(Stage.WAITING, first)
        self._past.add(event.id)
        self.overtaken += [origin] * is_unchanged
        if event.expires and event.forced == NEVER:
            return EventState(Stage.LAPSED)
        if (
            isinstance(event.effect, Arrival)
            and event.lines
            and not self._any_in(event, names.SCHEDULE)
        ):
            return EventState(Stage.DUE if self._any_in(event, names.TO_DO) else Stage.DONE)
        # The next action would carry it out unasked.
        return EventState(Stage.OFFERED, step + 1, unsettled=True)

    def _is_overtaken(self, event: EventRule, old: EventState) -> bool:
        """As when the sides change places, and one loses its turn."""
        saved = self._game.progress.position
        before = saved.events[self._translation.old_events[event.id]]
        was_ahead = before.stage is Stage.WAITING and saved.step < before.due
        return was_ahead and old.due <= self._step and not old.unsettled and not event.expires
