"""The engine's game against the rules' position, at one moment of play."""

from collections.abc import Iterable, Sequence

from builder.diagnostics import NOWHERE, Source
from builder.resolve.start import Happening
from builder.rules import victory
from builder.rules.clock import SET_UP
from builder.rules.position import ConditionState, EventState, Position, Stage
from builder.savegame import names
from builder.savegame.spelling import escape, read_facts
from builder.vassal.text import html
from builder.verify.engine_game import EngineGame
from builder.verify.faults import WRONG_PLAY, Faults
from builder.verify.piece_views import differences

_SHOWN = {Stage.WAITING: "not shown", Stage.ARRIVED: "delivered"}


class Comparison:
    def __init__(self, game: EngineGame, faults: Faults) -> None:
        self._game, self._faults, self._start = game, faults, game.start

    @property
    def now(self) -> str:
        step, clock = self._game.position.step, self._game.rules.clock
        if not 0 <= step < clock.steps:
            return "in the set-up" if step < 0 else "at the end"
        turn, player = divmod(step, clock.players)
        return f"on {clock.turns[turn].name} ({clock.order[player]})"

    def fault(self, text: str, source: Source = NOWHERE, rule: str | None = None) -> None:
        self._faults.add(WRONG_PLAY, f"{self.now}, {text}", source, rule)

    def clock(self) -> None:
        step, clock = self._game.position.step, self._game.rules.clock
        wanted = {names.STEP: str(step)}
        if step < clock.steps:
            turn, player = divmod(step, clock.players)
            wanted[names.TURN] = html(clock.turns[turn].name)
            wanted[names.PLAYER] = html(clock.order[player])
        for name, found in self._game.session.properties(*wanted).items():
            if found != wanted[name]:
                self.fault(f'the clock\'s {name} is "{found}", not "{wanted[name]}"')

    def counters(self, ids: Iterable[str]) -> None:
        game = self._game
        wanted = [id_ for id_ in dict.fromkeys(ids) if id_ in game.position.pieces]
        views = game.counters(wanted)
        for id_ in wanted:
            line, piece, view = game.lines[id_], game.position.pieces[id_], views.get(id_)
            found = differences(view, piece, line, game.start, game.rules.board) if view else None
            for text in found or [f"{line.name} has vanished"]:
                self.fault(text, line.source, line.rule)

    def facts(self) -> None:
        """Every event, condition, option, track and victory hex, and what is before the players."""
        found, wanted = read_facts(self._game.session.facts()), self._game.position
        for id_, state in wanted.conditions.items():
            self._condition(id_, found.conditions.get(id_), state)
        for id_, event in wanted.events.items():
            self._event(id_, found.events.get(id_), event)
        for name in ("options", "tracks", "holders", "replaced", "lost", "exits", "left", "points"):
            held, due = getattr(found, name), getattr(wanted, name)
            for id_ in dict.fromkeys((*due, *held)):
                # A fact whose value is empty is not kept.
                if (is_ := held.get(id_, "")) != (should := due.get(id_, "")):
                    self.fault(f'of the {name}, "{id_}" is "{is_}", not "{should}"')
        if (found.verdict, found.is_decided) != (wanted.verdict, wanted.is_decided):
            self.fault(f"the verdict is {_verdict(found)}, not {_verdict(wanted)}")
        if not self._faults:
            self._scores()
            self._to_do(wanted)

    def _scores(self) -> None:
        """The totals that the module shows, which are no facts."""
        game = self._game
        totals = victory.scores(game.rules, game.position)
        shown = game.session.properties(*map(names.score_property, totals))
        for side, total in totals.items():
            if (found := shown[names.score_property(side)]) != str(total):
                self.fault(f"the score of {side} is {found}, not {total}")

    def ending(self) -> None:
        """The module must tell the players the result, and whether it is final."""
        game = self._game
        if result := game.position.verdict:
            is_final = victory.is_over(game.rules, game.position)
            wanted = f"{'Result' if is_final else 'If it ended now'}: {html(result)}"
            (shown,) = game.session.properties(names.SCORES).values()
            if not shown.endswith(wanted):
                self.fault(f'the module shows "{shown}", not "{wanted}"')

    def _event(self, id_: str, found: EventState | None, wanted: EventState) -> None:
        origin = self._game.rules.events[id_].origin
        source = origin.event.source if isinstance(origin, Happening) else NOWHERE
        if found is None:
            self.fault(f'the module has no event "{id_}"', source)
        elif found.stage is not wanted.stage:
            is_, should = (_SHOWN.get(each.stage, each.stage) for each in (found, wanted))
            text = f'the event "{id_}" is {is_}, but should be {should}'
            self.fault(text, source, origin.rule if origin else None)

    def _condition(self, id_: str, found: ConditionState | None, wanted: ConditionState) -> None:
        trigger = self._start.triggers[id_]
        if found is None:
            self.fault(f'the module has no condition "{id_}"', trigger.source)
        elif found.met != wanted.met:
            text = f'the condition "{id_}" {_met(found)}, but the pack says that it {_met(wanted)}'
            self.fault(text, trigger.source, trigger.rule)
        elif found != wanted:
            text = f'the condition "{id_}" is not rolled for or asked about when it should be'
            self.fault(text, trigger.source, trigger.rule)

    def _to_do(self, position: Position) -> None:
        wanted = {
            "clock",
            *(
                f"event/{escape(id_)}"
                for id_, each in position.events.items()
                if each.stage.is_shown
            ),
            *(
                f"condition/{escape(id_)}"
                for id_, each in position.conditions.items()
                if each.asked
            ),
            *(f"option/{escape(id_)}" for id_ in position.options if position.step == SET_UP),
        }
        for card in sorted(wanted ^ self._game.session.widgets(names.TO_DO).keys()):
            self.fault(f"To do {'lacks' if card in wanted else 'wrongly shows'} the card {card}")

    def reports(self, events: Iterable[Happening], chat: Sequence[str]) -> None:
        for event in events:
            citations = (f"§{event.rule}", f"({event.rule})")
            if event.rule and not any(each in line for line in chat for each in citations):
                text = f'the log does not report the event "{event.id}" with its rule'
                self.fault(text, event.event.source, event.rule)


def _verdict(position: Position) -> str:
    return f'"{position.verdict}"' + " for good" * position.is_decided


def _met(state: ConditionState) -> str:
    return "is not met" if state.met is None else f"was met in step {state.met}"
