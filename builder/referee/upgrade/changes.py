"""What the pack now says differently, sorted into what is still to come and what is past."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from builder.model.names import counted
from builder.referee.game import SavedGame
from builder.referee.upgrade.schedule import Schedule
from builder.savegame import names
from builder.savegame.names import SET_UP_LINE
from builder.savegame.snapshot import EventTerms

_VERBS = {"arrive": "arrive", "withdraw": "withdraw", "release": "be released"}


@dataclass(frozen=True, slots=True)
class Change:
    message: str
    rule: str | None = None
    # The id of the piece, event or track.
    subject: str = ""
    # Whether it concerns what has already been played, and so is left to the players.
    past: bool = False
    # Which of a piece's lines it changes: that of the set-up, and those of these kinds of event.
    lines: frozenset[str] = frozenset()
    # The key of a difference in the position that it accounts for.
    explains: str = ""


@dataclass(frozen=True, slots=True)
class _Mention:
    """What one line of the set-up or of an event says of a piece."""

    words: str
    event: str = ""
    kind: str = SET_UP_LINE


class Changes:
    def __init__(self, game: SavedGame, schedule: Schedule) -> None:
        self._game, self._schedule = game, schedule
        self._then, self._now = game.translation.then, game.translation.now
        start = game.start
        self._events = {each.id: each for each in start.events}
        self._held = {piece.key: piece for piece in game.counters(game.state)}
        arriving = (piece for each in start.events for piece in each.pieces)
        self._placed = {each.id: each for each in (*arriving, *start.set_up)}
        self.all = [
            *self._names(),
            *self._clock(),
            *self._order(),
            *self._pieces(),
            *self._bare_events(),
            *self._stocks(),
            *self._facts(),
        ]

    def _names(self) -> Iterator[Change]:
        game, now = self._game, self._game.translation
        turns = [(old, turn.name) for old, turn in now.turns.items() if old != turn.name]
        if turns:
            more = f", and so on for {counted(len(turns), 'turn')}" * (len(turns) > 1)
            yield Change(f"{turns[0][0]} is now called {turns[0][1]}{more}")
        for old, new in now.sides.items():
            if old != new:
                yield Change(f"The side {old} is now called {new}")
        for sheet in game.progress.snapshot.maps[names.MAP].sheets:
            if sheet.corner and not game.start.grid.read(sheet.corner):
                yield Change(
                    f"The hexes are numbered anew from {sheet.corner}; pieces keep their spot"
                )

    def _clock(self) -> Iterator[Change]:
        game, position = self._game, self._schedule.position
        then, saved = game.progress.snapshot, game.progress.position
        name = "".join(then.turns[saved.step // max(1, len(then.order)) :][:1]) * (saved.step >= 0)
        turn = game.translation.turns.get(name)
        now = game.rules.clock.reading(position.step)
        if turn and turn not in game.start.turns:
            message = f"{turn.name} is no longer played; the game goes on with {now}"
            yield Change(message, game.start.scenario.rule, past=True, explains="turn")
        elif saved.step >= 0 and not name and position.step < game.rules.clock.steps:
            yield Change(
                f"The game was over, and now goes on with {now}", past=True, explains="turn"
            )
        was, is_ = then.phases[saved.phase :][:1], game.start.phases[position.phase :][:1]
        if saved.step >= 0 and was != is_:
            yield Change(
                f"The phase is now {''.join(is_) or 'none'}; it was {''.join(was) or 'none'}"
            )
        for each in self._schedule.overtaken:
            what = each.event.text or ", ".join(piece.name for piece in each.pieces)
            message = f"The event of {each.turn.name} ({what}) now lies before the present turn"
            yield Change(message, each.rule, each.id, past=True)

    def _order(self) -> Iterator[Change]:
        """The side to move stays so, but others may now come before it or after it."""
        game, clock, step = self._game, self._game.rules.clock, self._schedule.position.step
        then, saved = game.progress.snapshot.order, game.progress.position.step
        if saved < 0 or not then or step >= clock.steps:
            return
        had_played = {game.translation.side(each) for each in then[: saved % len(then) + 1]}
        number, player = divmod(step, clock.players)
        turn = clock.turns[number].name
        for at, side in enumerate(game.start.player_order):
            if (side in had_played) != (at <= player) and len(then) == clock.players:
                what = f"plays {turn} a second time" if at > player else f"loses its turn in {turn}"
                yield Change(f"By the new order of play, {side} {what}", past=True)

    def _pieces(self) -> Iterator[Change]:
        then = _mentions(self._then.set_up, self._then.events)
        now = _mentions(self._now.set_up, self._now.events)
        for id_ in now | then:
            was, is_ = then.get(id_, []), now.get(id_, [])
            gone = [each for each in was if each.words not in {other.words for other in is_}]
            new = [each for each in is_ if each.words not in {other.words for other in was}]
            if gone or new:
                yield self._change(id_, gone, new)

    def _change(self, id_: str, gone: list[_Mention], new: list[_Mention]) -> Change:
        schedule, piece, placed = self._schedule, self._held.get(id_), self._placed.get(id_)
        past = any(not each.event or schedule.had_happened(each.event) for each in gone) or any(
            not each.event or schedule.is_past(each.event) for each in new
        )
        name = placed.name if placed else piece.name if piece else id_
        was, is_ = (" and ".join(each.words for each in mentions) for mentions in (gone, new))
        if was and is_:
            message = f"{name} is now to {is_}; it was to {was}"
        else:
            message = f"{name} is now to {is_}" if is_ else f"{name} is no longer to {was}"
        rules = (self._events[each.event].rule for each in new if each.event)
        rule = next(rules, placed.rule if placed and new else None)
        return Change(message, rule, id_, past, frozenset(each.kind for each in (*gone, *new)))

    def _bare_events(self) -> Iterator[Change]:
        """Reminders and the like, which name no piece."""
        then, now = self._then.events, self._now.events
        for id_ in {**now, **then}:
            was, is_ = then.get(id_), now.get(id_)
            if was == is_ or (was and was.pieces) or (is_ and is_.pieces):
                continue
            happening = self._events.get(id_)
            what = f'The event "{(happening and happening.event.text) or id_}"'
            if was and is_:
                message = f"{what} is now on {is_.when}; it was on {was.when}"
            else:
                message = f"{what} is new, on {is_.when}" if is_ else f"{what} is dropped"
            past = self._schedule.had_happened(id_) or self._schedule.is_past(id_)
            yield Change(message, happening.rule if happening else None, id_, past)

    def _stocks(self) -> Iterator[Change]:
        known = self._game.translation.tracks.values()
        for track in self._game.index.game.tracks:
            was, is_ = (each.stocks.get(track.id, "unset") for each in (self._then, self._now))
            if was != is_ and track.id in known:
                message = f"{track.name} now starts at {is_}; it started at {was}"
                yield Change(message, track.rule, track.id, past=True)

    def _facts(self) -> Iterator[Change]:
        for what in {**self._now.facts, **self._then.facts}:
            was, is_ = (each.facts.get(what, "none") for each in (self._then, self._now))
            if was != is_:
                yield Change(f"{what}: now {is_}; it was {was}", self._game.start.scenario.rule)


def _mentions(
    set_up: Mapping[str, str], events: Mapping[str, EventTerms]
) -> dict[str, list[_Mention]]:
    found = {id_: [_Mention(f"set up ({line})")] for id_, line in set_up.items()}
    for event, terms in events.items():
        for id_, line in terms.pieces.items():
            verb = _VERBS.get(terms.kind, "be remembered")
            place = f" ({line})" if terms.kind != "withdraw" else ""
            mention = _Mention(f"{verb} on {terms.when}{place}", event, terms.kind)
            found.setdefault(id_, []).append(mention)
    return found
