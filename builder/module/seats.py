"""The seats that players choose among."""

from builder.model.game import Side
from builder.vassal.text import plain

# These belong to no side, and may use every window.
OPEN_SEATS = ("Solo", "Referee")


def seats_of(side: Side) -> list[str]:
    return [plain(seat) for seat in (side.id, *(f"{side.id}: {team}" for team in side.teams))]
