"""The pack's worked examples."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.checks.wording import listing
from builder.model.fields import source_of
from builder.resolve.field.board import field_rules
from builder.resolve.field.examples import UnboundError, bind_example
from builder.rules.field.examples import answers, mismatches
from builder.rules.situations import Trial


@error("""
    @@ counters
      {name: Pickets, generic: true, factors: [1-4]}
    @@ rules.yaml
      factors: [{names: [strength, move]}]
      movement: {cost: 2}
    @@ examples.yaml
      examples:
        - id: march
          position: {W0101: [Pickets]}
    -     move: {unit: Pickets, to: W0103, cost: 2}
    +     move: {unit: Pickets, to: W0103, cost: 4}
""")
def example_fails(survey: Survey) -> Iterator[Fault]:
    """The rules give another answer than a worked example, or it names what the pack lacks."""
    index = survey.index
    for example in survey.pack.examples:
        try:
            bound = bind_example(index, example)
        except UnboundError as unbound:
            source = source_of(unbound.name, example.source)
            yield Fault(source, example.id, f'example "{example.id}": {unbound}', rule=example.rule)
            continue
        rules = field_rules(index, index.grid(bound.board))
        if wrong := mismatches(bound, answers(rules, bound)):
            message = f'example "{example.id}" fails at {wrong[0]}'
            others = [each.partition(":")[0] for each in wrong[1:]]
            hint = f"also at {listing(others)}" if others else None
            yield Fault(example.source, example.id, message, hint, example.rule)


@error("""
    @@ scenario
    - examples: [{id: fuel, turn: Jun 17 AM, tracks: {fuel: "77"}}]
    + examples: []
""")
def scenario_example_fails(survey: Survey) -> Iterator[Fault]:
    """A scenario's rules give another answer than one of its `examples`, or it names what the
    scenario lacks. The examples are played only with the errata applied.
    """
    for start in survey.starts if survey.pack.corrected else ():
        examples = list(filter(survey.pack.is_own, start.scenario.examples))
        if examples and start.turns:
            trial = Trial(survey.index, start)
            for example in examples:
                if wrong := trial.mismatches(example):
                    message = f'example "{example.id}" fails: {"; ".join(wrong)}'
                    yield Fault(example.source, example.id, message, rule=example.rule)
