"""One scenario, compiled: its set-up, its cards and the table of its rules."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from builder.module import cards, decks
from builder.module.parts import GameParts
from builder.module.rule_tables import scenario_table
from builder.resolve.start import Placed, Start
from builder.rules.compile.opening import first_lines, first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import TRAY, WAITING, Position
from builder.savegame import format2, names
from builder.savegame.atlas import spot_at
from builder.savegame.names import Spot
from builder.savegame.set_up import PieceInstance, SetUp
from builder.savegame.snapshot import write_snapshot
from builder.savegame.trays import CLOCK_HEIGHT, CardPlace, tray_spots, waiting_spots
from builder.vassal.traits import masked

# A piece on a hexside lies this part of the way to its first hex, which then gives it its name.
_NUDGE = 16


@dataclass(frozen=True)
class Opening:
    set_up: SetUp
    cards: list[cards.Card]
    # Its name in the module, and its bytes.
    rule_table: tuple[str, bytes]

    @property
    def schedule_height(self) -> int:
        bottoms = (each.home + each.height + each.tray_height for each in self.set_up.cards)
        return max(bottoms) + CLOCK_HEIGHT


def opening(parts: GameParts, start: Start, fingerprint: str) -> Opening:
    index, art = parts.index, parts.art
    rules = rules_of(index, start)
    position = first_position(index, start, rules)
    laid = cards.cards_of(index, start, rules, art.counter_size)
    places, table = [card.place for card in laid], scenario_table(start.id, rules)
    digest = hashlib.sha256(table[1] + fingerprint.encode()).hexdigest()[:16]
    snapshot = write_snapshot(index, start, art, parts.boxes)
    set_up = SetUp(
        start=start,
        rules=rules,
        position=position,
        heading=format2.heading(start.id, digest, fingerprint, snapshot),
        pieces=list(_pieces(parts, start, first_lines(start, rules), position, places)),
        decks=decks.instances(index, art, start),
        cards=places,
        definitions=parts.definitions,
    )
    return Opening(set_up, laid, table)


def _pieces(
    parts: GameParts,
    start: Start,
    lines: dict[str, Placed],
    position: Position,
    places: list[CardPlace],
) -> Iterator[PieceInstance]:
    on_cards = {WAITING: waiting_spots(places, position), TRAY: tray_spots(places, position)}
    for id_, piece in lines.items():
        state, definition = position.pieces[id_], parts.definition(piece)
        card = on_cards.get(state.place)
        spot = destination(parts, start, piece) if card is None else card.get(id_)
        deck = piece.where.aside.deck if piece.where.aside and card is None else None
        lies_face_down = deck.face_down if deck else piece.face_down
        mask = masked(anybody_may_turn=not deck) if lies_face_down else ""
        if spot:
            yield PieceInstance(
                definition,
                id_,
                spot,
                state,
                names.deck_name(deck) if deck else "",
                mask,
                piece.line.facing,
            )


def destination(parts: GameParts, start: Start, piece: Placed) -> Spot | None:
    where, layout = piece.where, parts.art.layout(start.grid.board.id)
    if where.box:
        return parts.boxes.spot(where.box, piece.side, piece.counter)
    if where.aside:
        return spot_at(parts.art, where.aside, piece.line.offset)
    cell = piece.cell or start.grid.cell(where.hex or "")
    if cell is None:
        return None
    if where.hexside and piece.marker and piece.marker.symbol == "bridge":
        (x, y), (to_x, to_y) = layout.between(*where.hexside), layout.centre(cell)
        return Spot(names.MAP, x + round((to_x - x) / _NUDGE), y + round((to_y - y) / _NUDGE))
    (x, y), offset = layout.centre(cell), piece.line.offset
    return Spot(names.MAP, x + offset.x, y + offset.y) if offset else Spot(names.MAP, x, y)
