"""Positions in files, findings about them, and the two ways that a command can fail."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

# A note is advice that shows no fault.
Severity = Literal["error", "warning", "note"]


class Source(NamedTuple):
    """A stretch of one line. Lines and columns count from 1; 0 stands for the whole file."""

    file: str = ""
    line: int = 0
    column: int = 0
    width: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE = Source()


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding: where, what, and what to do."""

    code: str
    message: str
    source: Source = NOWHERE
    severity: Severity = "error"
    rule: str | None = None
    hint: str | None = None
    # The counter, hex or formation concerned: what a pack names to accept this one finding.
    subject: str | None = None


class InputError(Exception):
    """The input has errors (exit 1)."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("; ".join(found.message for found in self.diagnostics))

    @classmethod
    def at(
        cls, file: object, code: str, message: str, *, line: int = 0, hint: str | None = None
    ) -> "InputError":
        """The error for a single fault in a file."""
        source = Source(str(file), line, 1 if line else 0)
        return cls([Diagnostic(code, message, source, hint=hint)])


class CannotRunError(Exception):
    """The call is wrong, or something that it needs is missing (exit 2)."""


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)
