"""Where a set-up's saved game no longer agrees with its module."""

import collections
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.diagnostics import Severity
from builder.importers.adopt.naming import some_of
from builder.importers.adopt.parts import field, traits_of, windows_of
from builder.importers.adopt.saved import SavedGame
from builder.model.names import counted
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Slot
from builder.vassal.piece import Trait
from builder.vassal.sequence import decode

_PLACERS = ("placemark", "replace")
_PLACED_PIECE, _PLACED_ID = 3, 10
# VASSAL gives a named key a new code each time that it reads the module.
_CODE_OF_NAMED_KEY = re.compile(r"(?<![0-9])[56][0-9]{4}(?=\\*,0\\*,)")
_REFRESH = "in VASSAL's editor, choose Tools > Refresh Predefined Setups"


class Fault(NamedTuple):
    code: str
    severity: Severity
    # Follows the set-up's name.
    text: str
    hint: str | None = None


def setup_faults(module: ForeignModule, game: SavedGame) -> Iterator[Fault]:
    ids = collections.Counter(slot.piece.id for slot in game.pieces if slot.piece)
    if doubled := [slot.name for slot in game.pieces if slot.piece and ids[slot.piece.id] > 1]:
        yield Fault("duplicate-piece-id", "error", f"gives one id to several: {some_of(doubled)}")
    yield from _stale_pieces(module, game)
    windows = {id_: window for window in windows_of(module) for id_ in window.ids}
    if maps := [piece.map for piece in game.standing if piece.map not in windows]:
        yield Fault("stale-setup", "error", f"has pieces on maps that are gone: {some_of(maps)}")
    if boards := [
        laid.name
        for id_, chosen in game.boards.items()
        for laid in chosen
        if id_ in windows and all(board.name != laid.name for board in windows[id_].boards)
    ]:
        yield Fault("stale-setup", "error", f"uses boards that are gone: {some_of(boards)}")


def _stale_pieces(module: ForeignModule, game: SavedGame) -> Iterator[Fault]:
    """As Refresh Counters does, this goes by a piece's id, or by its name if it has none."""
    defined = collections.defaultdict(list)
    for slot in module.slots:
        defined[slot.gpid, ""].append(slot)
        defined["", slot.name].append(slot)
    placed = {
        field(trait.type, _PLACED_ID)
        for slot in module.slots
        for trait in traits_of(slot, *_PLACERS)
    }
    changed, orphans = [], []
    for piece in game.pieces:
        slots = defined[piece.gpid, "" if piece.gpid else piece.name]
        if slots and not any(agree(piece, slot) for slot in slots):
            changed.append(piece.name)
        elif not slots and not (piece.gpid and piece.gpid in placed):
            orphans.append(piece.name)
    if changed:
        count = counted(len(changed), "piece")
        text = f"has {count} that the module now defines differently: {some_of(changed)}"
        yield Fault("stale-setup", "warning", text, _REFRESH)
    if orphans:
        count = counted(len(orphans), "piece")
        text = f"has {count} that the module no longer defines: {some_of(orphans)}"
        yield Fault("stale-setup", "warning", text, "replace them from the palette")


def agree(saved: Slot, defined: Slot) -> bool:
    return len(saved.traits) == len(defined.traits) and all(
        map(_same_trait, saved.traits, defined.traits)
    )


def _same_trait(saved: Trait, defined: Trait) -> bool:
    if saved.kind == "mark" and saved.state != defined.state:
        return False
    return _same_type(saved.type, defined.type)


@functools.lru_cache(maxsize=1 << 14)
def _same_type(saved: str, defined: str) -> bool:
    """A newer VASSAL adds fields to a trait whenever it writes one, so only shared ones count."""
    old, new = (decode(_CODE_OF_NAMED_KEY.sub("", each), ";") for each in (saved, defined))
    pairs = zip(old, new, strict=False)
    return all(
        one == other or (old[0] in _PLACERS and at == _PLACED_PIECE)
        for at, (one, other) in enumerate(pairs)
    )
