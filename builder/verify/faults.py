"""What a verification can find wrong."""

from dataclasses import replace

from builder.diagnostics import NOWHERE, Diagnostic, Source
from builder.resolve.start import Start
from builder.vassal.engine.session import Session

ENGINE_WARNING = "engine-warning"
WRONG_GRID = "wrong-grid"
WRONG_SET_UP = "wrong-set-up"
WRONG_PLAY = "wrong-play"
UNSAFE_PLAY = "unsafe-play"

# One cause can upset every piece, and a few of them show it well enough.
_MOST_LISTED = 10
_LONGEST_WARNING = 400


class Faults:
    """The findings about one start."""

    def __init__(self, start: Start) -> None:
        self._start = start
        self._found: list[Diagnostic] = []

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, code: str, text: str, source: Source = NOWHERE, rule: str | None = None) -> None:
        where = source if source.file else self._start.scenario.source
        self._found.append(Diagnostic(code, f"scenario {self._start.id}: {text}", where, rule=rule))

    def add_warnings(self, session: Session, when: str) -> None:
        for warning in dict.fromkeys(session.warnings()):
            line = " ".join(warning.split())[:_LONGEST_WARNING]
            self.add(ENGINE_WARNING, f"{when}, VASSAL warns: {line}")

    def listed(self) -> tuple[Diagnostic, ...]:
        found, more = self._found[:_MOST_LISTED], len(self._found) - _MOST_LISTED
        if more > 0:
            hint = f"this scenario has {more} more findings"
            found[-1] = replace(found[-1], hint=hint)
        return tuple(found)
