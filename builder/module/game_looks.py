"""The tables by which `runtime/vassal` draws and words what holds in every scenario.

An attribute called `html` is escaped for the log, and one called `name` is safe for a menu.
"""

from collections.abc import Iterator
from typing import get_args

from builder.model.game import Echelon, Marker
from builder.model.index import Counter, Index
from builder.module.dice_tables import table_row
from builder.module.parts import GameParts
from builder.module.xml_tables import Row, encoded, ids, numbers, optional_id, row
from builder.resolve.breakdowns import Breakdowns
from builder.rules.compile.scenario import board_of, game_rules
from builder.rules.position import Call
from builder.rules.tables import MOST_LOSSES
from builder.savegame import names
from builder.savegame.names import Kind
from builder.savegame.spelling import escape
from builder.vassal.text import caption, cited, html, plain

_ECHELONS = get_args(Echelon)
_FLAGS = {Call.HELD: "#6b6b66", Call.RELEASE: "#2f7d43", Call.WITHDRAW: "#b3261e"}


def shared_looks(parts: GameParts) -> Iterator[tuple[str, bytes]]:
    yield "vmod/looks/game.xml", encoded(_game(parts))
    for board in parts.index.map_boards:
        yield f"vmod/looks/board-{escape(board.id)}.xml", encoded(_board(parts, board.id))


def _game(parts: GameParts) -> Row:
    index, art, game = parts.index, parts.art, parts.index.game
    breakdowns = Breakdowns(index)
    return row(
        "game",
        *(_unit(parts, counter, breakdowns) for counter in index.counters),
        *(_marker(index, each) for each in game.markers),
        *(
            row(
                "formation",
                id=escape(f.id),
                html=html(f.id),
                name=caption(f.id),
                top=not f.parent,
                rank=_ECHELONS.index(size.echelon) if (size := index.sizes.get(f.size)) else 0,
                title=html(f.name),
                plain=plain(f.name),
                parent=optional_id(p.id if (p := index.formations.get(f.parent)) else None),
            )
            for f in index.formations
        ),
        *(
            row(
                "side",
                id=escape(s.id),
                html=html(s.id),
                name=caption(s.id),
                property=names.score_property(s.id),
            )
            for s in game.sides
        ),
        *_statuses(parts),
        *_boxes(parts),
        *(
            row("flag", id=call, picture=art.flag(call.upper(), c).name)
            for call, c in _FLAGS.items()
        ),
        *(row("loss", picture=art.loss_badge(count + 1).name) for count in range(MOST_LOSSES)),
        *(
            row("secret", id=names.map_name(window), html=html(window.name))
            for window in game.windows
            if window.is_secret
        ),
        *parts.tracks.track_rows(),
        *(table_row(index, table) for table in index.tables),
        counterSize=art.counter_size,
    )


def _unit(parts: GameParts, counter: Counter, breakdowns: Breakdowns) -> Row:
    index, unit = parts.index, counter.unit
    ratings = ", ".join(f"{name} {value}" for name, value in unit.ratings.items())
    faces = len(parts.art.faces(counter))
    return row(
        "unit",
        id=escape(counter.id),
        html=html(counter.name),
        formation=escape(counter.lineage[-1].id),
        about="<br>".join(html(each) for each in (ratings, unit.note) if each),
        pile=numbers(parts.boxes.pile(counter)),
        # False where each loss has a face of its own.
        showsLosses=faces < game_rules(index, index.game).counters[counter.id].steps,
        generic=unit.generic,
        parts=ids(each.id for each in breakdowns.parts(counter)),
        pays=breakdowns.pays(counter),
        name=caption(counter.name) if unit.generic or unit.breakdown else None,
        gpid=names.gpid(Kind.UNIT, counter.id) if unit.generic or unit.breakdown else None,
    )


def _marker(index: Index, marker: Marker) -> Row:
    """Pointing at a piece shows its title, even while it lies face down."""
    return row(
        "marker",
        id=escape(marker.id),
        html=None if marker.card else html(marker.name),
        name=caption(marker.name),
        gpid=names.gpid(Kind.MARKER, marker.id),
        key=marker.key,
        lasts=marker.lasts,
        becomes=ids(each.id for each in map(index.markers.get, marker.becomes) if each),
    )


def _statuses(parts: GameParts) -> Iterator[Row]:
    index: Index = parts.index
    for group in dict.fromkeys(status.group for status in index.game.statuses):
        yield row("group", id=escape(group), html=html(group), name=caption(group))
    for status in index.game.statuses:
        area = index.areas.get(status.area)
        yield row(
            "status",
            id=escape(status.id),
            html=html(status.name),
            name=caption(status.name),
            key=status.key,
            picture=parts.art.status_badge(status).name,
            area=html(area.name or area.id) + cited(status.rule) if area else None,
        )


def _boxes(parts: GameParts) -> Iterator[Row]:
    boxes = parts.boxes
    for box in boxes.all:
        zones = (
            row("zone", id=escape(side.id), outline=numbers(boxes.outlines[zone]))
            for zone, (holder, side) in boxes.zones.items()
            if holder is box
        )
        yield row(
            "box", *zones, id=escape(box.id), name=caption(box.name), pile=numbers(boxes.pile(None))
        )


def _board(parts: GameParts, id_: str) -> Row:
    """The name and centre of each hex, by its number."""
    layout = parts.art.layout(id_)
    cells = board_of(parts.index, layout.grid).cells
    xs, ys = zip(*map(layout.centre, cells), strict=True)
    listed = "\n".join(plain(layout.grid.name(cell)) for cell in cells)
    return row("board", names=listed, xs=numbers(xs), ys=numbers(ys))
