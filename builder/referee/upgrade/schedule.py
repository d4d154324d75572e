"""The cards of the new pack, each as far along as the game has come."""

from builder.module import cards, events, names, signals
from builder.module.moulds import Cast, Spot
from builder.module.names import DUE, NEVER, STATE, Kind, State
from builder.module.opening import Opening
from builder.module.text import BAR, plain
from builder.module.triggers import LACKING
from builder.referee.game import SavedGame
from builder.referee.pieces import CARDS, UNSETTLED, GamePiece, whole_number
from builder.referee.remembered import terms_of

_HAPPENED = (State.DONE, State.DUE, State.ARRIVED)
_EVENTS = (Kind.ARRIVAL, Kind.WITHDRAWAL, Kind.RELEASE, Kind.REMINDER)
# A card that asks the players on each of its side's turns, until they accept it.
_OFFER = {
    UNSETTLED: "1",
    events.OPTIONAL: "1",
    events.EXPIRES: "0",
    events.TRIGGER: "",
    events.FORCED: str(NEVER),
    events.CAN_POSTPONE: "0",
    cards.REMARK: "<i>changed by errata: accept once agreed</i>",
}


class Schedule:
    def __init__(self, game: SavedGame, opening: Opening) -> None:
        self._game = game
        self._then, self._now = game.then.terms.events, terms_of(game.start).events
        self._step = game.step_now(game.position.step)
        self._old = {card.key: card for card in game.position.of_kind(*CARDS)}
        self._past: set[str] = set()
        self._fresh = [cast for cast in opening.casts if cast.mould.kind in CARDS]
        self.cards = _lined_up([self._carried(cast) for cast in self._fresh])

    def had_happened(self, event: str) -> bool:
        """Of an event as the game knew it."""
        kind = self._then[event].kind if event in self._then else ""
        card = next((self._old.get((k, plain(event))) for k in _EVENTS if k == kind), None)
        return card is not None and card.number(STATE) in _HAPPENED

    def is_past(self, event: str) -> bool:
        """Of an event as the pack now has it."""
        return event in self._past

    @property
    def tasks(self) -> int:
        """What the toolbar counts as things to do."""
        events_ = (card for card in self.cards if card.mould.kind in _EVENTS)
        return sum(_state(card) in (State.OFFERED, State.DUE) for card in events_)

    def tray(self, membership: dict[str, str], *, laid_out: bool) -> Spot | None:
        """A counter's place on its arrival's card: in the to-do window, or in the schedule."""
        arrivals = [
            card
            for card in self.cards
            if names.member(card.id) in membership and card.mould.kind is Kind.ARRIVAL
            if not laid_out or _state(card) == State.DUE
        ]
        if not arrivals:
            return None
        card = arrivals[0]
        top = card.spot.y if laid_out else int(card.properties[cards.HOME])
        x, y = int(membership[names.member(card.id)]), top + int(card.properties[events.TRAY_TOP])
        return Spot(names.TO_DO if laid_out else names.SCHEDULE, x, y)

    def calls(self, kind: Kind, membership: dict[str, str], *states: State) -> bool:
        """Whether a card of this kind, in one of these states, names the counter."""
        return any(
            card.mould.kind is kind
            and names.member(card.id) in membership
            and _state(card) in states
            for card in self.cards
        )

    def _carried(self, cast: Cast) -> Cast:
        old, values = self._old.get((cast.mould.kind, plain(cast.id))), dict(cast.properties)
        if old:
            values |= {k: v for k, v in old.variables.items() if k in cast.mould.design.variables}
            values[DUE] = str(self._game.step_now(old.number(DUE)))
        if cast.id in self._now and cast.mould.kind in _EVENTS:
            values |= self._event(cast, old)
        elif cast.mould.kind is Kind.TRIGGER:
            values |= self._trigger(cast, old)
        elif not old and cast.mould.kind is Kind.OPTION and self._step > names.SET_UP:
            values |= {STATE: str(State.WAITING), DUE: str(NEVER)}
        elif not old and _first_step(cast) == names.SET_UP < self._step:
            values |= {STATE: str(State.DONE), DUE: str(NEVER)}
        elif old and _state_of(old) == State.WAITING and _first_step(cast) > self._step:
            values[DUE] = cast.properties[DUE]
        return cast._replace(properties=values)

    def _event(self, cast: Cast, old: GamePiece | None) -> dict[str, str]:
        was, now, fresh = self._then.get(cast.id), self._now[cast.id], cast.properties
        state = _state_of(old) if old else State.WAITING
        if state in _HAPPENED or (_first_step(cast) <= self._step and state == State.DELAYED):
            self._past.add(cast.id)
        if state in _HAPPENED:
            return {}
        if old and was and was.when == now.when:
            return _OFFER if old.get(UNSETTLED) else {}
        if old and state in (State.COMING, State.DELAYED):
            return {DUE: str(max(self._game.step_now(old.number(DUE)), _first_step(cast)))}
        anew = {STATE: str(State.WAITING), DUE: fresh[DUE], cards.REMARK: ""}
        lasts = fresh[events.EXPIRES] == "1"
        last, forced = int(fresh[events.LAST]), int(fresh[events.FORCED])
        if min(last if lasts else _first_step(cast), forced) > self._step:
            return anew
        self._past.add(cast.id)
        if lasts and forced == NEVER:
            return {STATE: str(State.LAPSED), DUE: str(NEVER)}
        # Next turn would carry it out unasked.
        return {**_OFFER, STATE: str(State.OFFERED), DUE: str(self._step + 1)}

    def _trigger(self, cast: Cast, old: GamePiece | None) -> dict[str, str]:
        if old and _state_of(old) == State.DONE:
            return {}
        fresh, values = cast.properties, {}
        if not old or old.get(events.OPEN) != fresh[events.OPEN]:
            values[DUE] = str(max(int(fresh[DUE]), self._step + 1))
        if lacking := whole_number(fresh.get(LACKING, "")):
            parts = (each for each in self._fresh if each.properties.get(events.NEEDED_BY) in fresh)
            held = (self._old.get((each.mould.kind, plain(each.id))) for each in parts)
            met = sum(_state_of(card) in _HAPPENED for card in held if card)
            values[LACKING] = str(max(1, lacking - met))
        return values


def _first_step(card: Cast) -> int:
    return whole_number("".join(card.properties.get(events.OPEN, "").split(BAR)[1:2]), NEVER)


def _state(card: Cast) -> int:
    return whole_number(card.properties[STATE])


def _state_of(card: GamePiece) -> int:
    return card.number(STATE)


def _lined_up(deck: list[Cast]) -> list[Cast]:
    """As the clock would lay them."""
    spots, row = {}, cards.CLOCK_HEIGHT
    for card in sorted(deck, key=lambda each: int(each.properties[signals.RANK])):
        spot, state = (
            Spot(names.SCHEDULE, cards.LEFT, int(card.properties[cards.HOME])),
            _state(card),
        )
        if state >= State.OFFERED:
            spot = Spot(names.TO_DO, cards.LEFT, row)
            row += int(card.properties[cards.TEXT_HEIGHT]) + cards.GAP
            row += int(card.properties[cards.TRAY_HEIGHT]) if state == State.DUE else 0
        spots[card.piece_id] = spot
    return [card._replace(spot=spots[card.piece_id]) for card in deck]
