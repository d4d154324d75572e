"""A folder to a pack."""

import collections
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files import limits
from builder.files.inside import inside
from builder.files.same import same_file
from builder.files.spreadsheet import Row
from builder.load.art import CELLS_TABLE, read_cells
from builder.load.document import read_document
from builder.load.errata import corrected
from builder.load.factors import FACTORS_TABLE, factors_file, with_factors
from builder.load.folder import kind_of, pack_files
from builder.load.identities import formations_of, with_event_ids
from builder.load.kinds import PACK_FILES
from builder.load.oversize import oversize, too_many_counters
from builder.load.unread import unread_pack_files, unread_tables
from builder.model.calendar import turns_of
from builder.model.fields import source_of
from builder.model.game import Game
from builder.model.pack import Pack


def load_pack(
    folder: Path, *, as_printed: bool = False, art: Path | None = None
) -> tuple[Pack | None, list[Diagnostic]]:
    """All of the pack that can be read, and every fault met. Without a usable game, no pack.

    An owner's `art` folder may add factors.
    """
    pack, faults = _as_printed(folder)
    faults += [*unread_pack_files(folder), *unread_tables(folder, [FACTORS_TABLE])]
    homes = [folder]
    if art:
        faults += _unread_art(art, folder)
        homes += [] if same_file(art, folder) else [art]
    if pack is None:
        return None, faults
    pack, found = _with_tables(pack, homes)[::2] if as_printed else _corrected(pack, homes)
    unusable = [*_unusable(pack.game)] or [*oversize(pack)]
    return None if unusable else pack, faults + found + unusable


def _corrected(pack: Pack, homes: Sequence[Path]) -> tuple[Pack, list[Diagnostic]]:
    return corrected(pack, lambda named: _with_tables(named, homes))


def _with_tables(
    pack: Pack, homes: Sequence[Path]
) -> tuple[Pack, dict[str, Row], list[Diagnostic]]:
    rows: dict[str, Row] = {}
    faults: list[Diagnostic] = []
    added = [each.counter.name for each in pack.errata if each.counter]
    for home in homes:
        if (path := factors_file(home)).exists():
            path = inside(home, path.name)
            pack, own, found = with_factors(pack, path, is_own=home is homes[0], to_come=added)
            rows, faults = rows | own, faults + found
    return pack, rows, faults


def _unread_art(art: Path, folder: Path) -> Iterator[Diagnostic]:
    tables = [CELLS_TABLE] if same_file(art, folder) else [CELLS_TABLE, FACTORS_TABLE]
    yield from unread_tables(art, tables)
    try:
        yield from read_cells(art).remarks
    except InputError as error:
        yield from error.diagnostics


def _as_printed(folder: Path) -> tuple[Pack | None, list[Diagnostic]]:
    files, faults = pack_files(folder)
    read: dict[str, list[Any]] = collections.defaultdict(list)
    unread = set()
    for path in files:
        kind = kind_of(folder, path)
        record, found = read_document(path, PACK_FILES[kind])
        faults += found
        if record:
            read[kind].append(record)
        else:
            unread.add(kind)
    if not read["game"]:
        missing = Diagnostic("missing-file", "a pack needs a game.yaml", Source(str(folder)))
        return None, faults or [missing]
    if unusable := list(_unusable(read["game"][0])):
        return None, faults + unusable
    if excess := too_many_counters(read["units"]):
        return None, [*faults, excess]
    pack = Pack(
        game=read["game"][0],
        formations=formations_of(read["units"]),
        setups=tuple(read["setups"]),
        schedules=tuple(map(with_event_ids, read["reinforcements"])),
        scenarios=tuple(map(with_event_ids, read["scenarios"])),
        tables=tuple(table for file in read["tables"] for table in file.tables),
        terrain=tuple(read["terrain"]),
        rules=tuple(read["rules"]),
        examples=tuple(example for file in read["examples"] for example in file.examples),
        errata=tuple(erratum for file in read["errata"] for erratum in file.errata),
        questions=tuple(question for file in read["errata"] for question in file.questions),
        accepted=tuple(finding for file in read["errata"] for finding in file.accept),
        unread=frozenset(unread),
    )
    return pack, faults


def _unusable(game: Game) -> Iterator[Diagnostic]:
    """What would keep every later stage from working."""
    calendar = game.calendar
    try:
        if not turns_of(calendar):
            message = "the calendar has no turns"
            hint = "give first_day and last_day in order, or turns, or count"
            yield Diagnostic("bad-value", message, calendar.source, hint=hint)
    except ValueError as error:
        yield Diagnostic("bad-value", f"the calendar is impossible: {error}", calendar.source)
    except OverflowError as error:
        yield Diagnostic("over-limit", str(error), calendar.source)
    for board in game.boards:
        axes = [(each.columns or board.columns, each.rows or board.rows) for each in board.sheets]
        sizes = [
            (columns.last - columns.first + 1, rows.last - rows.first + 1)
            for columns, rows in axes or [(board.columns, board.rows)]
            if columns and rows
        ]
        if any(min(size) < 1 for size in sizes):
            message = "the first column or row must not be higher than the last"
            hint = "for numbers that fall, say `descending: true`"
            yield Diagnostic("bad-value", message, board.source, hint=hint)
        elif board.grid == "spaces" and not board.spaces:
            message, subject = "`grid: spaces` and `spaces` go together", board.id
            yield Diagnostic("malformed-board", message, source_of(board.id), subject=subject)
        # A board of named spaces has one cell a space, whatever its extent.
        elif (
            board.grid != "spaces"
            and sum(width * height for width, height in sizes) > limits.BOARD_CELLS
        ):
            message = f"the board has more than the limit of {limits.BOARD_CELLS:,} cells"
            yield Diagnostic("over-limit", message, board.source)
