"""Running every check over a pack."""

from collections.abc import Iterable

from builder.checks.catalogue import CHECKS
from builder.checks.examples import example_fails, scenario_example_fails
from builder.checks.settle import Ledger
from builder.checks.survey import Survey
from builder.diagnostics import Diagnostic
from builder.model.index import Index


def check_pack(
    index: Index, others: Iterable[Diagnostic] = (), *, examples: bool = True
) -> list[Diagnostic]:
    """Each finding once, however many scenarios share its line, less those that are accepted.

    The pack may accept `others`, found by later stages, in the same way.
    """
    survey = Survey(index)
    survey.findings += others
    for check in CHECKS:
        if not examples and check in (example_fails, scenario_example_fails):
            continue
        first: dict[object, Diagnostic] = {}
        for found in check.run(survey):
            first.setdefault((found.source, found.subject), found)
        survey.findings += first.values()
    ledger = Ledger(survey)
    return [settled for found in survey.findings if (settled := ledger.settled(found))]
