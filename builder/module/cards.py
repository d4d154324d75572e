"""A scenario's cards: what each says, its size, and where it lies. The runtime draws them."""

import functools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.art.colours import PAPER, WHITE, mix, rgb
from builder.model.index import Index
from builder.module.card_texts import CardText, condition_text, event_text, is_asked, option_text
from builder.module.xml_tables import Row, numbers, row
from builder.resolve.start import Happening, Start
from builder.rules.clock import SET_UP
from builder.rules.tables import Arrival, EventRule, Reminder, Roll, Rules
from builder.savegame.spelling import escape
from builder.savegame.trays import GAP, CardPlace
from builder.vassal.text import html

# `Cards.java` draws by these.
LEFT = 6
WIDTH = 556
_TEXT_WIDTH = 450
_BUTTON_PITCH = 25
_LINE_HEIGHT = 14
# Few enough for the widest font that Java calls Dialog.
_LINE_LENGTH = 72
_MARKUP = re.compile(r"<[^>]*>|#\d+;")
_NEUTRAL = "#6d747b"


class Card(NamedTuple):
    place: CardPlace
    text: CardText
    event: EventRule | None = None


def cards_of(index: Index, start: Start, rules: Rules, counter_size: int) -> list[Card]:
    """In the order of the to-do window: cards that come and go lie lowest, so few have to move."""
    cards, home = [], GAP
    for card in _in_schedule_order(index, start, rules, counter_size):
        cards.append(card._replace(place=card.place._replace(home=home)))
        home += card.place.height + card.place.tray_height + GAP
    return sorted(cards, key=_comes_and_goes)


def _comes_and_goes(card: Card) -> bool:
    if event := card.event:
        return event.optional or (isinstance(event.effect, Reminder) and event.effect.repeats)
    return card.place.type == "condition"


def _in_schedule_order(index: Index, start: Start, rules: Rules, size: int) -> Iterator[Card]:
    """The set-up's trays come before its options, where they cannot be overlooked."""
    events = [_event(index, start, event, size) for event in rules.events.values()]
    opening = [card for card in events if card.event and card.event.open == (SET_UP,)]
    yield from (card for card in opening if card.event and not card.event.option)
    for option in start.options:
        text = option_text(option)
        yield Card(CardPlace("option", option.id, 0, _height(text, 1)), text)
    yield from (card for card in opening if card.event and card.event.option)
    for id_, condition in rules.conditions.items():
        text, buttons = condition_text(start, condition), 1 + is_asked(condition)
        yield Card(CardPlace("condition", id_, 0, _height(text, buttons)), text)
    yield from events[len(opening) :]


def _event(index: Index, start: Start, event: EventRule, size: int) -> Card:
    text, is_arrival = event_text(index, start, event), isinstance(event.effect, Arrival)
    # A card that is put off says when it now comes.
    roomy = text._replace(heading=text.heading + " → a later turn")
    buttons = 3 if _table(index, event) else 2 if event.optional or is_arrival else 1
    place = CardPlace("event", event.id, 0, _height(roomy, buttons))
    if is_arrival and event.lines:
        top, pitch = _height(roomy, 0), size + 4
        across = max(1, _TEXT_WIDTH // pitch)
        # Copies of a marker or generic counter share a pile.
        piles = {id_: at for at, id_ in enumerate(dict.fromkeys(p.original for p in event.pieces))}
        slots = {
            piece.id: (LEFT + 10 + pitch // 2 + column * pitch, top + size // 2 + 2 + line * pitch)
            for piece in event.pieces
            for line, column in [divmod(piles[piece.original], across)]
        }
        tray = max(0, top + math.ceil(len(piles) / across) * pitch + 4 - place.height)
        place = place._replace(tray_height=tray, slots=slots)
    return Card(place, text, event)


def _height(text: CardText, buttons: int) -> int:
    lines = (line for paragraph in text[:2] for line in paragraph.split("<br>"))
    count = sum(math.ceil(len(_MARKUP.sub("", line)) / _LINE_LENGTH) for line in lines)
    return max(count * _LINE_HEIGHT + 8, buttons * _BUTTON_PITCH + 5)


def _table(index: Index, event: EventRule) -> str:
    named = event.origin.event.table if isinstance(event.origin, Happening) else None
    table = index.tables.get(named)
    return table.id if table else ""


def card_row(index: Index, art: Artwork, rules: Rules, card: Card) -> Row:
    place, text, event = card
    side = index.sides.get(event.side) if event else None
    colour = side.colour if side else _NEUTRAL
    test = rules.conditions[place.id].test if place.type == "condition" else None
    return row(
        "card",
        id=f"{place.type}/{escape(place.id)}",
        home=place.home,
        height=place.height,
        trayHeight=place.tray_height,
        pieces=" ".join(map(escape, place.slots)),
        slots=numbers(part for slot in place.slots.values() for part in slot),
        colour=colour,
        tint=_tint(colour),
        **text._asdict(),
        **(_event_values(index, art, rules, event) if event else {}),
        needs=f"{test.needs_lowest} to {test.needs_highest}" if isinstance(test, Roll) else None,
    )


def _event_values(index: Index, art: Artwork, rules: Rules, event: EventRule) -> dict[str, str]:
    origin = event.origin
    values = {
        "table": escape(_table(index, event)),
        "kind": origin.kind if isinstance(origin, Happening) else "",
        "opens": str(event.open[0]),
    }
    for piece in event.pieces if isinstance(event.effect, Arrival) else ():
        # Its hex, or one in the middle of those that it may choose among.
        if cells := [piece.cell] if piece.cell else sorted(piece.where.allowed):
            centre = art.layout(rules.board.grid.board.id).centre(cells[len(cells) // 2])
            return values | {"entrance": numbers(centre), "hex": html(piece.where.hex or "")}
    return values


@functools.cache
def _tint(colour: str) -> str:
    return "#" + bytes(mix(mix(PAPER, WHITE, 0.6), rgb(colour), 0.1)).hex()
