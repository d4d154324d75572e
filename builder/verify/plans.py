"""What a player means to do, tried by the rules before any of it is done in the engine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from builder.rules.actions import Action, play
from builder.rules.position import Position
from builder.rules.tables import Rules

# Actions that belong together, such as going to the edge of the map and leaving it.
Deed = tuple[Action, ...]


@dataclass(frozen=True)
class Plan:
    rules: Rules
    # By side, a hex where its units are out of the way.
    rear: Mapping[str, int]
    # As it will be after the last deed.
    position: Position
    # The ids of the pieces that this plan or another has a use for. They are taken last.
    busy: frozenset[str] = frozenset()
    last: Deed = ()
    # The same plan without that deed.
    previous: "Plan | None" = None

    def then(self, *deed: Action) -> "Plan":
        position = self.position
        for action in deed:
            position = play(self.rules, position, action, lambda _, low, __: low - 1).position
        busy = self.busy.union(action.subject for action in deed)
        return replace(self, position=position, busy=busy, last=deed, previous=self)

    def deeds(self) -> list[Deed]:
        deeds, plan = [], self
        while plan.previous:
            deeds.append(plan.last)
            plan = plan.previous
        return deeds[::-1]

    def actions(self) -> Iterator[Action]:
        return (action for deed in self.deeds() for action in deed)
