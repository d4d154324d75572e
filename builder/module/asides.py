"""Where a window's pieces and the decks lie in the module, and the decks themselves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.art.scene import pixel_of
from builder.model.index import Index
from builder.model.setups import Offset
from builder.model.windows import Deck, Window
from builder.module import names
from builder.module.expressions import PLAYER_NAME
from builder.module.moulds import Spot
from builder.module.script import PLAIN
from builder.module.text import caption, html, plain, system_name
from builder.resolve.aside import deck_place
from builder.resolve.start import Aside, Start
from builder.vassal.components import Component
from builder.vassal.decks import DeckType
from builder.vassal.traits import braced


class Pile(NamedTuple):
    """A deck, as a set-up lays it."""

    id: str
    type: DeckType
    spot: Spot

    def command(self, members: Iterable[str]) -> str:
        """`members` run from the bottom up."""
        return self.type.piece(self.id, self.spot, members).encode()


def map_name(window: Window | None) -> str:
    """None stands for the main map."""
    return system_name(window.name, names.MAPS) if window else names.MAP


def deck_name(deck: Deck) -> str:
    return system_name(deck.name)


def spot_at(art: Artwork, aside: Aside, offset: Offset | None = None) -> Spot:
    return Spot(map_name(aside.window), *pixel_of(art.layout(aside.grid.board.id), aside, offset))


def piles(index: Index, art: Artwork, start: Start) -> tuple[Pile, ...]:
    return tuple(
        Pile(
            f"deck.{names.token(each.deck.id)}",
            deck_type(index, art, each.deck),
            spot_at(art, each),
        )
        for each in start.decks
        if each.deck
    )


def deck_type(index: Index, art: Artwork, deck: Deck) -> DeckType:
    def report(deed: str) -> str:
        return braced(f'"{PLAIN}"+{PLAYER_NAME}+" {deed}."')

    target = index.decks.get(deck.returns_to)
    return DeckType(
        name=deck_name(deck),
        size=(deck.width or art.counter_size, deck.height or art.counter_size),
        face_down=deck.face_down,
        drawn_face_up=deck.drawn_face_up,
        shuffle=deck.shuffle,
        searchable=deck.searchable,
        target=deck_name(target) if target else "",
        send_menu=caption(f"Send all to {plain(target.name)}") if target else "",
        send_report=report(f"sends {html(deck.name)} to {html(target.name)}") if target else "",
        shuffle_report=report(f"shuffles {html(deck.name)}"),
    )


def deck_components(index: Index, art: Artwork, window: Window | None) -> Iterator[Component]:
    for deck in index.decks:
        if (place := deck_place(index, deck)) and place.window is window:
            _, x, y = spot_at(art, place)
            yield deck_type(index, art, deck).component(place.grid.board.id, x, y)
