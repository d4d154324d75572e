"""A pack, loaded and checked: where every command starts."""

import difflib
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from builder.checks.run import check_pack
from builder.diagnostics import CannotRunError, Diagnostic, InputError, has_errors
from builder.load.folder import find_pack, kind_of
from builder.load.pack import load_pack
from builder.model.index import Index
from builder.resolve.scenario import resolve
from builder.resolve.start import Start

_LOSES_FILE = frozenset({"yaml-syntax", "unreadable-file", "over-limit", "outside-folder"})
# With a file of this kind unread, these findings would only be its echo.
_ECHOES = {
    "units": ("unknown-unit", "unknown-formation", "stale-erratum", "faulty-erratum"),
    "setups": ("unknown-setup", "stale-erratum", "faulty-erratum"),
    "reinforcements": ("unknown-schedule", "unknown-trigger", "stale-erratum", "faulty-erratum"),
    "scenarios": ("unknown-scenario", "unknown-option", "faulty-erratum"),
    "tables": ("unknown-table", "faulty-erratum"),
}


@dataclass(frozen=True)
class Project:
    folder: Path
    index: Index
    diagnostics: tuple[Diagnostic, ...]

    def require_clean(self) -> "Project":
        """Raises InputError, with every finding, if one of them is an error."""
        if has_errors(self.diagnostics):
            raise InputError(self.diagnostics)
        return self

    @functools.cached_property
    def starts(self) -> tuple[Start, ...]:
        return tuple(self.start(scenario.id) for scenario in self.index.scenarios)

    def start(self, name: str) -> Start:
        """The scenario with that id, title or alias. As printed, it keeps doubled counters."""
        scenarios = self.index.scenarios
        scenario = scenarios.get(name) or scenarios.get(name.replace("-", " "))
        if scenario is None:
            close = difflib.get_close_matches(name, scenarios.names, 1)
            advice = f'did you mean "{close[0]}"?' if close else "`vmod show` lists them"
            raise CannotRunError(f'there is no scenario "{name}"; {advice}')
        return resolve(self.index, scenario, keep_repeats=not self.index.pack.corrected)


def open_project(
    pack: str | Path | None = None, *, as_printed: bool = False, art: Path | None = None
) -> Project:
    """Raises InputError only if nothing of the pack can be used."""
    folder = find_pack(pack)
    loaded, faults = load_pack(folder, as_printed=as_printed, art=art)
    if loaded is None:
        raise InputError(_in_order(faults))
    index = Index(loaded)
    findings = _without_echoes(check_pack(index), faults, folder)
    return Project(folder, index, _in_order([*faults, *findings]))


def _without_echoes(
    findings: list[Diagnostic], faults: list[Diagnostic], folder: Path
) -> list[Diagnostic]:
    """A line or file that could not be read whole is reported once, for that."""
    errors = [fault for fault in faults if fault.severity == "error"]
    lines = {fault.source[:2] for fault in errors if fault.code != "stale-erratum"}
    echoes = {
        code
        for fault in errors
        if fault.code in _LOSES_FILE and Path(fault.source.file).is_relative_to(folder)
        for code in _ECHOES.get(kind_of(folder, Path(fault.source.file)), ())
    }
    return [
        finding
        for finding in findings
        if finding.code not in echoes
        and (finding.source[:2] not in lines or finding.code.startswith("unknown-"))
    ]


def _in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(sorted(diagnostics, key=lambda each: each.source))
