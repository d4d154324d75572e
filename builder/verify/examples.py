"""The pack's worked examples, asked of the module's own tables and classes in VASSAL."""

from builder.model.index import Index
from builder.module.field_tables import examples_table
from builder.resolve.field.examples import bind_example
from builder.rules.field.examples import mismatches
from builder.vassal.engine.session import Session
from builder.verify.faults import Faults


def check_examples(session: Session, index: Index, faults: Faults) -> int:
    """Gives how many there are."""
    examples = index.pack.examples
    bound = [bind_example(index, each) for each in examples]
    answers = session.answers(examples_table(bound).decode()) if bound else []
    for example, asked, found in zip(examples, bound, answers, strict=True):
        if wrong := mismatches(asked, found):
            text = f'in VASSAL, example "{example.id}" fails at {wrong[0]}'
            faults.add("example-fails", text, example.source, example.rule)
    return len(examples)
