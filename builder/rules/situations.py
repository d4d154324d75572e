"""Playing a scenario's worked example, and comparing what comes of it."""

from collections.abc import Iterable, Iterator

from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.model.situations import Deed, Situation
from builder.resolve.start import Start
from builder.rules import dice_tables, victory
from builder.rules.actions import Action, Verb, is_allowed, play
from builder.rules.clock import NEVER
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.playing import News, Report
from builder.rules.situation_names import Names, UnplayableError, found

# A subject, what the rules give, and what the example says.
Answer = tuple[str, object, object]


class Trial:
    """Every roll for a condition fails, and only the example answers a question."""

    def __init__(self, index: Index, start: Start) -> None:
        self._index, self._start, self._rules = index, start, rules_of(index, start)
        self._names, self._dice = Names(index, start, self._rules), list[int]()
        # The game as far as it has been played without any change.
        self._untouched = self._opening = self._position = first_position(index, start, self._rules)

    def mismatches(self, example: Situation) -> list[str]:
        try:
            self._arrange(example)
            answers = [each for deed in example.play for each in self._played(deed)]
            answers += self._answers(example)
        except UnplayableError as error:
            return [str(error)]
        if not answers:
            return ["it asks nothing"]
        return [
            f"{subject}: the rules give {given}, not {wanted}"
            for subject, given, wanted in answers
            if name_key(str(given)) != name_key(str(wanted))
        ]

    def _do(self, action: Action) -> list[Report]:
        self._position, reports = play(self._rules, self._position, action, self._roll)
        return reports

    def _roll(self, subject: str, lowest: int, highest: int) -> int:
        if not self._dice and subject in self._rules.conditions:
            return -NEVER
        if not (self._dice and lowest <= self._dice[0] <= highest):
            raise UnplayableError(f"`dice` must give {lowest} to {highest} for {subject}")
        return self._dice.pop(0)

    def _go_to(self, step: int) -> None:
        self._dice = []
        while self._position.step < step:
            self._do(Action(Verb.NEXT_TURN))

    def _arrange(self, example: Situation) -> None:
        names, rules, opening = self._names, self._rules, self._opening
        self._position, self._dice = opening.copy(), []
        self._position.lost = {names.unit(opening, name): n for name, n in example.lost.items()}
        for name in example.options:
            option = found(Lookup(self._start.options).get(name), name, "option")
            if not self._position.is_on(option.id):
                self._do(Action(Verb.SWITCH, option.id))
        for place, listed in example.position.items():
            for id_ in (id_ for name in listed for id_ in names.units(self._position, name)):
                self._do(Action(Verb.MOVE, id_, to=names.place(place)))
        for side, hexes in example.held.items():
            for name in hexes:
                ids = [k for k, v in rules.victory_hexes.items() if v.hex == names.hex(name).hex]
                for id_ in found(ids or None, name, "victory hex"):
                    self._position.holders[id_] = found(self._index.side(side), side, "side")
        goal = names.step(example.turn, example.side) if example.turn else rules.clock.steps
        is_untouched = not (example.options or example.position or example.held or example.lost)
        if is_untouched and self._untouched.step <= goal:
            self._position = self._untouched
        self._go_to(goal)
        self._untouched = self._position if is_untouched else self._untouched

    def _played(self, deed: Deed) -> Iterator[Answer]:
        subjects = list(filter(None, (deed.declare, deed.carry_out, deed.table, deed.unit)))
        deeds = (deed.to, deed.give, deed.clear, deed.attach, deed.attacks, deed.mission)
        if len(subjects) > 1 or sum(map(bool, deeds)) != bool(deed.unit):
            raise UnplayableError("each item of `play` does one thing, and a unit needs a deed")
        if (deed.modifier is not None and not deed.table) or (deed.size != 1 and not deed.mission):
            raise UnplayableError("`modifier` goes with `table`, and `size` with `mission`")
        if deed.turn:
            if (step := self._names.step(deed.turn, deed.side)) < self._position.step:
                raise UnplayableError(f"{deed.turn} is already over")
            self._go_to(step)
        if not subjects:
            return
        self._dice = list(deed.dice)
        if deed.table:
            reports = self._roll_by_hand(deed.table, deed.modifier)
        else:
            actions = self._names.actions(self._position, deed)
            is_offered = is_allowed(self._rules, self._position, actions[0])
            words = {True: "offered", False: "`offered: false`"}
            yield f"the deed of {subjects[0]}", words[is_offered], words[deed.offered]
            reports = [report for each in actions for report in self._do(each)]
        broken = [self._start.limits[r.number].id for r in reports if r.news is News.LIMITED]
        yield "limits broken", _listed(broken), _listed(deed.breaks)
        yield "dice left over", len(self._dice), 0
        if deed.result:
            yield "the result", self._last_result(reports) or "none", deed.result

    def _roll_by_hand(self, name: str, modifier: int | None) -> list[Report]:
        table = found(self._index.tables.get(name), name, "table")
        die = found(self._index.dice.get(table.die), table.die, "die")
        faces = die.lowest, die.lowest + die.faces - 1
        if modifier is None and table.id in self._rules.tables:
            modifier = dice_tables.modifier(self._rules, self._position, table.id)
        total = sum(self._roll(table.id, *faces) for _ in range(table.dice)) + (modifier or 0)
        rows = (at for at, row in enumerate(table.rows) if row.covers(total))
        reports = self._do(Action(Verb.APPLY, f"{table.id}/{next(rows, '')}"))
        return [Report(News.TABLE, table.id, total), *reports]

    def _last_result(self, reports: list[Report]) -> str | None:
        for news, id_, total in reversed(reports):
            if news is News.TABLE and (table := self._index.tables.get(id_)):
                return next((row.result for row in table.rows if row.covers(total)), None)
        return None

    def _answers(self, example: Situation) -> Iterator[Answer]:
        index, names, position = self._index, self._names, self._position
        for name, value in example.tracks.items():
            yield name, position.tracks[found(index.tracks.get(name), name, "track").id], value
        for name, wanted in example.statuses.items():
            held = position.pieces[names.unit(position, name)].statuses
            yield f"the statuses of {name}", _listed(held), _listed(wanted)
        for name, place in example.places.items():
            places = position.pieces[names.unit(position, name)].place, names.place(place)
            yield f"the place of {name}", names.spoken(places[0]), names.spoken(places[1])
        for side, score in example.scores.items():
            totals = victory.scores(self._rules, position)
            yield f"the score of {side}", totals[found(index.side(side), side, "side")], score
        if example.verdict:
            yield "the verdict", position.verdict or "none", example.verdict
        words = {True: "met", False: "unmet"}
        for name in (*example.met, *example.unmet):
            state = position.conditions[names.condition(name)]
            yield name, words[state.met is not None], words[name in example.met]


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names, key=name_key)) or "none"
