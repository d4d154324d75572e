"""Looking at what was drawn."""

import io

from PIL import Image

from builder.model.calendar import Calendar
from builder.model.game import Game, Side
from builder.model.index import Index
from builder.model.pack import Pack


def opened(picture):
    return Image.open(io.BytesIO(picture.data)).convert("RGBA")


def is_near(pixel, colour, slack=6):
    return all(abs(a - b) <= slack for a, b in zip(pixel, colour, strict=False))


def index_with(board, terrain=(), **game):
    """The index of a game that is nothing but this board."""
    sides = (Side(id="Red", colour="#a03030"),)
    game = Game(
        format=1,
        id="g",
        title="G",
        sides=sides,
        calendar=Calendar(count=1),
        boards=(board,),
        **game,
    )
    return Index(Pack(game=game, terrain=terrain))
