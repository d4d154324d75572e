"""A scenario's scores and verdicts."""

from collections.abc import Iterator

from builder.model.effects import Score
from builder.model.index import Index
from builder.model.rule_names import rules_of
from builder.resolve.start import Start
from builder.rules.clock import NEVER, Clock
from builder.rules.compile.terms import Terms
from builder.rules.terms import ScoreRule, VerdictRule


def score_lines(index: Index, start: Start) -> tuple[Score, ...]:
    return (*start.scenario.victory.scores, *rules_of(index.pack).scores)


def score_rules(terms: Terms) -> Iterator[ScoreRule]:
    for line in score_lines(terms.index, terms.start):
        amount = terms.amount(line.points, line.for_, line.per)
        yield ScoreRule(terms.index.side(line.side) or "", terms.guard(line), amount)


def verdict_rules(terms: Terms) -> Iterator[VerdictRule]:
    victory = terms.start.scenario.victory
    for line in sorted(victory.verdicts, key=lambda each: not each.sudden):
        side, lead = terms.index.side(line.side) or "", -NEVER if line.lead is None else line.lead
        yield VerdictRule(line.result, terms.guard(line), side, lead, line.ratio or 0, line.sudden)
    if victory.most_points:
        for each in terms.index.game.sides:
            yield VerdictRule(f"{each.id} victory", side=each.id, lead=1)
        yield VerdictRule("Draw")


def early_ends(terms: Terms, clock: Clock) -> Iterator[tuple[str, int]]:
    """Each option, and the step in which the game is then over."""
    for end in terms.start.scenario.victory.ends:
        if turn := terms.index.turn(end.turn):
            yield terms.option(end.option) or "", clock.steps_until(turn)
