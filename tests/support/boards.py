"""Boards of every kind that publishers print."""

from builder.model.boards import Axis, Board, Join, Sheet, Space


def board(grid="flat-hexes", columns=None, rows=None, **fields):
    return Board(
        id="map", grid=grid, columns=columns or Axis(last=7), rows=rows or Axis(last=6), **fields
    )


#  +---------+-------+
#  | Moor    | Ford  |
#  |    +----+-------+   +------+
#  |    | Mill | Town|   | Isle |
#  +----+------+-----+   +------+
SPACES = board(
    "spaces",
    Axis(first=0, last=20),
    Axis(first=0, last=8),
    unit="area",
    spaces=(
        Space(name="High Moor", outline="0,0 8,0 8,3 4,3 4,8 0,8", neighbours=("Ford", "Mill")),
        Space(name="Ford", outline="8,0 14,0 14,3 8,3", neighbours=("Mühlstadt",)),
        Space(name="Mill", outline="4,3 8,3 8,8 4,8", neighbours=("Town",)),
        Space(name="Mühlstadt", outline="8,3 14,3 14,8 8,8", aliases=("Town",)),
        Space(name="St. Anne's Isle", outline="16,3.5 20,3.5 18,8"),
    ),
)

LETTERED_SHEETS = board(
    columns=Axis(last=6),
    rows=Axis(first=14, last=19),
    sheets=(
        Sheet(id="A"),
        Sheet(id="B", join=Join(hex="B0114", same_as="A0714")),
        Sheet(id="C", join=Join(hex="C0114", same_as="A0120")),
    ),
)

TABLE = board("none", Axis(first=0, last=12), Axis(first=0, last=9), unit="inch")
