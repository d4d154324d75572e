"""Moves that are wrong whatever the terrain."""

from collections.abc import Iterator

from builder.model.grid import Cell
from builder.model.rule_names import rules_of
from builder.referee.audit.deeds import Deed
from builder.referee.audit.field import in_play, is_put_there
from builder.referee.audit.fights import Fights
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.sight import Sight
from builder.referee.audit.table import Token
from builder.referee.wording import listed
from builder.resolve.field.board import has_hexes
from builder.resolve.start import Happening
from builder.rules import limits
from builder.rules.clock import SET_UP
from builder.rules.position import WAITING, Call, Zone
from builder.rules.tables import Release
from builder.savegame import names
from builder.savegame.format2 import FORMAT

_USUAL_MOVE = 8
_HOLDS = ("stay", "inside", "undrawn")


def moves(inquiry: Inquiry) -> Iterator[tuple[Deed, Token, Token]]:
    """Each unit that a player moves once play has begun, before and after."""
    for deed, change in inquiry.handled():
        before, after = change
        is_in_play = deed.before.progress.step != SET_UP
        if before and after and change.moves and after.is_unit and is_in_play:
            yield deed, before, after


def enemy_hexes(inquiry: Inquiry, fights: Fights, secret: Sight) -> Iterator[Finding]:
    """An attacker may advance before the defender is taken away. Areas may be shared."""
    for deed, _, unit in moves(inquiry) if has_hexes(inquiry.start.grid) else ():
        there = inquiry.enemies_at(deed.after, unit.hex, unit.side)
        there = [each for each in there if not secret.is_unseen(deed.before, each.id)]
        fight = fights.of(deed, unit)
        if there and not (fight and unit.hex in fight.hexes and _have_left(inquiry, deed, there)):
            text = f"moves {{}} into {unit.at}, which holds {listed(e.name for e in there)}"
            yield inquiry.about(deed, unit, "enemy-hex", text)


def _have_left(inquiry: Inquiry, deed: Deed, units: list[Token]) -> bool:
    """By the end of the player turn."""
    last = inquiry.turn_of(deed)[-1]
    now = (last.after.tokens.get(each.id) for each in units)
    return all(each is None or each.hex != units[0].hex for each in now)


def left_play_area(inquiry: Inquiry) -> Iterator[Finding]:
    scenario, moment = inquiry.start.scenario, inquiry.moment
    rule = (scenario.play_area and scenario.play_area.rule) or scenario.rule
    areas: dict[tuple[bool, ...], frozenset[Cell]] = {}
    for deed, before, unit in moves(inquiry):
        options = tuple(deed.after.progress.options.values())
        if options not in areas:
            areas[options] = in_play(moment, deed.after.progress)
        area = areas[options]
        was_in = before.spot.map != names.MAP or moment.cell(before.counter) in area
        is_out = unit.spot.map == names.MAP and moment.cell(unit.counter) not in area
        if was_in and is_out and not is_put_there(moment, unit.counter):
            last = inquiry.history.last.tokens.get(unit.id)
            is_back = last is not None and moment.cell(last.counter) in area
            text = f"moves {{}} out of the play area, to {unit.at}"
            text += f", and back to {last.at}" if last and is_back else ""
            yield inquiry.about(deed, unit, "outside-play-area", text, rule)


def returns(inquiry: Inquiry) -> Iterator[Finding]:
    """From a box or a waiting room. `sources` judges the eliminated."""
    left: dict[str, Token] = {}
    for deed, before, unit in moves(inquiry):
        role = inquiry.role(before)
        if before.hex is not None and unit.hex is None and inquiry.role(unit) != "eliminated":
            left[unit.id] = before
        if unit.hex is None or role in ("eliminated", "breakdown") or before.hex is not None:
            continue
        went = left.pop(unit.id, None)
        if went and went.hex != unit.hex and before.place.zone is not Zone.ELSEWHERE:
            text = f"takes {{}} off the map at {went.at}, and from {before.at} back on at {unit.at}"
            is_sure = role != "holding" and before.place.zone is not Zone.ASIDE
            yield inquiry.about(deed, unit, "returned-to-map", text, breach=is_sure)
        elif not went and role in ("withdrawn", "unused"):
            text = f"brings {{}} from the box {before.at} to {unit.at}"
            yield inquiry.about(deed, unit, "returned-to-map", text, breach=role == "withdrawn")


def wrong_entries(inquiry: Inquiry) -> Iterator[Finding]:
    """An entry is judged where the pack knows its hexes. If enemies block them, it is a remark."""
    board = inquiry.rules.board
    for deed, before, unit in moves(inquiry):
        ways = inquiry.moment.arrivals.get(unit.id, [])
        due = [way for way in ways if deed.before.progress.events[way[0].id].stage.has_happened]
        lines = [placed for _, placed in due or ways]
        if not (before.is_waiting and unit.hex is not None and lines):
            continue
        allowed = [line.where.allowed | {line.cell} - {None} for line in lines]
        if not all(allowed) or any(line.where.anchors for line in lines):
            continue
        hexes = {
            board.numbers[cell] for cells in allowed for cell in cells if cell in board.numbers
        }
        if unit.hex not in hexes:
            where = lines[0].where
            near = ((at, *inquiry.neighbours(at)) for at in hexes)
            is_blocked = all(
                any(inquiry.enemies_at(deed.before, at, unit.side) for at in each) for each in near
            )
            text = f"brings {{}} in at {unit.at}, but the entry is {where.in_words}"
            text += ", where the enemy is" * is_blocked
            is_sure = not is_blocked and not any(area.inferred for area in where.areas)
            yield inquiry.about(deed, unit, "wrong-entry", text, lines[0].rule, is_sure)


def far_entries(inquiry: Inquiry) -> Iterator[Finding]:
    """Without movement costs, a long first move cannot be told from an entry somewhere else."""
    if rules_of(inquiry.index.pack).movement and inquiry.moment.game.progress.format >= FORMAT:
        return
    arrived = {
        (deed.after.moment, after.id, after.hex)
        for deed in inquiry.deeds
        for before, after in deed.changes
        if before and after and before.place == WAITING
    }
    for deed, before, unit in moves(inquiry):
        if before.hex is None or unit.hex is None:
            continue
        length = inquiry.rules.board.distance(before.hex, unit.hex)
        if (deed.before.moment, unit.id, before.hex) in arrived and length > _USUAL_MOVE:
            text = (
                f"puts {{}} at {unit.at} on arrival, {length} hexes from the entry at {before.at}"
            )
            yield inquiry.about(deed, unit, "wrong-entry", text, breach=False)


def held_moves(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """Where the pack says how far a held unit may go, that is judged instead."""
    for deed, before, unit in moves(inquiry):
        if before.hex is None or unit.hex is None or fights.of(deed, unit):
            continue
        statuses = list(
            filter(None, map(inquiry.index.statuses.get, sorted(before.state.statuses)))
        )
        holding = [each for each in statuses if each.until_released]
        releases = [
            each.origin
            for each in inquiry.rules.events_of.get(unit.id, ())
            if isinstance(each.effect, Release) and isinstance(each.origin, Happening)
        ]
        is_flagged = before.state.call is Call.HELD and bool(releases)
        if not (holding or is_flagged) or any(each.area for each in statuses):
            continue
        bounds = limits.in_force(inquiry.rules, deed.before.position, unit.id, *_HOLDS)
        if inquiry.phasing(deed.before) != unit.side or any(bounds):
            continue
        text = f"moves {{}} from {before.at} to {unit.at} before the release"
        text += f", which is due on {releases[0].turn.name}" if is_flagged else ""
        rule = releases[0].rule if releases else holding[0].rule
        # A release with words of its own may only widen what the unit could do before.
        is_sure = bool(holding) or not releases[0].event.text
        yield inquiry.about(deed, unit, "held-unit-moved", text, rule, is_sure)
