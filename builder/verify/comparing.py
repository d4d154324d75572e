"""The engine's game against the forecast, at one moment of play."""

from collections.abc import Iterable, Sequence

from builder.diagnostics import NOWHERE, Source
from builder.module import names
from builder.module.names import Call, Kind, State
from builder.module.plans import enters_directly
from builder.module.text import html
from builder.resolve.start import Happening
from builder.verify.conditions import is_question
from builder.verify.faults import WRONG_PLAY, Faults
from builder.verify.forecast import Forecast
from builder.verify.table import Table

_CALLS = {"withdraw": Call.WITHDRAW, "release": Call.RELEASE}
_SHOWN = {
    State.WAITING: "not shown",
    State.OFFERED: "offered",
    State.DUE: "due",
    State.ARRIVED: "delivered",
}


class Comparison:
    def __init__(self, table: Table, forecast: Forecast, faults: Faults) -> None:
        self._table, self._forecast, self._faults = table, forecast, faults
        self._start = table.start

    @property
    def now(self) -> str:
        step, timeline = self._forecast.step, self._forecast.timeline
        if not 0 <= step < timeline.steps:
            return "in the set-up" if step < 0 else "at the end"
        turn, player = divmod(step, timeline.players)
        return f"on {timeline.turns[turn].name} ({timeline.order[player]})"

    def fault(self, text: str, source: Source = NOWHERE, rule: str | None = None) -> None:
        self._faults.add(WRONG_PLAY, f"{self.now}, {text}", source, rule)

    def clock(self) -> None:
        step, timeline = self._forecast.step, self._forecast.timeline
        wanted = {names.STEP: str(step)}
        if step < timeline.steps:
            turn, player = divmod(step, timeline.players)
            wanted[names.TURN] = html(timeline.turns[turn].name)
            wanted[names.PLAYER] = html(timeline.order[player])
        for name, found in self._table.session.properties(*wanted).items():
            if found != wanted[name]:
                self.fault(f'the clock\'s {name} is "{found}", not "{wanted[name]}"')

    def counters(self, ids: Iterable[str]) -> None:
        standings = self._forecast.standings
        wanted = [id_ for id_ in dict.fromkeys(ids) if id_ in standings]
        views = self._table.counters(wanted)
        for id_ in wanted:
            piece, view = standings[id_].piece, views.get(id_)
            gone = [f"{piece.name} has vanished"]
            for text in standings[id_].differences(view, self._start) if view else gone:
                self.fault(text, piece.source, piece.rule)

    def cards(self) -> None:
        """Each event is before the players when it should be, and at no other time."""
        events = {(Kind(event.kind), event.id): event for event in self._start.events}
        for card, state in self._table.card_states(events).items():
            event = events[card]
            allowed = self._states(event)
            if state not in allowed:
                found = _SHOWN.get(state, state.name.lower())
                text = f'the event "{event.id}" is {found}, but should be {_SHOWN[allowed[0]]}'
                self.fault(text, event.event.source, event.rule)

    def _states(self, event: Happening) -> Sequence[State]:
        forecast = self._forecast
        step, happened = forecast.step, forecast.happened.get(event.id)
        if happened is None:
            return [State.OFFERED if forecast.offered.get(event.id) == step else State.WAITING]
        if happened < step:
            lingers = event.kind == "remind" and step < happened + forecast.timeline.players
            return [State.WAITING, State.DUE] if lingers else [State.WAITING]
        if event.pieces and event.kind != "remind" and not forecast.affected[event.id]:
            return [State.WAITING, State.DUE]
        is_delivered = event.kind == "arrive" and enters_directly(event.pieces)
        return [State.ARRIVED if is_delivered else State.DUE]

    def triggers(self) -> None:
        triggers, forecast = self._start.triggers, self._forecast
        if not triggers:
            return
        flags = self._table.session.properties(*map(names.met, triggers))
        states = self._table.card_states((Kind.TRIGGER, id_) for id_ in triggers)
        for id_, trigger in triggers.items():
            found, wanted = flags[names.met(id_)], forecast.conditions.met.get(id_)
            if found != ("" if wanted is None else str(wanted)):
                text = (
                    f'the condition "{id_}" {_met(found)}, but the pack says that it {_met(wanted)}'
                )
                self.fault(text, trigger.source, trigger.rule)
            is_asked = states[Kind.TRIGGER, id_] is State.OFFERED
            if is_question(trigger) and forecast.is_wanted(trigger, forecast.step) and not is_asked:
                self.fault(f'the players are not asked about "{id_}"', trigger.source, trigger.rule)

    def calls(self, events: Iterable[Happening]) -> None:
        """The units of withdrawals and releases carry their mark."""
        marks: dict[str, set[str]] = {}
        for event in (each for each in events if each.kind in _CALLS):
            for standing in self._forecast.affected[event.id]:
                marks.setdefault(standing.piece.id, set()).add(str(int(_CALLS[event.kind])))
        for id_, view in self._table.counters(marks).items():
            if view.properties[names.CALL] not in marks[id_]:
                piece = self._forecast.standings[id_].piece
                self.fault(f"{piece.name} is not marked for its withdrawal or release")

    def reports(self, events: Iterable[Happening], chat: Sequence[str]) -> None:
        for event in events:
            spoken = self._forecast.affected[event.id] or not event.pieces
            citations = (f"§{event.rule}", f"({event.rule})")
            if spoken and event.rule and not any(c in line for line in chat for c in citations):
                text = f'the log does not report the event "{event.id}" with its rule'
                self.fault(text, event.event.source, event.rule)


def _met(step: object) -> str:
    return "is not met" if step in (None, "") else f"was met in step {step}"
