"""Short games that spend each kind of replacement, earn each score and reach each verdict."""

from collections.abc import Callable
from dataclasses import dataclass, field

from builder.rules import conditions, measures, replacements
from builder.rules.actions import Action, Verb, can_show
from builder.rules.position import in_box
from builder.rules.tables import Counted, Question
from builder.rules.terms import Guard, ReplacementRule, ScoreRule, VerdictRule
from builder.verify.comparing import Comparison
from builder.verify.engine_game import EngineGame
from builder.verify.faults import Faults
from builder.verify.plans import Plan
from builder.verify.rear import rear_hexes
from builder.verify.turn_player import TurnPlayer
from builder.verify.victory_plans import scoring, winning
from builder.verify.wishes import Wishes, leaves


@dataclass
class Seen:
    """What the short games brought about. Scores and verdicts go by their places in the rules."""

    replacements: int = 0
    scores: set[int] = field(default_factory=set)
    verdicts: set[int] = field(default_factory=set)
    # The ids of counted conditions.
    met: set[str] = field(default_factory=set)
    declared: set[str] = field(default_factory=set)


class Endings:
    """One game serves for as many as it can. A new one begins where it can serve no further."""

    def __init__(self, game: EngineGame, faults: Faults) -> None:
        self._game, self._faults, self._compare = game, faults, Comparison(game, faults)
        self._seen = Seen()
        self._rear: dict[str, int] = {}
        self._is_new = False

    def play(self) -> Seen:
        rules, seen = self._game.rules, self._seen
        if rules.replacements or rules.scores or rules.verdicts:
            self._begin()
        for number, line in enumerate(rules.scores):
            if self._bring_about(line.guard, _earning(line)):
                seen.scores.add(number)
        for offer in rules.replacements if not self._game.position.is_decided else ():
            seen.replacements += self._carry_out(_replacing(self._plan(), offer))
        # The last has the fewest conditions, and each before it adds some.
        for number, verdict in reversed(list(enumerate(rules.verdicts))):
            if self._bring_about(verdict.guard, _reaching(verdict)):
                seen.verdicts.add(number)
                self._try_the_clock()
        return seen

    def _try_the_clock(self) -> None:
        """Once the game is decided, Next turn must do what the rules say and keep the verdict."""
        if self._game.position.is_decided:
            self._carry_out(self._plan().then(Action(Verb.NEXT_TURN)))
            self._compare.clock()

    def _begin(self) -> None:
        self._game.set_up()
        self._game.census()
        self._rear = self._rear or rear_hexes(self._game)
        self._player(Wishes()).play_step()
        self._is_new = True

    def _player(self, wishes: Wishes) -> TurnPlayer:
        return TurnPlayer(self._game, self._faults, self._rear, wishes)

    def _plan(self) -> Plan:
        return Plan(self._game.rules, self._rear, self._game.position)

    def _bring_about(self, guard: Guard, planner: Callable[[Plan], Plan | None]) -> bool:
        for is_retry in (False, True):
            if self._faults:
                return False
            if is_retry or self._game.position.is_decided:
                self._begin()
            was_new, self._is_new = self._is_new, False
            if self._allow(guard) and self._carry_out(planner(self._plan())):
                return True
            if was_new:
                break
        return False

    def _allow(self, guard: Guard) -> bool:
        """Switches its option on, meets its conditions and waits for its first turn."""
        game = self._game
        if any(conditions.is_met(game.position, id_) for id_ in guard.unless):
            return False
        if not game.position.is_on(guard.option):
            self._carry_out(self._plan().then(Action(Verb.SWITCH, guard.option or "")))
        for id_ in guard.when:
            if not conditions.is_met(game.position, id_):
                self._meet(id_)
        self._player(Wishes()).play_until(lambda: game.position.step >= guard.steps.start)
        return all(conditions.is_met(game.position, id_) for id_ in guard.when)

    def _meet(self, id_: str) -> None:
        """A count that is watched more than once is first missed by a little."""
        game, condition = self._game, self._game.rules.conditions[id_]
        if isinstance(condition.test, Question):
            self._carry_out(self._plan().then(Action(Verb.DECLARE, id_)))
            return
        parts = frozenset(leaves(game.rules, [id_]))
        chances = [step for step in condition.watched if step >= game.position.step]
        if isinstance(condition.test, Counted) and chances[1:]:
            self._player(Wishes(missed=parts)).play_until(lambda: game.position.step > chances[0])
        player = self._player(Wishes(met=parts, takes_offers=True))
        player.play_until(lambda: conditions.is_met(game.position, id_))
        self._seen.met |= player.counts_met
        self._seen.declared |= player.declared

    def _carry_out(self, plan: Plan | None) -> bool:
        if plan is None or self._faults:
            return False
        game, compare = self._game, self._compare
        for deed in plan.deeds():
            game.perform(deed)
            self._is_new = False
            compare.facts()
            if self._faults:
                return False
        compare.counters(action.subject for action in plan.actions())
        compare.ending()
        self._faults.add_warnings(game.session, compare.now)
        return not self._faults


def _earning(line: ScoreRule) -> Callable[[Plan], Plan | None]:
    return lambda plan: scoring(plan, line)


def _reaching(verdict: VerdictRule) -> Callable[[Plan], Plan | None]:
    return lambda plan: winning(plan, verdict)


def _replacing(plan: Plan, line: ReplacementRule) -> Plan | None:
    """A unit loses a step and buys it back; then, if it may, it dies and is rebuilt."""
    game, position, cost = plan.rules.game, plan.position, max(1, line.cost)
    units = (
        id_
        for id_, piece in position.pieces.items()
        if piece.place.hex is not None
        and piece.losses + 1 < game.counter(piece.counter or "").steps
        and measures.applies(plan.rules, position, line.selector, line.guard, id_)
    )
    if not (id_ := next(units, None)) or not can_show(game.tracks[line.track], str(cost)):
        return None
    payment, stock = f"{cost}:{line.track}", Action(Verb.SET_TRACK, line.track, str(cost))
    harms = Action(Verb.LOSE_STEP, id_), Action(Verb.MOVE, id_, to=in_box(game.eliminated))
    for harm in harms if line.rebuilt else harms[:1]:
        plan = plan.then(stock, harm)
        if not replacements.bought(plan.rules, plan.position, id_, payment):
            return None
        plan = plan.then(Action(Verb.REPLACE, id_, payment))
    return plan
