"""The table by which `runtime/vassal` draws and words one scenario."""

import math
from collections.abc import Iterator

from builder.art.layout import USUAL_PITCH, Layout
from builder.model.grid import Cell
from builder.module import cards
from builder.module.field_tables import scenario_field
from builder.module.opening import Opening, destination
from builder.module.parts import GameParts
from builder.module.secrecy import secrecy_rows
from builder.module.xml_tables import Row, encoded, numbers, optional_id, row
from builder.resolve.start import Start
from builder.rules.clock import turn_label
from builder.rules.compile.opening import first_lines
from builder.rules.compile.victory import score_lines
from builder.rules.limits import OF_MOVES
from builder.rules.position import Zone
from builder.savegame.set_up import SetUp
from builder.savegame.spelling import escape, spell_place
from builder.vassal.text import caption, cited, html, plain

ZOOMS = (0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
# The part of the map that a small screen shows.
_VIEW = (1300, 480)
_LEGIBLE = 0.7
_LEGIBLE_TABLE = 0.35


def scenario_looks(parts: GameParts, opening: Opening) -> tuple[str, bytes]:
    set_up, art = opening.set_up, parts.art
    start, board = set_up.start, set_up.start.grid.board.id
    centre, zoom = _view(art.layout(board), start)
    table = row(
        "scenario",
        *(row("turn", html=html(each.name), label=html(turn_label(each))) for each in start.turns),
        *(row("phase", html=html(each)) for each in start.phases),
        *(cards.card_row(parts.index, art, set_up.rules, card) for card in opening.cards),
        *_notes(set_up),
        *_spots(parts, set_up),
        *_rings(parts, set_up),
        *_limits(set_up),
        *_missions(parts, start),
        *(row("command", id=escape(k), superior=escape(v)) for k, v in start.superiors.items()),
        *(row("verdict", id=escape(v.result), html=html(v.result)) for v in set_up.rules.verdicts),
        *(
            row("score", html=html(each.text) + cited(each.rule))
            for each in score_lines(parts.index, start)
        ),
        *(
            row("tile", picture=tile.picture.name, at=numbers((tile.x, tile.y)))
            for tile in art.play_area(board, start.play_area)
        ),
        *(
            row("zone", picture=tile.picture.name, at=numbers((tile.x, tile.y)))
            for tile in art.set_up_zones(start)
        ),
        *scenario_field(parts.index, start, art.layout(board)),
        *parts.tracks.table_buttons(start),
        *secrecy_rows(parts, set_up),
        html=html(start.title),
        rules=set_up.heading["rules"],
        board=escape(board),
        view=numbers(centre),
        zoom=str(zoom),
        hasOutcomes=bool(set_up.rules.outcomes),
    )
    return f"vmod/looks/scenario-{escape(start.id)}.xml", encoded(table)


def _notes(set_up: SetUp) -> Iterator[Row]:
    for id_, piece in first_lines(set_up.start, set_up.rules).items():
        is_free = piece.where.freedom and set_up.position.pieces[id_].place.zone is Zone.HEX
        if piece.notes or is_free:
            freedom = html(piece.where.freedom) if is_free else None
            yield row(
                "piece", id=escape(id_), note="<br>".join(map(html, piece.notes)), freedom=freedom
            )


def _spots(parts: GameParts, set_up: SetUp) -> Iterator[Row]:
    """Where an arrival puts a piece, if not simply in the middle of a hex."""
    for event in set_up.rules.events.values():
        for line, piece in zip(event.lines, event.pieces, strict=False):
            is_unusual = piece.where.is_put_away or piece.where.hexside or piece.line.offset
            if (
                line.destination
                and is_unusual
                and (spot := destination(parts, set_up.start, piece))
            ):
                place = spell_place(line.destination)
                yield row(
                    "spot", piece=escape(piece.id), place=place, map=spot.map, x=spot.x, y=spot.y
                )


def _limits(set_up: SetUp) -> Iterator[Row]:
    for line, rule in zip(set_up.start.limits, set_up.rules.unit_limits, strict=True):
        is_sure = line.binding and rule.kind != "undrawn"
        of = "against" if rule.kind in ("missions", "not_attacked") else "for"
        doubt = "move</b> of" if rule.kind in OF_MOVES else f"rule</b> {of}"
        lead = f"<b>Not allowed</b> {of}" if is_sure else f"<b>Check this {doubt}"
        yield row("limit", html=html(line.text) + cited(line.rule), sure=is_sure, lead=lead)


def _missions(parts: GameParts, start: Start) -> Iterator[Row]:
    for each in start.missions:
        yield row(
            "mission",
            id=escape(each.id),
            side=optional_id(parts.index.side(each.side)),
            name=caption(each.name + "…" * bool(each.size)),
            html=html(each.name),
            size=html(each.size or ""),
            question=caption(f"{each.name}: how many {each.size}?") if each.size else None,
            text=(f" {html(each.text)}" if each.text else "") + cited(each.rule),
        )
    yield from (row("reaction", html=html(e.text) + cited(e.rule)) for e in start.reactions)


def _rings(parts: GameParts, set_up: SetUp) -> Iterator[Row]:
    """A picture for nobody, and one for each side."""
    rules = set_up.rules
    grid, holders = rules.board.grid, (None, *rules.game.sides)
    for id_, hex_ in rules.victory_hexes.items():
        points = max(hex_.points.values(), key=abs, default=0)
        pictures = (parts.art.victory_hex(grid.board.id, points, each).name for each in holders)
        name = html(plain(grid.name(rules.board.cells[hex_.hex])))
        yield row("ring", id=escape(id_), html=name, pictures=" ".join(pictures))


def _view(layout: Layout, start: Start) -> tuple[tuple[int, int], float]:
    """The whole of a gridless table; else the play area, or its unit nearest the middle of all."""
    columns, rows = zip(*start.play_area or start.grid.cells, strict=True)
    corners = (Cell(min(columns), min(rows)), Cell(max(columns), max(rows)))
    left, top, right, bottom = layout.bounds(
        start.play_area if layout.kind == "spaces" else corners, USUAL_PITCH
    )
    room = min(_VIEW[0] / (right - left), _VIEW[1] / (bottom - top))
    x, y = (left + right) // 2, (top + bottom) // 2
    least = _LEGIBLE_TABLE if layout.kind == "none" else _LEGIBLE
    cells = {piece.cell for piece in start.placements if piece.cell}
    if cells and room < _LEGIBLE_TABLE and layout.kind != "none":
        across, down = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
        x, y = layout.centre(min(cells, key=lambda cell: (math.dist(cell, (across, down)), cell)))
    zoom = max((each for each in ZOOMS if each <= min(room, 1)), default=0)
    return (x, y), max(zoom, least)
