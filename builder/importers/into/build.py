"""`vmod build --into`: a copy of a hand-made module, with a pack's scenarios as its set-ups."""

import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import CannotRunError, Diagnostic, InputError, has_errors
from builder.files import atomic
from builder.files.archive import Archive, add_entry
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.reading import Reading
from builder.importers.into.arranging import Changes
from builder.importers.into.matching import Matches, matches_of
from builder.importers.into.menu import Menu
from builder.importers.into.setups import Setups, Written
from builder.importers.into.table import read_table, table_faults
from builder.model.fields import source_of
from builder.project import Project
from builder.resolve.start import Start
from builder.vassal.foreign import open_module


class Outcome(NamedTuple):
    # A line for each scenario.
    summary: list[str]
    warnings: list[Diagnostic]


def build_into(
    project: Project, old: Path, output: Path, table_file: Path | None = None
) -> Outcome:
    """Raises InputError, and writes nothing, if the pack does not fit the module at all."""
    index = project.require_clean().index
    table = read_table(index, table_file)
    with open_module(old) as module:
        if not module.source_of(module.root).file.startswith(f"{old}/") or module.is_lone_extension:
            raise CannotRunError(f"{old} is an extension; set-ups are written into its module")
        reading = Reading(module)
        if has_errors(faults := list(table_faults(table, index, reading))):
            raise InputError(faults)
        matches = matches_of(project, reading, table)
        setups, menu = Setups(reading, index, table, matches), Menu(module)
        outcome, files = Outcome([], list(matches.faults)), {}
        is_empty = True
        for start in project.starts:
            written = setups.write(start)
            outcome.warnings.extend(_warnings(written.changes, matches))
            is_empty &= len(written.changes.unmatched) >= len(start.set_up)
            if file := _file_for(start, written, menu, outcome):
                assert written.save
                files[file] = written.save.encode()
        if is_empty and any(start.set_up for start in project.starts):
            message = "no piece of the module has the name or picture of one in the pack's set-ups"
            raise InputError(
                [
                    *outcome.warnings[:10],
                    *InputError.at(old, "unmatched-piece", message).diagnostics,
                ]
            )
        outcome.warnings.extend(setups.warnings)
        menu.keep_new_game()
        if build_file := menu.build_file():
            files[menu.entry] = build_file
        _write_copy(module.archive, files, output)
    once = {(each.code, each.subject or each.message): each for each in outcome.warnings[::-1]}
    return outcome._replace(warnings=sorted(once.values(), key=lambda each: each.source))


def _file_for(start: Start, written: Written, menu: Menu, outcome: Outcome) -> str | None:
    replaces, counts = written.replaces, written.changes.counts
    if written.save is None:
        outcome.summary.append(f"{start.title}: as it was")
        return None
    if replaces and not menu.holds(replaces):
        message = f'"{tidy(replaces.name)}" is a set-up of an extension, and stays as it is'
        hint = "give the scenario another id and title, to add it to the module"
        found = Diagnostic(
            "setup-in-extension", message, source_of(start.title), "warning", hint=hint
        )
        outcome.warnings.append(found)
        return None
    left_out = len(written.changes.unmatched) + len(written.changes.unplaced)
    parts = [
        f"{count:,} {what}"
        for what, count in (*sorted(counts.items()), ("left out", left_out))
        if count
    ]
    outcome.summary.append(
        f"{start.title}: {', '.join(['rewritten' if replaces else 'new', *parts])}"
    )
    return menu.replace(replaces, start.scenario) if replaces else menu.add(start.scenario)


def _warnings(changes: Changes, matches: Matches) -> Iterator[Diagnostic]:
    for piece in changes.unmatched:
        if thing := piece.counter or piece.marker:
            yield matches.lack(thing)
    for piece, lack in changes.unplaced:
        yield Diagnostic(
            lack.code, lack.message, piece.source, "warning", None, lack.hint, lack.subject
        )
    for piece, what in changes.unshown:
        message = f'the piece for "{piece.name}" does not show {what}'
        hint = "name its layer or property under `losses` or `statuses` in into.yaml"
        yield Diagnostic(
            "unshown-state", message, piece.source, "warning", None, hint, f"{piece.name}: {what}"
        )


def _write_copy(archive: Archive, files: Mapping[str, bytes], output: Path) -> None:
    """Entries keep their dates, by which VASSAL tells whether its tiles of a board are stale."""
    with atomic.replacing(output) as stream, zipfile.ZipFile(stream, "w") as copy:
        for name in dict.fromkeys((*archive.names, *files)):
            if name in files:
                add_entry(copy, name, files[name])
            else:
                add_entry(copy, name, archive.read(name), date=archive.date(name))
