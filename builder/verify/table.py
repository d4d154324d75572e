"""A start laid out in the engine, with its pieces known by the pack's ids."""

import collections
from collections.abc import Iterable, Mapping

from builder.art.layout import Layout
from builder.model.grid import Cell
from builder.model.index import Counter, Index
from builder.module import names
from builder.module.names import Kind, State
from builder.module.setups import setup_file
from builder.module.text import plain
from builder.resolve.start import Start
from builder.vassal.engine.process import EngineError
from builder.vassal.engine.session import PieceView, Session
from builder.verify.standing import DECK, ZONE

_COUNTER_KINDS = (Kind.UNIT, Kind.MARKER)


class Table:
    def __init__(self, session: Session, index: Index, start: Start, layout: Layout) -> None:
        self.session, self.index, self.start, self.layout = session, index, start, layout
        groups = dict.fromkeys(names.status(status.group) for status in index.game.statuses)
        self._properties = (names.ID, ZONE, DECK, names.LOSSES, names.ATTACHED, names.CALL, *groups)
        self._counters: dict[str, str] = {}
        self._cards: dict[tuple[str, str], str] = {}

    def set_up(self) -> None:
        self.session.load_setup(setup_file(self.start))

    def census(self) -> collections.Counter[str]:
        """Learn which piece is which. Gives how many counters and markers have each id."""
        counts: collections.Counter[str] = collections.Counter()
        for view in self.session.pieces(names.KIND, names.ID):
            kind, id_ = view.properties[names.KIND], view.properties[names.ID]
            if kind in _COUNTER_KINDS:
                self._counters[id_] = view.id
                counts[id_] += 1
            else:
                self._cards[kind, id_] = view.id
        return counts

    def piece_ids(self, ids: Iterable[str]) -> list[str]:
        return [found for id_ in ids if (found := self._counters.get(plain(id_)))]

    def counters(self, ids: Iterable[str]) -> Mapping[str, PieceView]:
        """Those of the counters and markers that the engine has, by the pack's id."""
        wanted = {found: id_ for id_ in ids if (found := self._counters.get(plain(id_)))}
        views = self.session.pieces(*self._properties, ids=wanted)
        return {wanted[view.id]: view for view in views}

    def card_states(self, cards: Iterable[tuple[Kind, str]]) -> dict[tuple[Kind, str], State]:
        """A card that is not in the to-do window counts as waiting, whatever it holds."""
        keys = {self._card(*card): card for card in cards}
        return {
            keys[view.id]: State(int(view.properties[names.STATE]))
            if view.map == names.TO_DO
            else State.WAITING
            for view in self.session.pieces(names.STATE, ids=keys)
        }

    def advance(self) -> None:
        self.session.hotkey(names.NEXT_TURN)

    def tell_card(self, kind: Kind, id_: str, key: str) -> None:
        self.session.key(self._card(kind, id_), key)

    def tell_counter(self, id_: str, key: str) -> None:
        self.session.key(self._counters[plain(id_)], key)

    def drag(self, ids: Iterable[str], cell: Cell) -> None:
        self.session.drag_all(self.piece_ids(ids), names.MAP, self.layout.centre(cell))

    def draw(self, id_: str, counter: Counter, cell: Cell) -> None:
        """Drag a counter from the palette, and know it as `id_` from now on."""
        gpid, centre = names.gpid(Kind.UNIT, counter.id), self.layout.centre(cell)
        self._counters[plain(id_)] = self.session.draw(gpid, names.MAP, centre)

    def _card(self, kind: Kind, id_: str) -> str:
        if (kind, plain(id_)) not in self._cards:
            raise EngineError(f'the module has no {kind} card for "{id_}"')
        return self._cards[kind, plain(id_)]
