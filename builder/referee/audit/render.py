"""An audit as text, and as JSON whose keys may be added to but never removed."""

from collections.abc import Iterable, Iterator
from typing import Any

from builder.model.names import counted
from builder.referee.audit.audit import Audit
from builder.referee.audit.findings import Finding
from builder.referee.audit.summary import Loss, Move, Summary
from builder.referee.audit.victory import Holding
from builder.referee.wording import cited, section
from builder.savegame.pieces import SavedCounter
from builder.vassal.text import plain


def audit_text(audit: Audit) -> str:
    moment, log = audit.moment, audit.log
    now = moment.reading(moment.step)
    span = f"{log.began} to {now}" if log and log.began != now else now
    remarks = [finding for finding in audit.findings if not finding.breach]
    lines = [
        f"{moment.index.game.title}, {moment.start.title}: {span}",
        *["It starts where the previous file ended."] * bool(audit.follows),
        *(_log(log) if log else ()),
        *section("Victory hexes", _victory(audit)),
        *section("Breaches", (_finding(each, now) for each in audit.breaches)),
        *section("Remarks", (_finding(each, now) for each in remarks)),
        *section("Not judged", audit.not_judged),
        "",
        f"{counted(len(audit.breaches), 'breach')}, {counted(len(remarks), 'remark')}",
    ]
    # Another player's file cannot steer the terminal.
    return "\n".join(map(plain, lines))


def _finding(finding: Finding, now: str) -> str:
    when = f" [{finding.turn}]" if finding.turn not in ("", now) else ""
    return f"{finding.code}: {finding.message}{cited(finding.rule)}{when}"


def _log(log: Summary) -> Iterator[str]:
    yield from section("Moves", map(_move, log.moves))
    yield from section("Losses", map(_loss, log.losses))
    yield from section("Tracks", (f"{t.track}: {t.before} → {t.after}" for t in log.tracks))
    rolls = (roll.text + " (UNDONE)" * roll.undone for roll in log.rolls)
    yield from section("Die rolls", rolls)
    if log.undos:
        yield from ("", f"Undo was used {counted(log.undos, 'time')}.")


def _move(move: Move) -> str:
    stops = (move.origin or "new", *move.via, move.destination or "removed")
    return f"{move.piece.name}: {' → '.join(stops)}"


def _loss(loss: Loss) -> str:
    verb = "loses" if loss.steps > 0 else "regains"
    steps = [f"{verb} {counted(abs(loss.steps), 'step')}"] if loss.steps else []
    return f"{loss.piece.name} {' and '.join(steps + ['is eliminated'] * loss.eliminated)}"


def _victory(audit: Audit) -> Iterable[str]:
    if not audit.victory_hexes:
        return
    for side, score in (*audit.scores.items(), (None, 0)):
        held = [_holding(each) for each in audit.victory_hexes if each.held_by == side]
        if side:
            yield f"{side}: {counted(score, 'point')}" + (f" for {', '.join(held)}" if held else "")
        elif held:
            yield f"Nobody: {', '.join(held)}"


def _holding(holding: Holding) -> str:
    taken = holding.occupied_by not in (None, holding.held_by)
    return holding.hex + f" (occupied by {holding.occupied_by})" * taken


def audit_json(audit: Audit) -> dict[str, Any]:
    moment = audit.moment
    return {
        "scenario": moment.start.id,
        "turn": moment.reading(moment.step),
        "findings": [
            {
                "code": each.code,
                "breach": each.breach,
                "message": each.message,
                "rule": each.rule,
                "subject": each.subject or None,
                "turn": each.turn or None,
            }
            for each in audit.findings
        ],
        "scores": audit.scores,
        "victory_hexes": [
            {
                "hex": each.hex,
                "held_by": each.held_by,
                "points": each.points,
                "occupied_by": each.occupied_by,
                "rule": each.rule,
            }
            for each in audit.victory_hexes
        ],
        "follows": audit.follows,
        "log": audit.log and _log_json(audit.log),
        "not_judged": audit.not_judged,
    }


def _log_json(log: Summary) -> dict[str, Any]:
    return {
        "began": log.began,
        "moves": [
            {**_who(each.piece), "from": each.origin, "to": each.destination, "via": each.via}
            for each in log.moves
        ],
        "losses": [
            {**_who(each.piece), "steps": each.steps, "eliminated": each.eliminated}
            for each in log.losses
        ],
        "tracks": [{"track": t.track, "from": t.before, "to": t.after} for t in log.tracks],
        "rolls": [{"text": roll.text, "undone": roll.undone} for roll in log.rolls],
        "undos": log.undos,
    }


def _who(piece: SavedCounter) -> dict[str, str | None]:
    return {"unit": piece.record.original, "name": piece.name, "side": piece.side or None}
