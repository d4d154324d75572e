"""The cards of arrivals, withdrawals, releases and reminders.

A card acts once and then holds the fact, so stepping back and forward repeats nothing.
"""

from builder.art.artwork import Artwork
from builder.module import cards, names, signals
from builder.module.boxes import Boxes
from builder.module.cards import GREEN, GREY, SAND, Button, CardScript
from builder.module.expressions import all_of, holds, in_box, in_state, is_set, item, on_map, string
from builder.module.moulds import Mould
from builder.module.names import DUE, NEVER, STEP, STEPS, TITLE, Call, Kind, State
from builder.module.script import NEWS, PLAIN, QUESTION, Action
from builder.module.signals import PLAYERS
from builder.vassal.keys import Key, named
from builder.vassal.traits import Target, braced

# What a card holds, besides its face. Flags are 0 or 1.
TOKEN = "Token"
REPORT = "Report"
OWNER = "Owner"
OPEN = "Open"
LAST = "Last"
FORCED = "Forced"
OPTIONAL = "Optional"
# Whether it is over once its last open step has passed.
EXPIRES = "Expires"
# The names of global properties, or empty.
TRIGGER = "Trigger"
NEEDED_BY = "NeededBy"
WAIT_TURNS = "WaitTurns"
WAIT_STEPS = "WaitSteps"
TABLE = "Table"
# For an arrival: the map that it goes to at once, or empty for a tray.
TARGET = "Target"
SIZE = "Size"
TRAY_TOP = "TrayTop"
# The list of x and y at which it enters the map, or empty.
ENTRANCE = "Entrance"
RETURNS = "Returns"
CAN_PLACE = "CanPlace"
CAN_DELAY = "CanDelay"
CAN_POSTPONE = "CanPostpone"
# For a release: whether it passes over units that another has released.
ONCE = "Once"
# For a reminder: whether it repeats, and for how many steps it shows.
REPEATS = "Repeats"
STAY = "Stay"

_MEMBER_NAME = f'"{names.member("")}"+{string(TOKEN)}'

IS_ON = f'!GetString({string(signals.OPTION)}).equals("0")'
IS_OPEN = holds(string(OPEN), STEP)
EMPTY_TRAYS = Target(
    names.STATE,
    str(State.DUE),
    map=names.TO_DO,
    expression=f'{names.KIND}=="{Kind.ARRIVAL}"&&CountMap("{names.TO_DO}",{_MEMBER_NAME},"")==0',
)
NEEDERS = Target(f"${NEEDED_BY}$", "1", map=names.SCHEDULE)

_UNDER_WAY = (State.COMING, State.DELAYED, State.DUE, State.ARRIVED)
_HAPPEN = named("Happen")
_MEMBER = names.member("") + f"${TOKEN}$"
_ACCEPT, _DECLINE = named(names.ACCEPT), named(names.DECLINE)
_CARRY_OUT = named(names.CARRY_OUT)
_SHOW_WHERE = named("ShowWhere")
_ROLL = named("RollOnTable")


class _EventScript(CardScript):
    """Decides when the event happens. What happens is the answer to `_HAPPEN`."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.address = self.set_global(signals.ACTING, f"${TOKEN}$")
        self.hang_up = self.set_global(signals.ACTING, "")
        self.announce = self.say(f"{NEWS}<b>${TITLE}$:</b> ${REPORT}$")
        self.reschedule = self.set(cards.REMARK, braced(f'"<i>→ "+({_due_turn()})+"</i>"'))
        self.on(_HAPPEN, self.tell(NEEDERS, signals.PART_MET), when=is_set(NEEDED_BY))
        self.on(signals.LOOK, self.become(State.WAITING), when=in_state(State.OFFERED))

    def members(self, sends: Key, map_: str = "", expression: str = "") -> Key:
        return self.tell(Target(_MEMBER, "0", "GREATER_EQUALS", map_, expression), sends)

    def instruct(self, map_: str = "", expression: str = "") -> Action:
        """Gives its pieces the losses, statuses and commander that its line names."""
        target = Target(
            f"{signals.order(signals.HAS_ORDERS, '')}${TOKEN}$", "1", "EQUALS", map_, expression
        )
        return self.address, self.tell(target, signals.TAKE_ORDERS), self.hang_up

    def finished(self, kind: Kind, art: Artwork, *buttons: Button, is_task: str = "") -> Mould:
        self._keep_time()
        self._offer_choices()
        shown = (State.OFFERED, State.DUE, State.ARRIVED)
        common = (
            Button(0, "Accept", GREEN, (State.OFFERED,), _ACCEPT),
            Button(1, "Not now", SAND, (State.OFFERED,), _DECLINE),
            Button(2, "Roll", SAND, shown, _ROLL, TABLE),
            Button(0, "done", GREY, (State.DONE,)),
            Button(0, "lapsed", GREY, (State.LAPSED,)),
        )
        return self.mould(kind, art, (*buttons, *common), is_task)

    def _keep_time(self) -> None:
        waiting, due = in_state(State.WAITING), f"{DUE}<={STEP}"
        met = f"GetProperty({string(TRIGGER)})"
        turns_on = f"({met}/{PLAYERS}+{WAIT_TURNS})*{PLAYERS}"
        earliest = f"Math.max({STEP},({WAIT_TURNS}>0?{turns_on}:{met})+{WAIT_STEPS})"
        warning = self.say(f"{PLAIN}${TITLE}$ ${cards.REMARK}$: ${REPORT}$")
        self.on(
            signals.LOOK,
            self.become(State.COMING),
            self.set(DUE, braced(earliest)),
            self.set(DUE, braced(f"Math.min({FORCED},{_own_step_from(DUE)})")),
            self.step(self.reschedule, warning, when=f"{DUE}>{STEP}"),
            when=all_of(waiting, f"!GetString({string(TRIGGER)}).isEmpty()", IS_ON, IS_OPEN),
        )
        forced = all_of(in_state(State.WAITING, State.COMING), f"{FORCED}<={STEP}", IS_ON)
        self.on(signals.LOOK, _HAPPEN, when=f"{forced}||{in_state(State.DELAYED)}&&{due}")
        dated = all_of(waiting, f"{string(TRIGGER)}.isEmpty()", f"({EXPIRES}==0||{IS_OPEN})")
        self.on(
            signals.LOOK,
            self.step(signals.OFFER, when=f"{OPTIONAL}==1"),
            self.step(_HAPPEN, when=f"{OPTIONAL}==0"),
            when=all_of(due, f"({in_state(State.COMING)}||{dated})", IS_ON),
        )
        self.on(
            signals.LOOK,
            self.become(State.LAPSED),
            self.set(DUE, NEVER),
            when=all_of(waiting, f"{EXPIRES}==1", f"{STEP}>{LAST}", f"{FORCED}=={NEVER}"),
        )
        question = self.say(f"{QUESTION}<b>${TITLE}$, if you wish:</b> ${REPORT}$")
        self.on(signals.OFFER, self.become(State.OFFERED), self.look_next_step, question)

    def _offer_choices(self) -> None:
        offered = in_state(State.OFFERED)
        declined = self.say(f"{PLAIN}${TITLE}$ declined: ${REPORT}$")
        self.choice("Accept", _ACCEPT, _HAPPEN, when=offered)
        self.choice("Not now", _DECLINE, self.become(State.WAITING), declined, when=offered)
        to_come = f"!{in_state(State.DONE, State.DUE, State.ARRIVED)}"
        by_hand = self.say(f"{PLAIN}A player calls this event by hand:")
        self.choice("Make it happen now", named(names.FORCE), by_hand, _HAPPEN, when=to_come)
        table = self.tell(Target(TOKEN, f"${TABLE}$", map=names.TRACKS), signals.ROLL_TABLE)
        self.on(_ROLL, table, when=all_of(is_set(TABLE), f"{names.STATE}>={State.OFFERED}"))


def _own_step_from(step: str) -> str:
    """The first of its side's player turns from this one on."""
    own = f"{step}+(({OWNER}-{step})%{PLAYERS}+{PLAYERS})%{PLAYERS}"
    return f"({own}<{STEPS}?{own}:{NEVER})"


def _due_turn() -> str:
    return f'{DUE}<{STEPS}?{item(signals.TURNS, f"{DUE}/{PLAYERS}")}:"after the last turn"'


def _count(map_: str, expression: str = "") -> str:
    return f'CountMap("{map_}",{_MEMBER_NAME},"{braced(expression)}")'


def arrival(art: Artwork, boxes: Boxes) -> Mould:
    card = _EventScript("Arrival")

    def move(to_map: str, row: str, from_map: str = "", expression: str = "") -> Action:
        return (
            card.address,
            card.set_global(signals.TO_MAP, to_map),
            card.set_global(signals.TO_ROW, row),
            card.members(signals.GO, from_map, expression),
            card.hang_up,
        )

    home, in_tray = braced(f"{cards.HOME}+{TRAY_TOP}"), in_state(State.DUE)
    on_card = braced(f"CurrentY+{TRAY_TOP}")
    recall = move(names.SCHEDULE, home, names.BOXES, in_box(boxes.withdrawn.id))
    deliver = card.step(
        move(f"${TARGET}$", "-1", names.SCHEDULE),
        card.become(State.ARRIVED),
        card.look_next_step,
        when=is_set(TARGET),
    )
    lay_out = card.step(
        move(names.TO_DO, on_card, names.SCHEDULE),
        card.become(State.DUE),
        card.set(DUE, NEVER),
        card.shake,
        when=f"{string(TARGET)}.isEmpty()",
    )
    nobody = card.say(f"{PLAIN}${TITLE}$: none of these is waiting to enter: ${REPORT}$")
    instruct = card.instruct(names.SCHEDULE)
    card.on(_HAPPEN, recall, when=f"{RETURNS}==1")
    card.on(_HAPPEN, nobody, card.finish, when=f"{SIZE}>0&&{_count(names.SCHEDULE)}==0")
    card.on(_HAPPEN, card.announce, instruct, deliver, lay_out, when=f"!{in_state(State.DONE)}")
    card.on(signals.LOOK, card.finish, when=in_state(State.ARRIVED))
    card.on(signals.EMPTIED, card.finish)
    card.on(cards.SHIFT, move(names.TO_DO, on_card, names.TO_DO), when=in_tray)

    placed = card.say(f"{PLAIN}${TITLE}$ placed at ${CAN_PLACE}$.")
    place = (move(names.MAP, "-1", names.TO_DO), placed, card.finish)
    card.choice("Place", named(names.PLACE), *place, when=all_of(in_tray, is_set(CAN_PLACE)))
    unmoved = all_of(*(f'Current{axis}==GetProperty("{axis}_${TOKEN}$")' for axis in "XY"))
    card.choice(
        "Delay by a game turn",
        named(names.DELAY),
        card.step(move(names.SCHEDULE, home, names.TO_DO), when=in_tray),
        card.step(move(names.SCHEDULE, home, f"${TARGET}$", unmoved), when=in_state(State.ARRIVED)),
        card.set(DUE, braced(f"({in_state(State.DUE, State.ARRIVED)}?{STEP}:{DUE})+1")),
        card.set(DUE, braced(_own_step_from(DUE))),
        card.become(State.DELAYED),
        card.reschedule,
        card.say(f"{PLAIN}${TITLE}$ delayed ${cards.REMARK}$: ${REPORT}$"),
        when=f"{CAN_DELAY}==1&&({in_state(*_UNDER_WAY)}||{in_state(State.WAITING)}&&{CAN_POSTPONE}==1)",
    )
    card.on(
        signals.SWITCHED_OFF,
        move(names.SCHEDULE, home),
        card.become(State.WAITING),
        card.set(DUE, names.SET_UP),
        when=f"{STEP}=={names.SET_UP}&&{IS_OPEN}",
    )
    look = card.set_global(signals.SIGHT, f"${ENTRANCE}$"), card.fire(signals.SHOW_SIGHT)
    card.command("Show where", _SHOW_WHERE, look, when=is_set(ENTRANCE))
    show = card.step(_SHOW_WHERE, when=in_state(State.ARRIVED))
    return card.finished(
        Kind.ARRIVAL,
        art,
        Button(0, "Place", GREEN, (State.DUE,), named(names.PLACE), CAN_PLACE),
        Button(0, "Show", SAND, (State.ARRIVED,), show, ENTRANCE),
        Button(1, "Delay", SAND, _UNDER_WAY, named(names.DELAY), CAN_DELAY),
        Button(1, "Delay", SAND, (State.WAITING,), named(names.DELAY), CAN_POSTPONE),
    )


def withdrawal(art: Artwork, boxes: Boxes) -> Mould:
    card = _EventScript("Withdrawal")
    alive = f"!{in_box(boxes.eliminated.id)}"
    in_play = all_of(alive, f"!({on_map(names.SCHEDULE)})")
    card.on(_HAPPEN, *_call(card, Call.WITHDRAW, in_play))
    carry_out = (card.address, card.members(signals.WITHDRAW, "", in_play), card.hang_up)
    return _carried_out(card, Kind.WITHDRAWAL, art, "Withdraw", Call.WITHDRAW, *carry_out)


def release(art: Artwork) -> Mould:
    card = _EventScript("Release")
    held = f"{names.CALL}=={Call.HELD}"
    nobody_held = "+".join(_count(map_, held) for map_ in (names.MAP, names.SCHEDULE, names.TO_DO))
    card.on(_HAPPEN, card.finish, when=f"{ONCE}==1&&{nobody_held}==0")
    call = _call(card, Call.RELEASE, f"${ONCE}$==0||{held}")
    card.on(_HAPPEN, *call, when=f"!{in_state(State.DONE)}")
    called = f"${ONCE}$==0||{names.CALL}=={Call.RELEASE}"
    carry_out = card.instruct("", called)
    return _carried_out(card, Kind.RELEASE, art, "Release", Call.RELEASE, carry_out)


def _call(card: _EventScript, call: Call, whom: str) -> tuple[Key, ...]:
    mark = card.set_global(signals.MARK, call), card.members(signals.TAKE_MARK, "", whom)
    return card.announce, *mark, card.become(State.DUE), card.set(DUE, NEVER)


def _carried_out(
    card: _EventScript, kind: Kind, art: Artwork, verb: str, call: Call, *actions: Action
) -> Mould:
    card.choice(
        verb,
        _CARRY_OUT,
        card.say(f"{PLAIN}${TITLE}$ carried out: ${REPORT}$"),
        *actions,
        card.set_global(signals.MARK, Call.NONE),
        card.members(signals.TAKE_MARK, "", f"{names.CALL}=={call}"),
        card.finish,
        when=in_state(State.DUE),
    )
    return card.finished(kind, art, Button(0, verb, GREEN, (State.DUE,), _CARRY_OUT))


def reminder(art: Artwork) -> Mould:
    card = _EventScript("Reminder")
    showing = in_state(State.DUE)
    card.on(_HAPPEN, card.announce, card.become(State.DUE), card.set(DUE, braced(f"{STEP}+{STAY}")))
    close = card.become(State.WAITING), card.step(card.finish, when=f"{REPEATS}==0||{DUE}>{LAST}")
    card.on(signals.LOOK, close, when=showing)
    card.choice("Done", _CARRY_OUT, close, when=showing)
    done = Button(0, "Done", GREEN, (State.DUE,), _CARRY_OUT)
    return card.finished(Kind.REMINDER, art, done)
