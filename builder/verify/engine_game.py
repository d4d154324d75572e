"""A scenario in the engine, with the rules' own position beside it."""

import collections
import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping

from builder.art.layout import Layout
from builder.model import rule_names
from builder.model.index import Counter, Index
from builder.resolve.start import Placed, Start
from builder.rules.actions import Action, Played, Verb, play
from builder.rules.compile.opening import first_lines, first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.playing import News
from builder.rules.position import Piece, in_hex
from builder.rules.replacements import bought
from builder.savegame import names
from builder.savegame.names import Kind
from builder.savegame.set_up import setup_file
from builder.savegame.spelling import escape, read_facts, unescape
from builder.vassal.engine.session import PieceView, Session
from builder.vassal.text import caption
from builder.verify.piece_views import PROPERTIES

_ROLL = re.compile(r"\* Roll (-?[0-9]+), needing ")
# As in "(Player): 3+4 -1 = 6 → ". One die without a modifier shows only the total.
_TABLE_ROLL = re.compile(r"\): (?:([-+0-9]+)(?: [-+][0-9]+)? = -?[0-9]+|(-?[0-9]+)) → ")


class EngineGame:
    """What is done here is done to both: in VASSAL as a player would, and to `position`."""

    def __init__(self, session: Session, index: Index, start: Start, layout: Layout) -> None:
        self.session, self.index, self.start, self.layout = session, index, start, layout
        self.rules = rules_of(index, start)
        # The line of the pack that last said where each piece goes.
        self.lines: dict[str, Placed] = {}
        self.position = first_position(index, start, self.rules)
        # By event, the step in which it first happened.
        self.happened: dict[str, int] = {}
        # The engine's lines, since they were last taken.
        self.chat: list[str] = []
        self._engine_ids: dict[str, str] = {}

    def set_up(self) -> None:
        self.session.load_setup(setup_file(self.start))
        self.lines = first_lines(self.start, self.rules)
        self.position = first_position(self.index, self.start, self.rules)
        self.happened, self.chat = {}, []

    def census(self) -> collections.Counter[str]:
        """Learn which piece is which. Gives how many counters and markers have each id."""
        counts: collections.Counter[str] = collections.Counter()
        for view in self.session.pieces(names.KIND, names.ID):
            if view.properties[names.KIND] in tuple(Kind):
                self._engine_ids[id_ := unescape(view.properties[names.ID])] = view.id
                counts[id_] += 1
        return counts

    def piece_ids(self, ids: Iterable[str]) -> list[str]:
        return [found for id_ in ids if (found := self._engine_ids.get(id_))]

    def counters(self, ids: Iterable[str]) -> Mapping[str, PieceView]:
        """Those of the counters and markers that the engine has, by the pack's id."""
        wanted = {found: id_ for id_ in ids if (found := self._engine_ids.get(id_))}
        return {wanted[view.id]: view for view in self.session.pieces(*PROPERTIES, ids=wanted)}

    def advance(self) -> None:
        """In the engine alone. `follow` or an Undo must come next."""
        self.session.hotkey(names.NEXT_TURN)

    def predict(self, action: Action, chat: Iterable[str]) -> Played:
        """What the rules make of the action, with the dice that the engine has reported."""
        rolls = (die for line in chat for die in _dice_in(line))
        # Without a roll the engine's facts differ too, which says more than an error here would.
        return play(
            self.rules, self.position, action, lambda _, lowest, __: next(rolls, lowest - 1)
        )

    def follow(self, action: Action, chat: list[str] | None = None) -> None:
        """Play in the rules what has just been done in the engine."""
        chat = self.session.chat() if chat is None else chat
        before, self.position = self.position, self.predict(action, chat).position
        self.chat += chat
        for id_, state in self.position.events.items():
            if state.stage.has_happened and state != before.events[id_]:
                self.happened.setdefault(id_, self.position.step)
                pieces, now = self.rules.events[id_].pieces, self.position.pieces
                moved = (
                    p
                    for p in pieces
                    if p.id in now and now[p.id].place != before.pieces[p.id].place
                )
                self.lines |= {piece.id: piece for piece in moved}

    def click(self, verb: Verb, card: str, id_: str, button: str) -> None:
        """`card` is "event", "condition" or "option"."""
        self.session.click(names.TO_DO, f"{card}/{escape(id_)}", button)
        self.follow(Action(verb, id_))

    def perform(self, actions: Iterable[Action]) -> None:
        for action in actions:
            if action.to.hex is not None:
                self.drag([action.subject], action.to.hex)
            else:
                self._gesture(action)
                self.follow(action)

    def _gesture(self, action: Action) -> None:
        session, (verb, subject, value, _) = self.session, action
        if verb is Verb.NEXT_TURN:
            self.advance()
        elif verb is Verb.SWITCH:
            session.choose(names.SCHEDULE, f"option/{escape(subject)}", "Switch on or off")
        elif verb is Verb.DECLARE:
            session.choose(names.SCHEDULE, f"condition/{escape(subject)}", "It has happened")
        elif verb is Verb.HOLD:
            session.choose(names.MAP, f"holder/{escape(subject)}", f"Held by {_holder(value)}")
        elif verb is Verb.SET_TRACK:
            session.answer(caption(value) if self.rules.game.tracks[subject].values else value)
            session.choose(names.TRACKS, f"track/{escape(subject)}", "Set…")
        else:
            session.key(self._engine_ids[subject], self._key(action))

    def _key(self, action: Action) -> str:
        """The name of the command in a unit's menu. A question that it asks is answered ahead."""
        verb, subject, value, to = action
        if verb is Verb.REPLACE:
            points, _, track = value.partition(":")
            line = bought(self.rules, self.position, subject, value)
            if line and not line.cost:
                self.session.answer(points)
            return f"Replace {escape(track)}"
        if verb is Verb.MOVE:
            is_dead = to.name == self.rules.game.eliminated
            return names.ELIMINATE if is_dead else f"Box {escape(to.name)}"
        return {
            Verb.LOSE_STEP: names.LOSE_STEP,
            Verb.SET_STATUS: f"Status {escape(value)}",
            Verb.CLEAR_STATUS: f"Group {escape(value)}",
        }[verb]

    @contextlib.contextmanager
    def undoing(self, count: int) -> Iterator[None]:
        """Afterwards, takes back so many commands."""
        before = self.position, dict(self.lines), dict(self.happened)
        yield
        for _ in range(count):
            self.session.undo()
        self.position, self.lines, self.happened = before

    def drag(self, ids: list[str], hex_: int) -> None:
        """Together, which is quick, but for those that set off a reaction there."""
        alone = [id_ for id_ in ids[:-1] if self._reacts(id_, hex_)]
        for group in (*([id_] for id_ in alone), [id_ for id_ in ids if id_ not in alone]):
            self._drag_together(group, hex_)

    def _reacts(self, id_: str, hex_: int) -> bool:
        move = Action(Verb.MOVE, id_, to=in_hex(hex_))
        reports = self.predict(move, []).reports if self.rules.reactions else ()
        return any(each.news is News.REACTS for each in reports)

    def _drag_together(self, ids: list[str], hex_: int) -> None:
        centre = self.layout.centre(self.rules.board.cells[hex_])
        self.session.drag_all(self.piece_ids(ids), names.MAP, centre)
        for id_ in ids:
            self.follow(Action(Verb.MOVE, id_, to=in_hex(hex_)), None if id_ == ids[-1] else [])
        if ids and self.rules.takers and rule_names.rules_of(self.index.pack).movement:
            self._follow_passages(ids)

    def _follow_passages(self, ids: list[str]) -> None:
        """The engine chooses a judged move's way. The rules must let it take what it took."""
        for name, side in read_facts(self.session.facts()).holders.items():
            passed = in_hex(self.rules.victory_hexes[name].hex)
            for id_ in ids if side != self.position.holders[name] else ():
                self.follow(Action(Verb.PASS, id_, to=passed), [])

    def draw(self, piece: Placed, counter: Counter, hex_: int) -> None:
        """Drag a counter from the palette."""
        gpid, cell = names.gpid(Kind.UNIT, counter.id), self.rules.board.cells[hex_]
        self._engine_ids[piece.id] = self.session.draw(gpid, names.MAP, self.layout.centre(cell))
        self.lines[piece.id] = piece
        self.position.pieces[piece.id] = Piece(counter.id, in_hex(hex_))


def _dice_in(line: str) -> list[int]:
    if found := _ROLL.match(line):
        return [int(found[1])]
    found = _TABLE_ROLL.search(line)
    return [int(die) for die in (found[1] or found[2]).split("+")] if found else []


def _holder(side: str) -> str:
    return caption(side) if side else "nobody"
