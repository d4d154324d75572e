"""A log told in the order of play, phase by phase."""

import collections
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from builder.art.layout import Pixel
from builder.model.names import counted
from builder.referee.audit.deeds import Change, Deed
from builder.referee.audit.fights import Fight, Fights
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.sight import HIDDEN, Sight
from builder.referee.audit.table import Table, Token
from builder.referee.wording import event_name, listed
from builder.resolve.field.board import field_rules
from builder.rules.position import Stage
from builder.rules.sight import Seen
from builder.rules.tables import Arrival, Reminder
from builder.savegame.names import MAP, Spot


@dataclass(frozen=True)
class Line:
    # One of: move, loss, status, piece, roll, battle, event, track, victory.
    kind: str
    text: str
    # The last deed that it tells of.
    deed: Deed
    # Where it happens: one pixel of the map, or the stops of a move.
    path: tuple[Pixel, ...] = ()
    side: str = ""
    # A battle's rolls and results.
    parts: tuple["Line", ...] = ()
    # The ids of the pieces that move, by which the next leg of a move is known.
    movers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Chapter:
    turn: str
    phase: str
    lines: list[Line] = field(default_factory=list)

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.turn, self.phase)))


class Narrator:
    def __init__(self, inquiry: Inquiry, fights: Fights, sight: Sight) -> None:
        self._inquiry, self._sight, self._standing = inquiry, sight, set(inquiry.deeds)
        self._openings: dict[Deed, list[Fight]] = collections.defaultdict(list)
        for fight in fights.all:
            self._openings[fight.rolls[0] if fight.rolls else fight.results[0][0]].append(fight)
        self._battle_rolls = {deed for fight in fights.all for deed in fight.rolls}
        self._results = {(d, c.token.id) for fight in fights.all for d, c in fight.results}

    def chapters(self) -> list[Chapter]:
        """What the clock brings belongs to the phase that it begins."""
        inquiry, chapters = self._inquiry, list[Chapter]()
        for deed in inquiry.history.all:
            table = deed.after if deed in self._standing else deed.before
            title = inquiry.moment.reading(table.progress.step), inquiry.phase(table)
            for line in self._lines(deed):
                if not chapters or (chapters[-1].turn, chapters[-1].phase) != title:
                    chapters.append(Chapter(*title))
                _append(chapters[-1].lines, line)
        return chapters

    def _lines(self, deed: Deed) -> Iterator[Line]:
        if deed not in self._standing:
            for roll in deed.rolls:
                yield Line("roll", f"{self._sight.masked(roll.text, deed.before)} (UNDONE)", deed)
            return
        yield from self._sightings(deed, "revealed", self._sight.revealed(deed.before, deed.after))
        yield from map(self._battle, self._openings.get(deed, ()))
        yield from self._mission(deed)
        if deed not in self._battle_rolls:
            yield from (Line("roll", roll.text, deed) for roll in deed.rolls)
        yield from self._progress(deed)
        others = [each for each in deed.changes if (deed, each.token.id) not in self._results]
        yield from self._changes(deed, others)
        yield from self._sightings(
            deed, "hidden", self._sight.hidden_again(deed.before, deed.after)
        )

    def _battle(self, fight: Fight) -> Line:
        board, record = self._inquiry.rules.board, fight.record
        first = fight.rolls[0] if fight.rolls else fight.results[0][0]
        hexes = ", ".join(board.grid.name(board.cells[at]) for at in fight.hexes)
        spot = self._inquiry.moment.atlas.layout.centre(board.cells[fight.hexes[0]])
        text = f"Battle at {hexes}"
        parts = [Line("roll", r.text, deed, (spot,)) for deed in fight.rolls for r in deed.rolls]
        if record:
            parties = (
                listed(self._name(first.after, each.id) for each in party)
                for party in (record.battle.attackers, record.battle.defenders)
            )
            text = f"Battle {record.number} at {hexes}: {' against '.join(parties)}"
            dice = field_rules(self._inquiry.index, board.grid).dice
            roll = ", ".join(f"{d.label}: {n}" for d, n in zip(dice, record.dice, strict=False))
            roll = f"Odds {record.heading}; " * bool(record.heading) + (roll or "no dice")
            roll += f" → {record.entry}" * bool(record.entry)
            parts = [Line("roll", roll + " (rolled earlier)" * (not fight.rolls), first, (spot,))]
        for deed, results in itertools.groupby(fight.results, lambda each: each[0]):
            for line in self._changes(deed, [change for _, change in results]):
                _append(parts, line)
        return Line("battle", text, first, (spot,), parts=tuple(parts))

    def _mission(self, deed: Deed) -> Iterator[Line]:
        for each in self._inquiry.start.missions:
            if deed.order and deed.order.mission == each.id:
                _, size, target = deed.order
                if self._sight.of(deed.before, target) is Seen.ALL:
                    text = f"{each.described(size)}: {target.name} at {target.at}"
                    yield Line("event", text, deed, self._pixels(target.spot))

    def _name(self, table: Table, id_: str) -> str:
        token = table.tokens.get(id_)
        return token.name if token and self._sight.of(table, token) is Seen.ALL else HIDDEN

    def _progress(self, deed: Deed) -> Iterator[Line]:
        inquiry, was, now = self._inquiry, deed.before.progress, deed.after.progress
        if was is now:
            return
        for option in inquiry.start.options:
            if was.is_on(option.id) != now.is_on(option.id):
                state = "on" if now.is_on(option.id) else "off"
                yield Line("event", f"Option {state}: {option.title}", deed)
        for id_, trigger in inquiry.start.triggers.items():
            if was.conditions[id_].met is None and now.conditions[id_].met is not None:
                yield Line("event", f"Condition met: {trigger.text}", deed)
        for id_ in deed.events:
            if text := self._event(deed, id_):
                yield Line("event", text[0].upper() + text[1:], deed)
        for track in inquiry.index.game.tracks:
            if was.tracks[track.id] != now.tracks[track.id]:
                text = f"{track.name}: {was.tracks[track.id]} → {now.tracks[track.id]}"
                yield Line("track", text, deed)
        for id_, side in now.holders.items():
            if side != was.holders.get(id_):
                yield Line(
                    "victory", f"{id_.partition('/')[0]} is held by {side or 'nobody'}", deed
                )

    def _event(self, deed: Deed, id_: str) -> str:
        """Arrivals show as their pieces move."""
        event = self._inquiry.rules.events[id_]
        was, now = deed.before.progress.events[id_], deed.after.progress.events[id_]
        name = event_name(event)
        hidden = self._sight.secrets(deed.after) + self._sight.secrets(deed.before)
        if {each.id for each in hidden} & {line.piece for line in event.lines}:
            name = "an event of hidden units"
        if now.stage is Stage.DELAYED:
            return f"{name} is delayed until {self._inquiry.moment.reading(now.due)}"
        if was.stage is Stage.OFFERED and not (deed.moves_clock or now.stage.has_happened):
            return f"{name} is declined"
        if isinstance(event.effect, Arrival | Reminder) or was.stage is now.stage:
            return ""
        return {Stage.DUE: f"{name} is due", Stage.DONE: f"{name} is carried out"}.get(
            now.stage, ""
        )

    def _sightings(self, deed: Deed, news: str, tokens: Iterable[Token]) -> Iterator[Line]:
        for at, there in itertools.groupby(sorted(tokens, key=lambda t: t.at), lambda t: t.at):
            first, *others = there
            who = listed(sorted(each.name for each in (first, *others)), most=None)
            text = f"{who} {'are' if others else 'is'} {news} at {at}"
            yield Line("status", text, deed, self._pixels(first.spot), first.side)

    def _changes(self, deed: Deed, changes: list[Change]) -> Iterator[Line]:
        """Pieces to which the same happens share a line."""
        groups: dict[tuple[str, str, tuple[Pixel, ...], str], dict[str, str]] = {}
        for change in changes:
            seen = self._sight.of_change(deed.before, deed.after, *change)
            token = change.token
            name = token.name if seen is Seen.ALL else HIDDEN
            for kind, text, path in self._happenings(change) if seen is not Seen.NOTHING else ():
                if seen is Seen.ALL or kind == "move":
                    key = kind, text, self._pixels(*path), token.side
                    groups.setdefault(key, {})[token.id] = name
        for (kind, text, pixels, side), names in groups.items():
            text = _plural(text) if len(names) > 1 else text
            who = listed(sorted(names.values()), most=None)
            movers = frozenset(names if kind == "move" else ())
            yield Line(kind, who + text, deed, pixels, side, movers=movers)

    def _pixels(self, *spots: Spot) -> tuple[Pixel, ...]:
        atlas = self._inquiry.moment.atlas
        return tuple(atlas.pixel(x, y) for map_, x, y in spots if map_ == MAP)

    def _happenings(self, change: Change) -> Iterator[tuple[str, str, tuple[Spot, ...]]]:
        """The kind, what follows the piece's name, and where."""
        (before, after), inquiry = change, self._inquiry
        here = (change.token.spot,)
        if before is None or after is None:
            verb = "is placed at" if after else "is removed from"
            if not change.token.is_waiting:
                yield "piece", f" {verb} {change.token.at}", here
            return
        is_eliminated = change.moves and inquiry.role(after) == "eliminated"
        if is_eliminated:
            yield "loss", f" is eliminated at {before.at}", (before.spot,)
        elif change.moves and not (before.is_waiting and after.is_waiting):
            yield "move", f": {before.at} → {after.at}", (before.spot, after.spot)
        if before.is_waiting or is_eliminated:
            return
        if lost := change.steps_lost:
            yield (
                "loss",
                f" {'loses' if lost > 0 else 'regains'} {counted(abs(lost), 'step')}",
                here,
            )
        for status in sorted(change.marks):
            verb = "is marked" if status in after.state.statuses else "is no longer marked"
            yield "status", f" {verb} {inquiry.moment.status_name(status)}", here
        if before.state.attached != after.state.attached:
            yield "status", f" is attached to {after.state.attached}", here


def _plural(text: str) -> str:
    for one, several in (
        (" is ", " are "),
        (" loses ", " each lose "),
        (" regains ", " each regain "),
    ):
        if text.startswith(one):
            return several + text.removeprefix(one)
    return text


def _append(lines: list[Line], line: Line) -> None:
    """The legs of one move are one line."""
    last = lines[-1] if lines else None
    if last and line.movers and last.movers == line.movers and last.path[-1:] == line.path[:1]:
        text = f"{last.text} → {line.text.rpartition(' → ')[2]}"
        lines[-1] = replace(line, text=text, path=last.path + line.path[1:])
    else:
        lines.append(line)
