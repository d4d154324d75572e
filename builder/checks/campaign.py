"""Branching campaigns, where one battle's result names the next."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.graphs import Graph, leading_to, reached
from builder.checks.survey import Survey
from builder.model.fields import source_of


@error("""
    @@ scenario
      opens_campaign: true
    - victory: {outcomes: [{result: Red wins, ends: true}]}
    + victory: {outcomes: [{result: Red wins, next: pursuit}]}
    @@ second scenario
      victory: {outcomes: [{result: Any result, ends: true}]}
""")
def unreachable_battle(survey: Survey) -> Iterator[Fault]:
    """A battle has outcomes, but no chain of results leads to it from an opening battle."""
    graph = _campaign(survey)
    openings = [scenario.id for scenario in survey.pack.scenarios if scenario.opens_campaign]
    battles = [scenario for scenario in survey.pack.scenarios if scenario.victory.outcomes]
    if battles and not openings:
        hint = "give the first battle `opens_campaign: true`"
        yield Fault(source_of(battles[0].id), battles[0].id, "no battle opens the campaign", hint)
        return
    reachable = reached(graph, openings)
    for battle in battles:
        if battle.id not in reachable:
            message = f'no result of the campaign leads to "{battle.title}"'
            yield Fault(source_of(battle.id), battle.id, message)


@error("""
    @@ scenario
      opens_campaign: true
    - victory: {outcomes: [{result: Red wins}]}
    + victory: {outcomes: [{result: Red wins, ends: true}]}
""")
def dead_end(survey: Survey) -> Iterator[Fault]:
    """A campaign neither goes on nor ends.

    Either a result names no next battle, a battle has no outcomes, or battles lead only to each
    other.
    """
    graph = _campaign(survey)
    stops = []
    for scenario in survey.pack.scenarios:
        outcomes = scenario.victory.outcomes
        if len(graph[scenario.id]) < len(outcomes) or not outcomes:
            stops.append(scenario.id)
        for outcome in outcomes:
            if outcome.ends == (outcome.next is not None):
                does = "both ends the campaign and names" if outcome.ends else "does not name"
                message = f'the result "{outcome.result}" {does} a next battle'
                yield Fault(outcome.source, scenario.id, message, "give `next` or `ends: true`")
    stopping = leading_to(graph, stops)
    played = reached(graph, (each.id for each in survey.pack.scenarios if each.opens_campaign))
    for scenario in survey.pack.scenarios:
        if scenario.id in played and not scenario.victory.outcomes:
            message = f'the campaign reaches "{scenario.title}", which has no outcomes'
            yield Fault(source_of(scenario.id), scenario.id, message)
        elif scenario.id not in stopping:
            message = f'no chain of results from "{scenario.title}" ends the campaign'
            yield Fault(source_of(scenario.id), scenario.id, message)


def _campaign(survey: Survey) -> Graph:
    find = survey.index.scenarios.get
    return {
        scenario.id: [then.id for each in scenario.victory.outcomes if (then := find(each.next))]
        for scenario in survey.pack.scenarios
    }
