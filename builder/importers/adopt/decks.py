"""The decks of a module's starts, as the pack's."""

from builder.importers.adopt.boards import AdoptedBoard
from builder.importers.adopt.naming import Ids, Names, name_from
from builder.importers.adopt.parts import whole
from builder.importers.adopt.saved import Pile
from builder.model.windows import Deck
from builder.vassal.decks import SHUFFLING

_LARGEST = 9999


class Decks:
    """A deck that lies in two places, or on two boards, becomes two."""

    def __init__(self) -> None:
        self._decks: dict[tuple[str, AdoptedBoard, int, int], Deck] = {}
        self._targets: dict[str, str] = {}
        self._ids, self._names = Ids("deck"), Names()

    def add(self, piles: dict[Pile, AdoptedBoard]) -> dict[Pile, str]:
        """The decks of one start. Gives the id of each."""
        ids = {pile: self._deck(pile, board).id for pile, board in piles.items()}
        named = {pile.name: id_ for pile, id_ in reversed(ids.items())}
        for pile, id_ in ids.items():
            if (target := named.get(pile.target)) and pile.target and target != id_:
                self._targets.setdefault(id_, target)
        return ids

    @property
    def records(self) -> tuple[Deck, ...]:
        decks = self._decks.values()
        return tuple(deck.but(returns_to=self._targets.get(deck.id)) for deck in decks)

    def _deck(self, pile: Pile, board: AdoptedBoard) -> Deck:
        key = (pile.name, board, pile.x, pile.y)
        if key not in self._decks:
            name = self._names.new(name_from(pile.name, "Deck"), board.record.name or "")
            line, given = board.line_at((pile.x, pile.y)), pile.attributes
            at = None if line.offset else line.at
            width, height = (
                max(1, min(_LARGEST, round(whole(given.get(side), 40) * board.shrink)))
                for side in ("width", "height")
            )
            self._decks[key] = Deck(
                id=self._ids.new(name),
                name=name,
                board=board.record.id,
                at=at,
                pixel=None if at else board.pixel_at((pile.x, pile.y)),
                width=width,
                height=height,
                face_down=pile.face_down,
                drawn_face_up=given.get("drawFaceUp") == "true",
                shuffle=next(
                    (ours for ours, own in SHUFFLING.items() if own == given.get("shuffle")),
                    "always",
                ),
                searchable=given.get("allowSelect") == "true",
            )
        return self._decks[key]
