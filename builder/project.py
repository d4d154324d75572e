"""A pack, loaded and checked: where every command starts."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from builder.art.glyphs import missing_letters
from builder.art.layout import Layout
from builder.checks.run import check_pack
from builder.diagnostics import CannotRunError, Diagnostic, InputError, has_errors
from builder.load.art import own_art
from builder.load.finding import find_pack
from builder.load.layers import layers_of
from builder.load.pack import load_pack
from builder.load.stock import fingerprint_of, with_own_version
from builder.model.index import Index
from builder.model.names import suggest_closest
from builder.resolve.scenario import resolve
from builder.resolve.start import Start

# With a file of some kind unread, these findings would only be its echo.
_ECHOES = {
    "units": ("unknown-unit", "unknown-formation", "unknown-group"),
    "setups": ("unknown-setup",),
    "reinforcements": ("unknown-schedule", "unknown-trigger", "unknown-event"),
    "scenarios": ("unknown-scenario", "unknown-option"),
    "tables": ("unknown-table",),
    "terrain": ("unknown-terrain",),
    "rules": ("unknown-group", "unknown-factor"),
}
# How the codes start of findings that stay true whatever an unread file says.
_SELF_EVIDENT = ("unknown-", "malformed-", "duplicate-", "hex-off-", "table-", "unit-placed-twice")


@dataclass(frozen=True)
class Project:
    folder: Path
    index: Index
    diagnostics: tuple[Diagnostic, ...]
    # The owner's art: the folder asked for, else the pack's own `art`, if it has one.
    art: Path | None = None
    # That of the packs which it extends, for whatever `art` has no picture of.
    art_beneath: tuple[Path, ...] = ()

    def require_clean(self) -> "Project":
        """Raises InputError, with every finding, if one of them is an error."""
        if has_errors(self.diagnostics):
            raise InputError(self.diagnostics)
        return self

    @property
    def output_folder(self) -> Path:
        """Where files go by default. From a part of the pack, that is beside its game file."""
        return (self.folder if set(self.folder.parts) == {".."} else Path()) / "output"

    @functools.cached_property
    def starts(self) -> tuple[Start, ...]:
        return tuple(self.start(scenario.id) for scenario in self.index.scenarios)

    @functools.cached_property
    def fingerprint(self) -> str:
        """Differs after any change to the pack's data, whether or not its version was raised."""
        return fingerprint_of(self.index.pack, self.folder, self.art)

    def without_editor_xml(self) -> "Project":
        pack = self.index.pack
        modules = tuple(each.but(components=(), traits=()) for each in pack.modules)
        return replace(self, index=Index(replace(pack, modules=modules)))

    def start(self, name: str) -> Start:
        """The scenario with that id, title or alias. As printed, it keeps doubled counters."""
        scenarios = self.index.scenarios
        scenario = scenarios.get(name) or scenarios.get(name.replace("-", " "))
        if scenario is None and "scenarios" in self.index.pack.unread:
            # It may well be in the file that could not be read.
            raise InputError(each for each in self.diagnostics if each.severity == "error")
        if scenario is None:
            advice = suggest_closest(name, scenarios.names) or "`vmod show` lists them"
            raise CannotRunError(f'there is no scenario "{name}"; {advice}')
        return resolve(self.index, scenario, keep_repeats=not self.index.pack.corrected)


def open_project(
    pack: str | Path | None = None,
    *,
    as_printed: bool = False,
    art: Path | None = None,
    examples: bool = True,
) -> Project:
    """Raises InputError only if nothing of the pack can be used.

    Playing its worked `examples` is the slowest check, and only its author can mend a failure.
    """
    folder = find_pack(pack)
    art = art or own_art(folder)
    loaded, faults = load_pack(folder, as_printed=as_printed, art=art)
    if loaded is None:
        raise InputError(_in_order(faults))
    index = Index(replace(loaded, game=with_own_version(loaded, folder, art)))
    checked = check_pack(index, missing_letters(index), examples=examples)
    findings = _without_echoes(checked, faults, loaded.unread)
    found = _in_order([*faults, *findings, *_undrawable(index), *_in_attachments(index)])
    own_first = sorted(found, key=lambda each: not loaded.is_own(each))
    bases = layers_of(folder)[:-1] if loaded.inherited else []
    art_folders = [*(own_art(each.folder) for each in bases), art]
    arts = tuple(filter(None, art_folders))
    return Project(folder, index, tuple(own_first), arts[-1] if arts else None, arts[:-1])


def _in_attachments(index: Index) -> list[Diagnostic]:
    if not index.pack.modules:
        return []
    from builder.extras.faults import faults_of  # Loads NumPy, which most checks do without.

    return faults_of(index)


def _undrawable(index: Index) -> Iterator[Diagnostic]:
    """What only laying a board out in pixels shows. A pack that passes its checks must build."""
    for board in index.game.boards:
        try:
            Layout(index.grid(board.id))
        except InputError as error:
            yield from error.diagnostics


def _without_echoes(
    findings: list[Diagnostic], faults: list[Diagnostic], unread: frozenset[str]
) -> list[Diagnostic]:
    """A line or file that could not be read whole is reported once, for that."""
    damaged = {fault.source[:2] for fault in faults if fault.severity == "error"}
    echoes = {code for kind in unread for code in _ECHOES.get(kind, ())}
    return [
        finding
        for finding in findings
        if finding.code not in echoes
        and (
            finding.code.startswith(_SELF_EVIDENT) or not (unread or finding.source[:2] in damaged)
        )
    ]


def _in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(sorted(diagnostics, key=lambda each: each.source))
