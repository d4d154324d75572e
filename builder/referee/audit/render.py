"""An audit as text, and as JSON whose keys may be added to but never removed."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import Any

from builder.model.names import counted
from builder.referee.audit.audit import Audit
from builder.referee.audit.findings import Finding
from builder.referee.audit.story import Chapter, Line
from builder.referee.audit.summary import Summary
from builder.referee.audit.unjudged import SET_UP_PAST
from builder.referee.audit.victory import Holding
from builder.referee.wording import cited, section
from builder.rules import victory
from builder.savegame.pieces import SavedCounter
from builder.vassal.text import plain


def audit_text(audit: Audit) -> str:
    return _plain([*_report(audit), *_ending([audit])])


def series_text(audits: Sequence[Audit]) -> str:
    reports = (
        line
        for each in audits
        for line in (f"═══ {file_of(each)} ═══", *_report(each, each is audits[-1]), "")
    )
    return _plain([*reports, counted(len(audits), "log"), *_ending(audits)])


def _plain(lines: Iterable[str]) -> str:
    """Another player's file cannot steer the terminal."""
    return "\n".join(map(plain, lines))


def file_of(audit: Audit) -> str:
    return PurePath(audit.moment.game.save.file).name


def heading(audits: Sequence[Audit]) -> str:
    moment, log = audits[-1].moment, audits[0].log
    now = moment.reading(moment.step)
    span = f"{log.began} to {now}" if log and log.began != now else now
    return f"{moment.index.game.title}, {moment.start.title}: {span}"


def _report(audit: Audit, with_score: bool = True) -> Iterator[str]:
    yield heading([audit])
    if audit.sight.viewer:
        yield f"As {audit.sight.viewer} sees it. Do not pass this on to the enemy."
    if audit.follows:
        yield "It starts where the previous file ended."
    for chapter in audit.story:
        yield from section(chapter.title, _lines(chapter.lines))
    if audit.log and audit.log.undos:
        yield from ("", f"Undo was used {counted(audit.log.undos, 'time')}.")
    yield from section("Victory", _victory(audit) if with_score else ())
    yield from section("Breaches", map(finding_text, audit.breaches))
    yield from section("Remarks", (finding_text(f) for f in audit.findings if not f.breach))


def _ending(audits: Sequence[Audit]) -> list[str]:
    return [*section("Not judged", unjudged(audits)), "", verdict(audits)]


def unjudged(audits: Sequence[Audit]) -> list[str]:
    """Of a whole game, only the first log says whether the set-up was seen."""
    later = (text for each in audits[1:] for text in each.not_judged if text != SET_UP_PAST)
    return list(dict.fromkeys((*audits[0].not_judged, *later)))


def verdict(audits: Sequence[Audit]) -> str:
    breaches = sum(len(each.breaches) for each in audits)
    remarks = sum(len(each.findings) for each in audits) - breaches
    return f"{counted(breaches, 'breach')}, {counted(remarks, 'remark')}"


def _lines(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.text
        yield from (f"  {part.text}" for part in line.parts)


def finding_text(finding: Finding) -> str:
    by = "" if finding.message.startswith(finding.by) else finding.by
    when = " · ".join(filter(None, (finding.turn, finding.phase, by)))
    return f"{finding.code}: {finding.message}{cited(finding.rule)}" + f" [{when}]" * bool(when)


def _victory(audit: Audit) -> Iterable[str]:
    rules, position = audit.moment.rules, audit.moment.position
    for side, score in (*audit.scores.items(), (None, 0)):
        held = [_holding(each) for each in audit.victory_hexes if each.held_by == side]
        if side and (audit.victory_hexes or rules.scores):
            hexes = f"{', and holds' if rules.scores else ' for'} {', '.join(held)}" if held else ""
            yield f"{side}: {counted(score, 'point')}{hexes}"
        elif held:
            yield f"Nobody: {', '.join(held)}"
    if position.verdict:
        title = "Result" if victory.is_over(rules, position) else "If it ended now"
        yield f"{title}: {position.verdict}"


def _holding(holding: Holding) -> str:
    taken = holding.occupied_by not in (None, holding.held_by)
    return holding.hex + f" (occupied by {holding.occupied_by})" * taken


def audit_json(audit: Audit) -> dict[str, Any]:
    moment = audit.moment
    return {
        "scenario": moment.start.id,
        "turn": moment.reading(moment.step),
        "as": audit.sight.viewer,
        "findings": list(map(_finding_json, audit.findings)),
        "scores": audit.scores,
        "verdict": moment.position.verdict or None,
        "is_over": victory.is_over(moment.rules, moment.position),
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
        "log": audit.log and {**_log_json(audit.log), "story": list(map(_chapter, audit.story))},
        "not_judged": audit.not_judged,
    }


def series_json(audits: Sequence[Audit]) -> dict[str, Any]:
    """As for the last log, but with the findings of all."""
    logs = [{"file": file_of(each), **audit_json(each)} for each in audits]
    checked = [each.follows for each in audits if each.follows is not None]
    return {
        **audit_json(audits[-1]),
        "findings": [{**each, "file": log["file"]} for log in logs for each in log["findings"]],
        "follows": all(checked) if checked else None,
        "not_judged": unjudged(audits),
        "logs": logs,
    }


def _finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "breach": finding.breach,
        "message": finding.message,
        "rule": finding.rule,
        "subject": finding.subject or None,
        "subjects": finding.subjects,
        "turn": finding.turn or None,
        "phase": finding.phase or None,
        "by": finding.by or None,
    }


def _chapter(chapter: Chapter) -> dict[str, Any]:
    lines = list(map(_line_json, chapter.lines))
    return {"turn": chapter.turn, "phase": chapter.phase or None, "lines": lines}


def _line_json(line: Line) -> dict[str, Any]:
    return {"kind": line.kind, "text": line.text, "parts": list(map(_line_json, line.parts))}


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
