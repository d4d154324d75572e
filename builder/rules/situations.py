"""Playing a scenario's worked example, and comparing what comes of it."""

from collections.abc import Iterator
from typing import TypeVar

from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.model.situations import Situation
from builder.resolve.start import Start
from builder.rules import victory
from builder.rules.actions import Action, Verb, play
from builder.rules.clock import NEVER
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.playing import News, Report
from builder.rules.position import Place, in_hex

T = TypeVar("T")


class UnknownNameError(Exception):
    pass


def _found(thing: T | None, name: str, noun: str) -> T:
    if thing is None:
        raise UnknownNameError(f'the scenario has no {noun} "{name}"')
    return thing


class Trial:
    """Every roll for a condition fails, and no question is answered."""

    def __init__(self, index: Index, start: Start) -> None:
        self._index, self._start, self._rules = index, start, rules_of(index, start)
        # The game as far as it has been played without any change.
        self._untouched = self._opening = self._position = first_position(index, start, self._rules)

    def mismatches(self, example: Situation) -> list[str]:
        try:
            self._arrange(example)
            answers = list(self._answers(example))
        except UnknownNameError as error:
            return [str(error)]
        if not answers:
            return ["it asks nothing"]
        return [
            f"{subject}: the rules give {found}, not {wanted}"
            for subject, found, wanted in answers
            if name_key(str(found)) != name_key(str(wanted))
        ]

    def _do(self, action: Action) -> list[Report]:
        self._position, reports = play(self._rules, self._position, action, lambda *_: -NEVER)
        return reports

    def _unit(self, name: str) -> str:
        counter = self._index.counter(name)
        is_here = counter and counter.id in self._opening.pieces
        return _found(counter if is_here else None, name, "unit").id

    def _hex(self, name: str) -> Place:
        return in_hex(self._rules.board.numbers[_found(self._start.grid.cell(name), name, "hex")])

    def _arrange(self, example: Situation) -> None:
        index, rules, clock = self._index, self._rules, self._rules.clock
        self._position = self._opening.copy()
        self._position.lost = {self._unit(name): steps for name, steps in example.lost.items()}
        for hex_, units in example.position.items():
            for name in units:
                self._do(Action(Verb.MOVE, self._unit(name), to=self._hex(hex_)))
        for side, hexes in example.held.items():
            for name in hexes:
                ids = [
                    k for k, each in rules.victory_hexes.items() if each.hex == self._hex(name).hex
                ]
                for id_ in _found(ids or None, name, "victory hex"):
                    self._position.holders[id_] = _found(index.side(side), side, "side")
        goal = clock.steps
        if example.turn:
            turn = index.turn(example.turn)
            turn = _found(turn if turn in clock.turns else None, example.turn, "turn")
            goal = clock.step(turn, index.side(example.side))
        is_untouched = not (example.position or example.held or example.lost)
        if is_untouched and self._untouched.step <= goal:
            self._position = self._untouched
        while self._position.step < goal:
            self._do(Action(Verb.NEXT_TURN))
        self._untouched = self._position if is_untouched else self._untouched

    def _answers(self, example: Situation) -> Iterator[tuple[str, object, object]]:
        index = self._index
        if (roll := example.roll) and (table := index.tables.get(roll.table)):
            rows = (at for at, row in enumerate(table.rows) if row.covers(roll.total))
            self._do(Action(Verb.APPLY, f"{table.id}/{next(rows, '')}"))
        if move := example.move:
            reports = self._do(Action(Verb.MOVE, self._unit(move.unit), to=self._hex(move.to)))
            broken = [self._start.limits[r.number].id for r in reports if r.news is News.LIMITED]
            lists = (", ".join(sorted(each)) or "none" for each in (broken, move.breaks))
            yield "limits broken", next(lists), next(lists)
        position = self._position
        for name, value in example.tracks.items():
            yield name, position.tracks[_found(index.tracks.get(name), name, "track").id], value
        for side, score in example.scores.items():
            totals = victory.scores(self._rules, position)
            yield f"the score of {side}", totals[_found(index.side(side), side, "side")], score
        if example.verdict:
            yield "the verdict", position.verdict or "none", example.verdict
        triggers, words = Lookup(self._start.triggers.values()), {True: "met", False: "unmet"}
        for name in (*example.met, *example.unmet):
            state = position.conditions[_found(triggers.get(name), name, "condition").id]
            yield name, words[state.met is not None], words[name in example.met]
