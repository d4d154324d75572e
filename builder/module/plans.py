"""What each card of a scenario says and when it acts: its events, and the module's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from builder.model.events import Delay
from builder.model.index import Index
from builder.module import wording
from builder.module.names import NEVER, SET_UP, Kind
from builder.module.text import cited, html
from builder.module.timeline import Timeline, turn_label
from builder.resolve.start import Happening, Placed, Start

_NOUNS = {"arrive": "arrival", "withdraw": "withdrawal", "release": "release", "remind": "reminder"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """Texts are HTML. Times are steps of the timeline."""

    id: str
    kind: Kind
    side: str | None = None
    # When; what; the event itself, which the log reports too; and its conditions.
    date: str
    title: str
    text: str
    terms: str = ""
    rule: str | None = None
    pieces: tuple[Placed, ...] = ()
    open: tuple[int, ...]
    forced: int = NEVER
    optional: bool = False
    trigger: str | None = None
    delay: Delay | None = None
    option: str | None = None
    table: str | None = None
    repeats: bool = False
    returns: bool = False
    # One result of a battle, which the players choose among.
    outcome: bool = False


def enters_directly(pieces: Sequence[Placed]) -> bool:
    """Whether an arrival needs no tray."""
    return all(piece.cell or piece.where.is_put_away for piece in pieces)


def is_at_start(piece: Placed) -> bool:
    """Whether a piece of the set-up needs no card."""
    return piece.option is None and enters_directly([piece])


def plans_of(index: Index, start: Start) -> list[Plan]:
    """In the order of their steps."""
    timeline = Timeline(start)
    plans = [
        _briefing(start),
        *_set_up(index, start),
        *(_event(index, start, timeline, happening) for happening in start.events),
        *_ending(index, start, timeline),
    ]
    return sorted(plans, key=lambda plan: plan.open[0])


def _event(index: Index, start: Start, timeline: Timeline, happening: Happening) -> Plan:
    event = happening.event
    who, where = wording.roll_call(index, happening.pieces), wording.destination(happening.where)
    subject = f"{who} → <b>{where}</b>" if who and where else who
    noun = _NOUNS[happening.kind]
    table = index.tables.get(event.table)
    return Plan(
        id=happening.id,
        kind=Kind(happening.kind),
        side=happening.side,
        date=turn_label(happening.turn),
        title=f"{html(happening.side)} {noun}" if happening.side else noun.capitalize(),
        text=" ".join(filter(None, (subject and f"{subject}.", _remarks(happening)))),
        terms=wording.sentences(wording.terms(start, happening)),
        rule=happening.rule,
        pieces=happening.pieces,
        open=timeline.open_steps(happening),
        forced=timeline.forced_step(happening),
        optional=event.optional,
        trigger=happening.trigger.id if happening.trigger else None,
        delay=event.delay,
        option=happening.option,
        table=table.id if table else None,
        repeats=happening.kind == "remind"
        and bool(event.until or event.times)
        and not event.conditional,
        returns=event.returns,
    )


def _remarks(happening: Happening) -> str:
    return wording.sentences(wording.remarks(happening))


def _briefing(start: Start) -> Plan:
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
    return Plan(
        id="set-up/briefing",
        kind=Kind.REMINDER,
        date="Set-up",
        title="Briefing",
        text=wording.sentences(advice),
        rule=scenario.rule,
        open=(SET_UP,),
    )


def _set_up(index: Index, start: Start) -> Iterator[Plan]:
    """A card for each tray, and for the pieces that an option puts on the map or in boxes."""
    groups: dict[tuple[str, str, str], list[Placed]] = {}
    for piece in start.set_up:
        if not is_at_start(piece):
            place = "" if piece.cell else wording.destination(piece.where)
            groups.setdefault((piece.option or "", piece.side, place), []).append(piece)
    titles = {option.id: option.title for option in start.options}
    for (option, side, place), pieces in groups.items():
        notes = wording.notes(pieces)
        who = wording.roll_call(index, pieces)
        yield Plan(
            id=f"set-up/{option}/{side}/{place}",
            kind=Kind.ARRIVAL,
            side=side or None,
            date="Set-up",
            title=f"{html(side)} pieces" if side else "Pieces",
            text=f"{who} → <b>{place or 'the map'}</b>. {wording.sentences(notes)}".strip(),
            terms=f"Option: {html(titles.get(option, option))}." if option else "",
            rule=pieces[0].rule,
            pieces=tuple(pieces),
            open=(SET_UP,),
            option=option or None,
        )


def _ending(index: Index, start: Start, timeline: Timeline) -> Iterator[Plan]:
    victory = start.scenario.victory
    conditions = [
        wording.sentences([html(note.text)]) + cited(note.rule) for note in victory.conditions
    ]
    yield Plan(
        id="end/victory",
        kind=Kind.REMINDER,
        date="End",
        title="Victory check",
        text="<br>".join(conditions) or "See who has won.",
        rule=victory.rule,
        open=(timeline.steps,),
    )
    for outcome in victory.outcomes:
        yield Plan(
            id=f"end/result/{outcome.result}",
            kind=Kind.REMINDER,
            date="End",
            title="Result",
            text=wording.sentences((html(outcome.result), wording.sequel(index, outcome))),
            rule=outcome.rule,
            open=(timeline.steps,),
            optional=True,
            outcome=True,
        )
