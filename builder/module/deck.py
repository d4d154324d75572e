"""A scenario's cards, each with all that it must know, in the order of the schedule."""

import collections
from collections.abc import Iterator
from typing import NamedTuple

from builder.model.events import Delay, Trigger
from builder.model.scenarios import Option
from builder.module import cards, events, names, signals, tables, triggers, wording
from builder.module.asides import map_name
from builder.module.fittings import Fittings
from builder.module.names import DUE, NEVER, SET_UP, TITLE, Kind, State
from builder.module.plans import Plan, enters_directly, plans_of
from builder.module.text import cited, html, listed
from builder.module.timeline import Timeline
from builder.resolve.start import Start

_NEUTRAL = "#6d747b"


class Card(NamedTuple):
    id: str
    kind: Kind
    state: State
    # Without its tray.
    height: int
    properties: dict[str, object]
    plan: Plan | None = None
    # From the card's top to the middle of its counters.
    tray_top: int = 0
    tray_height: int = 0

    @property
    def comes_and_goes(self) -> bool:
        """Such cards lie lowest in the to-do window, so that the others seldom have to move."""
        plan = self.plan
        return self.kind is Kind.TRIGGER or bool(plan and (plan.repeats or plan.optional))


def _target(plan: Plan) -> str:
    """The map that the pieces of an arrival go to."""
    for piece in plan.pieces:
        if piece.where.is_put_away:
            return map_name(piece.where.aside.window) if piece.where.aside else names.BOXES
    return names.MAP


class Deck:
    def __init__(self, fittings: Fittings, start: Start) -> None:
        self._fittings, self._start, self._timeline = fittings, start, Timeline(start)
        self._plans = plans_of(fittings.index, start)
        self._off = {option.id for option in start.options if not option.default}
        self._awaited = {(each.happened or "").casefold() for each in start.triggers.values()}
        self._contested = self._released_more_ways_than_one()
        briefing, *rest = map(self._event, self._plans)
        set_up = sum(plan.open == (SET_UP,) for plan in self._plans) - 1
        self.cards = [
            briefing,
            *map(self._option, start.options),
            *rest[:set_up],
            *map(self._trigger, start.triggers.values()),
            *rest[set_up:],
        ]

    def _face(self, heading: str, body: str, side: str | None) -> dict[str, object]:
        found = self._fittings.index.sides.get(side)
        colours = cards.colours(found.colour if found else _NEUTRAL)
        return {cards.HEADING: heading, cards.BODY: body, **colours}

    def _event(self, plan: Plan) -> Card:
        heading = f"<b>{plan.date} · {plan.title}</b>{cited(plan.rule)}"
        body = f"{plan.text} <i>{plan.terms}</i>" if plan.terms else plan.text
        delay, conditional = plan.delay or Delay(), plan.optional or plan.trigger is not None
        properties = self._face(heading, body, plan.side) | {
            TITLE: plan.title,
            events.REPORT: plan.text + cited(plan.rule),
            events.TOKEN: names.token(plan.id),
            events.NEEDED_BY: signals.needs(plan.kind, plan.id)
            if plan.id.casefold() in self._awaited
            else "",
            events.OWNER: self._timeline.owner(plan.side),
            DUE: plan.open[0],
            events.OPEN: listed(plan.open),
            events.LAST: plan.open[-1],
            events.FORCED: plan.forced,
            events.OPTIONAL: plan.optional,
            events.EXPIRES: conditional or plan.kind is Kind.REMINDER,
            events.TRIGGER: names.met(plan.trigger) if plan.trigger else "",
            events.WAIT_TURNS: delay.game_turns,
            events.WAIT_STEPS: delay.player_turns,
            signals.OPTION: names.option(plan.option) if plan.option else "",
            events.TABLE: tables.token(plan.table) if plan.table else "",
        }
        height = text_height = cards.text_height(heading + " → a later turn", body)
        state, tray_top, bottom = State.WAITING, 0, 0
        if plan.open == (SET_UP,) and plan.option not in self._off:
            in_place = plan.kind is Kind.ARRIVAL and enters_directly(plan.pieces)
            state = State.DONE if in_place else State.DUE
            properties[DUE] = 0 if plan.kind is Kind.REMINDER else NEVER
        if plan.kind is Kind.ARRIVAL:
            size = self._fittings.art.counter_size
            tray_top = text_height + size // 2 + 2
            bottom = height + size + 8 if plan.pieces else 0
            properties |= self._arrival(plan, conditional) | {events.TRAY_TOP: tray_top}
        elif plan.kind is Kind.RELEASE:
            properties[events.ONCE] = any(piece.id in self._contested for piece in plan.pieces)
        elif plan.kind is Kind.REMINDER:
            lingers = plan.side is None and plan.open[0] != SET_UP
            properties[events.STAY] = self._timeline.players if lingers else 1
            properties |= {events.REPEATS: plan.repeats, signals.OUTCOME: plan.outcome}
        rows = 3 if plan.table else 2 if plan.optional or plan.kind is Kind.ARRIVAL else 1
        height = max(height, cards.button_height(rows))
        return Card(
            plan.id, plan.kind, state, height, properties, plan, tray_top, max(0, bottom - height)
        )

    def _arrival(self, plan: Plan, conditional: bool) -> dict[str, object]:
        direct, dated = enters_directly(plan.pieces), plan.open != (SET_UP,)
        listed_hexes = {piece.where.hex or "" for piece in plan.pieces}
        usual = listed_hexes.pop() if len(listed_hexes) == 1 else ""
        return {
            events.TARGET: _target(plan) if direct else "",
            events.ENTRANCE: self._entrance(plan),
            events.SIZE: len(plan.pieces),
            events.RETURNS: plan.returns,
            events.CAN_PLACE: html(usual) if self._start.grid.cell(usual) else "",
            events.CAN_DELAY: dated,
            events.CAN_POSTPONE: dated and not conditional,
        }

    def _entrance(self, plan: Plan) -> str:
        """Its hex, or one in the middle of those that it may choose among."""
        for piece in plan.pieces:
            if cells := [piece.cell] if piece.cell else sorted(piece.where.allowed):
                layout = self._fittings.art.layout(self._start.grid.board.id)
                return listed(layout.centre(cells[len(cells) // 2]))
        return ""

    def _released_more_ways_than_one(self) -> set[str]:
        """The units that are released by a date or by a condition, whichever comes first."""
        releases = [each for each in self._start.events if each.kind == "release"]
        counts = collections.Counter(piece.id for each in releases for piece in each.pieces)
        by_condition = {piece.id for each in releases if each.conditional for piece in each.pieces}
        return {id_ for id_ in by_condition if counts[id_] > 1}

    def _option(self, option: Option) -> Card:
        heading = f"<b>Option: {html(option.title)}</b>{cited(option.rule)}"
        body = html(option.text or "")
        properties = self._face(heading, body, None) | {
            TITLE: html(option.title),
            DUE: 0,
            triggers.FLAG: names.option(option.id),
            triggers.IS_SWITCHED_ON: option.default,
        }
        height = max(cards.text_height(heading, body), cards.button_height(1))
        return Card(option.id, Kind.OPTION, State.OFFERED, height, properties)

    def _trigger(self, trigger: Trigger) -> Card:
        fittings, users = self._fittings, list(self._users(trigger.id))
        asked = triggers.is_asked(trigger)
        steps = sorted({step for plan in users for step in plan.open if step < plan.forced})
        acts = steps if asked or trigger.roll else []
        options = {plan.option for plan in users}
        option = options.pop() if len(options) == 1 else None
        heading = f"<b>{'Has this happened?' if asked else 'Condition'}</b>{cited(trigger.rule)}"
        body = wording.sentences([html(trigger.text)])
        test = triggers.how_met(fittings.index, fittings.art, fittings.boxes, self._start, trigger)
        properties = (
            self._face(heading, body, None)
            | test
            | {
                events.REPORT: body + cited(trigger.rule),
                events.NEEDED_BY: signals.needs(Kind.TRIGGER, trigger.id),
                triggers.FLAG: names.met(trigger.id),
                DUE: acts[0] if acts else NEVER,
                events.OPEN: listed(acts),
                events.LAST: steps[-1] if steps else names.SET_UP,
                signals.WATCHES: self._watched_from(trigger, users),
                signals.OPTION: names.option(option) if option else "",
            }
        )
        height = max(cards.text_height(heading, body), cards.button_height(1 + asked))
        return Card(trigger.id, Kind.TRIGGER, State.WAITING, height, properties)

    def _watched_from(self, trigger: Trigger, users: list[Plan]) -> int:
        """A game turn, and any wait, before an event could first follow from it."""
        if not (trigger.presence or trigger.destroyed):
            return NEVER
        players, earliest = self._timeline.players, []
        for plan in users:
            delay = plan.delay or Delay()
            earliest.append(plan.open[0] - (1 + delay.game_turns) * players - delay.player_turns)
        return max(0, min(earliest, default=0))

    def _users(self, trigger: str) -> Iterator[Plan]:
        """The events that wait for the trigger, or for one that it is a part of."""
        yield from (plan for plan in self._plans if plan.trigger == trigger)
        order = list(self._start.triggers)
        for later in order[order.index(trigger) + 1 :]:
            parts = triggers.parts_of(self._start, self._start.triggers[later])
            if any(part.id == trigger for part in parts):
                yield from self._users(later)
