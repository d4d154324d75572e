"""Scenarios as a table, or as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from builder.model.index import Index
from builder.resolve.start import Aside, Happening, Placed, Start, Where
from builder.rules.clock import NEVER, Clock
from builder.rules.compile.scenario import rules_of
from builder.rules.schedule import certain_step
from builder.rules.tables import EventRule


def scenarios_json(index: Index) -> dict[str, Any]:
    return {
        "scenarios": [
            {
                "id": scenario.id,
                "title": scenario.title,
                "aliases": list(scenario.aliases),
                "first_turn": _turn_name(index, scenario.first_turn),
                "last_turn": _turn_name(index, scenario.last_turn),
            }
            for scenario in index.scenarios
        ]
    }


def _turn_name(index: Index, name: str) -> str:
    turn = index.turn(name)
    return turn.name if turn else name


def scenarios_text(index: Index) -> str:
    rows = [
        (each["id"], each["title"], each["first_turn"], each["last_turn"], *each["aliases"][:1])
        for each in scenarios_json(index)["scenarios"]
    ]
    return "\n".join(_table(("Id", "Scenario", "From", "To", "Also called"), rows))


def start_json(index: Index, start: Start) -> dict[str, Any]:
    scenario, rules = start.scenario, rules_of(index, start)
    return {
        "id": start.id,
        "title": start.title,
        "rule": scenario.rule,
        "first_turn": _turn_name(index, scenario.first_turn),
        "last_turn": _turn_name(index, scenario.last_turn),
        "turns": [turn.name for turn in start.turns],
        "setup_order": [index.side(name) or name for name in scenario.setup_order],
        "placements": [_piece_json(start, piece) for piece in start.placements],
        "markers": [_piece_json(start, piece) for piece in start.markers],
        "events": [
            _event_json(start, each) | _steps_json(rules.clock, rules.events[each.id])
            for each in start.events
        ],
        "options": [
            {"id": option.id, "title": option.title, "default": option.default, "rule": option.rule}
            for option in start.options
        ],
        "stocks": dict(start.stocks),
        "victory_hexes": [
            {"hex": each.hex, "side": each.side, "points": each.points, "rule": each.rule}
            for each in start.victory_hexes
        ],
        "limits": [{"id": each.id, "text": each.text, "rule": each.rule} for each in start.limits],
        "missions": [
            {"id": each.id, "name": each.name, "side": index.side(each.side), "rule": each.rule}
            for each in start.missions
        ],
    }


def _piece_json(start: Start, piece: Placed) -> dict[str, Any]:
    where = piece.where
    return {
        **({"unit": piece.id} if piece.counter else {"marker": piece.original}),
        "name": piece.name,
        "side": piece.side or None,
        "hex": where.hex,
        "within": where.within,
        "losses": piece.losses,
        "box": where.box.id if where.box else None,
        "rule": piece.rule,
        "placed_at": _placed_at(start, piece),
        "hexside": [start.grid.tidy(name) for name in where.location.hexside] or None,
        "enemy_distance": where.location.enemy_distance,
        "tray": where.tray,
        "freedom": where.freedom or None,
        "attached": piece.attached,
        "status": [status.id for status in piece.statuses],
        "option": piece.option,
        "aside": _aside_json(where.aside) if where.aside else None,
        "face_down": piece.face_down,
        "facing": piece.line.facing,
    }


def _aside_json(aside: Aside) -> dict[str, Any]:
    return {
        "window": aside.window.name if aside.window else None,
        "board": aside.grid.board.id,
        "deck": aside.deck.id if aside.deck else None,
        "cell": aside.grid.name(aside.cell) if aside.cell else None,
        "pixel": [aside.pixel.x, aside.pixel.y] if aside.pixel else None,
    }


def _placed_at(start: Start, piece: Placed) -> str | None:
    """The listed hex keeps its printed name, even where sheets overlap."""
    if piece.cell is None:
        return None
    listed = piece.where.hex
    return (
        listed if listed and start.grid.cell(listed) == piece.cell else start.grid.name(piece.cell)
    )


def _event_json(start: Start, happening: Happening) -> dict[str, Any]:
    return {
        "id": happening.id,
        "turn": happening.turn.name,
        "kind": happening.kind,
        "side": happening.side,
        "units": [_piece_json(start, piece) for piece in happening.pieces if piece.counter],
        "markers": [_piece_json(start, piece) for piece in happening.pieces if piece.marker],
        "conditional": happening.conditional,
        "rule": happening.rule,
        "hex": happening.where.hex,
        "areas": [area.id for area in happening.where.areas],
        "turns": [turn.name for turn in happening.turns],
        "forced": happening.forced.name if happening.forced else None,
        "condition": happening.trigger.text if happening.trigger else None,
        "text": happening.event.text,
        "option": happening.option,
    }


def _steps_json(clock: Clock, event: EventRule) -> dict[str, Any]:
    certain = certain_step(event)
    return {
        "opens": clock.reading(event.open[0]),
        "certain": None if certain == NEVER else clock.reading(certain),
    }


def start_text(index: Index, start: Start) -> str:
    scenario = start.scenario
    first, last = (_turn_name(index, name) for name in (scenario.first_turn, scenario.last_turn))
    lines = [f"{start.id}: {start.title}", f"{first} to {last}, {len(start.turns)} game turns"]
    for side in dict.fromkeys(piece.side for piece in start.placements):
        pieces = [piece for piece in start.placements if piece.side == side]
        lines += ["", f"{side} units: {len(pieces)}"]
        lines += _table(("Where", "Unit", "Losses", "Rule", "Notes"), map(_piece_row, pieces))
    if start.markers:
        lines += ["", f"Markers: {len(start.markers)}"]
        rows = ((_spot(each.where), each.name, each.rule or "") for each in start.markers)
        lines += _table(("Where", "Marker", "Rule"), rows)
    if start.events:
        lines += ["", f"Events: {len(start.events)}"]
        lines += _table(("Turn", "Event", "Rule", "What"), map(_event_row, start.events))
    if start.limits:
        lines += ["", f"Limits: {len(start.limits)}"]
        rows = ((each.id, each.rule or "", each.text) for each in start.limits)
        lines += _table(("Id", "Rule", "Limit"), rows)
    if start.missions:
        lines += ["", f"Missions: {len(start.missions)}"]
        rows = ((e.id, e.rule or "", f"{e.side}: {e.name}") for e in start.missions)
        lines += _table(("Id", "Rule", "Mission"), rows)
    if start.victory_hexes:
        lines += ["", "Victory hexes"]
        for side_id in dict.fromkeys(each.side for each in start.victory_hexes):
            hexes = [
                each.hex + (f" ({each.points})" if each.points != 1 else "")
                for each in start.victory_hexes
                if each.side == side_id
            ]
            lines.append(f"{side_id or 'All sides'}: {', '.join(hexes)}")
    return "\n".join(lines)


def _spot(where: Where) -> str:
    if where.box:
        return where.box.name
    if where.aside:
        return where.aside.label
    return "/".join(where.location.hexside) or where.hex or ("tray" if where.tray else "free")


def _piece_row(piece: Placed) -> tuple[str, ...]:
    notes = (
        piece.where.freedom,
        *(status.name for status in piece.statuses),
        f"facing {piece.line.facing}" if piece.line.facing else "",
        f"option {piece.option}" if piece.option else "",
    )
    losses = f"-{piece.losses}" if piece.losses else ""
    return _spot(piece.where), piece.name, losses, piece.rule or "", "; ".join(filter(None, notes))


def _event_row(happening: Happening) -> tuple[str, ...]:
    where = happening.where
    parts = (
        happening.event.text,
        ", ".join(piece.name for piece in happening.pieces),
        f"at {where.tray or _spot(where)}" if happening.kind == "arrive" else "",
        terms_text(happening),
    )
    what = "; ".join(filter(None, parts))
    return happening.turn.name, kind_text(happening), happening.rule or "", what


def kind_text(happening: Happening) -> str:
    return f"may {happening.kind}" if happening.conditional else happening.kind


def terms_text(happening: Happening) -> str:
    """What it waits for, and for how long. Empty for an event that simply happens."""
    parts = (
        f"if: {happening.trigger.text.removesuffix('.')}" if happening.trigger else "",
        f"through {happening.turns[-1].name}" if len(happening.turns) > 1 else "",
        f"at the latest {happening.forced.name}" if happening.forced else "",
    )
    return "; ".join(filter(None, parts))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    cells = [headings, *([" ".join(cell.split()) for cell in row] for row in rows)]
    widths = [max(len(row[at]) for row in cells if at < len(row)) for at in range(len(headings))]
    for row in cells:
        yield "  ".join(
            cell.ljust(width) for cell, width in zip(row, widths, strict=False)
        ).rstrip()
