"""A folder to a pack."""

import collections
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from builder.diagnostics import Diagnostic, InputError
from builder.files import limits
from builder.files.inside import inside
from builder.files.same import same_file
from builder.files.spreadsheet import Row
from builder.load.art import CELLS_TABLE, own_art, read_cells
from builder.load.based_on import with_inherited_keys, with_variants_included
from builder.load.document import Document
from builder.load.errata import corrected
from builder.load.factors import FACTORS_TABLE, factors_file, with_factors
from builder.load.folder import kind_of
from builder.load.identities import formations_of, with_event_ids
from builder.load.kinds import PACK_FILES
from builder.load.layers import Layer, game_of, layers_of
from builder.load.oversize import oversize, too_many_counters
from builder.load.unread import unread_pack_files, unread_saved_names, unread_tables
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
    try:
        layers = layers_of(folder)
    except InputError as error:
        return None, list(error.diagnostics)
    pack, faults = _as_printed(layers)
    faults += [*unread_pack_files(folder), *unread_tables(folder, [FACTORS_TABLE])]
    bases = [home for each in layers[:-1] for home in (each.folder, own_art(each.folder)) if home]
    homes = [*bases, folder]
    if art:
        faults += _unread_art(art, folder)
        homes += [] if any(same_file(art, home) for home in homes) else [art]
    if pack is None:
        return None, faults
    files = [*(file for each in layers[:-1] for file in each.files), *map(factors_file, bases)]
    pack = replace(pack, inherited=frozenset(map(str, files)))

    def with_tables(named: Pack) -> tuple[Pack, dict[str, Row], list[Diagnostic]]:
        return _with_tables(named, homes, folder)

    pack, found = with_tables(pack)[::2] if as_printed else corrected(pack, with_tables)
    unusable = [*_unusable(pack.game)] or [*oversize(pack)]
    # A base's doubts are its own author's business.
    faults = [
        each
        for each in dict.fromkeys(faults + found + unusable)
        if each.severity == "error" or pack.is_own(each)
    ]
    return None if unusable else with_variants_included(pack), faults


def _with_tables(
    pack: Pack, homes: Sequence[Path], own: Path
) -> tuple[Pack, dict[str, Row], list[Diagnostic]]:
    rows: dict[str, Row] = {}
    faults: list[Diagnostic] = []
    added = [each.counter.name for each in pack.errata if each.counter]
    for home in homes:
        if (path := factors_file(home)).exists():
            path = inside(home, path.name)
            pack, more, found = with_factors(pack, path, is_own=home is own, to_come=added)
            rows, faults = rows | more, faults + found
            if not more:
                pack = replace(pack, idle_tables=pack.idle_tables | {path.resolve()})
    return pack, rows, faults


def _unread_art(art: Path, folder: Path) -> Iterator[Diagnostic]:
    tables = [CELLS_TABLE] if same_file(art, folder) else [CELLS_TABLE, FACTORS_TABLE]
    yield from unread_tables(art, tables)
    yield from unread_saved_names(art)
    try:
        yield from read_cells(art).remarks
    except InputError as error:
        yield from error.diagnostics


def _as_printed(layers: list[Layer]) -> tuple[Pack | None, list[Diagnostic]]:
    game, faults = game_of(layers)
    documents: dict[str, list[Document]] = collections.defaultdict(list)
    for layer in layers:
        faults += layer.faults
        for path in layer.files:
            kind = kind_of(layer.folder, path)
            # A base's examples are its own tests, which other rules or terrain would fail.
            if kind != "game" and (kind != "examples" or layer is layers[-1]):
                documents[kind].append(Document(path))
    documents["scenarios"] = list(with_inherited_keys(documents["scenarios"]))
    read: dict[str, list[Any]] = collections.defaultdict(list)
    unread = set()
    for kind, files in documents.items():
        for record, found in (each.as_record(PACK_FILES[kind]) for each in files):
            faults += found
            if record:
                read[kind].append(record)
            else:
                unread.add(kind)
    if game is None:
        return None, faults
    if unusable := list(_unusable(game)):
        return None, faults + unusable
    if excess := too_many_counters(read["units"]):
        return None, [*faults, excess]
    pack = Pack(
        game=game,
        formations=formations_of(read["units"]),
        setups=tuple(read["setups"]),
        schedules=tuple(map(with_event_ids, read["reinforcements"])),
        scenarios=tuple(map(with_event_ids, read["scenarios"])),
        tables=tuple(table for file in read["tables"] for table in file.tables),
        modules=tuple(read["module"]),
        terrain=tuple(read["terrain"]),
        rules=tuple(read["rules"]),
        examples=tuple(example for file in read["examples"] for example in file.examples),
        into=read["into"][-1] if read["into"] else None,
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
