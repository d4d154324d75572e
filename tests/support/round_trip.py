"""Comparing a hand-made module in VASSAL before and after `build --into`."""

import collections
import re

from builder.vassal.decks import saved_deck
from builder.vassal.piece import Piece
from builder.vassal.sequence import decode

_CODE = re.compile(r"(?<![0-9])[56][0-9]{4}(?=\\*,0\\*,)")


def position(session):
    """Each piece and deck with its place, its traits and what it lies on, whatever its id."""
    added = session.game().added()
    pieces = {each.id: each for each in added if isinstance(each, Piece)}
    views = {each.id: each for each in session.pieces("DeckName", "DeckPosition")}
    found = collections.Counter()
    for id_, piece in pieces.items():
        if deck := saved_deck(piece):
            found["deck", deck.place, deck.face_down, _settled(deck.type)] += 1
        elif (view := views[id_]).map:
            *outer, basic = piece.traits
            traits = (*((_settled(t.type), t.state) for t in outer), (basic.type, view.gpid))
            place = (view.map, view.location, view.position, *view.properties.values())
            found[view.name, place, traits] += 1
    return found


def _settled(type_):
    """VASSAL gives a named key a new code in each run."""
    return tuple(_CODE.sub("", each) for each in decode(type_, ";"))
