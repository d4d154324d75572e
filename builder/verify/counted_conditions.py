"""Meeting counted conditions with real pieces as they come to be watched; or just failing to."""

from collections.abc import Callable, Collection, Mapping

from builder.rules import conditions
from builder.rules.tables import ConditionRule, Counted
from builder.verify.count_plans import just_short, meeting, spoiling
from builder.verify.engine_game import EngineGame
from builder.verify.plans import Plan


class CountPlayer:
    def __init__(
        self,
        game: EngineGame,
        rear: Mapping[str, int],
        wishes: Collection[str],
        misses: Collection[str],
    ) -> None:
        self._game, self._rear, self._wishes, self._misses = game, rear, wishes, misses
        # Those that the scenario's units could not meet, and those that have been all but met.
        self._hopeless: set[str] = set()
        self._neared: set[str] = set()
        self._busy: frozenset[str] = frozenset()

    def act(self) -> None:
        """On those that will have been looked at by the time that the next step has begun."""
        game = self._game
        for leaf in game.rules.conditions.values():
            if not isinstance(leaf.test, Counted) or not self._is_watched(leaf, leaf.test):
                continue
            now, plan = Plan(game.rules, self._rear, game.position, self._busy), None
            if leaf.id in self._misses:
                plan = self._missing(now, leaf, leaf.test)
            elif leaf.id in self._wishes and not (plan := meeting(now, leaf.test.bounds)):
                self._hopeless.add(leaf.id)
            if plan:
                game.perform(plan.actions())
                self._busy = plan.busy

    def is_lost(self, leaf: ConditionRule) -> bool:
        """Whether no move will meet it any more."""
        is_past = self._game.position.step > max(leaf.watched, default=-1)
        return isinstance(leaf.test, Counted) and (is_past or leaf.id in self._hopeless)

    def _is_watched(self, leaf: ConditionRule, test: Counted) -> bool:
        position = self._game.position
        following = self._game.rules.clock.after(position.step)
        is_early = test.at_once or leaf.watched_in is not None
        is_near = position.step in leaf.watched or (is_early and following in leaf.watched)
        return is_near and not conditions.is_met(position, leaf.id)

    def _missing(self, plan: Plan, leaf: ConditionRule, test: Counted) -> Plan | None:
        if conditions.holds(plan.rules, plan.position, test):
            return spoiling(plan, test.bounds)
        if leaf.id in self._neared:
            return None
        self._neared.add(leaf.id)
        whole = meeting(plan, test.bounds)
        return just_short(whole, self._is_harmless(plan)) if whole else None

    def _is_harmless(self, before: Plan) -> Callable[[Plan], bool]:
        """A near miss must meet nothing else by the way, and must not end the game."""
        tests = [before.rules.conditions[id_].test for id_ in self._misses]
        unmet = [
            each for each in tests if not conditions.holds(before.rules, before.position, each)
        ]
        return lambda plan: (
            plan.position.conditions == before.position.conditions
            and plan.position.is_decided == before.position.is_decided
            and not any(conditions.holds(plan.rules, plan.position, each) for each in unmet)
        )
