"""The game that a set-up starts from, with the stacks and decks that VASSAL would add spelt out."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.importers.adopt.openings import Opening
from builder.importers.adopt.parts import Window
from builder.importers.adopt.reading import Reading
from builder.importers.adopt.saved import Standing
from builder.importers.adopt.surface import Surface
from builder.importers.into.position import map_id
from builder.vassal import sequence
from builder.vassal.decks import STACKS_ARE_PLACED, deck_of_component
from builder.vassal.entries import MODULE_DATA, SAVE_DATA
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import in_play, stacks, with_place
from builder.vassal.metadata import Metadata
from builder.vassal.piece import Piece, Stack
from builder.vassal.save import BEGIN, END, LOG, Save, decode_save


class Base(NamedTuple):
    save: Save
    # The pieces that lie on a map, by their ids, from the bottom up.
    pieces: dict[str, Standing]


def base_of(reading: Reading, opening: Opening) -> Base:
    module, windows = reading.module, reading.openings.windows
    file = opening.setup.file if opening.setup and opening.game else None
    if file:
        save = decode_save(module.files.read(file), module.files.path(file))
    else:
        save = _empty_game(module, windows, opening.surfaces)
    pieces = {p.slot.piece.id: p for p in opening.pieces if p.slot.piece and p.slot.piece.id}
    if opening.game and not opening.game.lacks_stacks:
        return Base(save, pieces)
    fresh = {f"start-{n}": p for n, p in enumerate(opening.pieces, 1) if p.holder is not None}
    commands = save.state()
    end = len(commands) - 1 - commands[::-1].index(END)
    commands[end:end] = [*_at_start(windows, opening, fresh), STACKS_ARE_PLACED]
    commands += (each for each in save.commands if each.startswith(LOG))
    return Base(dataclasses.replace(save, commands=tuple(commands)), pieces | fresh)


def _empty_game(
    module: ForeignModule, windows: Sequence[Window], surfaces: Sequence[Surface]
) -> Save:
    version = module.root.get("VassalVersion", "")
    own = Metadata(module.name, module.version, module.description, version).encode()
    entries = (
        (SAVE_DATA, Metadata(version=module.version, vassal_version=version).encode()),
        (MODULE_DATA, module.archive.read(MODULE_DATA) if MODULE_DATA in module.archive else own),
    )
    boards = (
        _board_command(map_id(windows, number), surface)
        for number, surface in enumerate(surfaces)
        if not surface.window.lender
    )
    return Save((BEGIN, *boards, END), entries)


def _board_command(map_: str, surface: Surface) -> str:
    fields = [f"{map_}BoardPicker"]
    for laid in surface.laid:
        name = sequence.encode((laid.name, *["rev"] * laid.reversed), "/")
        fields += (name, str(laid.column), str(laid.row))
    return sequence.encode(fields, "\t")


def _at_start(
    windows: Sequence[Window], opening: Opening, fresh: dict[str, Standing]
) -> Iterator[str]:
    maps = {window.ids[1]: map_id(windows, number) for number, window in enumerate(windows)}
    for _, group in itertools.groupby(fresh.items(), lambda each: each[1].holder):
        members = []
        for id_, piece in group:
            place = (maps[piece.map], piece.x, piece.y)
            yield Piece(id_, with_place(in_play(piece.slot), place)).encode()
            if not piece.pile and stacks(piece.slot.traits):
                members.append(id_)
        if members:
            yield Stack(f"{members[0]}-stack", *place, tuple(members)).encode()
    saved = opening.game.piles if opening.game else ()
    for number, pile in enumerate((each for each in opening.piles if each not in saved), 1):
        cards = (id_ for id_, piece in fresh.items() if piece.pile is pile)
        deck = deck_of_component(f"start-deck-{number}", pile.attributes, face_down=pile.face_down)
        yield deck.piece((maps[pile.map], pile.x, pile.y), cards).encode()
