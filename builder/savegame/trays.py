"""Where counters lie on the cards of their arrivals. `Cards.java` lays them out alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.rules.clock import SET_UP
from builder.rules.position import Position, Stage
from builder.savegame import names
from builder.savegame.names import Spot

# The clock stands above the cards of the to-do window.
CLOCK_HEIGHT = 52
GAP = 5


class CardPlace(NamedTuple):
    # "event", "condition" or "option".
    type: str
    id: str
    # How far down the schedule it lies.
    home: int
    # Of its text, and of the tray below that.
    height: int
    tray_height: int = 0
    # How far across, and how far below its top, the middle of each counter lies.
    slots: Mapping[str, tuple[int, int]] = {}


def waiting_spots(cards: Sequence[CardPlace], position: Position) -> dict[str, Spot]:
    """In the schedule, each piece lies on the first of its cards that is still to come."""
    trays = sorted(
        (card for card in cards if card.slots),
        key=lambda card: (position.events[card.id].stage.has_happened, card.home),
    )
    return {
        id_: Spot(names.SCHEDULE, x, card.home + y)
        for card in reversed(trays)
        for id_, (x, y) in card.slots.items()
    }


def tray_spots(cards: Sequence[CardPlace], position: Position) -> dict[str, Spot]:
    """`cards` are in the order of the to-do window, which lists those before the players."""
    spots: dict[str, Spot] = {}
    row = CLOCK_HEIGHT
    for card in (each for each in cards if _is_shown(each, position)):
        has_tray = card.type == "event" and position.events[card.id].stage is Stage.DUE
        for id_, (x, y) in card.slots.items() if has_tray else ():
            spots.setdefault(id_, Spot(names.TO_DO, x, row + y))
        row += card.height + card.tray_height * has_tray + GAP
    return spots


def _is_shown(card: CardPlace, position: Position) -> bool:
    if card.type == "event":
        return position.events[card.id].stage.is_shown
    return position.step == SET_UP if card.type == "option" else position.conditions[card.id].asked
