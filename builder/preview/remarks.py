"""Errata, open questions and diagnostics, and what each points at in a scenario."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from builder.diagnostics import Diagnostic, Source
from builder.load.errata.mentions import spots
from builder.model.borrowing import ancestors_of
from builder.model.errata import Erratum, Question
from builder.model.events import Event
from builder.model.fields import Record, source_of
from builder.model.grid import Cell
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.pack import Holder
from builder.model.references import references
from builder.model.setups import Placement
from builder.report.corrections import corrections, section_order
from builder.resolve.start import Placed, Start

Line = tuple[str, int]


class Remark(NamedTuple):
    kind: Literal["error", "warning", "question", "erratum"]
    title: str
    text: str
    rule: str | None
    source: Source
    about: Diagnostic | Erratum | Question


class Target(NamedTuple):
    """Where a remark belongs in one scenario."""

    # Positions in the scenario's list of pieces.
    pieces: list[int]
    cells: list[Cell]
    # Where an erratum moves something: the cell as printed or, as printed, the right one.
    printed: Cell | None = None


def remarks_of(
    index: Index, diagnostics: Iterable[Diagnostic], errata: Iterable[Erratum]
) -> list[Remark]:
    """The gravest first."""
    remarks = finding_remarks(diagnostics)
    remarks += [
        Remark("question", each.question, "", each.rule, each.source, each)
        for each in index.pack.questions
    ]
    errata = sorted(errata, key=lambda erratum: section_order(erratum.rule))
    left_out = "" if index.pack.corrected else "Not applied here. "
    for erratum, words in zip(errata, corrections(index, errata), strict=True):
        title = ": ".join(filter(None, (words.concerns, f"{words.printed} → {words.corrected}")))
        text = f"{left_out}{words.status.capitalize()}. {words.reason}"
        source = source_of(erratum.new or erratum.old or erratum.unit, erratum.source)
        remarks.append(Remark("erratum", title, text, erratum.rule, source, erratum))
    return remarks


def finding_remarks(diagnostics: Iterable[Diagnostic]) -> list[Remark]:
    return [
        Remark(each.severity, each.message, _advice(each), each.rule, each.source, each)
        for each in sorted(diagnostics, key=lambda each: each.severity)
        if each.severity != "note"
    ]


def _advice(found: Diagnostic) -> str:
    return f"{found.code}: {found.hint}" if found.hint else found.code


class Locator:
    """Text remembers where it was read, so a remark and a piece meet on the lines they share."""

    def __init__(self, index: Index) -> None:
        self._index = index
        pack = index.pack
        self._lines_of: dict[int, tuple[Record, set[Line]]] = {}
        self._placements: dict[Line, Placement] = {}
        sections = [each for setup in pack.setups for each in setup.sections]
        events = [each for schedule in pack.schedules for each in schedule.events]
        for scenario in pack.scenarios:
            sections += scenario.sections
            events += scenario.events
        for line in itertools.chain(*(section.place for section in sections), events):
            for key in self._lines(line):
                self._placements.setdefault(key, line)

    def _lines(self, record: Record) -> set[Line]:
        """Every line of a file that has a word in the record."""
        if id(record) not in self._lines_of:
            words = (*vars(record).values(), *(each.name for each in references(record)))
            sources = (record.source, *(source_of(each) for each in words if isinstance(each, str)))
            self._lines_of[id(record)] = record, {each[:2] for each in sources if each.line}
        return self._lines_of[id(record)][1]

    def _own_lines(self, piece: Placed) -> set[Line]:
        """Without those that only concern the other pieces of its line."""
        others = [self._lines(entry) for entry in piece.line.units if entry is not piece.entry]
        own = self._lines(piece.entry) if piece.entry else set()
        return self._lines(piece.line).difference(*others) | own | {piece.line.source[:2]}

    def targets(
        self, start: Start, pieces: Sequence[Placed], remarks: Sequence[Remark]
    ) -> Iterator[tuple[int, Target]]:
        """The remarks that concern the scenario, by their position."""
        by_line: dict[Line, list[int]] = {}
        by_unit: dict[str, list[int]] = {}
        for number, piece in enumerate(pieces):
            for key in self._own_lines(piece):
                by_line.setdefault(key, []).append(number)
            if piece.counter:
                by_unit.setdefault(piece.counter.id, []).append(number)
        view = _View(self._index, start, pieces, by_line, by_unit)
        for number, remark in enumerate(remarks):
            about = remark.about
            if isinstance(about, Diagnostic):
                target = view.finding(about, self._placements.get(about.source[:2]))
            elif isinstance(about, Erratum):
                target = view.erratum(about, self._lines(about))
            else:
                target = view.question(about)
            if target:
                yield number, target


class _View:
    """One scenario. Each method gives None for a remark that does not concern it."""

    def __init__(
        self,
        index: Index,
        start: Start,
        pieces: Sequence[Placed],
        by_line: dict[Line, list[int]],
        by_unit: dict[str, list[int]],
    ) -> None:
        self.index, self.start, self.pieces = index, start, pieces
        self.by_line, self.by_unit = by_line, by_unit
        scenario = start.scenario
        setups = [each for use in scenario.setup if (each := index.setups.get(use.use))]
        schedules = filter(None, (index.schedules.get(use.use) for use in scenario.reinforcements))
        # The file that holds each thing that the scenario is made of, by the name that errata use.
        self.files = {name_key(scenario.id): scenario.source.file}
        others: list[Holder] = [*schedules, *ancestors_of(index, scenario)]
        self.files |= {name_key(each.id): each.source.file for each in others}
        for setup in setups:
            names = filter(None, (setup.id, setup.reprint_of))
            self.files |= {name_key(name): setup.source.file for name in names}

    def _named(self, name: str | None) -> list[int]:
        """The pieces of that counter or formation. Copies of a generic counter say too little."""
        counters = self.index.counters_named(name) if name else []
        if not counters and (formation := self.index.formations.get(name)):
            counters = self.index.members(formation)
        ids = (each.id for each in counters if not each.unit.generic)
        return [number for each in ids for number in self.by_unit.get(each, ())]

    def _in_play(self, *names: str | None) -> list[Cell]:
        cells = self.start.grid.known([name for name in names if name])
        return [cell for cell in cells if cell in self.start.play_area]

    def finding(self, found: Diagnostic, line: Placement | None) -> Target | None:
        pieces = self.by_line.get(found.source[:2], [])
        named = self._named(found.subject)
        if pieces:
            # A counter that is listed twice is the subject of a line that does not place it.
            return Target([each for each in pieces if each in named] or pieces, [])
        file = found.source.file
        turn = self.index.turn(line.turn) if isinstance(line, Event) else None
        if file not in self.files.values() or (turn and turn not in self.start.turns):
            return None
        names = (None if line.board else line.at, *line.hexside) if line else (found.subject,)
        cells = self._in_play(*names)
        is_own = file == self.start.scenario.source.file
        return Target(named, cells) if cells or named or is_own else None

    def erratum(self, erratum: Erratum, lines: set[Line]) -> Target | None:
        pieces = {number for key in lines for number in self.by_line.get(key, ())}
        files = {self.files[key] for name in erratum.in_ if (key := name_key(name)) in self.files}
        if any(self.index.scenarios.get(name) is self.start.scenario for name in erratum.in_):
            files |= set(self.files.values())
        is_applied = self.index.pack.corrected
        if not is_applied:
            pieces = self._misprinted(erratum, files)
        elif not pieces:
            named = self._named(erratum.unit or (None if erratum.in_ else erratum.new))
            pieces = {n for n in named if not erratum.in_ or self.pieces[n].source.file in files}
        mends_map = "game" in erratum.in_
        cells = []
        if not pieces and (files or mends_map):
            added = erratum.place.at if erratum.place else None
            first, second = (erratum.new, erratum.old)[:: 1 if is_applied else -1]
            cells = self._in_play(erratum.at, added, first) or self._in_play(second)
        if not (pieces or cells or self.start.scenario.source.file in files):
            return None
        other = (erratum.old if is_applied else erratum.new) if erratum.action == "move" else None
        return Target(sorted(pieces), cells, self.start.grid.cell(other) if other else None)

    def _misprinted(self, erratum: Erratum, files: set[str]) -> set[int]:
        """The pieces that the erratum would alter."""
        grid = self.start.grid
        name = erratum.unit or (erratum.old if erratum.action == "rename" else None)
        spot = erratum.at or (erratum.old if erratum.action == "move" else None)
        cell, named = grid.cell(spot) if spot else None, set(self._named(name))
        turn = self.index.turn(erratum.turn)

        def fits(number: int, piece: Placed) -> bool:
            line, written = piece.line, piece.entry.named if piece.entry else ""
            event = line if isinstance(line, Event) else None
            return (
                (not erratum.in_ or piece.source.file in files)
                and (not name or number in named or name_key(written) == name_key(name))
                and (not spot or spot in (line.at, line.box) or cell in grid.known(spots(line)))
                and (not turn or (event is not None and self.index.turn(event.turn) == turn))
                and (not erratum.event_id or (event is not None and event.id == erratum.event_id))
            )

        picks = name or spot or erratum.event_id
        return {number for number, piece in enumerate(self.pieces) if picks and fits(number, piece)}

    def question(self, question: Question) -> Target | None:
        touched = [self.index.scenarios.get(name) for name in question.scenarios]
        if touched and not any(each is self.start.scenario for each in touched):
            return None
        subjects = [finding.subject for finding in question.findings]
        pieces = sorted({number for name in subjects for number in self._named(name)})
        cells = self._in_play(*subjects)
        return Target(pieces, cells) if touched or pieces or cells or not subjects else None
