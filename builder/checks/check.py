"""What a check is: a generator of faults that carries its own documentation."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from builder.checks.survey import Survey
from builder.diagnostics import Diagnostic, Severity, Source


class Fault(NamedTuple):
    """A diagnostic, less what its check knows. Without a rule, that of its line is cited."""

    source: Source
    subject: str
    message: str
    hint: str | None = None
    rule: str | None = None
    # Set where this case deserves less than its check's usual severity.
    severity: Severity | None = None


Finder = Callable[[Survey], Iterator[Fault]]


@dataclass(frozen=True)
class Check:
    code: str
    severity: Severity
    explanation: str
    # A diff to the example pack: with its `-` lines the pack fails, with its `+` lines it passes.
    # A line `@@ part` says where the lines after it go.
    example: str
    find: Finder

    def run(self, survey: Survey) -> Iterator[Diagnostic]:
        for source, subject, message, hint, rule, severity in self.find(survey):
            rule, severity = rule or survey.rule_at(source), severity or self.severity
            yield Diagnostic(self.code, message, source, severity, rule, hint, str(subject))


def error(example: str) -> Callable[[Finder], Check]:
    """Makes a check of a function: its name is the code, and its docstring the explanation."""
    return lambda find: _check(find, "error", example)


def warning(example: str) -> Callable[[Finder], Check]:
    """Like `error`, for what is suspect but may be right."""
    return lambda find: _check(find, "warning", example)


def note(example: str) -> Callable[[Finder], Check]:
    """Like `error`, for advice that shows no fault."""
    return lambda find: _check(find, "note", example)


def _check(find: Finder, severity: Severity, example: str) -> Check:
    explanation = " ".join((find.__doc__ or "").split())
    code = find.__name__.replace("_", "-")
    return Check(code, severity, explanation, inspect.cleandoc(example), find)
