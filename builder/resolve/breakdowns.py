"""Which generic counters a unit breaks down into, and whether each costs it a step."""

from builder.model.index import Counter, Index
from builder.model.rule_names import rules_of
from builder.resolve.field.names import shared_binder


class Breakdowns:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._usual = [each for each in index.counters if each.unit.breakdown]
        lines = rules_of(index.pack).breakdown
        binder = shared_binder(index) if lines else None
        # By a counter's id, the `into` of the last line that names it.
        self._into = {
            index.counters[at].id: line.into
            for line in lines
            for at in (binder.kinds(line.units, line.except_) if binder else ())
        }

    def pays(self, counter: Counter) -> bool:
        return counter.id in self._into

    def parts(self, counter: Counter) -> list[Counter]:
        """Unless the rules name others, the breakdown counters of its nation and arm."""
        if into := self._into.get(counter.id):
            named = (self._index.counter(name, counter.side) for name in into)
            return [each for each in named if each and each != counter]
        if counter.unit.generic or not counter.type:
            return []
        return [
            each
            for each in self._usual
            if each.nation is counter.nation
            and each.type is counter.type
            and each.size is not counter.size
        ]
