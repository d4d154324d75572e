"""A section of a rulebook to a set-up manifest or a reinforcement list."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import CannotRunError, Diagnostic, InputError, Source, has_errors
from builder.files.spreadsheet import read_rows
from builder.files.text import read_text
from builder.importers.notation.outline import Outline
from builder.importers.notation.passage import Line, section_of
from builder.importers.notation.reader import Reader
from builder.load.document import read_document
from builder.load.folder import kind_of
from builder.load.layers import layers_of
from builder.load.pack import load_pack
from builder.model.events import Schedule
from builder.model.index import Index
from builder.model.notation import Notation
from builder.model.setups import Setup

_SPREADSHEETS = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class Vocabulary:
    index: Index
    notation: Notation


class Imported(NamedTuple):
    # None if the text holds nothing of the kind.
    record: Setup | Schedule | None
    diagnostics: list[Diagnostic]


def vocabulary_of(folder: Path) -> Vocabulary:
    """The pack's names as printed. Its manifests may be unfinished, so it is not checked."""
    pack, faults = load_pack(folder, as_printed=True)
    if not pack:
        raise InputError(faults)
    own = (
        [f for f in e.files if kind_of(e.folder, f) == "notation"] for e in layers_of(folder)[::-1]
    )
    files = next(filter(None, own), [])
    if not files:
        return Vocabulary(Index(pack), Notation(format=1))
    if len(files) > 1:
        raise InputError.at(files[1], "file-name-clash", "a pack has only one notation file")
    notation, faults = read_document(files[0], Notation)
    if not notation or has_errors(faults):
        raise InputError(faults)
    return Vocabulary(Index(pack), notation)


def import_section(
    book: Path,
    section: str | None,
    vocabulary: Vocabulary,
    *,
    sheet: str | None = None,
    reinforcements: bool = False,
) -> Imported:
    """The section's set-up; its reinforcements if they are asked for, or are all that it has."""
    sheets = [each.id for each in vocabulary.index.grid().sheets]
    if sheet is not None and sheet not in sheets:
        known = ", ".join(filter(None, sheets)) or "none"
        raise CannotRunError(f'the board has no sheet "{sheet}"; its sheets: {known}')
    found: list[Diagnostic] = []
    outline = Outline(vocabulary.index, sheet)
    for lines in _pages(book, found):
        reader = Reader(
            vocabulary.index, vocabulary.notation, section_of(lines, str(book), section), outline
        )
        reader.read()
        found += reader.diagnostics
    sections, events = outline.sections, tuple(outline.events)
    has_setup = any(each.place for each in sections)
    whole_file = Source(str(book))
    name = f"s{section}" if section else "imported"
    if events and (reinforcements or not has_setup):
        return Imported(Schedule(format=1, id=name, events=events), found)
    if has_setup and not reinforcements:
        if events:
            message = f"left out: {len(events)} lines of reinforcements"
            hint = "run again with --reinforcements"
            found.append(Diagnostic("unread-text", message, whole_file, "warning", hint=hint))
        return Imported(Setup(format=1, id=name, sections=sections), found)
    wanted = "reinforcements" if reinforcements else "set-up or reinforcements"
    message = f"{f'section {section}' if section else 'the text'} lists no {wanted}"
    return Imported(None, [*found, Diagnostic("unread-line", message, whole_file)])


def _pages(book: Path, notes: list[Diagnostic]) -> list[list[Line]]:
    """The lines of a text, or of each sheet of a workbook."""
    if book.suffix.lower() not in _SPREADSHEETS:
        return [list(itertools.starmap(Line, enumerate(read_text(book, notes).split("\n"), 1)))]
    return [
        [Line(number, " ".join(cells), tuple(cells)) for number, cells in rows]
        for rows in read_rows(book, notes)
    ]
