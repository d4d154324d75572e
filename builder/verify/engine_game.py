"""A scenario in the engine, with the rules' own position beside it."""

import collections
import re
from collections.abc import Iterable, Mapping

from builder.art.layout import Layout
from builder.model import rule_names
from builder.model.index import Counter, Index
from builder.resolve.start import Placed, Start
from builder.rules.actions import Action, Played, Verb, play
from builder.rules.compile.opening import first_lines, first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import Piece, in_box, in_hex
from builder.savegame import names
from builder.savegame.names import Kind
from builder.savegame.set_up import setup_file
from builder.savegame.spelling import escape, read_facts, unescape
from builder.vassal.engine.session import PieceView, Session
from builder.verify.piece_views import PROPERTIES

_ROLL = re.compile(r"\* Roll (-?[0-9]+), needing ")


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
        rolls = (int(found[1]) for line in chat if (found := _ROLL.match(line)))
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

    def click(
        self, verb: Verb, card: str, id_: str, button: str, window: str = names.TO_DO
    ) -> None:
        """`card` is "event", "condition" or "option"."""
        self.session.click(window, f"{card}/{escape(id_)}", button)
        self.follow(Action(verb, id_))

    def eliminate(self, id_: str) -> None:
        self.session.key(self._engine_ids[id_], names.ELIMINATE)
        self.follow(Action(Verb.MOVE, id_, to=in_box(self.rules.game.eliminated)))

    def drag(self, ids: list[str], hex_: int) -> None:
        centre = self.layout.centre(self.rules.board.cells[hex_])
        self.session.drag_all(self.piece_ids(ids), names.MAP, centre)
        for id_ in ids:
            self.follow(Action(Verb.MOVE, id_, to=in_hex(hex_)), [])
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
