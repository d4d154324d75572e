"""Format 2: one trait on each piece, and one command that holds the facts."""

from collections.abc import Iterable, Mapping, Sequence

from builder.rules.position import ELSEWHERE, Piece
from builder.savegame import names
from builder.savegame.names import Kind, Spot
from builder.savegame.records import PieceRecord, Progress
from builder.savegame.snapshot import read_snapshot
from builder.savegame.spelling import escape, read_facts, read_piece, spell_piece, unescape
from builder.vassal import sequence
from builder.vassal.piece import Trait
from builder.vassal.traits import fields

FORMAT = 2
TRAIT = "vmod"
# Followed by the name and value of every fact.
GAME = "VMOD\tgame\t"
# Followed by the name, old value and new value of each fact that changes.
CHANGE = "VMOD\tchange\t"
# This fact changes before the report of each roll, which nothing that a player types can do.
ROLLS = "rolls"
# That of the pack in the module with which the game began, or to which it was last upgraded.
FINGERPRINT = "fingerprint"


def trait_type(kind: Kind, original: str, layer: str) -> str:
    """Refresh Counters keeps a state only while its type stays, so this says nothing more."""
    return f"{TRAIT};{kind};{escape(original)};{layer}"


def trait_state(piece: Piece, back: Spot | None = None) -> str:
    return fields(spell_piece(piece), *back) if back else spell_piece(piece)


def read_record(traits: Sequence[Trait], data: Mapping[str, str]) -> PieceRecord | None:
    """None for a piece of another format. Raises ValueError."""
    trait = next((each for each in traits if each.kind == TRAIT), None)
    if trait is None:
        return None
    _, kind, escaped, layer = trait.type.split(";")
    original, (state, *way_back) = unescape(escaped), sequence.decode(trait.state, ";")
    back = None
    if way_back:
        map_, x, y = way_back
        back = Spot(map_, int(x), int(y))
    piece = read_piece(original if kind == Kind.UNIT else None, ELSEWHERE, state)
    piece = piece._replace(marker=original if kind == Kind.MARKER else "")
    key, side = (unescape(data.get(name, "")) for name in (names.ID, names.SIDE))
    return PieceRecord(Kind(kind), key, original, side, layer, piece, back)


def game_command(facts: Mapping[str, str]) -> str:
    return GAME + sequence.encode((part for pair in facts.items() for part in pair), "\t")


def facts_in(command: str) -> Iterable[tuple[str, str]]:
    """The facts that a command sets."""
    for prefix, size in ((GAME, 2), (CHANGE, 3)):
        if command.startswith(prefix):
            parts = sequence.decode(command.removeprefix(prefix), "\t")
            return zip(parts[::size], parts[size - 1 :: size], strict=False)
    return ()


def heading(scenario: str, digest: str, fingerprint: str, snapshot: str) -> dict[str, str]:
    """The facts that no play changes. By `digest` the runtime knows a game of another pack."""
    return {
        "format": str(FORMAT),
        "scenario": escape(scenario),
        "rules": digest,
        FINGERPRINT: fingerprint,
        "pack": snapshot,
    }


def read_progress(facts: Mapping[str, str]) -> Progress | None:
    """Raises ValueError."""
    snapshot = read_snapshot(facts.get("pack", ""))
    if snapshot is None:
        return None
    return Progress(FORMAT, unescape(facts.get("scenario", "")), snapshot, read_facts(facts))
