"""Playing one player turn after another, in the engine and by the rules alike."""

import time
from collections.abc import Callable, Mapping

from builder.resolve.start import Happening
from builder.rules.actions import Action, Verb
from builder.rules.conditions import is_met
from builder.rules.playing import News, Report
from builder.rules.position import TRAY, Position, Stage
from builder.rules.tables import Arrival, Counted, EventRule, Release, Withdrawal
from builder.rules.victory import is_over
from builder.verify.comparing import Comparison
from builder.verify.engine_game import EngineGame
from builder.verify.faults import Faults
from builder.verify.meeting_conditions import ConditionPlayer
from builder.verify.wishes import Wishes

_NEXT_TURN = Action(Verb.NEXT_TURN)
# Rolls are undone and made again, so often at most, until they fall as the player wishes.
_MOST_REROLLS = 40


class TurnPlayer:
    def __init__(
        self, game: EngineGame, faults: Faults, rear: Mapping[str, int], wishes: Wishes
    ) -> None:
        self._game, self._faults, self._takes_offers = game, faults, wishes.takes_offers
        self._events = [e for e in game.rules.events.values() if isinstance(e.origin, Happening)]
        self._compare = Comparison(game, faults)
        self._minded = wishes.met | wishes.missed
        self.conditions = ConditionPlayer(game, rear, wishes)
        # Whether he has yet to put off a dated arrival.
        self.may_delay = False
        self.slowest_advance = 0.0
        # By a condition's id, the first time that its roll would not fall as wished.
        self.given_up: dict[str, str] = {}

    @property
    def declared(self) -> set[str]:
        return self.conditions.declared

    @property
    def counts_met(self) -> set[str]:
        """The counted conditions that the module has found met by looking at the game."""
        rules, position = self._game.rules, self._game.position
        counted = (id_ for id_, each in rules.conditions.items() if isinstance(each.test, Counted))
        return {id_ for id_ in counted if is_met(position, id_)} - self.declared

    def play_until(self, is_done: Callable[[], bool]) -> None:
        """Or until the game is over, or a fault is found."""
        game = self._game
        while not (is_done() or self._faults or is_over(game.rules, game.position)):
            self.play_step()

    def play_step(self) -> None:
        game, before = self._game, self._game.position
        game.chat = []
        self.conditions.prepare_next_step()
        if game.position is not before:
            self._respond(before)
        if not (self._faults or (game.position.is_decided and not before.is_decided)):
            before = game.position
            self._advance()
            self._compare.clock()
            self._respond(before)
        self._faults.add_warnings(game.session, self._compare.now)

    def _respond(self, before: Position) -> None:
        """Compares what has changed since, and does what the game then asks."""
        game, compare = self._game, self._compare
        compare.facts()
        if not self._faults:
            self._choose()
        events = game.position.events
        now = [
            e
            for e in self._events
            if events[e.id].stage.has_happened and events[e.id] != before.events[e.id]
        ]
        near = [each for each in self._events if self._is_near(each)]
        compare.counters(line.piece for event in (*now, *near) for line in event.lines)
        # A release that finds every unit free already ends without a word.
        shown = (e.origin for e in now if events[e.id].stage.is_shown)
        compare.reports((each for each in shown if isinstance(each, Happening)), game.chat)
        if not self._faults:
            self._act_on(now)

    def _is_near(self, event: EventRule) -> bool:
        """Whether it is about to open or be forced, or has just been."""
        return any(
            0 <= step - self._game.position.step <= 1 for step in (event.open[0], event.forced)
        )

    def _advance(self) -> None:
        game, session = self._game, self._game.session
        for attempt in range(_MOST_REROLLS):
            if attempt:
                session.undo()
            session.chat()
            began = time.perf_counter()
            game.advance()
            self.slowest_advance = max(self.slowest_advance, time.perf_counter() - began)
            chat = session.chat()
            if not (unwished := self._unwished_rolls(*game.predict(_NEXT_TURN, chat))):
                break
        game.chat = []
        game.follow(_NEXT_TURN, chat)
        for id_ in unwished:
            self.given_up.setdefault(
                id_,
                f"gave up after {_MOST_REROLLS} tries {self._compare.now}: the roll for "
                f'"{id_}" was to {"succeed" if id_ in self.conditions.wishes else "fail"}',
            )

    def _unwished_rolls(self, position: Position, reports: list[Report]) -> list[str]:
        rolled = (report.subject for report in reports if report.news is News.ROLLED)
        wishes = self.conditions.wishes
        minded = (id_ for id_ in rolled if id_ in self._minded)
        return [id_ for id_ in minded if is_met(position, id_) != (id_ in wishes)]

    def _choose(self) -> None:
        """Answer the questions and offers."""
        game, before = self._game, self._game.position
        self.conditions.answer_questions()
        while self._takes_offers and (event := self._next_offer()):
            game.click(Verb.ACCEPT, "event", event.id, "Accept")
            self.conditions.answer_questions()
        if game.position is not before:
            self._compare.facts()

    def _next_offer(self) -> EventRule | None:
        states = self._game.position.events
        return next((each for each in self._events if states[each.id].stage is Stage.OFFERED), None)

    def _act_on(self, events: list[EventRule]) -> None:
        """Delay one arrival, carry out what is called for, and put the rest on the map."""
        game = self._game
        shown = [each for each in events if game.position.events[each.id].stage.is_shown]
        touched = [each for each in shown if isinstance(each.effect, Withdrawal | Release)]
        for event in touched:
            button = "Withdraw" if isinstance(event.effect, Withdrawal) else "Release"
            game.click(Verb.CARRY_OUT, "event", event.id, button)
        fixed = [
            e for e in shown if isinstance(e.effect, Arrival) and e.lines and not e.conditional
        ]
        if fixed and self.may_delay and not touched:
            game.click(Verb.DELAY, "event", fixed[0].id, "Delay")
            touched, self.may_delay = fixed[:1], False
        self._compare.counters(line.piece for event in touched for line in event.lines)
        self.empty_trays()

    def empty_trays(self) -> None:
        game = self._game
        in_trays = [id_ for id_, piece in game.position.pieces.items() if piece.place == TRAY]
        for side, hex_ in self.conditions.rear.items():
            if pieces := [id_ for id_ in in_trays if game.lines[id_].side == side]:
                game.drag(pieces, hex_)
