"""A sample of §53, typed from the rulebook and not the pack, against the campaign in VASSAL."""

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.savegame import names
from tests.support.engine import playing, vassal
from tests.support.packs import FLAGSHIP

pytestmark = pytest.mark.engine

# How a counter's name starts, its turn, and its hex where the book gives one.
SAMPLE = [
    ("803/4 TD", "Dec 16 PM", None),
    ("217/OKW", "Dec 16 Night", None),
    ("33/1 FA", "Dec 17 AM", "NE2904"),
    ("394/667", "Dec 17 AM", None),
    ("634/1 TD", "Dec 17 PM", "NE2904"),
    ("802/4 AT", "Dec 17 Night", None),
    ("XVIII Corps HQ", "Dec 18 AM", None),
    ("705/101AB TD", "Dec 18 PM", None),
    ("902/6P", "Dec 18 PM", None),
    ("1313/CZ", "Dec 18 Night", "NW4113"),
    ("341/CZ", "Dec 18 Night", "SW3702"),
    ("740/82AB", "Dec 19 AM", None),
    # It may come on Dec 18 AM, which this player declines.
    ("II SS Pz Corps HQ", "Dec 19 PM", None),
    ("519/6P JpV", "Dec 20 AM", None),
    ("1/1 CE", "Dec 20 AM", "NE2904"),
    ("Ldr Patton", "Dec 20 Night", None),
    ("LIII Corps HQ", "Dec 21 AM", None),
    ("Ldr Collins", "Dec 21 PM", None),
    ("741/5P", "Dec 23 AM", None),
    ("XXXIX Pz Corps HQ", "Dec 28 AM", None),
]
LOSSES = {"803/4 TD": "1", "802/4 AT": "1", "1/1 CE": "2", "33/1 FA": "0"}


def test_counters_enter_the_campaign_on_the_turns_that_the_book_prints(tmp_path):
    vassal()
    module = build_module(open_project(FLAGSHIP), tmp_path / "game.vmod")
    with playing(module, "setups/52-dec16.vsav", patience=300) as game:
        waiting = [piece for piece in game.pieces() if piece.map == names.SCHEDULE]
        counters = [piece.id for piece in waiting if piece.id.startswith(names.Kind.UNIT)]
        watched = {}
        for name, _, _ in SAMPLE:
            (piece,) = (each for each in waiting if f"{each.name} ".startswith(name))
            watched[piece.id] = name
        seen, losses, turn = [], {}, ""
        while watched and turn != "Dec 28 PM":
            game.hotkey(names.NEXT_TURN)
            turn = game.properties(names.TURN)[names.TURN]
            for piece in game.pieces(names.LOSSES, ids=watched):
                if piece.map != names.SCHEDULE:
                    name = watched.pop(piece.id)
                    seen.append((name, turn, piece.location if piece.map == names.MAP else None))
                    losses[name] = piece.properties[names.LOSSES]
            # Full trays would slow every later advance.
            in_trays = [each.id for each in game.pieces(ids=counters) if each.map == names.TO_DO]
            game.drag_all(in_trays, names.MAP, game.locate(names.MAP, "SE7034"))
    assert sorted(seen) == sorted(SAMPLE)
    assert losses.items() >= LOSSES.items()
