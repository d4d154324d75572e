"""The decks: their components, and where a set-up lays them."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.model.index import Index
from builder.model.windows import Deck, Window
from builder.module.expressions import PLAIN, PLAYER_NAME
from builder.resolve.aside import deck_place
from builder.resolve.start import Start
from builder.savegame.atlas import spot_at
from builder.savegame.names import deck_name, token
from builder.savegame.set_up import DeckInstance
from builder.vassal.components import Component
from builder.vassal.decks import DeckType
from builder.vassal.text import caption, html, plain
from builder.vassal.traits import braced


def instances(index: Index, art: Artwork, start: Start) -> list[DeckInstance]:
    return [
        DeckInstance(
            f"deck.{token(each.deck.id)}", deck_type(index, art, each.deck), spot_at(art, each)
        )
        for each in start.decks
        if each.deck
    ]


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
