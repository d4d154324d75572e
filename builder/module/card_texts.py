"""What the card of each event, condition and option says. All of it is HTML."""

from typing import NamedTuple

from builder.model.index import Index
from builder.model.scenarios import Option, Outcome
from builder.module import wording
from builder.resolve.start import Happening, Start
from builder.rules.clock import turn_label
from builder.rules.compile.events import BRIEFING, VICTORY_CHECK
from builder.rules.tables import ConditionRule, EventRule, Question
from builder.vassal.text import cited, html

_NOUNS = {"arrive": "arrival", "withdraw": "withdrawal", "release": "release", "remind": "reminder"}


class CardText(NamedTuple):
    heading: str
    body: str
    # What the log calls it, and says of it.
    title: str
    report: str


def _event(date: str, title: str, text: str, rule: str | None, terms: str = "") -> CardText:
    body = f"{text} <i>{terms}</i>" if terms else text
    return CardText(f"<b>{date} · {title}</b>{cited(rule)}", body, title, text + cited(rule))


def event_text(index: Index, start: Start, event: EventRule) -> CardText:
    if isinstance(event.origin, Happening):
        return _dated(index, start, event.origin)
    if isinstance(outcome := event.origin, Outcome):
        text = wording.sentences((html(outcome.result), wording.sequel(index, outcome)))
        return _event("End", "Result", text, outcome.rule)
    if event.id == BRIEFING:
        return _briefing(start)
    return _victory_check(start) if event.id == VICTORY_CHECK else _set_up(index, start, event)


def _dated(index: Index, start: Start, happening: Happening) -> CardText:
    who, where = wording.roll_call(index, happening.pieces), html(happening.where.in_words)
    subject = f"{who} → <b>{where}</b>" if who and where else who
    remarks, noun = wording.sentences(wording.remarks(happening)), _NOUNS[happening.kind]
    noun = "rule" if happening.kind == "remind" and happening.event.effects else noun
    return _event(
        html(turn_label(happening.turn)),
        f"{html(happening.side)} {noun}" if happening.side else noun.capitalize(),
        " ".join(filter(None, (subject and f"{subject}.", remarks))),
        happening.rule,
        wording.sentences(wording.terms(start, happening)),
    )


def _briefing(start: Start) -> CardText:
    scenario = start.scenario
    order = ", then ".join(map(html, scenario.setup_order)) * (len(scenario.setup_order) > 1)
    free = any(piece.where.freedom and piece.cell for piece in start.placements)
    advice = (
        scenario.summary and html(scenario.summary),
        order and f"Order of set-up: {order}",
        "Counters with a blue outline may set up elsewhere: point at one to see where" * free,
        "The special rules are under <b>Help › Scenarios</b>",
        "Press <b>Next turn</b> to begin",
    )
    return _event("Set-up", "Briefing", wording.sentences(advice), scenario.rule)


def _set_up(index: Index, start: Start, event: EventRule) -> CardText:
    first, who = event.pieces[0], wording.roll_call(index, event.pieces)
    place = "the map" if first.cell else html(first.where.in_words)
    option = next((each.title for each in start.options if each.id == event.option), None)
    return _event(
        "Set-up",
        f"{html(event.side)} pieces" if event.side else "Pieces",
        f"{who} → <b>{place}</b>. {wording.sentences(wording.notes(event.pieces))}".strip(),
        first.rule,
        f"Option: {html(option)}." if option else "",
    )


def _victory_check(start: Start) -> CardText:
    victory = start.scenario.victory
    lines = [wording.sentences([html(note.text)]) + cited(note.rule) for note in victory.conditions]
    return _event("End", "Victory check", "<br>".join(lines) or "See who has won.", victory.rule)


def option_text(option: Option) -> CardText:
    heading = f"<b>Option: {html(option.title)}</b>{cited(option.rule)}"
    return CardText(heading, html(option.text or ""), html(option.title), "")


def is_asked(condition: ConditionRule) -> bool:
    return condition.confirm or isinstance(condition.test, Question)


def condition_text(start: Start, condition: ConditionRule) -> CardText:
    trigger = start.triggers[condition.id]
    title = "Has this happened?" if is_asked(condition) else "Condition"
    body, rule = wording.sentences([html(trigger.text)]), cited(trigger.rule)
    return CardText(f"<b>{title}</b>{rule}", body, title, body + rule)
